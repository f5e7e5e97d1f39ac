//! Draws the program's picture, and the inspector's panel beneath it.

use super::layout::{GAP, LINE, Layout};
use super::{Inspector, words};
use crate::raster::{Canvas, Ink, Point, Rect, Text, circle, point};
use crate::stage::{Button, Key, Theme};

/// Grey, so that the inspector is not taken for a part of the program.
const THEME: Theme = Theme {
    table: Ink::rgb(0x23262B),
    well: Ink::rgb(0x15171A),
    quiet_text: Ink::rgb(0xB4BCC6),
    ..Theme::FELT
};
/// No card has this colour.
const MARK: Ink = Ink::rgb(0xFF2D9B);
const PLAIN: Text = Text::new(16.0, THEME.text);
const QUIET: Text = Text::new(16.0, THEME.quiet_text);

pub fn draw(inspector: &Inspector, canvas: &mut Canvas) {
    let layout = inspector.layout();
    canvas.clear(THEME.well);
    draw_picture(inspector, &layout, canvas);
    canvas.fill(&layout.panel, THEME.table);

    draw_magnifier(inspector, layout.magnifier, canvas);
    write(canvas, layout.pixel_text, &words::pixel(inspector), PLAIN);
    let calls = (inspector.call(), inspector.frame().log.calls.len());
    draw_track(canvas, layout.call_track, &words::call_heading(inspector), calls);
    write(canvas, layout.call_text, &words::call(inspector), PLAIN);
    let events = (inspector.moment(), inspector.history.last());
    draw_track(canvas, layout.event_track, &words::event_heading(inspector), events);
    draw_events(inspector, &layout, canvas);
    draw_changes(inspector, layout.changes, canvas);
    draw_buttons(inspector, &layout, canvas);
    write(canvas, layout.help, &QUIET.wrap(words::help(inspector), layout.help.width), QUIET);
}

fn draw_picture(inspector: &Inspector, layout: &Layout, canvas: &mut Canvas) {
    let call = inspector.calls_shown.and_then(|call| inspector.frame().call(call)?.bounds());
    let (corner, scale) = (layout.to_inspector(Point::default()), canvas.in_pixels(layout.zoom));
    let mut frame = inspector.frame.borrow_mut();
    canvas.paste(frame.at_scale(inspector.shown(), inspector.calls_shown, scale), corner);

    if let Some(bounds) = call {
        let width = 2.0 / layout.zoom;
        canvas.zoomed(corner, layout.zoom, |canvas| canvas.stroke(&bounds.grown(5.0), width, MARK));
    }
    let ring = circle(layout.to_inspector(inspector.pixel + point(0.5, 0.5)), 7.0);
    canvas.stroke(&ring, 4.0, Ink::WHITE);
    canvas.stroke(&ring, 2.0, MARK);
}

/// The nine by nine pixels round the one that is pointed at.
fn draw_magnifier(inspector: &Inspector, rect: Rect, canvas: &mut Canvas) {
    let (frame, side) = (inspector.frame(), rect.width / 9.0);
    let cell = |at: Point| Rect::new(rect.x + at.x * side, rect.y + at.y * side, side, side);
    let middle = point(4.0, 4.0);
    for at in (0..81).map(|i| point((i % 9) as f32, (i / 9) as f32)) {
        let colour = frame.colour(inspector.pixel + at - middle);
        // The cells overlap, or the panel would show through the seams.
        canvas.fill(&cell(at).grown(0.5), colour.map_or(THEME.well, Ink::rgb));
    }
    canvas.stroke(&cell(middle).grown(1.0), 2.0, MARK);
    canvas.stroke(&rect, 1.0, THEME.quiet_text);
}

fn draw_track(canvas: &mut Canvas, rect: Rect, heading: &str, (done, all): (usize, usize)) {
    canvas.fill(&rect.rounded(4.0), THEME.well);
    let width = rect.width * done as f32 / all.max(1) as f32;
    canvas.fill(&Rect::new(rect.x, rect.bottom() - 5.0, width, 5.0), THEME.accent);
    canvas.text(heading, rect.centre() - point(0.0, 2.0), PLAIN.centred());
}

fn draw_events(inspector: &Inspector, layout: &Layout, canvas: &mut Canvas) {
    let mut row = Rect { height: LINE, ..layout.event_list };
    for number in layout.listed(inspector.moment()) {
        let Some(moment) = inspector.history.moments.get(number) else { break };
        if number == inspector.moment() {
            canvas.fill(&row.rounded(4.0), THEME.accent.faded(0.3));
        }
        let start = point(row.x + 44.0, row.centre().y);
        canvas.text(&number.to_string(), start, QUIET.right_aligned());
        canvas.text(&moment.label, start + point(GAP, 0.0), PLAIN);
        row.y += LINE;
    }
}

/// Changes that do not fit are shown a page at a time.
fn draw_changes(inspector: &Inspector, rect: Rect, canvas: &mut Canvas) {
    let changes = words::changes(inspector);
    let lines: Vec<String> = changes.iter().flat_map(|line| PLAIN.wrap(line, rect.width)).collect();
    let rows = (rect.height / LINE) as usize;
    if lines.len() <= rows {
        return write(canvas, rect, &lines, PLAIN);
    }
    let pages: Vec<&[String]> = lines.chunks(rows - 1).collect();
    let page = inspector.page % pages.len();
    write(canvas, rect, pages[page], PLAIN);
    let how = if shows_keys(inspector) { "Press 5" } else { "Tap here" };
    let more = format!("Page {} of {}. {how} for more.", page + 1, pages.len());
    write(canvas, Rect { y: rect.bottom() - LINE, ..rect }, &[more], QUIET);
}

fn draw_buttons(inspector: &Inspector, layout: &Layout, canvas: &mut Canvas) {
    let label = match (inspector.is_paused, &inspector.past) {
        (false, _) => "Pause",
        (true, None) => "Play on",
        (true, Some(_)) => "Play on, from the last event",
    };
    let play = Button { rect: layout.play, label, key: Key::Space };
    let steppers = layout.steppers().map(|(_, button, _)| button);
    for button in steppers.iter().chain(inspector.history.start.takes_input().then_some(&play)) {
        if shows_keys(inspector) {
            button.draw(canvas, &THEME, None);
        } else {
            button.draw_without_key(canvas, &THEME);
        }
    }
}

fn shows_keys(inspector: &Inspector) -> bool {
    inspector.is_paused && inspector.device.has_keyboard
}

/// Writes `lines` from the top of `rect`. One that is too long loses its middle, since the end of a
/// path matters most.
fn write(canvas: &mut Canvas, rect: Rect, lines: &[String], style: Text) {
    for (row, line) in lines.iter().enumerate() {
        let mut letters: Vec<char> = line.chars().collect();
        let width = style.width(line);
        if width > rect.width {
            let kept = (letters.len() as f32 * rect.width / width) as usize;
            letters.splice(kept / 3..letters.len() - kept.saturating_sub(kept / 3 + 3), ['…']);
        }
        let at = point(rect.x, rect.y + (row as f32 + 0.5) * LINE);
        canvas.text(&letters.into_iter().collect::<String>(), at, style);
    }
}
