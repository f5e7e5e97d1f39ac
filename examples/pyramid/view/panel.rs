//! Everything around the cards: counters, buttons and the line of messages.

use set_by_step::raster::{Canvas, Point, Text, point};
use set_by_step::stage::{Button, draw_counter};

use super::layout::{AGAIN, DRAW, HINT, MARGIN, NEW_DEAL, OPTIONS, PANEL, STOCK, UNDO, WASTE};
use super::layout::{left_half, right_half};
use super::model::rules::Move;
use super::model::shuffle::{Options, Safe};
use super::table::draw_hint;
use super::{Origin, Scene, THEME};

const SMALL: Text = Text::new(14.0, THEME.quiet_text);

pub fn draw(canvas: &mut Canvas, scene: &Scene, pointer: Option<Point>) {
    let position = scene.game.position();
    for (name, rect, pile) in
        [("stock", STOCK, position.stock()), ("waste", WASTE, position.waste())]
    {
        let under = point(rect.centre().x, rect.bottom() + 30.0);
        canvas.text(&format!("{} in the {name}", pile.len()), under, SMALL.centred());
    }

    let (passes, cards) = (position.passes_left(), position.pyramid().len());
    draw_counter(canvas, &THEME, left_half(248.0, 64.0), "passes left", &passes.to_string());
    draw_counter(canvas, &THEME, right_half(248.0, 64.0), "cards to clear", &cards.to_string());
    let values = point(PANEL.centre().x, 331.0);
    canvas.text("ace 1, jack 11, queen 12, king 13", values, SMALL.centred());

    let label = match position.turn() {
        Some(Move::Recycle) => "Turn the waste over",
        Some(_) => DRAW.label,
        None => "Nothing to draw",
    };
    for button in [Button { label, ..DRAW }, UNDO, HINT, AGAIN, NEW_DEAL, OPTIONS] {
        button.draw(canvas, &THEME, pointer);
    }
    if matches!(scene.notice.hinted(), Some(Move::Draw | Move::Recycle)) {
        draw_hint(canvas, DRAW.rect);
    }
    let setting = format!("safe shuffle: {}", scene.options.safe.name());
    canvas.text(
        &setting,
        point(PANEL.right() - 12.0, OPTIONS.rect.centre().y),
        SMALL.right_aligned(),
    );

    let message = scene.notice.sentence(scene.game);
    canvas.text(&message, point(MARGIN, 586.0), Text::new(16.0, THEME.text));
    let origin = match scene.origin {
        Origin::Shuffle(seed, options) => vec![format!("seed {seed}"), recipe(options)],
        Origin::File => vec!["a deal from a file".to_owned()],
    };
    for (line, y) in origin.iter().rev().zip([586.0, 566.0]) {
        canvas.text(line, point(PANEL.right(), y), SMALL.right_aligned());
    }
}

/// The options that this deal was made with. Those in the menu may have changed since.
fn recipe(Options { safe, threshold, passes }: Options) -> String {
    match safe {
        Safe::Count => format!("safe count, threshold {}, passes {}", threshold.0, passes.0),
        Safe::Off | Safe::Solve => format!("safe {}, passes {}", safe.name(), passes.0),
    }
}
