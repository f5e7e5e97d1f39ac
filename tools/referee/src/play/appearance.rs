//! What the state alone cannot show: that the picture follows from it.
//!
//! The look is the learner's own, so one rule does most of the work: over all the tables that we
//! look at, no two different cards may look the same, and no hole like a card. That catches a game
//! that draws no cards, one that keeps old ones, and one that draws a neighbour's.

use set_by_step::raster::Ink;
use set_by_step::set::{Feature, Game};
use set_by_step::stage::Seed;

use super::expected::{Action, Expected};
use super::faces::{Face, Likeness, Spot, faces};
use super::requirements::{self, Trial, trial};
use super::scripts::Failure;
use super::view::View;
use super::{clicks, placing, recognition, selection};
use crate::drawing::{self, Drawing, position};
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::Subject;

const NO_FELT: &str = "\nNothing calls `canvas.clear`, so the window is black, and black ink \
                       does not show on it.";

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
    let largest = views.iter().max_by_key(|view| view.spots.len());
    let largest = largest.filter(|view| view.spots.len() > Game::USUAL_SIZE);
    let sizes: Vec<&View> = views.first().into_iter().chain(largest).collect();

    let mut picture = cards_show(&views)?;
    for (nth, view) in sizes.iter().enumerate() {
        // The second card is off the diagonal, which a swap of rows and columns leaves in place.
        let spots = [view.spots[view.spots.len() - 1], view.spots[1]];
        if picture.is_none() {
            picture = selection::judge(view, &spots[..2 - nth], program)?;
        }
    }
    if picture.is_none() && !failed.contains(&Part::Selecting) {
        picture = selection::judge_alone(&views[0], program)?;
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
    let mut more = match milestone {
        Milestone::Picking => vec![(Part::Holes, requirements::first_holes(start))],
        _ => vec![
            (Part::Refill, requirements::turns(start, &[1]).pop()),
            (Part::NewGame, Some(trial(start, &[Action::NewGame]))),
            (Part::Deal, dealt(3)),
            (Part::Deal, dealt(4).filter(|_| milestone == Milestone::Shuffling)),
            (requirements::ending(milestone), requirements::first_holes(start)),
        ],
    };
    let grown = requirements::grown_tables(start).into_iter();
    more.extend(grown.map(|trial| (requirements::growth(milestone), Some(trial))));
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
            .map(|symptom| drawing.painted_over().unwrap_or(symptom))
            .or_else(|| placing::misplaced(&cards, view.sight.size))
            .or_else(|| {
                let alike = |(face, i)| look_alike(face, &seen, i, earlier, felt);
                let mut mistake = faces.iter().zip(earlier..).find_map(alike)?;
                if drawing.felt.is_none() {
                    mistake.detail += NO_FELT;
                }
                Some(mistake)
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
    felt: Ink,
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
        (Some(card), _) if face.is_blank(felt) => (
            "Some cards are blank.",
            format!(
                "{card}, in place {place}, is blank, and so is {}. The cards look the same. Are \
                 their shapes left out, drawn before the card, or drawn in the card's own colour?",
                other.card?
            ),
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
                "{card}, in place {place}, looks just like {other_card}{}. The picture should show that they differ in {}.",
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
