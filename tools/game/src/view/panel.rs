//! What stands by the table: the counters, and the sets found, the players or a verdict.

use set_by_step::raster::{Canvas, Rect, Text, point};
use set_by_step::set::Card;
use set_by_step::set::view::Look;
use set_by_step::stage::draw_counter;

use super::verdict::{self, EXAMPLE};
use super::{found, seats, tally};
use crate::app::App;
use crate::board::{Goal, Verdict};
use crate::controls::Screen;
use crate::layout::{LISTED_SETS, Layout, UPRIGHT_TOP, WELL, column};
use crate::round::News;

pub fn draw(app: &App, canvas: &mut Canvas) {
    match app.layout() {
        Layout::Wide => draw_wide(app, canvas),
        Layout::Upright if matches!(app.screen(), Screen::Table | Screen::Pause) => {
            draw_upright(app, canvas);
        }
        Layout::Upright => {}
    }
}

fn draw_wide(app: &App, canvas: &mut Canvas) {
    let (round, look) = (&app.round, &app.look);
    draw_counters(app, canvas, Rect { y: 24.0, height: 64.0, ..WELL }, 11.0);
    canvas.fill(&WELL.rounded(10.0), look.theme.well);

    let count = round.board.found().len();
    if app.players.are_several() {
        let heading = if app.screen() == Screen::Table { "Call Set" } else { "Scores" };
        draw_heading(canvas, look, 24.0, heading);
        seats::draw(app, canvas);
        draw_heading(canvas, look, 220.0, if count > LISTED_SETS { "Latest sets" } else { "Sets" });
        return found::draw(app, canvas);
    }
    let is_fresh = count == 0 && round.mode.goal() == Goal::EmptyTheDeck;
    match (round.news, app.cover) {
        (Some(News::Judged { verdict: Verdict::Miss, cards, .. }), None) => {
            draw_verdict(canvas, look, "Not a set", cards);
        }
        (_, None) if !is_fresh => {
            let heading = if count > LISTED_SETS { "Your latest sets" } else { "Your sets" };
            draw_heading(canvas, look, 24.0, heading);
            found::draw(app, canvas);
        }
        _ => draw_verdict(canvas, look, "An example of a set", EXAMPLE),
    }
}

fn draw_upright(app: &App, canvas: &mut Canvas) {
    if app.players.are_several() {
        seats::draw(app, canvas);
    } else {
        draw_counters(app, canvas, UPRIGHT_TOP, 7.0);
    }
    if app.round.mode.goal() == Goal::FindEverySet {
        found::draw(app, canvas);
    }
}

/// The caption and the value of each counter.
pub fn counters(app: &App) -> [(&'static str, String); 3] {
    let board = &app.round.board;
    let remaining = match board.goal() {
        Goal::EmptyTheDeck => ("in the deck", board.cards_in_deck().to_string()),
        Goal::FindEverySet => ("to find", board.sets_left().len().to_string()),
    };
    let found = tally(board.found().len(), "set found", "sets found");
    [found, remaining, ("time", app.round.clock.to_string())]
}

fn draw_counters(app: &App, canvas: &mut Canvas, row: Rect, gap: f32) {
    for (index, (caption, value)) in counters(app).into_iter().enumerate() {
        draw_counter(canvas, &app.look.theme, column(row, index, 3, gap), caption, &value);
    }
}

fn draw_heading(canvas: &mut Canvas, look: &Look, down: f32, heading: &str) {
    let style = Text::new(18.0, look.theme.text).bold();
    canvas.text(heading, point(WELL.x + 20.0, WELL.y + down), style);
}

fn draw_verdict(canvas: &mut Canvas, look: &Look, heading: &str, cards: [Card; 3]) {
    draw_heading(canvas, look, 24.0, heading);
    verdict::draw(canvas, look, Rect { y: WELL.y + 46.0, ..WELL.grown(-20.0) }, cards);
}
