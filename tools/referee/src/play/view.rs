//! A table as the program draws it, and where each of its places is.

use set_by_step::raster::Rect;
use set_by_step::set::{Card, Game};
use set_by_step::stage::probe::Sight;

use super::faces::Spot;
use super::requirements::Trial;
use super::scripts;
use super::state::State;
use crate::drawing::position;
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::stop::Stop;
use crate::subject::Subject;

/// A table that has been looked at.
pub struct View {
    pub trial: Trial,
    pub sight: Sight,
    pub spots: Vec<Spot>,
}

impl View {
    /// `locate` knows no holes, so they are taken to lie where the `first` view had cards.
    pub fn of(trial: &Trial, first: Option<&View>, program: &dyn Subject) -> Result<View, Stop> {
        let game = trial.start.after(&trial.actions).unwrap_or_else(|| trial.start.clone());
        let (cards, sight) = (game.cards(), look(trial, &game.cards(), program)?);
        let table = State(sight.description.clone()).table().unwrap_or_default();
        let window = Rect::new(0.0, 0.0, sight.size.width, sight.size.height);

        let mut spots = Vec::new();
        for (index, &card) in cards.iter().enumerate() {
            let place = table.iter().position(|&other| other == Some(card));
            let Some((place, middle)) = place.zip(sight.middles.get(index).copied().flatten())
            else {
                let detail = format!("{card} should be on the table, where `locate` can find it.");
                return Err(Mistake::new("`locate` does not find every card.", detail).into());
            };
            if !window.contains(middle) {
                let most =
                    if game.milestone < Milestone::Rules { game.size } else { Game::LARGEST_SIZE };
                let detail = format!(
                    "`locate` puts {card} at {}, which is outside the window. It has to have room \
                     for {most} cards.",
                    position(middle)
                );
                return Err(Mistake::new("Some cards are outside the window.", detail).into());
            }
            spots.push(Spot { place, card: Some(card), middle });
        }

        let earlier = first.map_or(&[][..], |first| &first.spots);
        let has_stayed =
            |spot: &Spot| earlier.get(spot.place).is_some_and(|was| was.middle == spot.middle);
        if spots.iter().all(has_stayed) {
            let holes = earlier.iter().filter(|was| table.get(was.place) == Some(&None));
            spots.extend(holes.map(|&was| Spot { card: None, ..was }));
        }
        spots.sort_by_key(|spot| spot.place);
        Ok(View { trial: trial.clone(), sight, spots })
    }
}

/// Plays a trial, gives any movement time to end, and looks. It locates the `cards`.
pub fn look(trial: &Trial, cards: &[Card], program: &dyn Subject) -> Result<Sight, Stop> {
    let names: String = cards.iter().map(|card| format!(" {card}")).collect();
    let script = scripts::script(&trial.actions) + &"wait 50\n".repeat(100) + "# look" + &names;
    program.sight(trial.start.seed, &script)
}
