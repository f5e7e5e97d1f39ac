//! `set-by-step new` and `share`, and the two programs of "A game of your own".
//!
//! A shared page is played in `tests/browser/shared.test.js`.

// Each has its tests inside it, as a learner's has.
#[expect(dead_code, reason = "its main is not called")]
#[path = "../../examples/lamps/main.rs"]
mod lamps;
#[expect(dead_code, reason = "its main is not called")]
#[path = "../../examples/starter/main.rs"]
mod starter;
