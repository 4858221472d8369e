//! Remembers a byte for each of a few objects, by their identity.
//!
//! Python keeps one object for each small integer and each one-character string. Knowing them by
//! their addresses spares each cell of a board the calls that would ask for its type and value.

use pyo3::prelude::*;

const SLOTS: usize = 1024;

type Slot = Option<(Py<PyAny>, u8)>;

/// It holds its objects, so that no other can take the address of one.
pub struct Memo(Box<[Slot; SLOTS]>);

impl Memo {
    /// Of two objects that share a slot, one is forgotten.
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

/// Integers and strings lie at least 32 bytes apart.
fn slot(object: &Bound<PyAny>) -> usize {
    object.as_ptr().addr() / 32 % SLOTS
}
