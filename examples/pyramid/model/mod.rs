//! The game, its solvers and its shuffles. Nothing in here draws.

pub mod card;
pub mod counting;
pub mod deal;
pub mod game;
mod hashing;
pub mod hint;
pub mod notation;
mod open;
pub mod places;
#[allow(dead_code, reason = "the tests and the benchmark hold the fast solver to this one")]
pub mod plain;
pub mod rules;
pub mod shuffle;
pub mod solver;
pub mod survey;
