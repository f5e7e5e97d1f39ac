//! Fills in a copy of the teacher's own Moodle worksheet or Canvas export.

mod columns;
mod filling;
mod number;
mod sheet;

pub use sheet::Gradebook;
