//! The face of a card (step 3).

use super::layout::CARD;
use super::shapes::{OFFSETS, OUTLINE_WIDTH, POLYGONS};
use crate::raster::{Canvas, Ink, Rect, point};
use crate::set::Card;
use crate::stage::Theme;

/// The colours of the table in the nine steps.
pub const THEME: Theme = Theme::FELT;

/// Red, green and blue. They differ in lightness as well as hue, so that they stay apart for
/// colour-blind players.
pub const INKS: [Ink; 3] = [Ink::rgb(0xC42B0A), Ink::rgb(0x0FA67A), Ink::rgb(0x2436C4)];

const STRIPE_PERIOD: f32 = 6.0;
/// How much of each stripe's period is inked, for open, striped and solid.
const INK_SHARES: [f32; 3] = [0.0, 1.0 / 3.0, 1.0];

/// The radius of the corners of a card that fills `rect`.
pub(super) fn corner_radius(rect: Rect) -> f32 {
    rect.width * 10.0 / CARD.width
}

/// Draws a card with nothing on it.
pub fn draw_blank_card(canvas: &mut Canvas, rect: Rect) {
    canvas.fill(&rect.rounded(corner_radius(rect)), THEME.paper);
}

/// Draws `card` so that it fills `rect`, whatever its size.
pub fn draw_card(canvas: &mut Canvas, rect: Rect, card: Card) {
    let [number, colour, fill, shape] = card.digits();
    // On a card that is low for its width, the margins give way faster than the shapes.
    let (across, down) = (rect.width / CARD.width, rect.height / CARD.height);
    let zoom = across.min(0.75 * down + 0.25 * across);
    draw_blank_card(canvas, rect);
    for offset in OFFSETS[number] {
        // Whole steps keep the shapes of a small card equally sharp.
        let step = point((offset.x * zoom).round(), 0.0);
        canvas.zoomed(rect.centre() + step, zoom, |canvas| {
            canvas.stripe(POLYGONS[shape], STRIPE_PERIOD, INK_SHARES[fill], INKS[colour]);
            canvas.stroke(POLYGONS[shape], OUTLINE_WIDTH, INKS[colour]);
        });
    }
}
