//! Tells the three shapes apart, and finds mistakes in their corners.

use set_by_step::raster::{Point, Size, point};
use set_by_step::set::view::POLYGONS;
use set_by_step::set::{Family, Feature, Shape};

use super::cards::{in_path, wrong_size};
use super::goal::{Goal, NOT_SHRUNK};
use super::scene::Scene;
use crate::drawing::{DrawnPath, coincide, position, size_of};
use crate::mistake::Mistake;

/// The digit of the shape that `path` is meant for, whatever its size, if that is plain.
pub fn kind(path: &DrawnPath) -> Option<usize> {
    let (corners, bounds) = (path.corners(), path.bounds);
    let is_on_the_ellipse = |corner: &Point| {
        let from_middle = *corner - bounds.centre();
        let radius = point(from_middle.x / bounds.width, from_middle.y / bounds.height).length();
        (radius - 0.5).abs() < 0.03
    };
    match corners.len() {
        8.. if corners.iter().all(is_on_the_ellipse) => Some(Shape::O as usize),
        _ if path.is_a_box() => Some(Shape::Rectangle as usize),
        12 => Some(Shape::X as usize),
        _ => None,
    }
}

/// The digit of the shape that `path`, on the card in `place`, has to be compared with.
fn meant(goal: &Goal, place: usize, path: &DrawnPath) -> usize {
    kind(path).unwrap_or(goal.card(place).digit(Feature::Shape))
}

/// The point that a shape's corners are measured from. One stray corner does not move it.
pub fn middle(goal: &Goal, place: usize, path: &DrawnPath) -> Point {
    let (corners, polygon) = (path.corners(), goal.polygon(meant(goal, place, path)));
    if corners.len().max(polygon.len()) > 16 {
        return path.bounds.centre();
    }
    let suits_most = |&middle: &Point| {
        let moved: Vec<_> = corners.iter().map(|&corner| corner - middle).collect();
        2 * without(&polygon, &moved).len() < polygon.len()
    };
    let guesses = corners.iter().take(3).flat_map(|&at| polygon.iter().map(move |&own| at - own));
    [path.bounds.centre()]
        .into_iter()
        .chain(guesses)
        .find(suits_most)
        .unwrap_or(path.bounds.centre())
}

pub fn corners(scene: &Scene) -> Option<Mistake> {
    scene.shapes().find_map(|(place, shape)| {
        let path = shape.first();
        let name = Feature::Shape.values(Family::Blocks)[meant(scene.goal, place, path)];
        let detail = format!("The {name} {}", wrong_corners(scene.goal, place, path)?);
        Some(in_path(path, &format!("The {name} has the wrong size or corners."), detail))
    })
}

fn wrong_corners(goal: &Goal, place: usize, path: &DrawnPath) -> Option<String> {
    let (shape, middle) = (meant(goal, place, path), middle(goal, place, path));
    let corners: Vec<_> = path.corners().into_iter().map(|corner| corner - middle).collect();
    let (polygon, size) = (goal.polygon(shape), Size::new(path.bounds.width, path.bounds.height));

    let right = size_of(&polygon);
    let stretch =
        |at: &Point| point(at.x * size.width / right.width, at.y * size.height / right.height);
    let is_round = kind(path) == Some(Shape::O as usize);
    if is_round || without(&polygon.iter().map(stretch).collect::<Vec<_>>(), &corners).is_empty() {
        let is_large = wrong_size(size, size_of(POLYGONS[shape])).is_none();
        match wrong_size(size, right) {
            Some(fault) => {
                return Some(format!("is {fault}{}", if is_large { NOT_SHRUNK } else { "" }));
            }
            None if is_round => return None,
            None => {}
        }
    }

    let index = |&at: &Point| polygon.iter().position(|&own| coincide(own, at)).unwrap_or(0);
    let are_neighbours = |pair: &[Point]| {
        [1, polygon.len() - 1].contains(&index(&pair[0]).abs_diff(index(&pair[1])))
    };
    match (&without(&corners, &polygon)[..], &without(&polygon, &corners)[..]) {
        ([], []) if corners.windows(2).all(are_neighbours) => None,
        ([], []) => Some(String::from("has the right corners, but joins them in the wrong order.")),
        ([], [lacking, ..]) => Some(format!("has no corner at {}.", position(*lacking))),
        ([extra], [lacking]) => {
            let (extra, lacking) = (position(*extra), position(*lacking));
            Some(format!("has a corner at {extra}, which should be at {lacking}."))
        }
        ([extra, ..], _) => {
            Some(format!("has other corners than the assignment's, such as {}.", position(*extra)))
        }
    }
}

/// Those of `all` that are not among `others`.
fn without(all: &[Point], others: &[Point]) -> Vec<Point> {
    all.iter().copied().filter(|&at| !others.iter().any(|&other| coincide(at, other))).collect()
}
