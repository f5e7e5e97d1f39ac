//! Compiles an answer, runs our checks on it, and says what happened.

mod answer;
pub mod build_folder;
mod check_records;
pub mod compiling;
mod exercise;
pub mod failure;
mod game;
mod includes;
mod judge;
mod pixels;
pub mod process;
mod seal;

pub use answer::{Answer, NOT_STARTED};
pub use judge::Judge;
pub use process::TimeLimit;
pub use set_by_step_referee::SourceSpan;
pub use set_by_step_referee::verdict::{Check, Status, Verdict, Verdicts};
