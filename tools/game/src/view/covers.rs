//! What can cover the table: the pause, the help and the menu.

use set_by_step::raster::{Canvas, Rect, Size, Text, point};
use set_by_step::stage::draw_paragraph;

use super::verdict::{self, EXAMPLE};
use super::{deal_name, write_centred};
use crate::app::App;
use crate::controls::KEYS;
use crate::layout::Layout;

pub const RULE: &str = "Three cards are a set when each of number, colour, fill and shape is the \
                        same on all three, or different on all three.";
const MARKS: &str = "The marks: a heart is red, a tree is green, a moon is blue.";

/// What the help says in place of the keys, where there are none.
const BUTTONS: &[(&str, &str)] = &[
    ("A card", "Select it, or deselect it"),
    ("Hint", "How many sets, one card, two cards"),
    ("Undo", "Take back a set, or a new game"),
    ("Classic", "The whole deck"),
    ("Junior", "Solid cards only"),
    ("Puzzle", "Twelve cards that hold six sets"),
    ("Daily", "The same puzzle for everyone"),
    ("Marks", "Also show each colour by a mark"),
    ("Players", "Up to four, each with a button to call Set"),
];

pub fn draw_pause(app: &App, canvas: &mut Canvas) {
    let (theme, board, layout) = (&app.look.theme, &app.round.board, app.layout());
    for place in 0..board.table().len() {
        canvas.fill(&layout.place(board, place).rounded(10.0), theme.well);
    }
    let width = (layout.table().width - 48.0).min(340.0);
    let sign = Rect::around(layout.table().centre(), Size::new(width, 120.0));
    canvas.fill(&sign.rounded(14.0), theme.table);
    canvas.stroke(&sign.rounded(14.0), 2.0, theme.quiet_text);
    write_centred(canvas, sign, 44.0, "Paused", Text::new(30.0, theme.text).bold());
    let advice = match app.device.has_keyboard {
        true => "Click, or press Space, to play on.",
        false => "Tap here to play on.",
    };
    write_centred(canvas, sign, 84.0, advice, Text::new(16.0, theme.quiet_text));
}

pub fn draw_help(app: &App, canvas: &mut Canvas) {
    let (theme, sheet) = (&app.look.theme, app.layout().sheet());
    let title = Text::new(26.0, theme.text).bold();
    let below_top = |down: f32| point(sheet.centre().x, sheet.y + down);
    canvas.fill(&sheet.rounded(10.0), theme.well);

    if app.layout() == Layout::Upright {
        write_centred(canvas, sheet, 32.0, "How to play", title);
        let style = Text::new(15.0, theme.text).centred();
        draw_paragraph(canvas, RULE, below_top(88.0), sheet.width - 24.0, 20.0, style);
        let space = Rect { y: sheet.y + 138.0, ..sheet.grown(-16.0) };
        return verdict::draw(canvas, &app.look, space, EXAMPLE);
    }

    let (plain, quiet) = (Text::new(16.0, theme.text), Text::new(16.0, theme.quiet_text));
    write_centred(canvas, sheet, 38.0, "How to play", title);
    draw_paragraph(canvas, RULE, below_top(89.5), sheet.width - 80.0, 23.0, plain.centred());
    let rows = if app.device.has_keyboard { KEYS } else { BUTTONS };
    for (index, (name, meaning)) in rows.iter().enumerate() {
        let y = sheet.y + 126.0 + 350.0 * (index as f32 + 0.5) / rows.len() as f32;
        canvas.text(name, point(sheet.x + 160.0, y), plain.bold().right_aligned());
        canvas.text(meaning, point(sheet.x + 182.0, y), quiet);
    }
    write_centred(canvas, sheet, sheet.height - 30.0, MARKS, plain);
}

/// Draws all of the menu but its buttons.
pub fn draw_menu(app: &App, canvas: &mut Canvas) {
    let (theme, sheet) = (&app.look.theme, app.layout().sheet());
    let (heading, quiet) = (Text::new(18.0, theme.text).bold(), Text::new(14.0, theme.quiet_text));
    let inside = sheet.grown(-12.0);
    canvas.fill(&sheet.rounded(10.0), theme.well);
    canvas.text("Game", point(inside.x, 31.0), heading);
    canvas.text(&deal_name(app), point(inside.right(), 32.0), quiet.right_aligned());
    canvas.text("Look", point(inside.x, 179.0), heading);
    verdict::draw_three(canvas, &app.look, Rect { y: 256.0, ..inside }, EXAMPLE);
    let at = point(inside.centre().x, 351.0);
    draw_paragraph(canvas, MARKS, at, 230.0, 18.0, quiet.centred());
}
