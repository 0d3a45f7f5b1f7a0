//! The `twigged` terminal program.

fn main() {}
