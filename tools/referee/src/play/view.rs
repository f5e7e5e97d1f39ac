//! A table as the program draws it, and where each of its places is.

use set_by_step::raster::Rect;
use set_by_step::set::view::label;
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
        let cards = game.cards();
        let absent = (0..Card::COUNT).map(Card::from_index).find(|card| !cards.contains(card));
        let extra_places = Game::USUAL_SIZE..game.size;
        let mut names: Vec<String> = cards.iter().chain(&absent).map(Card::to_string).collect();
        names.extend(extra_places.clone().map(|place| label(place).to_string()));
        let sight = look(trial, &names, program)?;
        let table = State(sight.description.clone()).table().unwrap_or_default();
        let window = Rect::new(0.0, 0.0, sight.size.width, sight.size.height);

        let mut spots = Vec::new();
        for (index, &card) in cards.iter().enumerate() {
            let place = table.iter().position(|&other| other == Some(card));
            let Some((place, middle)) = place.zip(sight.middles.get(index).copied().flatten())
            else {
                let detail = match place {
                    Some(place) => {
                        format!("{card} is in place {place}, but `locate` gives `None`.")
                    }
                    None => {
                        format!("{card} should be on the table, but `table:` does not have it.")
                    }
                };
                return Err(Mistake::new("`locate` does not find every card.", detail).into());
            };
            if !window.contains(middle) {
                let most =
                    if game.milestone < Milestone::Rules { game.size } else { Game::LARGEST_SIZE };
                let detail = format!(
                    "`locate` puts {card} at {}, which is outside the window. The window needs room \
                     for {most} cards.",
                    position(middle)
                );
                return Err(Mistake::new("Some cards are outside the window.", detail).into());
            }
            spots.push(Spot { place, card: Some(card), middle });
        }

        let mut others = sight.middles.iter().skip(cards.len()).copied();
        if let Some((card, at)) = absent.zip(others.next().flatten()) {
            let detail = format!(
                "{card} is not on the table, so `locate` should give `None` for it. It gives {}.",
                position(at)
            );
            return Err(Mistake::new("`locate` finds a card that is not there.", detail).into());
        }
        for (place, at) in extra_places.zip(others) {
            if spots.iter().any(|spot| spot.place == place && Some(spot.middle) != at) {
                let detail = format!(
                    "`locate` does not find the card in place {place} by its label, \"{}\". The \
                     labels go on from m to u.",
                    label(place)
                );
                return Err(Mistake::new("`locate` does not find every card.", detail).into());
            }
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

/// Plays a trial, gives any movement time to end, and looks. It locates the `names`.
pub fn look(trial: &Trial, names: &[String], program: &dyn Subject) -> Result<Sight, Stop> {
    let script =
        scripts::script(&trial.actions) + &"wait 50\n".repeat(100) + "# look " + &names.join(" ");
    program.sight(trial.start.seed, &script)
}
