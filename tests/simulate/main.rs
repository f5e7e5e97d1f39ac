//! `set-by-step simulate`: `cargo test --test simulate`.

mod agreement;
mod command_line;
mod counts;
#[allow(dead_code, reason = "only its table is tested from the inside")]
#[path = "../../src/command/simulate/engine/mod.rs"]
mod engine;
mod known_numbers;
mod plain;
mod search;
#[path = "../support/mod.rs"]
mod support;
