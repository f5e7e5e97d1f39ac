//! Numbers that can be had exactly, by trying every hand.

use set_by_step::set::{Card, completing_card};

// ANCHOR: hands
/// The number of ways to add `more` cards to `hand`, out of `allowed`, without making a set.
fn hands_with_no_set(hand: &mut Vec<Card>, allowed: &[Card], more: usize) -> usize {
    if more == 1 {
        return allowed.len();
    }
    let mut count = 0;
    for (i, &card) in allowed.iter().enumerate() {
        // Taking only later cards counts each hand once, and not once for each of its orders.
        let mut rest = allowed[i + 1..].to_vec();
        for &held in hand.iter() {
            let third = completing_card(held, card);
            rest.retain(|&other| other != third);
        }
        hand.push(card);
        count += hands_with_no_set(hand, &rest, more - 1);
        hand.pop();
    }
    count
}

#[test]
fn hands_of_three_to_five_cards_match_knuths_counts() {
    let deck: Vec<Card> = Card::all().collect();
    let counts = [3, 4, 5].map(|cards| hands_with_no_set(&mut Vec::new(), &deck, cards));
    assert_eq!(counts, [84_240, 1_579_500, 22_441_536]);
}
// ANCHOR_END: hands
