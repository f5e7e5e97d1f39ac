//! The colours of a picture. They are the learner's to choose, as long as they can be told apart.

use set_by_step::raster::{Canvas, Ink, Size};
use set_by_step::set::view::{INKS, THEME};
use set_by_step::set::{Family, Feature};

use super::cards::in_mark;
use super::goal::Goal;
use super::scene::Scene;
use crate::Milestone;
use crate::drawing::contrast;
use crate::standing::Mistake;

/// Two colours can be told apart if their red, green or blue differs by this much, out of 255.
const LEAST_CONTRAST: u8 = 48;

/// An ink is plainly red, green or blue only if that part of it leads both others by this much.
const LEAST_LEAD: u8 = 64;

pub struct Palette {
    pub felt: Ink,
    /// The cards, or in step 1 their lines.
    pub paper: Ink,
    /// Red, green and blue. Step 2 draws all its shapes in the first.
    pub inks: [Ink; 3],
}

impl Palette {
    pub fn ours(goal: &Goal) -> Palette {
        let inks = if goal.milestone == Milestone::Shapes { [THEME.table; 3] } else { INKS };
        Palette { felt: THEME.table, paper: THEME.paper, inks }
    }

    /// The colours that a scene seems to have chosen, with ours for any that it lacks.
    pub fn of(scene: &Scene) -> Palette {
        let ours = Palette::ours(scene.goal);
        let colour_of = |place: usize| scene.goal.card(place).digit(Feature::Colour);
        let used: Vec<_> = scene.shapes().map(|(at, shape)| (colour_of(at), shape.ink())).collect();

        // One of our inks keeps its name. Otherwise a swap of two would pass for a choice.
        let has_colours = scene.goal.features().contains(&Feature::Colour);
        let is_used = |ink: &Ink| has_colours && used.iter().any(|(_, other)| other == ink);
        let mut inks = ours.inks.map(|ink| Some(ink).filter(is_used));
        for colour in 0..3 {
            let free = used.iter().filter(|&&(of, ink)| of == colour && !inks.contains(&Some(ink)));
            let commonest = free.rev().max_by_key(|&one| used.iter().filter(|&o| o == one).count());
            inks[colour] = inks[colour].or(commonest.map(|&(_, ink)| ink));
        }
        Palette {
            felt: scene.felt().map_or(ours.felt, |felt| felt.ink),
            paper: scene.cards.first().map_or(ours.paper, |card| card.paper.first().call.ink),
            inks: [0, 1, 2].map(|colour| inks[colour].unwrap_or(ours.inks[colour])),
        }
    }

    /// Says how it differs from `ours`, since a colour of one's own may be a slip of the finger.
    pub fn beside(&self, ours: &Palette, goal: &Goal) -> String {
        let pairs = self.named(goal).into_iter().zip(ours.named(goal));
        let differences = pairs.filter(|(yours, ours)| yours != ours).map(|((name, a), (_, b))| {
            format!("Your {name} is {}, and ours is {}.\n", hex(a), hex(b))
        });
        differences.collect::<String>() + "That passes: the colours are yours to choose."
    }

    /// The colours that the goal uses: the felt, the paper, and then any inks.
    fn named(&self, goal: &Goal) -> Vec<(&'static str, Ink)> {
        let names: &[&str] = match goal.milestone {
            Milestone::BlankCards => &["line"],
            Milestone::Shapes => &["paper", "outline"],
            _ => &[&["paper"][..], &Feature::Colour.values(Family::Blocks)].concat(),
        };
        let inks = [self.felt, self.paper].into_iter().chain(self.inks);
        ["felt"].iter().chain(names).copied().zip(inks).collect()
    }

    /// The pixel that `ink` leaves on a card. A faded ink lets the paper through.
    fn on_paper(&self, ink: Ink) -> u32 {
        let mut canvas = Canvas::new(Size::new(1.0, 1.0), 1.0);
        canvas.clear(self.felt);
        for layer in [self.paper, ink] {
            canvas.fill(&canvas.bounds(), layer);
        }
        canvas.pixels()[0]
    }

    fn paper_pixel(&self) -> u32 {
        self.on_paper(Ink::BLACK.faded(0.0))
    }
}

/// There has to be a felt, and the cards have to show on it.
pub fn ground(scene: &Scene) -> Option<Mistake> {
    let (palette, card) = (&scene.palette, scene.cards.first()?.paper.first());
    if scene.felt().is_none() {
        let gist = "Nothing paints the felt.";
        return Some(Mistake::new(gist, format!("{gist} Begin with `canvas.clear`.")));
    }
    (contrast(palette.felt.pixel(), palette.paper_pixel()) < LEAST_CONTRAST).then(|| {
        let [paper, felt] = [palette.paper, palette.felt].map(hex);
        let detail = format!("The cards are {paper}, which hardly shows on a felt of {felt}.");
        in_mark(card, "The cards do not show on the felt.", detail)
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
        Some(in_mark(shape.first(), "Two colours have changed places.", detail))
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
    let named = palette.named(scene.goal);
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
    Some(in_mark(shape.first(), "Two colours are too alike.", detail))
}

/// An ink as a program spells it.
pub fn hex(ink: Ink) -> String {
    format!("0x{:06X}{}", ink.pixel(), if ink.opacity() < 1.0 { ", faded" } else { "" })
}
