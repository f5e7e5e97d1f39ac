//! A card's four digits, as the wheels of a mileage counter.

use set_by_step::raster::{Canvas, Point, Rect, Text, point};
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::set::{Card, Family, Feature};
use set_by_step::stage::Key;

use super::{Figure, Line, PLAIN, QUIET, line};

const WORTHS: [usize; 4] = [27, 9, 3, 1];

pub struct Odometer {
    card: Card,
    /// The card before the last move, to show which wheels that turned.
    before: Card,
}

impl Odometer {
    pub fn new() -> Odometer {
        Odometer { card: Card::from_index(66), before: Card::from_index(66) }
    }

    fn add(&mut self, count: usize) {
        self.before = self.card;
        self.card = Card::from_index((self.card.index() + count) % Card::COUNT);
    }

    fn sum(&self) -> String {
        let terms = self.card.digits().into_iter().zip(WORTHS);
        terms.map(|(digit, worth)| format!("{digit} × {worth}")).collect::<Vec<_>>().join(" + ")
    }
}

fn wheel(position: usize) -> Rect {
    Rect::new(16.0 + 84.0 * position as f32, 34.0, 76.0, 104.0)
}

impl Figure for Odometer {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        let adding = [("+ 27", '2'), ("+ 9", '9'), ("+ 3", '3')];
        let mut buttons = Vec::from(adding.map(|(label, key)| (label, Key::Char(key))));
        buttons.extend([("+ 1", Key::Right), ("− 1", Key::Left)]);
        buttons
    }

    fn press(&mut self, key: Key) {
        self.add(match key {
            Key::Char('2') => 27,
            Key::Char('9') => 9,
            Key::Char('3') => 3,
            Key::Right => 1,
            _ => Card::COUNT - 1,
        });
    }

    fn tap(&mut self, at: Point) {
        if let Some(position) = (0..WORTHS.len()).find(|&position| wheel(position).contains(at)) {
            self.add(WORTHS[position]);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (position, feature) in Feature::ALL.into_iter().enumerate() {
            let (rect, digit) = (wheel(position), self.card.digit(feature));
            let at = |down: f32| rect.centre() + point(0.0, down);
            canvas.text(&format!("worth {}", WORTHS[position]), at(-66.0), QUIET.centred());
            canvas.fill(&rect.rounded(12.0), THEME.well);
            canvas.text(&((digit + 2) % 3).to_string(), at(-38.0), QUIET.centred());
            canvas.text(&((digit + 1) % 3).to_string(), at(38.0), QUIET.centred());

            let has_turned = digit != self.before.digit(feature);
            let window = Rect::new(rect.x, rect.y + 28.0, rect.width, 48.0);
            canvas.fill(&window, if has_turned { THEME.accent } else { THEME.paper });
            canvas.text(&digit.to_string(), at(0.0), Text::new(34.0, THEME.table).bold().centred());
            canvas.text(feature.values(Family::Blocks)[digit], at(67.0), PLAIN.centred());
        }
        draw_card(canvas, Rect::new(16.0, 174.0, 135.0, 90.0), self.card);
        let name = format!("{}: {}", self.card.index(), self.card);
        canvas.text(&name, point(164.0, 204.0), Text::new(26.0, THEME.text).bold());
        canvas.text(&self.sum(), point(164.0, 238.0), Text::new(13.0, THEME.text));
    }

    fn lines(&self) -> Vec<Line> {
        let (index, [number, colour, fill, shape]) = (self.card.index(), self.card.digits());
        vec![
            line("let index = self.0;", index),
            line("[index / 27,", format!("{index} / 27 is {number}")),
            line("index / 9 % 3,", format!("{} % 3 is {colour}", index / 9)),
            line("index / 3 % 3,", format!("{} % 3 is {fill}", index / 3)),
            line("index % 3]", format!("{index} % 3 is {shape}")),
        ]
    }

    fn news(&self) -> String {
        format!(
            "Card {} is {}: {}.",
            self.card.index(),
            self.sum(),
            self.card.words(Family::Blocks)
        )
    }
}
