//! What the state alone cannot show: that the picture follows from it.
//!
//! The look is the learner's own, so one rule does most of the work: over all the tables that we
//! look at, no two different cards may look the same, and no hole like a card. That catches a game
//! that draws no cards, one that keeps old ones, and one that draws a neighbour's.

use set_by_step::raster::Ink;
use set_by_step::set::{Feature, Game};
use set_by_step::stage::Seed;
use set_by_step::stage::probe::Sight;

use super::expected::{Action, Expected};
use super::faces::{Face, Likeness, Spot, faces};
use super::requirements::{self, Trial, trial};
use super::scripts::Failure;
use super::view::{View, look};
use super::{clicks, recognition};
use crate::drawing::{self, Drawing, position};
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::Subject;

/// Tries the picture and the hit test, on scripts that rely on no part that has `failed`. Gives
/// the parts that fail, and how. Hovering is tried here too, as it needs to know where a card is.
pub fn judge(
    start: &Expected,
    failed: &[Part],
    program: &dyn Subject,
) -> Result<(Vec<Part>, Vec<Failure>), Stop> {
    let mut views: Vec<View> = Vec::new();
    for trial in tables(start, failed) {
        match View::of(&trial, views.first(), program) {
            Ok(view) => views.push(view),
            Err(stop) => {
                let failure = Failure::of(Part::Picture, &trial, stop)?;
                return Ok((vec![Part::Picture, Part::HitTest], vec![failure]));
            }
        }
    }
    let largest = views.iter().find(|view| view.spots.len() > Game::USUAL_SIZE);
    let sizes: Vec<&View> = views.first().into_iter().chain(largest).collect();

    let mut picture = cards_show(&views)?;
    if picture.is_none() {
        let tried = |view: &&View| selection_shows(view, program).transpose();
        picture = sizes.iter().find_map(tried).transpose()?;
    }
    let hit_test = clicks::judge(&sizes, &views, program)?;
    let hover = match failed.contains(&Part::Selecting) {
        true => None,
        false => clicks::hover(&views[0], program)?,
    };
    let failures: Vec<Failure> = [hover, picture, hit_test].into_iter().flatten().collect();
    Ok((failures.iter().map(|failure| failure.part).collect(), failures))
}

/// The scripts that lead to the tables to look at. The first is the start.
fn tables(start: &Expected, failed: &[Part]) -> Vec<Trial> {
    let milestone = start.milestone;
    let dealt = |seed: u64| Some(trial(&Expected::dealt(milestone, Seed(seed)), &[]));
    let more = match milestone {
        Milestone::Picking => vec![(Part::Holes, requirements::first_holes(start))],
        _ => vec![
            (Part::Refill, requirements::turns(start, &[1]).pop()),
            (Part::NewGame, Some(trial(start, &[Action::NewGame]))),
            (Part::Deal, dealt(3)),
            (Part::Deal, dealt(4)),
            (requirements::growth(milestone), requirements::largest_table(start)),
            (requirements::ending(milestone), requirements::first_holes(start)),
        ],
    };
    let sound = more.into_iter().filter(|(part, _)| !failed.contains(part));
    [trial(start, &[])].into_iter().chain(sound.filter_map(|(_, trial)| trial)).collect()
}

/// Each table is read, and compared with itself and with those before it.
fn cards_show(views: &[View]) -> Result<Option<Failure>, Stop> {
    let mut seen: Vec<(Spot, Likeness)> = Vec::new();
    for view in views {
        let drawing = Drawing::of(&view.sight);
        let (faces, earlier) = (faces(&drawing, &view.spots), seen.len());
        let felt = drawing.felt.map_or(Ink::BLACK, |felt| felt.ink);
        seen.extend(faces.iter().map(|face| (face.spot, face.likeness(felt))));

        let cards: Vec<&Face> = faces.iter().filter(|face| face.spot.card.is_some()).collect();
        let mistake = (cards.iter().find_map(|face| undrawn(face)))
            .or_else(|| {
                faces.iter().zip(earlier..).find_map(|(it, i)| look_alike(it, &seen, i, earlier))
            })
            .or_else(|| recognition::wrong_card(&cards));
        if let Some(mistake) = mistake {
            return Failure::of(Part::Picture, &view.trial, mistake).map(Some);
        }
    }
    Ok(None)
}

fn undrawn(face: &Face) -> Option<Mistake> {
    let Spot { place, card, middle } = face.spot;
    let (card, middle) = (card.filter(|_| face.paths.is_empty())?, position(middle));
    let detail =
        format!("`locate` puts {card}, in place {place}, at {middle}. No card is drawn there.");
    Some(Mistake::new("Some cards are not drawn.", detail))
}

/// Compares `face`, which is `seen[index]`, with the rest. Those before `earlier` are of other tables.
fn look_alike(
    face: &Face,
    seen: &[(Spot, Likeness)],
    index: usize,
    earlier: usize,
) -> Option<Mistake> {
    let (Spot { place, card, .. }, likeness) = &seen[index];
    let is_a_twin = |&i: &usize| seen[i].0.card != *card && seen[i].1.is_like(likeness);
    let twins: Vec<usize> = (0..seen.len()).filter(is_a_twin).collect();
    let twin = *twins.iter().find(|&&i| seen[i].0.place == *place).or(twins.first())?;
    let other = seen[twin].0;

    let (gist, detail) = match (*card, other.card) {
        (None, Some(other)) | (Some(other), None) => (
            "A hole looks like a card.",
            format!("{other} and a hole look the same. See place {place}."),
        ),
        (card, other_card) if twin < earlier && other.place == *place => (
            "The picture keeps cards that have gone.",
            format!(
                "Place {place} holds {}, but looks just as it did with {}.",
                card?, other_card?
            ),
        ),
        _ if 2 * twins.iter().filter(|&&i| i >= earlier).count() >= seen.len() - earlier => (
            "The cards all look the same.",
            String::from("The cards look the same, so a player cannot tell which they are."),
        ),
        (card, other_card) => {
            let (card, other_card) = (card?, other_card?);
            let differing =
                Feature::ALL.into_iter().filter(|&it| card.digit(it) != other_card.digit(it));
            let detail = format!(
                "{card}, in place {place}, looks just like {other_card}{}. They differ in {}.",
                if twin < earlier { " on another table" } else { "" },
                differing.map(Feature::name).collect::<Vec<_>>().join(" and ")
            );
            ("Two different cards look the same.", detail)
        }
    };
    let on_it = |path: &&drawing::DrawnPath| {
        face.paper().is_none_or(|it| it.contains(path.bounds.centre()))
    };
    let mistake = Mistake::new(gist, detail);
    Some(match face.paths.iter().rfind(on_it) {
        Some(path) => mistake.drawn_by(path.call),
        None => mistake,
    })
}

/// Selecting the last card has to change the picture.
fn selection_shows(view: &View, program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    /// Small pictures are quicker to draw, and show as much as we ask.
    const SCALE: f32 = 0.25;
    let selected = view.trial.then(view.spots.last().and_then(|spot| spot.card).map(Action::Pick));
    let pixels = |sight: &Sight| drawing::picture(sight, SCALE).pixels().to_vec();
    let stop = match look(&selected, &[], program) {
        Ok(sight) if pixels(&sight) != pixels(&view.sight) => return Ok(None),
        Ok(_) => {
            let detail = "The picture is the same before and after. A selection has to show.";
            Mistake::new("A selection does not show.", detail).into()
        }
        Err(stop) => stop,
    };
    Failure::of(Part::Picture, &selected, stop).map(Some)
}
