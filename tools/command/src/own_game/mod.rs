//! A game of one's own: `set-by-step new` starts it, and `set-by-step share` makes a page of it.

pub mod new;
mod page;
pub mod share;
mod wasm;
