//! What a student can be asked to do.

mod catalogue;
mod checks;
mod exercise;
mod milestone;
pub mod pixel_checks;
mod release;
mod source;
mod task;
mod template;

pub use catalogue::Catalogue;
pub use checks::{has_a_test, kit_files};
pub use exercise::{Exercise, ExerciseForm, place_in_the_book};
pub use milestone::Milestone;
pub use release::Release;
pub use task::Task;
pub use template::template;
