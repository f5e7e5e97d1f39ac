//! Fast hands
//!
//! This game works for a patient player. Run the program: an impatient one has won it without
//! finding a single pair. A pick of a card that is up should change nothing at all. Mend `pick`.

// KIND: find the bug
// MINUTES: 10
// IN THE BOOK: a right version of the same function
// HINT: Follow the first two picks by hand. What are `first` and `place`?
// HINT: That is one way for a card to be up. There is another, which the same player could use to
//   count one pair many times.
// HINT: Return early if `place` is `self.first`, and also if its picture has been matched.
// SINCE: 0.1
// NEAR MISS: `` for ` || self.matched.contains(&self.cards[place])`

/// A game with no pause: a miss is covered at once.
pub struct Game {
    /// The picture on each card.
    pub cards: Vec<char>,
    /// The place of the card that waits for its partner.
    pub first: Option<usize>,
    /// The picture of each pair that has been found.
    pub matched: Vec<char>,
}

impl Game {
    pub fn pick(&mut self, place: usize) {
        // SOLUTION
        if self.first == Some(place) || self.matched.contains(&self.cards[place]) {
            return;
        }
        let Some(first) = self.first else {
            // HANDOUT: let Some(first) = self.first else {
            self.first = Some(place);
            return;
        };
        if self.cards[first] == self.cards[place] {
            self.matched.push(self.cards[place]);
        }
        self.first = None;
    }
}

fn main() {
    let mut game = Game { cards: "ABCABC".chars().collect(), first: None, matched: Vec::new() };
    for place in [0, 0, 1, 1, 2, 2] {
        game.pick(place);
    }
    println!("Pairs found: {:?}", game.matched);
}
