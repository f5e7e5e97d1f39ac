//! That a selection shows in the picture, and on the right card.

use set_by_step::stage::probe::Sight;

use super::expected::Action;
use super::faces::{Face, Spot, are_alike, faces, relative};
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
    let mut new = new_paths(after, &[before]);
    new.retain(|path| path.words().is_none());
    let is_on = |face: &Face, path: &DrawnPath| {
        face.has(path.bounds.centre()) && !path.bounds.contains(picked.middle)
    };
    let path = new.first()?;
    let face = faces.iter().find(|face| new.iter().all(|path| is_on(face, path)))?;
    wrong_card(picked, &face.spot, path)
}

/// Selects two cards, each by itself. A mark that is not on a card may be a tray or a counter,
/// and only the way that it moves between the two pictures tells which.
pub fn judge_alone(view: &View, program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    // A swap of rows and columns moves both of these.
    let spots = [view.spots[1], view.spots[6]];
    let trials = spots.map(|spot| view.trial.then(spot.card.map(Action::Pick)));
    let mut sights = Vec::new();
    for trial in &trials {
        match look(trial, &[], program) {
            Ok(sight) => sights.push(sight),
            Err(stop) => return Failure::of(Part::Picture, trial, stop).map(Some),
        }
    }
    let mistake = if sights[0].calls == sights[1].calls {
        let detail = "The picture is the same whether the card in place 6 is selected, or the one \
                      in place 1. It has to show which. Does `draw` use a selected card's place on \
                      the table, and not its index in your list of selected cards?";
        Some(Mistake::new("A selection does not show which card it is.", detail))
    } else {
        let drawing = Drawing::of(&view.sight);
        let faces = faces(&drawing, &view.spots);
        let mark = |nth: usize| {
            let new = new_paths(&sights[nth], &[&view.sight, &sights[1 - nth]]);
            beside_another_card(&spots[nth], &faces, new)
        };
        mark(0).zip(mark(1)).and_then(|((one, first), (other, second))| {
            let is_a_cards_mark = one.place != other.place
                && are_alike(relative(&first, &one), relative(&second, &other));
            wrong_card(&spots[1], &other, &second).filter(|_| is_a_cards_mark)
        })
    };
    mistake.map(|mistake| Failure::of(Part::Picture, &trials[1], mistake)).transpose()
}

/// The card that all the `new` paths are nearest to, and the first of them, if none is by the card
/// that was `picked`. Words count only if nothing else is new.
fn beside_another_card<'a>(
    picked: &Spot,
    faces: &[Face],
    mut new: Vec<DrawnPath<'a>>,
) -> Option<(Spot, DrawnPath<'a>)> {
    if new.iter().any(|path| path.words().is_none()) {
        new.retain(|path| path.words().is_none());
    }
    let paper = faces.iter().find(|face| face.spot.place == picked.place)?.paper()?;
    // A mark in the gap between two cards may be meant for either.
    let around = paper.grown(paper.width.min(paper.height) / 2.0);
    let nearest = |path: &DrawnPath| {
        let centre = Some(path.bounds.centre()).filter(|&centre| !around.contains(centre))?;
        let spots = faces.iter().map(|face| face.spot);
        spots.min_by_key(|spot| (spot.middle - centre).length() as u32)
    };
    let first = *new.first()?;
    let other = nearest(&first)?;
    let is_by_it = |path| nearest(path).is_some_and(|spot| spot.place == other.place);
    new.iter().all(is_by_it).then_some((other, first))
}

/// What is drawn in `sight`, and in none of the `others`.
fn new_paths<'a>(sight: &'a Sight, others: &[&Sight]) -> Vec<DrawnPath<'a>> {
    let mut paths = Drawing::of(sight).paths;
    paths.retain(|path| others.iter().all(|other| !other.calls.contains(path.call)));
    paths
}

/// The mistake of drawing `path` at the spot `marked`, unless that is the one `picked`.
fn wrong_card(picked: &Spot, marked: &Spot, path: &DrawnPath) -> Option<Mistake> {
    let other = marked.card.filter(|_| marked.place != picked.place)?;
    let detail = format!(
        "The last pick selects {}, in place {}, but the card that changes in the picture is \
         {other}, in place {}.",
        picked.card?, picked.place, marked.place
    );
    Some(Mistake::new("A selection shows on the wrong card.", detail).drawn_by(path.call))
}
