//! The players' buttons, each with a name, a score and a key.

use set_by_step::raster::{Canvas, Rect, Size, Text, point};
use set_by_step::stage::{Button, Key};

use super::signed;
use crate::app::App;
use crate::controls::Screen;
use crate::layout::Layout;
use crate::players::{Call, Player};

pub fn draw(app: &App, canvas: &mut Canvas) {
    for (player, key) in app.players.callers() {
        draw_seat(app, canvas, player, key);
    }
}

fn draw_seat(app: &App, canvas: &mut Canvas, player: Player, key: Key) {
    let (theme, rect) = (&app.look.theme, app.layout().seat(app.players, player));
    let call = app.round.call.filter(|call| call.player == player);
    let ink = if call.is_some() { theme.table } else { theme.text };
    let write = |canvas: &mut Canvas, down: f32, words: &str, size: f32| {
        let at = point(rect.centre().x, rect.y + down);
        canvas.text(words, at, Text::new(size, ink).bold().centred());
    };

    Button { rect, label: "", key }.draw_without_key(canvas, theme);
    if let Some(call) = call {
        canvas.fill(&rect.rounded(8.0), theme.accent);
        let share = call.time_left.div_duration_f32(Call::TIME);
        let bar = Rect::new(rect.x + 8.0, rect.bottom() - 9.0, (rect.width - 16.0) * share, 5.0);
        canvas.fill(&bar, ink);
    }

    let score = signed(app.round.board.scores.of(player));
    let typed = match key {
        Key::Char(typed) if app.device.has_keyboard && app.screen() == Screen::Table => Some(typed),
        _ => None,
    };
    if app.layout() == Layout::Upright {
        let name = typed.map_or(player.to_string(), |typed| format!("{player} ({typed})"));
        write(canvas, 13.0, &name, 14.0);
        return write(canvas, 34.0, &score, 22.0);
    }
    write(canvas, 24.0, player.name(), 20.0);
    write(canvas, 68.0, &score, 40.0);
    if let Some(call) = call {
        write(canvas, 118.0, &format!("{} s", call.seconds_left()), 22.0);
    } else if let Some(typed) = typed {
        let cap = Rect::around(point(rect.centre().x, rect.y + 120.0), Size::new(30.0, 30.0));
        canvas.fill(&cap.rounded(6.0), theme.quiet_text);
        let style = Text::new(18.0, theme.table).bold().centred();
        canvas.text(&typed.to_string(), cap.centre(), style);
    }
}
