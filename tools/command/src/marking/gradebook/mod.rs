//! Fills in a copy of the teacher's own Moodle worksheet or Canvas export.

mod columns;
mod filling;
mod number;
mod sheet;
mod week;

pub use filling::{Filled, Grade};
pub use sheet::Gradebook;

/// How the teacher wants a gradebook filled in: `--column`, `--comments` and `--replace`.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub column: Option<&'a str>,
    pub comments: Option<&'a str>,
    pub replace: bool,
}
