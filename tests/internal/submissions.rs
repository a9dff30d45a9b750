//! The Rust submissions are modules here only so that clippy sees them.
#![allow(dead_code)]

mod blocks {
    include!("../../src/blocks/world.rs");
    include!("../../src/blocks/submission.rs");
}

mod puzzle {
    include!("../../src/puzzle/board.rs");
    include!("../../src/puzzle/submission.rs");
}
