//! The turning of the cards. It follows the game, and the game never waits for it.

use std::time::Duration;

use super::game::{Game, Place};

const FLIP_TAKES: Duration = Duration::from_millis(200);

/// How far each card has turned: 0 shows its back, a half its edge, and 1 its face.
pub struct Flips(Vec<f32>);

impl Flips {
    /// Every card lying flat, as `game` has it.
    pub fn at_rest(game: &Game) -> Flips {
        Flips((0..game.cards().len()).map(|place| goal(game, place)).collect())
    }

    // ANCHOR: follow
    /// Turns each card towards the side that `game` has up, as far as `time` allows.
    pub fn follow(&mut self, game: &Game, time: Duration) {
        let step = time.div_duration_f32(FLIP_TAKES);
        for (place, turned) in self.0.iter_mut().enumerate() {
            *turned = goal(game, place).clamp(*turned - step, *turned + step);
        }
    }
    // ANCHOR_END: follow

    pub fn are_moving(&self, game: &Game) -> bool {
        self.0 != Flips::at_rest(game).0
    }

    pub fn shows_face(&self, place: Place) -> bool {
        self.0[place] > 0.5
    }

    /// The share of its width that the card seems to have.
    pub fn width(&self, place: Place) -> f32 {
        (2.0 * self.0[place] - 1.0).abs()
    }
}

fn goal(game: &Game, place: Place) -> f32 {
    if game.is_up(place) { 1.0 } else { 0.0 }
}
