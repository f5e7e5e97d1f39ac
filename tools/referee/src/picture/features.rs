//! Reads which card each place shows, and looks for the pattern in those that are wrong.

use set_by_step::raster::Method;
use set_by_step::set::view::INKS;
use set_by_step::set::{Family, Feature, Fill};

use super::cards::in_path;
use super::palette::hex;
use super::polygons;
use super::scene::{DrawnCard, Figure, Scene};
use crate::drawing::{DrawnPath, figure, fill_of};
use crate::mistake::Mistake;

/// Finds the first card that has the wrong value of `feature`.
pub fn wrong(scene: &Scene, feature: Feature) -> Option<Mistake> {
    let right = |card: &DrawnCard| scene.goal.card(card.place()).digit(feature);
    let is_wrong =
        |card: &&DrawnCard| read(scene, card, feature).is_some_and(|it| it != right(card));
    let card = scene.placed().find(is_wrong)?;
    let found = read(scene, card, feature)?;

    let (place, is) = (scene.goal.name(card.place()), verb(feature));
    let (actual, expected) = (value(scene, feature, found), value(scene, feature, right(card)));
    let should = if is == "is" { "be" } else { "have" };
    let mut detail = format!("The card in {place} {is} {actual}, and should {should} {expected}.");
    let pattern = whole_cards(scene).or_else(|| one_feature(scene, feature, right(card), found));
    match (pattern, scene.placed().filter(is_wrong).count()) {
        (Some(pattern), _) => detail += &format!("\n{pattern}"),
        (None, 1) => detail += &format!("\nEvery other card has the right {}.", feature.name()),
        (None, count) => detail += &format!("\n{count} cards have the wrong {}.", feature.name()),
    }
    let gist = format!("Some cards have the wrong {}.", feature.name());
    let culprit = culprit(scene, card, feature);
    if let (Feature::Fill, &Method::Stripe { period, share }) = (feature, &culprit.call.method) {
        let [period, share] = [period, share].map(figure);
        detail +=
            &format!("\nFor that card, `stripe` has a period of {period} and a share of {share}.");
    }
    Some(in_path(culprit, &gist, detail))
}

fn culprit<'a>(scene: &Scene, card: &'a DrawnCard<'a>, feature: Feature) -> &'a DrawnPath<'a> {
    let shape = card.shapes.first().unwrap_or(&card.paper);
    let inside = shape.inside(Some(scene.palette.paper)).filter(|_| feature == Feature::Fill);
    inside.or(shape.outline()).unwrap_or(shape.first())
}

/// The digit that `card` shows for `feature`, if that is plain. For no shapes at all, it wraps round.
fn read(scene: &Scene, card: &DrawnCard, feature: Feature) -> Option<usize> {
    let of_shape = |shape: &Figure| match feature {
        Feature::Number => {
            Some(card.shapes.iter().map(Figure::copies).sum::<usize>().wrapping_sub(1))
        }
        Feature::Colour => scene.palette.inks.iter().position(|&ink| ink == shape.ink()),
        Feature::Fill if card.has_details => None,
        Feature::Fill => Some(fill_of(shape.inside(Some(scene.palette.paper))) as usize),
        Feature::Shape => polygons::kind(shape.first()),
    };
    match feature {
        Feature::Number => of_shape(&card.paper),
        _ => of_shape(card.shapes.first()?),
    }
}

fn verb(feature: Feature) -> &'static str {
    if matches!(feature, Feature::Number | Feature::Shape) { "has" } else { "is" }
}

/// A digit in words, to follow the feature's verb.
fn value(scene: &Scene, feature: Feature, digit: usize) -> String {
    let name = feature.values(Family::Blocks).get(digit).copied().unwrap_or_default();
    match feature {
        Feature::Number if digit == 0 => String::from("1 shape"),
        Feature::Number => format!("{} shapes", digit.wrapping_add(1)),
        Feature::Colour if scene.palette.inks[digit] != INKS[digit] => {
            format!("in the ink {}", hex(scene.palette.inks[digit]))
        }
        Feature::Shape => format!("the {name}"),
        _ => name.to_owned(),
    }
}

/// A pattern that accounts for every feature of every card.
fn whole_cards(scene: &Scene) -> Option<String> {
    let (goal, features) = (scene.goal, scene.goal.features());
    let always = |digit: &dyn Fn(usize, Feature) -> usize| {
        let fits = |card: &DrawnCard| {
            features.iter().all(|&it| read(scene, card, it) == Some(digit(card.place(), it)))
        };
        scene.placed().count() == goal.places() && scene.placed().all(fits)
    };
    let shows = |other: &dyn Fn(usize) -> usize| {
        always(&|place, feature| goal.card(other(place) % goal.places()).digit(feature))
    };
    let swaps = |&(a, b): &(Feature, Feature)| {
        let other = |it: Feature| {
            if it == a {
                b
            } else if it == b {
                a
            } else {
                it
            }
        };
        always(&|place, feature| goal.card(place).digit(other(feature)))
    };
    let mut pairs = features.iter().flat_map(|&a| features.iter().map(move |&b| (a, b)));

    Some(if shows(&|place| place % goal.columns * goal.columns + place / goal.columns) {
        String::from("Rows and columns have changed places.")
    } else if shows(&|place| place + 1) {
        String::from("Every place shows the card of the next place.")
    } else if shows(&|place| goal.places() - 1 - place) {
        String::from("The cards are in the opposite order.")
    } else if always(&|place, feature| goal.card(place).digits()[3 - feature as usize]) {
        String::from("On every card, the four digits are used in the opposite order.")
    } else {
        let (a, b) = pairs.find(swaps)?;
        format!("On every card, the digits for {} and {} have changed places.", a.name(), b.name())
    })
}

/// A pattern in one feature, given a card that shows `found` for `right`.
fn one_feature(scene: &Scene, feature: Feature, right: usize, found: usize) -> Option<String> {
    let (goal, name) = (scene.goal, feature.name());
    let seen = |card: &DrawnCard| Some((card.place(), read(scene, card, feature)?));
    let seen: Vec<(usize, usize)> = scene.placed().filter_map(seen).collect();
    let depends_only_on = |key: &dyn Fn(usize) -> usize| {
        seen.iter().all(|&(a, one)| seen.iter().all(|&(b, other)| key(a) != key(b) || one == other))
    };
    let (is, actual) = (verb(feature), value(scene, feature, found));

    Some(if depends_only_on(&|_| 0) {
        format!("Every card {is} {actual}.")
    } else if depends_only_on(&|place| goal.card(place).digit(feature)) {
        let striped_for_open = (Feature::Fill, Fill::Striped as usize, Fill::Open as usize);
        let has_stripes = seen.iter().any(|&(_, digit)| digit == Fill::Striped as usize);
        match (feature, right, found) == striped_for_open && !has_stripes {
            true => String::from("The stripes are missing, on every card that should have them."),
            false => format!(
                "The same goes for every card that should {} {}.",
                if is == "is" { "be" } else { "have" },
                value(scene, feature, right)
            ),
        }
    } else if depends_only_on(&|place| place % goal.columns) {
        format!("The {name} is the same all down each column: it does not depend on the row.")
    } else if depends_only_on(&|place| place / goal.columns) {
        format!("The {name} is the same all along each row: it does not depend on the column.")
    } else {
        return None;
    })
}
