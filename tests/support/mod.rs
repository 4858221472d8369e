#![allow(dead_code, reason = "each test file uses a part")]

pub mod abi;
pub mod boards;
pub mod oracle;
pub mod reader;
