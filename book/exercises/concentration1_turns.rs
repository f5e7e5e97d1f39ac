//! A pause for thought
//!
//! Write `next`, the heart of Concentration, as one function from a turn and an input to the next
//! turn. In this game no two cards match, so a second card is always a miss.
//!
//! - A pick of a card that is up changes nothing.
//! - A pick of a second card starts a pause of `PAUSE` milliseconds.
//! - A pick of another card during the pause covers the two, and is the first of a new turn.
//! - Time shortens the pause, and covers the two when none of it is left. It does nothing else.

// KIND: rebuild
// MINUTES: 15
// IN THE BOOK: as two methods
// HINT: Draw the three turns as boxes, and an arrow for each rule. Most inputs lead nowhere new.
// HINT: `match (turn, input)` looks at both at once. An arm can have a condition, as in
//   `(Turn::OneUp(first), Input::Pick(place)) if place != first`. End with `_ => turn`.
// HINT: A wait may be longer than what is left of the pause. Compare before you subtract.
// SINCE: 0.1
// NEAR MISS: `time <= left` for `time < left`

pub const PAUSE: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turn {
    NoneUp,
    OneUp(usize),
    /// The first place, the second, and the milliseconds of the pause that are left.
    Missed(usize, usize, u32),
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Pick(usize),
    /// So many milliseconds have passed.
    Wait(u32),
}

/// The turn that follows `turn` after `input`.
pub fn next(turn: Turn, input: Input) -> Turn {
    // SOLUTION
    match (turn, input) {
        (Turn::NoneUp, Input::Pick(place)) => Turn::OneUp(place),
        (Turn::OneUp(a), Input::Pick(place)) if place != a => Turn::Missed(a, place, PAUSE),
        (Turn::Missed(a, b, _), Input::Pick(place)) if place != a && place != b => {
            Turn::OneUp(place)
        }
        (Turn::Missed(a, b, left), Input::Wait(time)) if time < left => {
            Turn::Missed(a, b, left - time)
        }
        (Turn::Missed(..), Input::Wait(_)) => Turn::NoneUp,
        _ => turn,
    }
    // HANDOUT: todo!()
}

fn main() {
    let mut turn = Turn::NoneUp;
    for input in
        [Input::Pick(3), Input::Pick(3), Input::Pick(8), Input::Wait(400), Input::Wait(900)]
    {
        turn = next(turn, input);
        println!("{input:?} leads to {turn:?}");
    }
}
