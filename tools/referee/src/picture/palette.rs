//! The colours of a picture.

use set_by_step::raster::{Canvas, Ink, Size};
use set_by_step::set::view::{INKS, THEME};
use set_by_step::set::{Family, Feature};

use crate::milestone::Milestone;

pub struct Palette {
    pub felt: Ink,
    /// The cards, or in step 1 their lines.
    pub paper: Ink,
    /// Red, green and blue. Step 2 draws all its shapes in the first.
    pub inks: [Ink; 3],
}

impl Palette {
    pub fn ours(milestone: Milestone) -> Palette {
        let inks = if milestone == Milestone::Shapes { [THEME.table; 3] } else { INKS };
        Palette { felt: THEME.table, paper: THEME.paper, inks }
    }

    /// Says how it differs from `ours`, since a colour of one's own may be a slip of the finger.
    pub fn beside(&self, ours: &Palette, milestone: Milestone) -> String {
        let pairs = self.named(milestone).into_iter().zip(ours.named(milestone));
        let differences = pairs.filter(|(yours, ours)| yours != ours).map(|((name, a), (_, b))| {
            format!("Your {name} is {}, and ours is {}.\n", hex(a), hex(b))
        });
        differences.collect::<String>() + "That passes: the colours are yours to choose."
    }

    /// The colours that a milestone uses: the felt, the paper, and then any inks.
    pub fn named(&self, milestone: Milestone) -> Vec<(&'static str, Ink)> {
        let names: &[&str] = match milestone {
            Milestone::BlankCards => &["line"],
            Milestone::Shapes => &["paper", "outline"],
            _ => &[&["paper"][..], &Feature::Colour.values(Family::Blocks)].concat(),
        };
        let inks = [self.felt, self.paper].into_iter().chain(self.inks);
        ["felt"].iter().chain(names).copied().zip(inks).collect()
    }

    /// The pixel that `ink` leaves on a card. A faded ink lets the paper through.
    pub fn on_paper(&self, ink: Ink) -> u32 {
        let mut canvas = Canvas::new(Size::new(1.0, 1.0), 1.0);
        canvas.clear(self.felt);
        for layer in [self.paper, ink] {
            canvas.fill(&canvas.bounds(), layer);
        }
        canvas.pixels()[0]
    }

    pub fn paper_pixel(&self) -> u32 {
        self.on_paper(Ink::BLACK.faded(0.0))
    }
}

/// An ink as a program spells it.
pub fn hex(ink: Ink) -> String {
    format!("0x{:06X}{}", ink.pixel(), if ink.opacity() < 1.0 { ", faded" } else { "" })
}
