//! What a student can be asked to do.

mod catalogue;
mod checks;
mod exercise;
pub mod listing;
mod milestone;
mod release;
mod source;
mod task;
mod template;

pub use catalogue::Catalogue;
pub use checks::{has_a_test, kit_files};
pub use exercise::{Exercise, Version};
pub use milestone::{Milestone, Part};
pub use release::Release;
pub use task::Task;
pub use template::template;
