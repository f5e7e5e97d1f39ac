//! The biased shuffle and the fair one, each with its tally of the six orders.

use set_by_step::raster::{Canvas, Rect, point};
use set_by_step::set::view::THEME;
use set_by_step::stage::{Dice, Key, Seed};

use super::{Figure, Line, PLAIN, QUIET, line};

const ORDERS: [&str; 6] = ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"];
/// More would not fit over a bar.
const MOST_SHUFFLES: usize = 270_000;

/// One way to shuffle, and what it has given so far.
struct Tally {
    name: &'static str,
    choose: fn(place: usize, &mut Dice) -> usize,
    dice: Dice,
    counts: [usize; 6],
    /// What the last shuffle chose for each place, and the order that it ended in.
    last: Option<([usize; 3], &'static str)>,
}

impl Tally {
    /// The seed is the chapter's, so that 27,000 shuffles give its counts.
    fn new(name: &'static str, choose: fn(usize, &mut Dice) -> usize) -> Tally {
        Tally { name, choose, dice: Dice::new(Seed(1)), counts: [0; 6], last: None }
    }

    fn shuffle(&mut self) {
        let mut letters = *b"ABC";
        let chosen = [0, 1, 2].map(|place| (self.choose)(place, &mut self.dice));
        for (place, other) in chosen.into_iter().enumerate() {
            letters.swap(place, other);
        }
        let order = ORDERS.iter().position(|order| order.as_bytes() == letters);
        let order = order.expect("three letters have only six orders");
        self.counts[order] += 1;
        self.last = Some((chosen, ORDERS[order]));
    }

    fn last_in_words(&self) -> String {
        match self.last {
            Some(([a, b, c], order)) => {
                format!("The {} one last chose {a}, {b}, {c}, and made {order}.", self.name)
            }
            None => format!("The {} one has not begun.", self.name),
        }
    }

    /// Draws the bars up from `floor`, with `unit` of height for each count.
    fn draw(&self, canvas: &mut Canvas, floor: f32, unit: f32) {
        canvas.text(self.name, point(10.0, floor - 12.0), PLAIN);
        for (column, count) in self.counts.into_iter().enumerate() {
            let (x, height) = (88.0 + 48.0 * column as f32, count as f32 * unit);
            let is_last = self.last.is_some_and(|(_, order)| order == ORDERS[column]);
            let ink = if is_last { THEME.accent } else { THEME.paper };
            canvas.fill(&Rect::new(x - 17.0, floor - height, 34.0, height), ink);
            canvas.text(&count.to_string(), point(x, floor - height - 10.0), PLAIN.centred());
            canvas.text(ORDERS[column], point(x, floor + 12.0), QUIET.centred());
        }
        canvas.line(&[point(66.0, floor), point(350.0, floor)], 1.0, THEME.quiet_text);
    }
}

pub struct Shuffles([Tally; 2]);

impl Shuffles {
    pub fn new() -> Shuffles {
        let mut shuffles = Shuffles::none();
        shuffles.add(27_000);
        shuffles
    }

    fn none() -> Shuffles {
        Shuffles([
            Tally::new("biased", |_, dice| dice.roll(3)),
            Tally::new("fair", |place, dice| place + dice.roll(3 - place)),
        ])
    }

    fn total(&self) -> usize {
        self.0[0].counts.iter().sum()
    }

    fn add(&mut self, count: usize) {
        for _ in 0..count.min(MOST_SHUFFLES - self.total()) {
            self.0.iter_mut().for_each(Tally::shuffle);
        }
    }
}

impl Figure for Shuffles {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        ["Clear", "+ 1", "+ 100", "+ 9000"].into_iter().zip(('1'..).map(Key::Char)).collect()
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Char('1') => *self = Shuffles::none(),
            Key::Char('2') => self.add(1),
            Key::Char('3') => self.add(100),
            _ => self.add(9_000),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let tallest = self.0.iter().flat_map(|tally| tally.counts).fold(4, usize::max);
        for (tally, floor) in self.0.iter().zip([112.0, 246.0]) {
            tally.draw(canvas, floor, 86.0 / tallest as f32);
        }
    }

    fn lines(&self) -> Vec<Line> {
        let (total, [biased, fair]) = (self.total(), &self.0);
        vec![
            line("let chosen = dice.roll(items.len());", biased.last_in_words()),
            line("let chosen = place + dice.roll(items.len() - place);", fair.last_in_words()),
            line("*count += 1;", format!("{total} for each. A sixth is about {}.", total / 6)),
        ]
    }

    fn news(&self) -> String {
        let counts = |tally: &Tally| {
            let each =
                ORDERS.iter().zip(tally.counts).map(|(order, count)| format!("{order} {count}"));
            format!("{}: {}", tally.name, each.collect::<Vec<_>>().join(", "))
        };
        format!("After {}, {}; {}.", self.total(), counts(&self.0[0]), counts(&self.0[1]))
    }
}
