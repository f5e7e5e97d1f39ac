//! Inputs for tests: exhaustive, extreme or random.

use std::time::Duration;

use set_by_step::raster::{Canvas, Size, point};
use set_by_step::set::Card;
use set_by_step::stage::{Dice, Event, Key};

/// Every way to choose three different cards.
pub fn every_triple() -> impl Iterator<Item = [Card; 3]> {
    let pairs = (0..81).flat_map(|i| (i + 1..81).map(move |j| (i, j)));
    pairs.flat_map(|(i, j)| (j + 1..81).map(move |k| [i, j, k].map(Card::from_index)))
}

/// Twenty cards with no set. Their digits solve a² + b² + cd = 0, counting in threes: a cone,
/// which no line meets three times once its tip is left out.
pub fn largest_hand_with_no_set() -> Vec<Card> {
    let on_the_cone = |[a, b, c, d]: [usize; 4]| (a * a + b * b + c * d) % 3 == 0;
    Card::all().skip(1).filter(|card| on_the_cone(card.digits())).collect()
}

/// Any event at all, for a program of this size. Some points lie outside it.
pub fn random_event(dice: &mut Dice, size: Size) -> Event {
    const KEYS: [Key; 7] =
        [Key::Space, Key::Enter, Key::Backspace, Key::Left, Key::Right, Key::Up, Key::Down];
    let mut along = |side: f32| dice.roll(side as usize + 100) as f32 - 50.0;
    let at = point(along(size.width), along(size.height));
    match dice.roll(10) {
        0..=2 => Event::Click(at),
        3 => Event::Hover(at),
        4 | 5 => Event::Key(KEYS[dice.roll(KEYS.len())]),
        6 | 7 => Event::Key(Key::Char(char::from(b'a' + dice.roll(26) as u8))),
        8 => Event::Key(Key::Char(char::from(b'!' + dice.roll(222) as u8))),
        _ => Event::Tick(Duration::from_millis(1 << dice.roll(22))),
    }
}

/// A canvas for a program of this size, in a window of 1 to 1,024 pixels a side.
pub fn random_canvas(dice: &mut Dice, size: Size) -> Canvas {
    let [width, height] = [(); 2].map(|()| 1 << dice.roll(11));
    Canvas::fitted(size, width, height)
}
