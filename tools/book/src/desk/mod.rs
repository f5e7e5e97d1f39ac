//! What the book's workbench asks of the command. Its server uses nothing else of `class`.
//!
//! A [`Desk`] is one learner's project, and a [`Toolchain`] compiles and judges for any number of
//! them. An error of usage is the learner's to mend, and any other is this computer's.

mod console;
mod desk;
mod editing;
mod limits;
mod paths;
mod problems;
mod programs;
mod room;
mod scratch;
mod snapshots;
mod testing;
mod toolchain;

pub use desk::{Desk, TaskState};
pub use editing::{Overwrite, Saving, Version};
pub use paths::{Program, SourcePath};
pub use problems::Problem;
pub use programs::Build;
pub use room::RoomFolder;
pub use scratch::books_file;
pub use snapshots::{Contents, Snapshot};
pub use toolchain::Toolchain;

pub use set_by_step_command::files::replace as write_whole;
pub use set_by_step_command::judging::Verdict;
pub use set_by_step_command::marking::roster::Person;
