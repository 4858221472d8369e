//! Remembers a byte for each of a few objects, by their identity.
//!
//! Python keeps one object for each small integer and each one-character string. Recognising them
//! by their addresses saves the calls that would ask for the type and value of each cell.

use pyo3::prelude::*;

const SLOTS: usize = 1024;

type Slot = Option<(Py<PyAny>, u8)>;

/// A hash table keyed by address. It keeps its objects alive, so that no other object can be given
/// the address of one.
pub struct Memo(Box<[Slot; SLOTS]>);

impl Memo {
    /// Remembers the `value` of each object. If two objects share a slot, only the later is kept, and
    /// `get` returns `None` for the other.
    pub fn of<'py>(
        objects: impl Iterator<Item = Bound<'py, PyAny>>,
        value: impl Fn(&Bound<PyAny>) -> PyResult<u8>,
    ) -> PyResult<Self> {
        let mut slots = Box::new([const { None }; SLOTS]);
        for object in objects {
            slots[slot(&object)] = Some((object.clone().unbind(), value(&object)?));
        }
        Ok(Self(slots))
    }

    #[inline]
    pub fn get(&self, object: &Bound<PyAny>) -> Option<u8> {
        self.0[slot(object)].as_ref().filter(|(known, _)| known.is(object)).map(|&(_, value)| value)
    }
}

/// Hashes an address. Integers and strings lie at least 32 bytes apart, so the low bits are dropped.
fn slot(object: &Bound<PyAny>) -> usize {
    object.as_ptr().addr() / 32 % SLOTS
}
