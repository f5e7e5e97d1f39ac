//! What can cover the table: the pause and the help.

use set_by_step::raster::{Canvas, Rect, Size, Text, point};
use set_by_step::set::view::{Look, place_rect};

use super::super::app::App;
use super::super::controls::KEYS;
use super::{SHEET, write_centred};

const RULE: &str = "Three cards are a set when each of number, colour, fill and shape is the \
                    same on all three, or different on all three.";

pub fn draw_pause(app: &App, canvas: &mut Canvas) {
    let (theme, places) = (&app.look.theme, app.round.board.table().len());
    for place in 0..places {
        canvas.fill(&place_rect(place, places).rounded(10.0), theme.well);
    }
    let sign = Rect::around(SHEET.centre(), Size::new(340.0, 120.0));
    canvas.fill(&sign.rounded(14.0), theme.table);
    canvas.stroke(&sign.rounded(14.0), 2.0, theme.quiet_text);
    write_centred(canvas, "Paused", sign.y + 44.0, Text::new(30.0, theme.text).bold());
    let style = Text::new(16.0, theme.quiet_text);
    write_centred(canvas, "Click, or press Space, to play on.", sign.y + 84.0, style);
}

pub fn draw_help(look: &Look, canvas: &mut Canvas) {
    let theme = &look.theme;
    canvas.fill(&SHEET.rounded(10.0), theme.well);
    write_centred(canvas, "How to play", SHEET.y + 38.0, Text::new(26.0, theme.text).bold());

    let (plain, quiet) = (Text::new(16.0, theme.text), Text::new(16.0, theme.quiet_text));
    let mut y = SHEET.y + 78.0;
    for line in plain.wrap(RULE, SHEET.width - 80.0) {
        write_centred(canvas, &line, y, plain);
        y += 23.0;
    }
    for (keys, meaning) in KEYS {
        y += 26.0;
        canvas.text(keys, point(SHEET.x + 160.0, y), plain.bold().right_aligned());
        canvas.text(meaning, point(SHEET.x + 182.0, y), quiet);
    }
    let marks = "The marks: a heart is red, a tree is green, a moon is blue.";
    write_centred(canvas, marks, SHEET.bottom() - 30.0, plain);
}
