//! What a right program does with a script. It knows the rules, and which choices they leave open.

use std::collections::VecDeque;
use std::fmt;

use set_by_step::raster::Point;
use set_by_step::set::view::label;
use set_by_step::set::{Card, Game, Miss, all_sets, shuffled_deck};
use set_by_step::stage::Seed;

use crate::milestone::Milestone;

/// One line of a script.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pick(Card),
    /// Picks whatever is in a place, by its letter.
    PickPlace(usize),
    /// A click where there is no card.
    ClickNothing(Point),
    /// A click on a card, away from its middle.
    ClickOn(Card, Point),
    /// The mouse moves, with no click.
    Move(Point),
    NewGame,
    AskForMore,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Action::Pick(card) => write!(f, "pick {card}"),
            Action::PickPlace(place) => write!(f, "pick {}", label(place)),
            Action::ClickNothing(at) | Action::ClickOn(_, at) => {
                write!(f, "click {} {}", at.x, at.y)
            }
            Action::Move(to) => write!(f, "move {} {}", to.x, to.y),
            Action::NewGame => f.write_str("key 0"),
            Action::AskForMore => f.write_str("key +"),
        }
    }
}

/// A card on the table, and the places where it may be: three new cards can come in any order.
#[derive(Clone)]
pub struct Dealt {
    pub card: Card,
    pub places: Vec<usize>,
}

/// The state that a right program is in.
#[derive(Clone)]
pub struct Expected {
    pub milestone: Milestone,
    pub seed: Seed,
    pub table: Vec<Dealt>,
    /// The number of places, holes included.
    pub size: usize,
    pub deck: VecDeque<Card>,
    pub selected: Vec<Card>,
    pub found: usize,
    /// Why the last action did not take a set, if it tried to.
    pub miss: Option<Miss>,
    /// The last action, and the cards that were on the table before it.
    pub last: Option<(Action, Vec<Card>)>,
    /// The cards that the last action took.
    pub taken: Option<[Card; 3]>,
}

impl Expected {
    /// A game that deals `deck` from its start.
    pub fn with_deck(milestone: Milestone, seed: Seed, deck: Vec<Card>) -> Expected {
        let (table, selected, deck) = (Vec::new(), Vec::new(), deck.into());
        let mut game = Expected {
            milestone,
            seed,
            table,
            size: Game::USUAL_SIZE,
            deck,
            selected,
            found: 0,
            miss: None,
            last: None,
            taken: None,
        };
        (0..Game::USUAL_SIZE).for_each(|place| game.deal(vec![place]));
        game.top_up();
        game
    }

    /// The game that `seed` deals.
    pub fn dealt(milestone: Milestone, seed: Seed) -> Expected {
        Expected::with_deck(milestone, seed, shuffled_deck(seed, &[]))
    }

    /// Whether this, which is the start of a game, has the deck that its seed should give.
    pub fn is_the_books_deal(&self) -> bool {
        let right = Expected::dealt(self.milestone, self.seed);
        (self.cards(), &self.deck) == (right.cards(), &right.deck)
    }

    pub fn cards(&self) -> Vec<Card> {
        self.table.iter().map(|dealt| dealt.card).collect()
    }

    pub fn sets(&self) -> Vec<[Card; 3]> {
        let cards = self.cards();
        let table: Vec<Option<Card>> = cards.iter().copied().map(Some).collect();
        all_sets(&table).into_iter().map(|places| places.map(|place| cards[place])).collect()
    }

    /// Whether the game is over, where the milestone says.
    pub fn is_over(&self) -> Option<bool> {
        match self.milestone {
            Milestone::Shuffling => Some(self.table.is_empty()),
            // Step 8 does not say whether cards that hold no set end the game.
            Milestone::Rules => (!self.sets().is_empty()).then_some(false),
            Milestone::Search => Some(self.deck.is_empty() && self.sets().is_empty()),
            _ => None,
        }
    }

    /// The state after `actions`, or `None` if the milestone does not say what one of them does.
    pub fn after(&self, actions: &[Action]) -> Option<Expected> {
        let mut game = self.clone();
        actions.iter().try_for_each(|&action| game.follow(action))?;
        Some(game)
    }

    /// Makes one action, or gives `None` if the milestone does not say what it does.
    pub fn follow(&mut self, action: Action) -> Option<()> {
        let before = self.cards();
        (self.miss, self.taken) = (None, None);
        match action {
            Action::Pick(card) | Action::ClickOn(card, _) => {
                self.pick(before.contains(&card).then_some(card)?)
            }
            Action::PickPlace(place) => {
                self.pick(self.table.iter().find(|dealt| dealt.places == [place])?.card);
            }
            Action::ClickNothing(_) | Action::Move(_) => {}
            Action::NewGame => *self = Expected::dealt(self.milestone, self.seed.next()),
            Action::AskForMore if self.knows_what_more_does() => self.deal_three(),
            Action::AskForMore => return None,
        }
        self.last = Some((action, before));
        Some(())
    }

    /// A selection may survive the key `+` or not, and step 9 may have dropped the key.
    fn knows_what_more_does(&self) -> bool {
        self.selected.is_empty() && (self.milestone == Milestone::Rules || self.deck.is_empty())
    }

    fn pick(&mut self, card: Card) {
        if self.selected.contains(&card) {
            self.selected.retain(|&other| other != card);
        } else {
            self.selected.push(card);
        }
        let [a, b, c] = self.selected[..] else { return };
        self.selected.clear();
        self.miss = Miss::of([a, b, c]).filter(|_| self.milestone >= Milestone::Rules);
        if self.miss.is_none() {
            self.take([a, b, c]);
        }
    }

    fn take(&mut self, cards: [Card; 3]) {
        let taken = self.table.extract_if(.., |dealt| cards.contains(&dealt.card));
        let mut gaps: Vec<usize> = taken.flat_map(|dealt| dealt.places).collect();
        gaps.sort();
        gaps.dedup();
        self.found += 1;
        self.taken = Some(cards);
        if self.size > Game::USUAL_SIZE {
            // How a table closes up is the learner's choice.
            self.size -= 3;
            self.table.iter_mut().for_each(|dealt| dealt.places = (0..self.size).collect());
        } else {
            (0..3).for_each(|_| self.deal(gaps.clone()));
        }
        self.top_up();
    }

    fn deal(&mut self, places: Vec<usize>) {
        self.table.extend(self.deck.pop_front().map(|card| Dealt { card, places }));
    }

    fn deal_three(&mut self) {
        if !self.deck.is_empty() && self.size < Game::LARGEST_SIZE {
            (0..3).for_each(|_| self.deal((self.size..self.size + 3).collect()));
            self.size += 3;
        }
    }

    fn top_up(&mut self) {
        while self.milestone == Milestone::Search && !self.deck.is_empty() && self.sets().is_empty()
        {
            self.deal_three();
        }
    }
}
