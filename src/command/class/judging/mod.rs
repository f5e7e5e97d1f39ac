//! Compiles an answer, runs our checks on it, and says what happened.

mod answer;
pub mod build_folder;
mod check_records;
pub mod compiling;
mod executable;
mod exercise;
pub mod failure;
mod game;
mod judge;
mod milestones;
mod place;
pub mod process;
mod seal;
pub mod stop;
pub mod text;
pub mod verdict;

pub use answer::Answer;
pub use judge::Judge;
pub use place::Place;
pub use process::TimeLimit;
pub use verdict::{Check, Status, Verdict, Verdicts};
