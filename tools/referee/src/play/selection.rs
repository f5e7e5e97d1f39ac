//! That a selection shows in the picture, and on the right card.

use set_by_step::stage::probe::Sight;

use super::expected::Action;
use super::faces::{Face, Spot, faces};
use super::scripts::Failure;
use super::view::{View, look};
use crate::drawing::{self, Drawing, DrawnPath};
use crate::mistake::Mistake;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::Subject;

/// Small pictures are quicker to draw, and show as much as we ask.
const SCALE: f32 = 0.25;

/// Selects the cards at the `spots` in turn. Each has to change the picture.
pub fn judge(view: &View, spots: &[Spot], program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    let drawing = Drawing::of(&view.sight);
    let faces = faces(&drawing, &view.spots);
    let (mut trial, mut before) = (view.trial.clone(), view.sight.clone());
    let mut picture = drawing::picture(&before, SCALE);
    for spot in spots {
        trial = trial.then(spot.card.map(Action::Pick));
        let after = match look(&trial, &[], program) {
            Ok(sight) => sight,
            Err(stop) => return Failure::of(Part::Picture, &trial, stop).map(Some),
        };
        let next = drawing::picture(&after, SCALE);
        let mistake = if next.pixels() == picture.pixels() {
            let detail = "The picture is the same before and after the last pick. Every selected \
                          card has to show that it is selected.";
            Some(Mistake::new("A selection does not show.", detail))
        } else {
            on_another_card(spot, &faces, &before, &after)
        };
        if let Some(mistake) = mistake {
            return Failure::of(Part::Picture, &trial, mistake).map(Some);
        }
        (before, picture) = (after, next);
    }
    Ok(None)
}

/// Whether all that is new in the picture, words apart, is on one card that was not `picked`.
fn on_another_card(
    picked: &Spot,
    faces: &[Face],
    before: &Sight,
    after: &Sight,
) -> Option<Mistake> {
    let is_new = |path: &&DrawnPath| {
        let is_it = |call| path.call == call;
        path.words().is_none() && !before.calls.iter().any(is_it)
    };
    let drawing = Drawing::of(after);
    let new: Vec<&DrawnPath> = drawing.paths.iter().filter(is_new).collect();
    let is_on = |face: &Face, path: &DrawnPath| {
        face.has(path.bounds.centre()) && !path.bounds.contains(picked.middle)
    };
    let path = new.first()?;
    let face = faces.iter().find(|face| new.iter().all(|path| is_on(face, path)))?;
    let other = face.spot.card.filter(|_| face.spot.place != picked.place)?;
    let detail = format!(
        "The last pick selects {}, in place {}, but the card that changes in the picture is \
         {other}, in place {}.",
        picked.card?, picked.place, face.spot.place
    );
    Some(Mistake::new("A selection shows on the wrong card.", detail).drawn_by(path.call))
}
