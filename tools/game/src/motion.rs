//! Animation. It shows what has already happened in the model, so no input has to wait for it.

use std::time::Duration;

use set_by_step::raster::Rect;
use set_by_step::set::Card;

const CARDS_TAKE: Duration = Duration::from_millis(400);
const CELEBRATION_TAKES: Duration = Duration::from_millis(2500);

// ANCHOR: motion
#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// The cards of a set, on their way from these rectangles to the list of sets found.
    pub leaving: Vec<(Card, Rect)>,
    /// The places whose cards are turning face up.
    pub arriving: Vec<usize>,
    /// The places whose cards are shaking their heads.
    pub refused: Vec<usize>,
    /// Whether the game has just ended.
    pub celebrating: bool,
    /// The time since all this began.
    pub age: Duration,
}
// ANCHOR_END: motion

impl Motion {
    /// How far the cards have got, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.age.div_duration_f32(CARDS_TAKE).min(1.0)
    }

    /// How far the celebration has got, from 0 to 1.
    pub fn celebration(&self) -> f32 {
        if self.celebrating { self.age.div_duration_f32(CELEBRATION_TAKES).min(1.0) } else { 1.0 }
    }

    pub fn tick(&mut self, time: Duration) {
        self.age = self.age.saturating_add(time);
        if self.progress() == 1.0 && self.celebration() == 1.0 {
            *self = Motion::default();
        }
    }

    pub fn is_moving(&self) -> bool {
        !(self.leaving.is_empty() && self.arriving.is_empty() && self.refused.is_empty())
    }
}

/// Turns steady progress into a movement that starts fast and settles gently.
pub fn eased(progress: f32) -> f32 {
    let left = 1.0 - progress;
    1.0 - left * left * left
}

/// Swings between 1 and -1, `times` times as progress goes from 0 to 1, and dies away.
pub fn shake(progress: f32, times: f32) -> f32 {
    let zigzag = 1.0 - 4.0 * ((progress * times + 0.25).fract() - 0.5).abs();
    zigzag * (1.0 - progress)
}
