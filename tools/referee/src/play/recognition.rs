//! Reads which card each face shows, where its look is plain enough for that.
//!
//! A look that we cannot read is never held against a program. Only a reading that contradicts the
//! card is.

use set_by_step::raster::{Ink, Method, Point, Size};
use set_by_step::set::view::{INKS, POLYGONS};
use set_by_step::set::{Card, Family, Feature};

use super::faces::{Face, are_alike, relative};
use crate::drawing::{DrawnPath, area, fill_of, size_of};
use crate::mistake::Mistake;

const GIST: &str = "The picture shows other cards than the table has.";

/// A face that has one to three copies of one shape, and nothing else that other faces lack.
struct Plain<'a> {
    face: &'a Face<'a>,
    card: Card,
    count: usize,
    /// The calls that draw the first of them.
    shape: Vec<DrawnPath<'a>>,
}

/// Finds a face that shows another card than its own. All of the `faces` have cards.
pub fn wrong_card(faces: &[&Face]) -> Option<Mistake> {
    faces.iter().find_map(|face| wrong_code(face)).or_else(|| {
        let plain = faces.iter().map(|face| Plain::of(face, faces)).collect::<Option<Vec<_>>>()?;
        Feature::ALL.into_iter().find_map(|feature| wrong_feature(&plain, feature))
    })
}

fn wrong_code(face: &Face) -> Option<Mistake> {
    let card = face.spot.card?;
    let is_on_it =
        |path: &&DrawnPath| face.paper().is_none_or(|it| it.contains(path.bounds.centre()));
    let code =
        |path: &DrawnPath| path.words().filter(|words| words.len() == 4)?.parse::<Card>().ok();
    let mut codes = face.paths.iter().filter(is_on_it).filter_map(|path| Some((path, code(path)?)));
    let (path, shown) = codes.clone().next().filter(|_| codes.all(|(_, shown)| shown != card))?;
    let detail = format!("{}, but says {shown}.", holds(face, card));
    Some(Mistake::new(GIST, detail).drawn_by(path.call))
}

fn holds(face: &Face, card: Card) -> String {
    format!("Place {} holds {card}, {}", face.spot.place, card.words(Family::Blocks))
}

fn wrong_feature(all: &[Plain], feature: Feature) -> Option<Mistake> {
    let same = |a: &Plain, b: &Plain| a.is_like(b, feature);
    let pairs = || all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
    let looks = (0..all.len()).filter(|&i| !all[..i].iter().any(|b| same(&all[i], b))).count();
    // A feature that never changes on the shapes may be shown in another way.
    let is_shown = looks > 1 || all.iter().all(|one| one.is_the_books(&all[0]));
    if looks > 3 || !is_shown {
        return None;
    }

    let digits: Vec<Option<usize>> = all.iter().map(|one| one.digit(feature)).collect();
    let agrees = |a: usize, b: usize| same(&all[a], &all[b]) == (digits[a] == digits[b]);
    let has_names = !digits.contains(&None) && (0..all.len()).all(|a| (0..a).all(|b| agrees(a, b)));
    let (one, fault) = if has_names {
        let one = all.iter().find(|one| one.digit(feature) != Some(one.card.digit(feature)))?;
        let shown = feature.values(Family::Blocks)[one.digit(feature)?];
        (one, format!("but its {} is drawn as \"{shown}\"", feature.name()))
    } else {
        // It is the learner's own, so we ask only that it stands for some feature.
        let clash = |of: Feature| {
            pairs().find(|(a, b)| a.card.digit(of) == b.card.digit(of) && !same(a, b))
        };
        let (one, other) =
            clash(feature).filter(|_| Feature::ALL.map(clash).iter().all(Option::is_some))?;
        let (name, place) = (feature.name(), other.face.spot.place);
        (one, format!("but its {name} is not drawn like that of {}, in place {place}", other.card))
    };
    let detail = format!("{}, {fault}.", holds(one.face, one.card));
    Some(Mistake::new(GIST, detail).drawn_by(one.last().call))
}

impl<'a> Plain<'a> {
    fn of(face: &'a Face<'a>, all: &[&Face]) -> Option<Plain<'a>> {
        let (paper, card) = (face.paper()?, face.spot.card?);
        let is_on = |other: &&Face, path: &DrawnPath| {
            let is_it = |theirs: &DrawnPath| {
                theirs.call.ink == path.call.ink
                    && are_alike(relative(theirs, &other.spot), relative(path, &face.spot))
            };
            other.paths.iter().any(is_it)
        };
        let is_a_shape = |path: &&DrawnPath| {
            path.words().is_none()
                && paper.contains(path.bounds.centre())
                && area(path.bounds) < area(paper) / 2.0
                && !all.iter().all(|other| is_on(other, path))
        };
        let paths: Vec<DrawnPath> = face.paths.iter().filter(is_a_shape).copied().collect();
        let first = paths.first()?;
        let is_new = |&i: &usize| !paths[..i].iter().any(|one| one.has_the_outline_of(&paths[i]));
        let count = (0..paths.len()).filter(is_new).count();
        let is_a_copy = |path: &DrawnPath| {
            is_similar(&path.corners(), &first.corners())
                && (path.bounds.height - first.bounds.height).abs() < 0.5
        };
        let shape = paths.iter().filter(|path| path.has_the_outline_of(first)).copied().collect();
        (count <= 3 && paths.iter().all(is_a_copy)).then_some(Plain { face, card, count, shape })
    }

    fn last(&self) -> &DrawnPath<'a> {
        &self.shape[self.shape.len() - 1]
    }

    /// The ink of the outline or, if there is none, of the inside.
    fn ink(&self) -> Ink {
        self.shape.iter().rfind(|path| path.width().is_some()).unwrap_or(self.last()).call.ink
    }

    /// Whether the two show `feature` in the same way.
    fn is_like(&self, other: &Plain, feature: Feature) -> bool {
        let manner = |plain: &Plain| -> Vec<(Method, f32, bool)> {
            let of = |DrawnPath { call, .. }: &DrawnPath| {
                (call.method.clone(), call.ink.opacity(), call.ink.pixel() == plain.ink().pixel())
            };
            plain.shape.iter().map(of).collect()
        };
        match feature {
            Feature::Number => self.count == other.count,
            Feature::Colour => self.ink().pixel() == other.ink().pixel(),
            Feature::Fill => manner(self) == manner(other),
            Feature::Shape => is_similar(&self.last().corners(), &other.last().corners()),
        }
    }

    /// The digit that it shows for `feature`, if it does so as the book does.
    fn digit(&self, feature: Feature) -> Option<usize> {
        match feature {
            Feature::Number => Some(self.count - 1),
            Feature::Colour => INKS.iter().position(|&ink| ink == self.ink()),
            Feature::Fill => {
                let is_inked = self.shape.iter().all(|path| path.call.ink == self.ink());
                let inside = self.shape.iter().rfind(|path| path.width().is_none());
                is_inked.then_some(fill_of(inside) as usize)
            }
            Feature::Shape => POLYGONS.iter().position(|it| is_similar(it, &self.last().corners())),
        }
    }

    /// Whether it has the book's shapes, and no words, paper or size that could stand for a feature.
    fn is_the_books(&self, other: &Plain) -> bool {
        let inks = |plain: &Plain| {
            plain.face.papers.first().map(|it| it.call.ink).into_iter().collect::<Vec<_>>()
        };
        let is_on_it = |path: &DrawnPath| {
            self.face.paper().is_some_and(|it| it.contains(path.bounds.centre()))
        };
        self.digit(Feature::Shape).is_some()
            && !self.face.paths.iter().any(|path| path.words().is_some() && is_on_it(path))
            && inks(self) == inks(other)
            && (self.last().bounds.height / other.last().bounds.height - 1.0).abs() < 0.1
    }
}

/// Whether two polygons are the same, but for their place and size.
fn is_similar(a: &[Point], b: &[Point]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let height = |Size { height, .. }: Size| height.max(0.01);
    let (one, other) = (1.0 / height(size_of(a)), 1.0 / height(size_of(b)));
    let is_close =
        |(&p, &q): (&Point, &Point)| ((p - a[0]) * one - (q - b[0]) * other).length() < 0.02;
    a.iter().zip(b).all(is_close)
}
