//! Pyramid: `cargo test --test programs pyramid`.

mod accessibility;
#[expect(dead_code, reason = "nothing here calls its main")]
#[path = "../../examples/pyramid/main.rs"]
mod example;
mod files;
mod playing;
mod referee;
mod safe_deals;
mod shuffling;
mod slips;
mod solving;

fn pyramid(flags: &str) -> test_support::Run {
    test_support::Run::new("pyramid").args(flags.split_whitespace())
}
