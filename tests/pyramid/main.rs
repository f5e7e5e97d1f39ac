//! Pyramid: `cargo test --test pyramid`.

#[allow(dead_code, reason = "nothing here calls its main")]
#[path = "../../examples/pyramid/main.rs"]
mod example;
mod files;
mod playing;
mod referee;
mod shuffling;
mod solving;
#[path = "../support/mod.rs"]
mod support;

fn pyramid(flags: &str) -> support::Run {
    support::Run::new("pyramid").args(flags.split_whitespace())
}
