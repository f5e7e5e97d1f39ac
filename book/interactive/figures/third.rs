//! Two cards, and the third that completes them.

use set_by_step::raster::{Canvas, Point, Rect, point};
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::set::{Card, Family, Feature, completing_card};
use set_by_step::stage::Key;

use super::{Figure, LIT, Line, PLAIN, QUIET, line};

pub struct Third([Card; 2]);

impl Third {
    pub fn new() -> Third {
        Third([Card::from_digits([0, 1, 1, 0]), Card::from_digits([2, 1, 0, 2])])
    }

    fn cards(&self) -> [Card; 3] {
        let [a, b] = self.0;
        [a, b, completing_card(a, b)]
    }

    /// Gives one of the two cards the next value of a feature.
    fn turn(&mut self, card: usize, feature: usize) {
        let mut digits = self.0[card].digits();
        digits[feature] = (digits[feature] + 1) % 3;
        self.0[card] = Card::from_digits(digits);
    }
}

fn cell(card: usize, feature: usize) -> Rect {
    Rect::new(10.0 + 116.0 * card as f32, 104.0 + 42.0 * feature as f32, 108.0, 42.0)
}

impl Figure for Third {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        let labels = ["Number", "Colour", "Fill", "Shape", "Swap"];
        labels.into_iter().zip(('1'..).map(Key::Char)).collect()
    }

    fn press(&mut self, key: Key) {
        match ('1'..='4').position(|digit| key == Key::Char(digit)) {
            Some(feature) => self.turn(1, feature),
            None => self.0.reverse(),
        }
    }

    fn tap(&mut self, at: Point) {
        for card in 0..2 {
            if let Some(feature) = (0..4).find(|&feature| cell(card, feature).contains(at)) {
                self.turn(card, feature);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (column, card) in self.cards().into_iter().enumerate() {
            let face = Rect::new(cell(column, 0).x, 28.0, 108.0, 72.0);
            let is_third = column == 2;
            let name = ["a", "b", "completes them"][column];
            canvas.text(name, point(face.centre().x, 15.0), QUIET.centred());
            draw_card(canvas, face, card);
            for (row, feature) in Feature::ALL.into_iter().enumerate() {
                let (rect, digit) = (cell(column, row).grown(-2.0), card.digit(feature));
                if !is_third {
                    canvas.stroke(&rect.rounded(6.0), 1.0, THEME.text.faded(0.3));
                }
                let words = format!("{digit}  {}", feature.values(Family::Blocks)[digit]);
                let at = point(rect.x + 8.0, rect.centre().y);
                canvas.text(&words, at, if is_third { LIT } else { PLAIN });
            }
        }
    }

    fn lines(&self) -> Vec<Line> {
        const SUM: &str = "(6 - a.digit(feature) - b.digit(feature)) % 3";
        let of = |(row, feature): (usize, Feature)| {
            let [a, b, third] = self.cards().map(|card| card.digit(feature));
            let why = if a == b { "the same" } else { "the one left" };
            let values = format!("{}: (6 − {a} − {b}) % 3 is {third}, {why}", feature.name());
            line(if row == 0 { SUM } else { "" }, values)
        };
        Feature::ALL.into_iter().enumerate().map(of).collect()
    }

    fn news(&self) -> String {
        let [a, b, third] = self.cards().map(|card| card.words(Family::Blocks));
        if a == b {
            return format!(
                "Both are {a}, and so is the answer. A real table never has a card twice."
            );
        }
        format!("With {a} and {b}, the third card is {third}.")
    }
}
