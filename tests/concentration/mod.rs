//! Concentration: `cargo test --test programs concentration`.

mod accessibility;
#[expect(dead_code, reason = "nothing here calls its main")]
#[path = "../../examples/concentration/main.rs"]
mod example;
mod fast_hands;
mod looks;
mod playing;
mod slips;
