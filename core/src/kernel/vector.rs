//! Stands in where the target has no vector kernel.

pub(crate) use super::portable::is_valid;
use super::{BLOCK, Block};
use crate::Conflicts;
use crate::board::text::Text;

pub(crate) fn validate_block(_block: &Block, _ahead: &Block) -> Option<[bool; BLOCK]> {
    None
}

pub(crate) fn conflicts(_numbers: &Text) -> Option<[Conflicts; 81]> {
    None
}
