//! The panel: the counters, and beneath them the sets found or the verdict on three cards.

use set_by_step::raster::{Canvas, Point, Rect, Text, point};
use set_by_step::set::view::{Look, PANEL_SPACE};
use set_by_step::set::{Card, Feature, Miss};
use set_by_step::stage::draw_counter;

use super::super::app::App;
use super::super::board::{Goal, Verdict};
use super::super::motion::eased;
use super::super::round::News;
use super::table::draw_shadow;
use super::{alert, tally};

const WELL: Rect = Rect { height: 348.0, ..PANEL_SPACE };
/// The list has room for this many sets, and shows the latest.
const ROWS: usize = 6;

/// A set to learn from. Its cards are solid, so that it serves the junior game too.
const EXAMPLE: [Card; 3] = [
    Card::from_digits([0, 0, 2, 0]),
    Card::from_digits([1, 1, 2, 1]),
    Card::from_digits([2, 2, 2, 2]),
];

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (round, look) = (&app.round, &app.look);
    draw_counters(app, canvas);
    canvas.fill(&WELL.rounded(10.0), look.theme.well);

    let is_fresh = round.board.found().is_empty() && round.mode.goal() == Goal::EmptyTheDeck;
    match (round.news, app.cover) {
        (Some(News::Judged(Verdict::Miss, cards)), None) => {
            draw_verdict(canvas, look, "Not a set", cards);
        }
        (_, None) if !is_fresh => draw_found(app, canvas),
        _ => draw_verdict(canvas, look, "An example of a set", EXAMPLE),
    }
}

fn draw_counters(app: &App, canvas: &mut Canvas) {
    let board = &app.round.board;
    let remaining = match app.round.mode.goal() {
        Goal::EmptyTheDeck => ("in the deck", board.cards_in_deck().to_string()),
        Goal::FindEverySet => ("to find", board.sets_left().len().to_string()),
    };
    let found = tally(board.found().len(), "set found", "sets found");
    let mut rect = Rect::new(WELL.x, 24.0, 110.0, 64.0);
    for (caption, value) in [found, remaining, ("time", app.round.clock.to_string())] {
        draw_counter(canvas, &app.look.theme, rect, caption, &value);
        rect.x += 121.0;
    }
}

fn draw_heading(canvas: &mut Canvas, look: &Look, heading: &str) {
    let style = Text::new(18.0, look.theme.text).bold();
    canvas.text(heading, point(WELL.x + 20.0, WELL.y + 24.0), style);
}

/// Where a small card goes in the list.
fn slot(row: usize, column: usize) -> Rect {
    let (x, y) = (20.0 + 106.0 * column as f32, 46.0 + 49.0 * row as f32);
    Rect::new(WELL.x + x, WELL.y + y, 100.0, 44.0)
}

fn draw_found(app: &App, canvas: &mut Canvas) {
    let (board, look) = (&app.round.board, &app.look);
    let found = board.found();
    let latest = &found[found.len().saturating_sub(ROWS)..];
    let heading = if latest.len() < found.len() { "Your latest sets" } else { "Your sets" };
    draw_heading(canvas, look, heading);

    let rows = match app.round.mode.goal() {
        Goal::EmptyTheDeck => ROWS,
        Goal::FindEverySet => ROWS.min(found.len() + board.sets_left().len()),
    };
    let landed = latest.len() - usize::from(!app.motion.leaving.is_empty());
    for (row, column) in (0..3 * rows).map(|i| (i / 3, i % 3)) {
        match latest[..landed].get(row) {
            Some(set) => look.draw_card(canvas, slot(row, column), set[column]),
            None => canvas.fill(&slot(row, column).rounded(6.0), look.theme.text.faded(0.07)),
        }
    }

    if let Some(News::Judged(Verdict::FoundBefore, cards)) = app.round.news
        && let Some(row) = latest.iter().position(|set| cards.iter().all(|c| set.contains(c)))
    {
        let whole_row = Rect { width: WELL.width - 40.0, ..slot(row, 0) };
        canvas.stroke(&whole_row.grown(2.0).rounded(8.0), 3.0, alert(look));
    }
}

/// Draws the set that was just found, on its way from the table to its row of the list.
pub fn draw_leaving(app: &App, canvas: &mut Canvas) {
    let found = app.round.board.found();
    let Some(set) = found.last() else { return };
    let share = eased(app.motion.progress());
    let between = |start: f32, end: f32| start + (end - start) * share;
    for &(card, from) in &app.motion.leaving {
        let column = set.iter().position(|&other| other == card).unwrap_or_default();
        let to = slot(found.len().min(ROWS) - 1, column);
        let (x, y) = (between(from.x, to.x), between(from.y, to.y));
        let rect = Rect::new(x, y, between(from.width, to.width), between(from.height, to.height));
        if share < 1.0 {
            draw_shadow(canvas, rect);
        }
        app.look.draw_card(canvas, rect, card);
    }
}

/// Draws three cards, and goes through their features one by one.
fn draw_verdict(canvas: &mut Canvas, look: &Look, heading: &str, cards: [Card; 3]) {
    draw_heading(canvas, look, heading);
    for (column, card) in cards.into_iter().enumerate() {
        look.draw_card(canvas, Rect { height: 66.0, ..slot(0, column) }, card);
    }

    let failing: Vec<Feature> = Miss::of(cards).into_iter().flat_map(Miss::features).collect();
    let mut y = WELL.y + 138.0;
    for feature in Feature::ALL {
        let values = cards.map(|card| feature.values(look.family)[card.digit(feature)]);
        let fails = failing.contains(&feature);
        let finding = match (fails, values[0] == values[1]) {
            (true, _) => "two alike, one not",
            (false, true) => "all the same",
            (false, false) => "all different",
        };
        let ink = if fails { alert(look) } else { look.theme.text };
        for line in if fails { CROSS } else { TICK } {
            canvas.line(&line.map(|p| p + point(WELL.x + 28.0, y)), 2.5, ink);
        }
        let sentence = format!("{}: {finding}", feature.name());
        canvas.text(&sentence, point(WELL.x + 44.0, y), Text::new(16.0, ink).bold());
        for (column, value) in values.into_iter().enumerate() {
            let style = Text::new(15.0, look.theme.quiet_text).centred();
            canvas.text(value, point(slot(0, column).centre().x, y + 22.0), style);
        }
        y += 53.0;
    }
}

const TICK: [[Point; 2]; 2] =
    [[point(-6.0, 0.5), point(-2.0, 4.5)], [point(-2.0, 4.5), point(6.0, -5.0)]];
const CROSS: [[Point; 2]; 2] =
    [[point(-5.0, -5.0), point(5.0, 5.0)], [point(-5.0, 5.0), point(5.0, -5.0)]];
