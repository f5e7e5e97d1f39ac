//! UltraSet
//!
//! Four cards are an UltraSet if they can be split into two pairs that the same card completes.
//! That fifth card need not be on the table. The window is ready, and the model is yours to write:
//!
//! 1. `meeting_card` gives the card that completes both pairs, however the four are ordered.
//! 2. `all_ultrasets` lists each UltraSet on a table once, as its four places in rising order.
//! 3. `Game::take` takes the cards in four different places if they are an UltraSet. It refills
//!    those places from the deck, lowest place first, leaving holes once the deck is empty, and
//!    counts one more `found`. Otherwise, or if a place is a hole, it changes nothing.

// KIND: capstone
// MINUTES: 45
// HINT: In how many ways can four cards be split into two pairs? Choose the first card's partner.
// HINT: For each of the three splits, compare `completing_card` of one pair with that of the other.
// HINT: Four nested loops, each starting after the last, meet every four places once. A function
//   that turns four places into `Option<[Card; 4]>` deals with holes for both parts 2 and 3.
// HINT: In `take`, sort the places, and `pop` a card for each. An empty deck gives `None`: a hole.
// SINCE: 0.1
// NEAR MISS: `` for `places.sort();`

use set_by_step::raster::{Canvas, Point, Size};
use set_by_step::set::view::{self, TABLE, THEME, label, place_rect};
use set_by_step::set::{Card, completing_card, shuffled_deck};
use set_by_step::stage::{self, Error, Event, Key, Program, Setup};

/// The card that completes both pairs, if these four different cards are an UltraSet.
pub fn meeting_card(cards: [Card; 4]) -> Option<Card> {
    // SOLUTION
    let [a, b, c, d] = cards;
    for [p, q, r, s] in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
        if completing_card(p, q) == completing_card(r, s) {
            return Some(completing_card(p, q));
        }
    }
    None
    // HANDOUT: // TODO: part 1.
    // HANDOUT: None
}

/// The places of every UltraSet on `table`.
pub fn all_ultrasets(table: &[Option<Card>]) -> Vec<[usize; 4]> {
    // SOLUTION
    let mut found = Vec::new();
    for i in 0..table.len() {
        for j in i + 1..table.len() {
            for k in j + 1..table.len() {
                let fours = (k + 1..table.len()).map(|l| [i, j, k, l]);
                found.extend(fours.filter(|&places| holds_ultraset(table, places)));
            }
        }
    }
    found
}

fn holds_ultraset(table: &[Option<Card>], places: [usize; 4]) -> bool {
    let [Some(a), Some(b), Some(c), Some(d)] = places.map(|place| table[place]) else {
        return false;
    };
    meeting_card([a, b, c, d]).is_some()
    // HANDOUT: // TODO: part 2.
    // HANDOUT: Vec::new()
}

pub struct Game {
    /// The next card to be dealt is the last.
    pub deck: Vec<Card>,
    pub table: Vec<Option<Card>>,
    pub found: usize,
}

impl Game {
    /// Takes the cards in `places` if they are an UltraSet, and says whether they were.
    pub fn take(&mut self, mut places: [usize; 4]) -> bool {
        // SOLUTION
        if !holds_ultraset(&self.table, places) {
            return false;
        }
        places.sort();
        for place in places {
            self.table[place] = self.deck.pop();
        }
        self.found += 1;
        true
        // HANDOUT: // TODO: part 3.
        // HANDOUT: false
    }
}

struct View {
    game: Game,
    selected: Vec<usize>,
    news: &'static str,
}

impl View {
    fn pick(&mut self, place: usize) {
        if self.selected.contains(&place) {
            self.selected.retain(|&other| other != place);
        } else if self.game.table[place].is_some() {
            self.selected.push(place);
        }
        if let [i, j, k, l] = self.selected[..] {
            self.news = if self.game.take([i, j, k, l]) { "Yes!" } else { "Not an UltraSet." };
            self.selected.clear();
        }
    }

    fn message(&self) -> String {
        let (all, found) = (all_ultrasets(&self.game.table), self.game.found);
        let Some(first) = all.first() else { return format!("None is left. You found {found}.") };
        let [a, b, ..] = first.map(label);
        format!("{} Found: {found}. UltraSets here: {}. One has {a} and {b}.", self.news, all.len())
    }
}

impl Program for View {
    const TITLE: &str = "UltraSet";
    const SIZE: Size = Size::new(TABLE.width, TABLE.height + 36.0);
    const KEYS: &[(&str, &str)] = &[view::PICKING_KEYS[0]];

    fn start(setup: &Setup) -> Result<View, Error> {
        let mut deck = shuffled_deck(setup.seed, &[]);
        let table = (0..12).map(|_| deck.pop()).collect();
        Ok(View { game: Game { deck, table, found: 0 }, selected: Vec::new(), news: "Pick four." })
    }

    fn update(&mut self, event: Event) {
        let is_picked = |&place: &usize| match event {
            Event::Click(point) => place_rect(place, 12).contains(point),
            _ => event == Event::Key(Key::Char(label(place))),
        };
        if let Some(place) = (0..12).find(is_picked) {
            self.pick(place);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(THEME.table);
        for (place, &card) in self.game.table.iter().enumerate() {
            view::draw_place(canvas, place_rect(place, 12), card, label(place));
        }
        for &place in &self.selected {
            view::draw_selection(canvas, place_rect(place, 12));
        }
        view::draw_message(canvas, &self.message());
    }

    fn describe(&self) -> String {
        let code = |place: usize| self.game.table[place].map_or("--".into(), |c| c.to_string());
        let table = (0..12).map(code).collect::<Vec<_>>().join(" ");
        let selected = self.selected.iter().copied().map(code).collect::<Vec<_>>().join(" ");
        format!("table: {table}\nselected: {selected}\nmessage: {}\n", self.message())
    }

    fn locate(&self, name: &str) -> Option<Point> {
        view::locate(&self.game.table, name)
    }
}

fn main() {
    stage::play::<View>();
}
