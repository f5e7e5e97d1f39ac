//! Mistakes in the colours, which are the learner's to choose as long as they can be told apart.

use set_by_step::raster::Ink;
use set_by_step::set::{Family, Feature};

use super::cards::in_path;
use super::palette::hex;
use super::scene::Scene;
use crate::drawing::contrast;
use crate::mistake::Mistake;

/// Two colours can be told apart if their red, green or blue differs by this much, out of 255.
const LEAST_CONTRAST: u8 = 48;

/// An ink is plainly red, green or blue only if that part of it leads both others by this much.
const LEAST_LEAD: u8 = 64;

/// There has to be a felt, and the cards have to show on it.
pub fn ground(scene: &Scene) -> Option<Mistake> {
    let (palette, card) = (&scene.palette, scene.cards.first()?.paper.first());
    if scene.felt().is_none() {
        let gist = "Nothing paints the felt.";
        return Some(Mistake::new(
            gist,
            format!("{gist} Without it the window is black. Begin `draw` with `canvas.clear`."),
        ));
    }
    (contrast(palette.felt.pixel(), palette.paper_pixel()) < LEAST_CONTRAST).then(|| {
        let [paper, felt] = [palette.paper, palette.felt].map(hex);
        let detail = format!("The cards are {paper}, which hardly shows on a felt of {felt}.");
        in_path(card, "The cards do not show on the felt.", detail)
    })
}

/// Each ink has to show on the paper, to differ from the other two, and not to be one of them.
pub fn inks(scene: &Scene) -> Option<Mistake> {
    too_alike(scene).or_else(|| swapped(scene))
}

fn swapped(scene: &Scene) -> Option<Mistake> {
    if !scene.goal.features().contains(&Feature::Colour) {
        return None;
    }
    let names = Feature::Colour.values(Family::Blocks);
    scene.palette.inks.into_iter().enumerate().find_map(|(colour, ink)| {
        let seen = plain_colour(ink).filter(|&seen| seen != colour)?;
        let (_, shape) = scene.shapes().find(|(_, shape)| shape.ink() == ink)?;
        let detail = format!(
            "Your {} is {}, which is {}. The inks go in the order red, green, blue.",
            names[colour],
            hex(ink),
            names[seen]
        );
        Some(in_path(shape.first(), "Two colours have changed places.", detail))
    })
}

/// The digit of red, green or blue, if anyone would call `ink` that. Orange and purple have none.
fn plain_colour(ink: Ink) -> Option<usize> {
    let [_, parts @ ..] = ink.pixel().to_be_bytes();
    let mut order = [0, 1, 2];
    order.sort_by_key(|&part| parts[part]);
    let [least, middle, most] = order.map(|part| parts[part]);
    // The second test keeps the hue within 20 degrees of the pure colour's.
    (most - middle >= LEAST_LEAD && middle - least <= (most - least) / 3).then_some(order[2])
}

fn too_alike(scene: &Scene) -> Option<Mistake> {
    let palette = &scene.palette;
    let named = palette.named(scene.goal.milestone);
    let pixel = |index: usize| match index {
        1 => palette.paper_pixel(),
        _ => palette.on_paper(named[index].1),
    };
    let mut pairs = (2..named.len()).flat_map(|ink| (1..ink).map(move |other| (ink, other)));
    let (ink, other) = pairs.find(|&(a, b)| contrast(pixel(a), pixel(b)) < LEAST_CONTRAST)?;
    let [(name, ink), (other_name, other)] = [named[ink], named[other]];
    let detail = format!(
        "Your {name} is {}, and your {other_name} is {}. They are too alike to tell apart.",
        hex(ink),
        hex(other)
    );
    let (_, shape) = scene.shapes().find(|(_, shape)| [ink, other].contains(&shape.ink()))?;
    Some(in_path(shape.first(), "Two colours are too alike.", detail))
}
