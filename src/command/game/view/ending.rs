//! The end screen: stars, scores, the cards that are left, and confetti.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, point};
use set_by_step::set::Card;
use set_by_step::set::view::{CARD, Look, Stamp};
use set_by_step::stage::{Dice, Seed, Theme, draw_counter};

use super::super::app::App;
use super::super::board::Goal;
use super::super::counted;
use super::super::mode::Mode;
use super::super::motion::eased;
use super::{SHEET, tally, write_centred};

const GOLD: Ink = Theme::FELT.accent;

#[rustfmt::skip]
const STAR: [Point; 10] = [
    point(0.0, -22.0), point(6.5, -8.9), point(20.9, -6.8), point(10.5, 3.4), point(12.9, 17.8),
    point(0.0, 11.0), point(-12.9, 17.8), point(-10.5, 3.4), point(-20.9, -6.8), point(-6.5, -8.9),
];

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (round, theme) = (&app.round, &app.look.theme);
    let cards: Vec<Card> = round.board.table().iter().flatten().copied().collect();
    let (title, remark) = match round.mode.goal() {
        Goal::FindEverySet => ("Puzzle solved", "You found every set in these cards.".into()),
        _ if cards.is_empty() => ("A clean sweep", "Not one card is left.".into()),
        _ => {
            let left = counted(cards.len(), "card");
            ("Well played", format!("The last {left} hold no set."))
        }
    };
    canvas.fill(&SHEET.rounded(10.0), theme.well);
    write_centred(canvas, title, SHEET.y + 42.0, Text::new(32.0, theme.text).bold());
    draw_stars(app, canvas);

    let scores = [
        tally(round.board.found().len(), "set", "sets"),
        ("time", round.clock.to_string()),
        tally(round.hints, "hint", "hints"),
        tally(round.misses, "miss", "misses"),
    ];
    let mut rect = Rect::new(SHEET.x + 40.0, SHEET.y + 156.0, 114.0, 64.0);
    for (caption, value) in scores {
        draw_counter(canvas, &Theme { well: theme.table, ..*theme }, rect, caption, &value);
        rect.x += 126.0;
    }

    write_centred(canvas, &remark, SHEET.y + 246.0, Text::new(16.0, theme.text));
    draw_last_cards(canvas, &app.look, &cards);
    let next = match round.mode {
        Mode::Daily => "There is a new one every day. Press 3 for another puzzle now.",
        _ => "Press 0 for a new game.",
    };
    write_centred(canvas, next, SHEET.bottom() - 26.0, Text::new(16.0, theme.quiet_text));
    draw_confetti(canvas, &app.look, app.motion.celebration());
}

/// Each star is an outline, and those that were won fill up one after another.
fn draw_stars(app: &App, canvas: &mut Canvas) {
    let theme = &app.look.theme;
    for (turn, (caption, won)) in [0.0, 1.0, 2.0].into_iter().zip(app.round.stars()) {
        let at = point(SHEET.centre().x + 96.0 * (turn - 1.0), SHEET.y + 98.0);
        let ink = if won { theme.accent } else { theme.quiet_text };
        canvas.text(caption, at + point(0.0, 36.0), Text::new(14.0, theme.quiet_text).centred());
        if won {
            let growth = (6.0 * app.motion.celebration() - turn - 1.0).clamp(0.0, 1.0);
            canvas.fill(&STAR.map(|corner| at + corner * eased(growth)), GOLD);
        }
        canvas.stroke(&STAR.map(|corner| at + corner), 2.0, ink);
    }
}

/// Lays the cards out in three rows at most, in the middle of the sheet's lower half.
fn draw_last_cards(canvas: &mut Canvas, look: &Look, cards: &[Card]) {
    let columns = cards.len().div_ceil(3).max(3);
    let rows = cards.len().div_ceil(columns);
    let across = (504.0 / columns as f32).min(104.0).floor();
    let size = Size::new(across - 8.0, ((across - 8.0) * CARD.height / CARD.width).floor());
    let from_middle = |i: usize, count: usize| i as f32 - (count - 1) as f32 / 2.0;
    for (i, &card) in cards.iter().enumerate() {
        let x = SHEET.centre().x + across * from_middle(i % columns, columns);
        let y = SHEET.y + 373.0 + (size.height + 8.0) * from_middle(i / columns, rows);
        look.draw_card(canvas, Rect::around(point(x, y), size), card);
    }
}

/// Shapes burst from the middle and fall. The same dice on every frame give each its own path,
/// so there is nothing to remember between frames.
fn draw_confetti(canvas: &mut Canvas, look: &Look, progress: f32) {
    const PIECES: usize = 70;
    const GRAVITY: f32 = 2800.0;

    if progress == 1.0 {
        return;
    }
    let mut dice = Dice::new(Seed(0));
    for _ in 0..PIECES {
        let card = Card::from_index(dice.roll(Card::COUNT));
        let throw = point(dice.roll(1200) as f32 - 600.0, -600.0 - dice.roll(1500) as f32);
        let at = SHEET.centre() + (throw + point(0.0, GRAVITY * progress)) * progress;
        let stamp = Stamp { at, zoom: 0.4, ..look.stamps(SHEET, card)[0] };
        Stamp { ink: look.theme.paper, ink_share: 1.0, outline: 12.0, ..stamp }.draw(canvas);
        stamp.draw(canvas);
    }
}
