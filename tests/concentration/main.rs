//! Concentration: `cargo test --test concentration`.

#[allow(dead_code, reason = "nothing here calls its main")]
#[path = "../../examples/concentration/main.rs"]
mod example;
mod fast_hands;
mod looks;
mod playing;
#[path = "../support/mod.rs"]
mod support;
