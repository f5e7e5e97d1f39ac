//! The program: a figure's picture over its buttons, and its code beside or below them.

use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Rect, Size, Text, point};
use set_by_step::set::view::THEME;
use set_by_step::stage::{Button, Device, Error, Event, Flag, Key, Program, Setup, Speech, quoted};

use crate::figures::{FIGURE, FIGURES, Figure, Line, PICTURE, PLAIN, QUIET};

/// Each half of the frame.
const HALF: Size = Size::new(PICTURE.width, 332.0);
const MARGIN: f32 = 10.0;
const BUTTON_HEIGHT: f32 = 44.0;
const BUTTON_GAP: f32 = 6.0;
const LINE_HEIGHT: f32 = 20.0;

pub struct Frame {
    figure: Box<dyn Figure>,
    device: Device,
}

impl Frame {
    /// The buttons share out the width that their labels leave.
    fn buttons(&self) -> Vec<Button> {
        let buttons = self.figure.buttons();
        let width = |label: &str| Text::new(16.0, THEME.text).width(label);
        let taken: f32 = buttons.iter().map(|(label, _)| width(label) + BUTTON_GAP).sum();
        let spare = (HALF.width - 2.0 * MARGIN + BUTTON_GAP - taken) / buttons.len() as f32;

        let mut x = MARGIN;
        let place = |(label, key): (&'static str, Key)| {
            let rect = Rect::new(x, PICTURE.height + 6.0, width(label) + spare, BUTTON_HEIGHT);
            x = rect.right() + BUTTON_GAP;
            Button { rect, label, key }
        };
        buttons.into_iter().map(place).collect()
    }

    fn draw_code(&self, canvas: &mut Canvas) {
        let well = Rect::new(0.0, 0.0, HALF.width, HALF.height).grown(-MARGIN);
        canvas.fill(&well.rounded(10.0), THEME.well);
        let text = well.grown(-MARGIN);

        let mut y = text.y + LINE_HEIGHT / 2.0;
        for Line { code, values } in self.figure.lines() {
            let lit = Text::new(15.0, THEME.accent);
            for (words, style, indent) in [(code, PLAIN, 0.0), (&values, lit, 16.0)] {
                for row in style.wrap(words, text.width - indent) {
                    canvas.text(&row, point(text.x + indent, y), style);
                    y += LINE_HEIGHT;
                }
            }
            y += 5.0;
        }
        if self.device.has_keyboard {
            let keys: Vec<String> = self.buttons().iter().map(|button| name(button.key)).collect();
            let at = point(text.x, text.bottom() - 5.0);
            canvas.text(&format!("The buttons' keys: {}", keys.join(", ")), at, QUIET);
        }
    }
}

fn name(key: Key) -> String {
    match key {
        Key::Char(letter) => letter.to_string(),
        named => format!("{named:?}").to_lowercase(),
    }
}

impl Program for Frame {
    const TITLE: &str = "A figure that moves";
    const SIZE: Size = Size::new(2.0 * HALF.width, HALF.height);
    const UPRIGHT_SIZE: Option<Size> = Some(Size::new(HALF.width, 2.0 * HALF.height));
    const FLAGS: &[Flag] = &[FIGURE];

    fn start(setup: &Setup) -> Result<Frame, Error> {
        let asked = setup.value(FIGURE)?.unwrap_or(String::from("place"));
        let (_, start) = FIGURES.iter().find(|(name, _)| *name == asked).ok_or_else(|| {
            Error::usage(format!("there is no figure {}. --help lists them.", quoted(&asked)))
        })?;
        Ok(Frame { figure: start(), device: Device::LAPTOP })
    }

    fn update(&mut self, event: Event) {
        let picture = Rect::new(0.0, 0.0, PICTURE.width, PICTURE.height);
        match (event, self.buttons().iter().find(|button| button.is_pressed(event))) {
            (_, Some(button)) => self.figure.press(button.key),
            (Event::Click(at), _) if picture.contains(at) => self.figure.tap(at),
            (Event::Tick(passed), _) => self.figure.tick(passed),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        self.figure.draw(canvas);
        for button in self.buttons() {
            button.draw_without_key(canvas, &THEME);
        }
        let corner: Point =
            if self.device.is_upright { point(0.0, HALF.height) } else { point(HALF.width, 0.0) };
        canvas.zoomed(corner, 1.0, |canvas| self.draw_code(canvas));
    }

    fn describe(&self) -> String {
        let line = |Line { code, values }: Line| format!("code: {code}\nvalues: {values}\n");
        let lines: String = self.figure.lines().into_iter().map(line).collect();
        format!("message: {}\n{lines}", self.figure.news())
    }

    fn next_change(&self) -> Option<Duration> {
        self.figure.next_change()
    }

    fn adapt_to(&mut self, device: Device) {
        self.device = device;
    }

    fn speech(&self) -> Option<Speech> {
        let speech = Speech::new(&self.figure.news());
        let speech = self.buttons().iter().fold(speech, Speech::drawn_button);
        let add =
            |speech: Speech, line: Line| speech.fact(&format!("{} {}", line.code, line.values));
        Some(self.figure.lines().into_iter().fold(speech, add))
    }
}
