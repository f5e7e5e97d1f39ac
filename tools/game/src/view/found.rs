//! The list of the sets found, and the flight of a new one towards it.

use set_by_step::raster::{Canvas, Rect, Size};

use super::alert;
use super::table::draw_shadow;
use crate::app::App;
use crate::board::{Goal, Verdict};
use crate::layout::{LISTED_SETS, Layout, UPRIGHT_TOP, column};
use crate::motion::eased;
use crate::round::News;

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (board, look) = (&app.round.board, &app.look);
    let slot = |set: usize, card: usize| app.layout().slot(app.players, set, card);
    let found = board.found();
    let latest = &found[found.len().saturating_sub(LISTED_SETS)..];
    let sets = match board.goal() {
        Goal::EmptyTheDeck => LISTED_SETS,
        Goal::FindEverySet => LISTED_SETS.min(found.len() + board.sets_left().len()),
    };
    // A puzzle's sets are among its cards, which a cover has to hide.
    let shown = match app.cover {
        Some(_) => &[],
        None => &latest[..latest.len() - usize::from(!app.motion.leaving.is_empty())],
    };
    for (set, card) in (0..3 * sets).map(|i| (i / 3, i % 3)) {
        let rect = slot(set, card);
        match shown.get(set) {
            Some(cards) => look.draw_card(canvas, rect, cards[card]),
            None => canvas.fill(&rect.rounded(0.06 * rect.width), look.theme.text.faded(0.07)),
        }
    }

    if let Some(News::Judged { verdict: Verdict::FoundBefore, cards, .. }) = app.round.news
        && let Some(set) = shown.iter().position(|set| cards.iter().all(|c| set.contains(c)))
    {
        let (first, last) = (slot(set, 0), slot(set, 2));
        let all = Rect { width: last.right() - first.x, height: last.bottom() - first.y, ..first };
        canvas.stroke(&all.grown(2.0).rounded(8.0), 3.0, alert(look));
    }
}

/// Draws the set that was just found, on its way from the table to the list.
pub fn draw_leaving(app: &App, canvas: &mut Canvas) {
    let found = app.round.board.found();
    let Some(set) = found.last() else { return };
    let share = eased(app.motion.progress());
    if share == 1.0 && app.layout() == Layout::Upright {
        return;
    }
    let between = |start: f32, end: f32| start + (end - start) * share;
    for &(card, from) in &app.motion.leaving {
        let to = destination(app, set.iter().position(|&other| other == card).unwrap_or_default());
        let (x, y) = (between(from.x, to.x), between(from.y, to.y));
        let rect = Rect::new(x, y, between(from.width, to.width), between(from.height, to.height));
        if share < 1.0 {
            draw_shadow(canvas, rect);
        }
        app.look.draw_card(canvas, rect, card);
    }
}

/// Where a card of the latest set lands. With no list, it vanishes into the score that it raised.
fn destination(app: &App, card: usize) -> Rect {
    let (layout, board) = (app.layout(), &app.round.board);
    if layout == Layout::Wide || board.goal() == Goal::FindEverySet {
        return layout.slot(app.players, board.found().len().min(LISTED_SETS) - 1, card);
    }
    let score = match app.round.news {
        Some(News::Judged { caller: Some(player), .. }) => layout.seat(app.players, player),
        _ => column(UPRIGHT_TOP, 0, 3, 0.0),
    };
    Rect::around(score.centre(), Size::new(12.0, 8.0))
}
