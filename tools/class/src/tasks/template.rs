//! What a teacher's new exercise starts from.

use set_by_step::stage::Error;

use super::exercise::validate_id;
use crate::files::{File, file};

const SOURCE: &str = r#"//! Count the shapes
//!
//! Write `shapes_on`, which says how many shapes there are on all these cards together.

// KIND: extend
// MINUTES: 5
// HINT: The first of a card's `digits()` is its number.
// HINT: A digit is 0, 1 or 2, and a card has 1, 2 or 3 shapes.

use set_by_step::set::Card;

/// How many shapes there are on `cards`.
pub fn shapes_on(cards: &[Card]) -> usize {
    // SOLUTION
    let mut shapes = 0;
    for card in cards {
        shapes += card.digits()[0] + 1;
    }
    shapes
    // HANDOUT: todo!()
}

fn main() {
    let deck: Vec<Card> = Card::all().collect();
    println!("The deck has {} shapes.", shapes_on(&deck));
}
"#;

const CHECKS: &str = r#"#[path = "../ID.rs"]
mod answer;

use set_by_step::set::Card;

use crate::kit::expect;

#[test]
fn no_cards_have_no_shapes() {
    expect("shapes_on(&[])", || answer::shapes_on(&[]), 0);
}

#[test]
fn every_shape_is_counted() {
    let deck: Vec<Card> = Card::all().collect();
    for (cards, shapes) in [(1, 1), (28, 29), (81, 162)] {
        let call = format!("For the first {cards} cards, shapes_on");
        expect(call, || answer::shapes_on(&deck[..cards]), shapes);
    }
}
"#;

/// A small exercise called `id`, for a teacher's folder. It fails as handed out, and passes solved.
pub fn template(id: &str) -> Result<Vec<File>, Error> {
    validate_id(id).map_err(Error::usage)?;
    let checks = CHECKS.replace("ID", id);
    Ok(vec![file(format!("{id}.rs"), SOURCE), file(format!("checks/{id}.rs"), checks)])
}

#[test]
fn an_exercise_cannot_take_a_milestones_id() {
    let ids = ["game3", "pixel", "pixel3", "pixel_art"];
    assert_eq!(ids.map(|id| template(id).is_ok()), [false, false, false, true]);
}
