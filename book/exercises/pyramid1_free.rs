//! Which cards are free?
//!
//! A pyramid is a list of rows, from its tip down, and each row is one card longer than the one
//! above. `None` is a card that has been taken. A card is covered by the two below it, and is free
//! when both have gone. Write `free_cards`, for a pyramid of any height.

// KIND: extend
// MINUTES: 15
// HINT: Sketch three rows, and number the cards along each. Which two lie below card 1 of row 1?
// HINT: Card `i` of a row is covered by cards `i` and `i + 1` of the next row.
// HINT: The last row has no next row, so ask about that first. A card that has gone is not free.
// SINCE: 0.1
// NEAR MISS: `is_none() || rows` for `is_none() && rows`

/// The values of the free cards, row by row and from left to right.
pub fn free_cards(rows: &[Vec<Option<u8>>]) -> Vec<u8> {
    // SOLUTION
    let mut free = Vec::new();
    for (row, cards) in rows.iter().enumerate() {
        for (i, &card) in cards.iter().enumerate() {
            let is_last = row + 1 == rows.len();
            if let Some(value) = card
                && (is_last || (rows[row + 1][i].is_none() && rows[row + 1][i + 1].is_none()))
            {
                free.push(value);
            }
        }
    }
    free
    // HANDOUT: todo!()
}

fn main() {
    let rows = [vec![Some(13)], vec![Some(4), Some(7)], vec![None, None, Some(9)]];
    println!("The 4 and the 9 should be free: {:?}", free_cards(&rows));
}
