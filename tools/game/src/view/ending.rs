//! The end screen: stars or a winner, scores, the cards that are left, and confetti.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, point};
use set_by_step::set::Card;
use set_by_step::set::view::{CARD, Look, Stamp};
use set_by_step::stage::{Dice, Seed, Theme, draw_counter};

use super::message::{outcome, what_next};
use super::{signed, tally, write_centred};
use crate::app::App;
use crate::board::Goal;
use crate::layout::{Layout, column};
use crate::motion::eased;
use crate::words::counted;

const GOLD: Ink = Theme::FELT.accent;

#[rustfmt::skip]
const STAR: [Point; 10] = [
    point(0.0, -22.0), point(6.5, -8.9), point(20.9, -6.8), point(10.5, 3.4), point(12.9, 17.8),
    point(0.0, 11.0), point(-12.9, 17.8), point(-10.5, 3.4), point(-20.9, -6.8), point(-6.5, -8.9),
];

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (round, theme, sheet) = (&app.round, &app.look.theme, app.layout().sheet());
    let cards: Vec<Card> = round.board.table().iter().flatten().copied().collect();
    let remark = match round.mode.goal() {
        Goal::FindEverySet => "You found every set in these cards.".into(),
        _ if cards.is_empty() => "Not one card is left.".into(),
        _ => format!("The last {} hold no set.", counted(cards.len(), "card")),
    };
    let (margin, gap, foot) = match app.layout() {
        Layout::Wide => (40.0, 12.0, 47.0),
        Layout::Upright => (12.0, 8.0, 8.0),
    };
    canvas.fill(&sheet.rounded(10.0), theme.well);
    write_centred(canvas, sheet, 42.0, &outcome(app), Text::new(32.0, theme.text).bold());

    let row = Rect::new(sheet.x + margin, sheet.y + 156.0, sheet.width - 2.0 * margin, 64.0);
    let scores = scores(app);
    for (index, (caption, value)) in scores.iter().enumerate() {
        let rect = column(row, index, scores.len(), gap);
        draw_counter(canvas, &Theme { well: theme.table, ..*theme }, rect, caption, value);
    }
    if app.players.are_several() {
        for winner in round.board.scores.leaders(app.players) {
            let x = column(row, winner.seat(), scores.len(), gap).centre().x;
            draw_star(app, canvas, point(x, sheet.y + 120.0), Some(0.0));
        }
    } else {
        for (turn, (caption, won)) in [0.0, 1.0, 2.0].into_iter().zip(round.stars()) {
            let at = point(sheet.centre().x + 96.0 * (turn - 1.0), sheet.y + 98.0);
            canvas.text(
                caption,
                at + point(0.0, 36.0),
                Text::new(14.0, theme.quiet_text).centred(),
            );
            draw_star(app, canvas, at, won.then_some(turn));
        }
    }

    write_centred(canvas, sheet, 246.0, &remark, Text::new(16.0, theme.text));
    let space = Rect { y: sheet.y + 265.0, height: sheet.height - 265.0 - foot, ..row.grown(6.0) };
    draw_last_cards(canvas, &app.look, space, &cards);
    if app.layout() == Layout::Wide {
        let style = Text::new(16.0, theme.quiet_text);
        write_centred(canvas, sheet, sheet.height - 26.0, &what_next(app), style);
    }
    draw_confetti(canvas, &app.look, sheet, app.motion.celebration());
}

/// The caption and the value of each counter.
fn scores(app: &App) -> Vec<(&'static str, String)> {
    let round = &app.round;
    if app.players.are_several() {
        let players = app.players.callers().map(|(player, _)| player);
        return players.map(|p| (p.name(), signed(round.board.scores.of(p)))).collect();
    }
    vec![
        tally(round.board.found().len(), "set", "sets"),
        ("time", round.clock.to_string()),
        tally(round.hints, "hint", "hints"),
        tally(round.misses, "miss", "misses"),
    ]
}

/// A star is an outline. One that was won fills up, after so many others have had their `turn`.
fn draw_star(app: &App, canvas: &mut Canvas, at: Point, turn: Option<f32>) {
    let theme = &app.look.theme;
    if let Some(turn) = turn {
        let growth = (6.0 * app.motion.celebration() - turn - 1.0).clamp(0.0, 1.0);
        canvas.fill(&STAR.map(|corner| at + corner * eased(growth)), GOLD);
    }
    let ink = if turn.is_some() { theme.accent } else { theme.quiet_text };
    canvas.stroke(&STAR.map(|corner| at + corner), 2.0, ink);
}

/// Lays the cards out in three rows at most, in the middle of `space`.
fn draw_last_cards(canvas: &mut Canvas, look: &Look, space: Rect, cards: &[Card]) {
    const GAP: f32 = 8.0;
    let columns = cards.len().div_ceil(3).max(3);
    let rows = cards.len().div_ceil(columns);
    let widest = (space.height / 3.0 - GAP) * CARD.width / CARD.height;
    let width = (space.width / columns as f32 - GAP).min(widest).floor();
    let size = Size::new(width, (width * CARD.height / CARD.width).floor());
    let from_middle = |i: usize, count: usize| i as f32 - (count - 1) as f32 / 2.0;
    for (i, &card) in cards.iter().enumerate() {
        let x = (size.width + GAP) * from_middle(i % columns, columns);
        let y = (size.height + GAP) * from_middle(i / columns, rows);
        look.draw_card(canvas, Rect::around(space.centre() + point(x, y), size), card);
    }
}

/// Shapes burst from the middle and fall. The same dice on every frame give each its own path,
/// so there is nothing to remember between frames.
fn draw_confetti(canvas: &mut Canvas, look: &Look, sheet: Rect, progress: f32) {
    const PIECES: usize = 70;
    const GRAVITY: f32 = 2800.0;

    if progress == 1.0 {
        return;
    }
    let mut dice = Dice::new(Seed(0));
    for _ in 0..PIECES {
        let card = Card::from_index(dice.roll(Card::COUNT));
        let throw = point(dice.roll(1200) as f32 - 600.0, -600.0 - dice.roll(1500) as f32);
        let at = sheet.centre() + (throw + point(0.0, GRAVITY * progress)) * progress;
        let stamp = Stamp { at, zoom: 0.4, ..look.stamps(sheet, card)[0] };
        Stamp { ink: look.theme.paper, ink_share: 1.0, outline: 12.0, ..stamp }.draw(canvas);
        stamp.draw(canvas);
    }
}
