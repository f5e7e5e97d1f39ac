//! `set-by-step simulate`: `cargo test --test programs simulate`.

mod agreement;
mod command_line;
mod counts;
mod known_numbers;
