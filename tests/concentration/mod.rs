//! Concentration: `cargo test --test programs concentration`.

mod accessibility;
#[allow(dead_code, reason = "nothing here calls its main")]
#[path = "../../examples/concentration/main.rs"]
mod example;
mod fast_hands;
mod looks;
mod playing;
mod slips;
