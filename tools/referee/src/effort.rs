//! How much work goes into a failure.

/// Whether a failure is worth a picture of the difference, or the search for its shortest script.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Decide,
    Explain,
}
