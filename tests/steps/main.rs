//! A suite for each step: `cargo test --test steps iter3`.
//!
//! Snapshots come from running the example itself. Beside each stands a test that knows the right
//! answer, and one that holds the example's idea to its finished form in `src/set`.

#![allow(dead_code, reason = "each example is also compiled here, where nothing calls its main")]

mod any_input;
mod iter1;
mod iter2;
mod iter3;
mod iter4;
mod iter5;
mod iter6;
mod iter7;
mod iter8;
mod iter9;
mod playing;
#[path = "../support/mod.rs"]
mod support;
