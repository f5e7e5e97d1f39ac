//! Buttons and counters. They hold no state: a program draws them afresh from its own.

use super::{Event, Key, Theme};
use crate::raster::{Canvas, Ink, Point, Rect, Text, point};

/// A button that shows its key, so that it works by mouse and by keyboard alike.
#[derive(Clone, Copy, Debug)]
pub struct Button {
    /// Where it is.
    pub rect: Rect,
    /// What it does.
    pub label: &'static str,
    /// The key that does the same.
    pub key: Key,
}

impl Button {
    /// Whether `event` is a click on this button, or its key.
    pub fn is_pressed(&self, event: Event) -> bool {
        match event {
            Event::Click(at) => self.rect.contains(at),
            Event::Key(key) => key == self.key,
            _ => false,
        }
    }

    /// Draws the button, lit up if `pointer` is over it.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, pointer: Option<Point>) {
        const PADDING: f32 = 10.0;
        const CAP_HEIGHT: f32 = 22.0;

        let hovered = pointer.is_some_and(|at| self.rect.contains(at));
        self.draw_frame(canvas, theme, hovered);

        let middle = self.rect.centre().y;
        let (name, style) = (self.key.cap(), Text::new(14.0, theme.table).bold().centred());
        let width = (style.width(&name) + 10.0).round().max(CAP_HEIGHT);
        let cap = Rect::new(self.rect.x + PADDING, middle - CAP_HEIGHT / 2.0, width, CAP_HEIGHT);
        canvas.fill(&cap.rounded(5.0), theme.quiet_text);
        canvas.text(&name, cap.centre(), style);
        canvas.text(self.label, point(cap.right() + PADDING, middle), Text::new(16.0, theme.text));
    }

    /// Draws the button with its label alone, for a device that has no keyboard.
    #[track_caller]
    pub fn draw_without_key(&self, canvas: &mut Canvas, theme: &Theme) {
        self.draw_frame(canvas, theme, false);
        canvas.text(self.label, self.rect.centre(), Text::new(16.0, theme.text).centred());
    }

    #[track_caller]
    fn draw_frame(&self, canvas: &mut Canvas, theme: &Theme, is_lit: bool) {
        let (body, rim) = if is_lit { (0.22, 1.0) } else { (0.08, 0.3) };
        canvas.fill(&self.rect.rounded(8.0), theme.text.faded(body));
        canvas.stroke(&self.rect.grown(-0.5).rounded(7.5), 1.0, theme.text.faded(rim));
    }
}

/// Draws a large `value` over a small `caption`, in a hollow that fills `rect`.
#[track_caller]
pub fn draw_counter(canvas: &mut Canvas, theme: &Theme, rect: Rect, caption: &str, value: &str) {
    canvas.fill(&rect.rounded(10.0), theme.well);
    let at = |down: f32| rect.centre() + point(0.0, down);
    canvas.text(value, at(-10.0), Text::new(26.0, theme.text).bold().centred());
    canvas.text(caption, at(16.0), Text::new(14.0, theme.quiet_text).centred());
}

/// Dims everything drawn so far, and lays a sheet with a `title` over it. The sheet's contents
/// can start 64 units below its top.
#[track_caller]
pub fn draw_dialog(canvas: &mut Canvas, theme: &Theme, rect: Rect, title: &str) {
    canvas.fill(&canvas.bounds(), Ink::BLACK.faded(0.55));
    canvas.fill(&rect.rounded(14.0), theme.table);
    canvas.stroke(&rect.rounded(14.0), 2.0, theme.quiet_text);
    let style = Text::new(26.0, theme.text).bold().centred();
    canvas.text(title, point(rect.centre().x, rect.y + 36.0), style);
}
