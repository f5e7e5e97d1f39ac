//! The deck of step 4, by a loop for each feature.

use set_by_step::set::Card;

// ANCHOR: deck
fn deck() -> Vec<[usize; 4]> {
    let mut cards = Vec::new();
    for number in 0..3 {
        for colour in 0..3 {
            for fill in 0..3 {
                for shape in 0..3 {
                    cards.push([number, colour, fill, shape]);
                }
            }
        }
    }
    cards
}
// ANCHOR_END: deck

#[test]
fn four_loops_count_in_base_3() {
    assert_eq!(deck(), Card::all().map(Card::digits).collect::<Vec<_>>());
}
