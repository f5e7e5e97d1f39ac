//! The counting test: a guess at whether a deal can be won, made without playing it.

use std::ops::RangeInclusive;

use super::card::Rank;
use super::deal::Deal;
use super::places::Places;

/// The most cards that two ranks which make 13 may have in the pyramid together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold(pub u8);

impl Threshold {
    pub const USUAL: Threshold = Threshold(5);
    /// Below 4 no deal would pass: six kinds of pair and four kings have to fill 28 places.
    pub const RANGE: RangeInclusive<u8> = 4..=8;
}

// ANCHOR: counting
/// Whether the pyramid leaves enough partners in the stock to look winnable.
pub fn looks_winnable(deal: &Deal, threshold: Threshold) -> bool {
    let count = |rank: Rank| (deal.places_of(rank) & Places::PYRAMID).len();
    Rank::lower_half().all(|rank| {
        let (low, high) = (count(rank), count(rank.partner()));
        low < 4 && high < 4 && low + high <= threshold.0.into()
    })
}
// ANCHOR_END: counting
