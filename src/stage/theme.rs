//! The colours that all our games share.

use crate::raster::Ink;

/// The colours of a card table and of what lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The background.
    pub table: Ink,
    /// A hollow in the table: an empty place, or the ground under a list.
    pub well: Ink,
    /// Words on the table.
    pub text: Ink,
    /// Words on the table that matter less.
    pub quiet_text: Ink,
    /// Whatever is chosen, or wants attention.
    pub accent: Ink,
    /// The face of a card.
    pub paper: Ink,
    /// Words on a card.
    pub paper_text: Ink,
}

impl Theme {
    /// Ivory cards on dark felt.
    pub const FELT: Theme = Theme {
        table: Ink::rgb(0x1F4046),
        well: Ink::rgb(0x183338),
        text: Ink::rgb(0xF3F1E8),
        quiet_text: Ink::rgb(0xA9C4C4),
        accent: Ink::rgb(0xFFC845),
        paper: Ink::rgb(0xFFFDF7),
        paper_text: Ink::rgb(0x55626A),
    };
}
