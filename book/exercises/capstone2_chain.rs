//! Set-Chain
//!
//! In Set-Chain, every set after the first reuses exactly one card of the set before. The table
//! has fifteen places. Places 0 to 11 are dealt, and the last set lies in 12 to 14, which start as
//! holes. The window is ready, and the model is yours to write:
//!
//! 1. `allows` says whether the cards in three different places, in any order, may be taken now.
//! 2. `moves` lists every three places that it allows, each once and in rising order.
//! 3. `take` makes an allowed move, and otherwise changes nothing. The three cards go to places 12
//!    to 14, in the order of the places that they came from, and the rest of the old set leaves the
//!    game. Gaps in 0 to 11 are refilled from the deck, lowest place first, and are left as
//!    holes once it is empty. `length` goes up by 1.

// KIND: capstone
// MINUTES: 45
// HINT: A move has to pass two tests: its cards are a set, and the right number of its places are
//   12 or more. What is the right number for the first move?
// HINT: Count with `filter` and `count`. It has to be 0 while `self.length` is 0, and 1 after.
// HINT: `all_sets` lists every set in rising order, so `moves` only has to leave some out.
// HINT: In `take`, sort the places, and copy the three cards out before you change anything. One of
//   them lies in the row that you are about to overwrite.
// SINCE: 0.1
// NEAR MISS: `reused <= 1` for `reused == self.length.min(1)`

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::view::{self, Picker, TABLE, THEME, label, place_rect};
use set_by_step::set::{Card, all_sets, is_set, shuffled_deck};
use set_by_step::stage::{self, Error, Event, Program, Setup};

/// The first of the three places that hold the last set.
const LAST_SET: usize = 12;

pub struct Chain {
    /// The next card to be dealt is the last.
    pub deck: Vec<Card>,
    pub table: Vec<Option<Card>>,
    /// The number of sets taken.
    pub length: usize,
}

impl Chain {
    /// Whether the cards in `places` are the next link of the chain.
    pub fn allows(&self, places: [usize; 3]) -> bool {
        // SOLUTION
        let [Some(a), Some(b), Some(c)] = places.map(|place| self.table[place]) else {
            return false;
        };
        let reused = places.into_iter().filter(|&place| place >= LAST_SET).count();
        is_set([a, b, c]) && reused == self.length.min(1)
        // HANDOUT: // TODO: part 1.
        // HANDOUT: false
    }

    /// Every move that is allowed.
    pub fn moves(&self) -> Vec<[usize; 3]> {
        // SOLUTION
        all_sets(&self.table).into_iter().filter(|&places| self.allows(places)).collect()
        // HANDOUT: // TODO: part 2.
        // HANDOUT: Vec::new()
    }

    /// Takes the cards in `places` if that is allowed, and says whether it was.
    pub fn take(&mut self, mut places: [usize; 3]) -> bool {
        // SOLUTION
        if !self.allows(places) {
            return false;
        }
        places.sort();
        let cards = places.map(|place| self.table[place]);
        for place in places.into_iter().filter(|&place| place < LAST_SET) {
            self.table[place] = self.deck.pop();
        }
        self.table.truncate(LAST_SET);
        self.table.extend(cards);
        self.length += 1;
        true
        // HANDOUT: // TODO: part 3.
        // HANDOUT: false
    }
}

struct View {
    chain: Chain,
    picker: Picker,
    news: &'static str,
}

impl View {
    fn message(&self) -> String {
        let length = self.chain.length;
        match self.chain.moves().first() {
            Some(&[place, ..]) => {
                format!("{} Length: {length}. One move has {}.", self.news, label(place))
            }
            None => format!("No move is left. The chain's length is {length}."),
        }
    }
}

impl Program for View {
    const TITLE: &str = "Set-Chain";
    const SIZE: Size = Size::new(TABLE.width, TABLE.height + 36.0);
    const KEYS: &[(&str, &str)] = view::PICKING_KEYS;

    fn start(setup: &Setup) -> Result<View, Error> {
        let mut deck = shuffled_deck(setup.seed, &[]);
        let mut table: Vec<Option<Card>> = (0..LAST_SET).map(|_| deck.pop()).collect();
        if all_sets(&table).is_empty() {
            return View::start(&Setup::new(setup.seed.next()));
        }
        table.extend([None; 3]);
        let chain = Chain { deck, table, length: 0 };
        Ok(View { chain, picker: Picker::default(), news: "Find a set." })
    }

    fn update(&mut self, event: Event) {
        if let Some(places) = self.picker.update(event, &self.chain.table) {
            let taken = self.chain.take(places);
            self.news = if taken { "Now reuse one of the last row." } else { "That is no link." };
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for place in LAST_SET..self.chain.table.len() {
            canvas.fill(&place_rect(place, 15).grown(9.0), THEME.quiet_text);
        }
        self.picker.draw(canvas, &self.chain.table);
        view::draw_message(canvas, &self.message());
    }

    fn describe(&self) -> String {
        self.picker.describe(&self.chain.table) + &format!("message: {}\n", self.message())
    }

    fn locate(&self, name: &str) -> Option<Point> {
        view::locate(&self.chain.table, name)
    }
}

fn main() {
    stage::play::<View>();
}
