//! The face of a card (step 3).

use super::classic::{CLASSIC_POLYGONS, MARKS};
use super::layout::CARD;
use super::shapes::{OFFSETS, OUTLINE_WIDTH, POLYGONS};
use crate::raster::{Canvas, Ink, Point, Rect, point};
use crate::set::{Card, Family};
use crate::stage::Theme;

/// The colours of the table in the nine steps.
pub const THEME: Theme = Theme::FELT;

/// Red, green and blue. They differ in lightness as well as hue, so that they stay apart for
/// colour-blind players.
pub const INKS: [Ink; 3] = [Ink::rgb(0xC42B0A), Ink::rgb(0x0FA67A), Ink::rgb(0x2436C4)];

/// How much of each stripe's period is inked, for open, striped and solid.
const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];

/// How far the middle of a colour's mark is from the edges of its card.
const MARK_INSET: f32 = 14.0;

// ANCHOR: look
/// A way to draw the cards. It changes nothing in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Which three shapes to draw.
    pub family: Family,
    /// The colours of the table and the paper.
    pub theme: Theme,
    /// The inks for red, green and blue.
    pub inks: [Ink; 3],
    /// Whether colour is also shown by a mark: a red heart, a green tree or a blue moon.
    pub marks: bool,
}
// ANCHOR_END: look

/// One shape on a card's face, ready to be put on a screen or on paper.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// The corners, around their own middle.
    pub polygon: &'static [Point],
    /// Where that middle goes.
    pub at: Point,
    /// How much larger to draw the polygon, with its outline and its stripes.
    pub zoom: f32,
    /// The width of the outline.
    pub outline: f32,
    /// How much of each stripe's period is inked: 0 is open and 1 is solid.
    pub ink_share: f32,
    /// The ink of both outline and stripes.
    pub ink: Ink,
}

impl Stamp {
    /// The distance from one stripe to the next.
    pub const STRIPE_PERIOD: f32 = 6.0;

    /// Draws the stripes, and then the outline.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.for_caller(|canvas| {
            canvas.zoomed(self.at, self.zoom, |canvas| {
                canvas.stripe(self.polygon, Stamp::STRIPE_PERIOD, self.ink_share, self.ink);
                canvas.stroke(self.polygon, self.outline, self.ink);
            });
        });
    }
}

impl Look {
    /// The look of the nine steps.
    pub const STEPS: Look = Look { family: Family::Blocks, theme: THEME, inks: INKS, marks: false };

    /// Draws `card` so that it fills `rect`, whatever its size.
    #[track_caller]
    pub fn draw_card(&self, canvas: &mut Canvas, rect: Rect, card: Card) {
        canvas.fill(&rect.rounded(corner_radius(rect)), self.theme.paper);
        for stamp in self.stamps(rect, card) {
            stamp.draw(canvas);
        }
    }

    /// Everything on the face of `card` when it fills `rect`: its shapes, and then any marks.
    pub fn stamps(&self, rect: Rect, card: Card) -> Vec<Stamp> {
        // On a card that is low for its width, the margins give way faster than the shapes.
        let (across, down) = (rect.width / CARD.width, rect.height / CARD.height);
        let zoom = across.min(0.75 * down + 0.25 * across);

        let [number, colour, fill, shape] = card.digits();
        let polygon = match self.family {
            Family::Blocks => POLYGONS[shape],
            Family::Classic => &CLASSIC_POLYGONS[shape],
        };
        let (ink, ink_share) = (self.inks[colour], INK_SHARES[fill]);

        let mut stamps = Vec::new();
        for offset in OFFSETS[number] {
            // Whole steps keep the shapes of a small card equally sharp.
            let at = rect.centre() + point((offset.x * zoom).round(), 0.0);
            stamps.push(Stamp { polygon, at, zoom, outline: OUTLINE_WIDTH, ink_share, ink });
        }

        if self.marks {
            let (polygon, inset) = (&MARKS[colour], MARK_INSET * across);
            for x in [rect.x + inset, rect.right() - inset] {
                let at = point(x, rect.bottom() - inset);
                stamps.push(Stamp { polygon, at, zoom: across, outline: 1.0, ink_share: 1.0, ink });
            }
        }
        stamps
    }
}

/// The radius of the corners of a card that fills `rect`.
pub(super) fn corner_radius(rect: Rect) -> f32 {
    rect.width * 10.0 / CARD.width
}

/// Draws a card with nothing on it.
#[track_caller]
pub fn draw_blank_card(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(&rect.rounded(corner_radius(rect)), THEME.paper);
}

/// Draws `card` as the nine steps do, so that it fills `rect`, whatever its size.
#[track_caller]
pub fn draw_card(canvas: &mut Canvas, rect: Rect, card: Card) {
    Look::STEPS.draw_card(canvas, rect, card);
}
