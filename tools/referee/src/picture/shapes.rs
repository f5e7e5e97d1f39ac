//! Mistakes in how the shapes are drawn: where on their card, and with what lines and stripes.

use set_by_step::raster::{Method, Point, point};
use set_by_step::set::view::{OFFSETS, OUTLINE_WIDTH, Stamp};
use set_by_step::set::{Feature, Fill};

use super::cards::{GAP, astray, in_path, is_open};
use super::goal::{NOT_SHRUNK, STRIPE_SHARE};
use super::palette::hex;
use super::polygons;
use super::scene::{DrawnCard, Scene};
use crate::drawing::{coincide, figure, fill_of, position};
use crate::mistake::Mistake;

/// There may be no shapes, or the cards may cover them.
pub fn unseen(scene: &Scene) -> Option<Mistake> {
    if !scene.cards.iter().any(DrawnCard::has_shapes) {
        let gist = "The cards have no shapes.";
        return Some(Mistake::new(gist, gist));
    }
    scene.cards.iter().find_map(|card| {
        let (paper, shape) = (card.paper.inside(None)?, card.shapes.first()?.first());
        let gist = "A card is filled after its shapes, and covers them.";
        (paper.turn > shape.turn).then(|| in_path(paper, gist, gist.to_owned()))
    })
}

pub fn offsets(scene: &Scene) -> Option<Mistake> {
    scene.placed().find_map(|card| {
        let detail = wrong_offsets(scene, card)?;
        let detail = format!("On the card in {}, {detail}", scene.goal.name(card.place()));
        Some(in_path(card.shapes[0].first(), "The shapes are not in their places.", detail))
    })
}

fn wrong_offsets(scene: &Scene, card: &DrawnCard) -> Option<String> {
    let (goal, centre) = (scene.goal, card.paper.bounds().centre());
    let mut actual: Vec<Point> = Vec::new();
    for shape in &card.shapes {
        let middle = polygons::middle(goal, card.place(), shape.first());
        actual.extend(vec![middle - centre; shape.copies()]);
    }
    actual.sort_by(|a, b| a.x.total_cmp(&b.x));
    let number = actual.len().checked_sub(1).filter(|&number| number < 3)?;
    let right = goal.offsets(number);
    let are_at = |places: &[Point], change: &dyn Fn(Point) -> Point| {
        actual.iter().zip(places).all(|(&at, &place)| coincide(at, change(place)))
    };

    let error = actual[0] - right[0];
    if are_at(&right, &|at| at) {
        return None;
    } else if are_at(&right, &|at| at + error) {
        let cause = match centre + error {
            at if coincide(at, card.corner()) => "\nThat is the card's corner, and not its middle.",
            at if coincide(at, Point::default()) => {
                "\nThat is the window's corner: the card's centre is not added."
            }
            at if coincide(at, centre * goal.zoom()) => {
                "\nThe card's centre is multiplied by the zoom too, and should not be."
            }
            _ => "",
        };
        let shapes = if number == 0 { "the shape is" } else { "the shapes are" };
        return Some(format!("{shapes} {}.{cause}", astray(error)));
    }
    let cause = if card.shapes.len() == 1 {
        "\nThey lie on top of one another."
    } else if are_at(OFFSETS[number], &|at| at) {
        NOT_SHRUNK
    } else if are_at(OFFSETS[number], &|at| at * goal.zoom()) {
        "\nThe distance is multiplied by the zoom, but not rounded."
    } else if are_at(OFFSETS[number], &|at| point((at.x * goal.zoom()).trunc(), 0.0)) {
        "\nThe distance has its fraction cut off, and is not rounded to the nearest."
    } else {
        ""
    };
    let list =
        |points: &[Point]| points.iter().map(|&at| position(at)).collect::<Vec<_>>().join(" ");
    Some(format!(
        "measured from its middle,\nthe shapes are at {},\nand should be at {}.{cause}",
        list(&actual),
        list(&right)
    ))
}

pub fn outlines(scene: &Scene) -> Option<Mistake> {
    scene.shapes().find_map(|(place, shape)| {
        let Some(line) = shape.outline() else {
            let detail = format!("The shapes in {} have no outline.", scene.goal.name(place));
            return Some(in_path(shape.first(), "Some shapes have no outline.", detail));
        };
        if is_open(line) {
            let gist = "A shape's outline has a gap.";
            return Some(in_path(line, gist, format!("{gist} {GAP}")));
        }
        let fault = scene.goal.wrong_length(line.width()?, OUTLINE_WIDTH)?;
        let detail = format!("The width of a shape's outline is {fault}");
        Some(in_path(line, "The shapes' outlines have the wrong width.", detail))
    })
}

/// A shape has one ink, and that is one of the picture's three.
pub fn inks(scene: &Scene) -> Option<Mistake> {
    let (goal, palette) = (scene.goal, &scene.palette);
    let has_two_inks = scene.shapes().find_map(|(place, shape)| {
        let (line, inside) = (shape.outline()?, shape.inside(Some(palette.paper))?);
        if fill_of(Some(inside)) == Fill::Open {
            return None;
        }
        let detail = format!(
            "In {}, a shape's outline is {} and its inside is {}. Both should have the card's colour.",
            goal.name(place),
            hex(line.call.ink),
            hex(inside.call.ink)
        );
        let is_right = |ink| ink == palette.inks[goal.card(place).digit(Feature::Colour)];
        let is_inside_varied = scene.shapes().any(|(_, other)| {
            other.inside(Some(palette.paper)).is_some_and(|path| path.call.ink != inside.call.ink)
        });
        let culprit = if is_right(line.call.ink) && !is_inside_varied { inside } else { line };
        (line.call.ink != inside.call.ink).then(|| in_path(culprit, "A shape has two inks.", detail))
    });
    has_two_inks.or_else(|| {
        let (place, shape) = scene.shapes().find(|(_, it)| !palette.inks.contains(&it.ink()))?;
        let usual = palette.inks[goal.card(place).digit(Feature::Colour)];
        let (place, ink, usual) = (goal.name(place), hex(shape.ink()), hex(usual));
        let detail = format!("A shape in {place} is {ink}, and should be {usual}, as others are.");
        Some(in_path(shape.first(), "There are too many inks.", detail))
    })
}

pub fn stripes(scene: &Scene) -> Option<Mistake> {
    scene.shapes().find_map(|(_, shape)| {
        let path = shape.inside(Some(scene.palette.paper))?;
        let Method::Stripe { period, share } = path.call.method else { return None };
        // The canvas draws stripes a whole number of pixels apart, and at least three.
        let drawn = |period: f32| period.round().max(3.0);
        let detail = if share <= 0.0 || share >= 1.0 {
            return None;
        } else if drawn(period) != drawn(Stamp::STRIPE_PERIOD * scene.goal.zoom()) {
            format!(
                "The stripes' period is {}",
                scene.goal.wrong_length(period, Stamp::STRIPE_PERIOD)?
            )
        } else if (share - STRIPE_SHARE).abs() > 0.02 {
            format!("Each stripe takes {} of its period, and should take one third.", figure(share))
        } else {
            return None;
        };
        Some(in_path(path, "The stripes have the wrong period or share.", detail))
    })
}
