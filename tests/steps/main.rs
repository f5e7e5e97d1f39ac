//! The nine steps, tested from outside, as one program that grows, and against the library.
//!
//! Each step also has tests of its own, which its chapter shows. [`checkpoints`] runs them all, and
//! `cargo test --example iter3` those of one step.

mod drawing;
mod games;
mod library;
mod random_play;

// The model and the cards of step 9, with their own tests. They name one another from `crate`.
#[path = "../../examples/iter9/card.rs"]
mod card;
#[path = "../../examples/iter9/deck.rs"]
mod deck;
#[path = "../../examples/iter9/face.rs"]
mod face;
#[path = "../../examples/iter9/game.rs"]
mod game;
#[path = "../../examples/iter9/inks.rs"]
mod inks;
#[path = "../../examples/iter9/layout.rs"]
mod layout;
#[path = "../../examples/iter9/rules.rs"]
mod rules;
#[path = "../../examples/iter9/shapes.rs"]
mod shapes;
#[path = "../../examples/iter9/solver.rs"]
mod solver;
