//! The fast solver. It gives the answers of the plain one, from far fewer positions:
//!
//! 1. Kings go at once, for keeping one never helps.
//! 2. Draws are not searched. A move is "draw until this pair is free, and take it".
//! 3. Of two positions with the same cards, the earlier one can draw its way to the later one.
//! 4. A position that is lost even in the [`OpenGame`] is lost.
//!
//! The order of this search, and what it counts, decide which deals the safe shuffle accepts.
//! See [`DEALING_BUDGET`](super::shuffle::DEALING_BUDGET) before changing either.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::ControlFlow::{self, Break, Continue};

use super::card::Rank;
use super::deal::Deal;
use super::hashing::Quick;
use super::open::OpenGame;
use super::places::{Place, Places};
use super::rules::{Move, Position};

// ANCHOR: verdict
/// How many positions a search may try moves from. Unlike a time, it is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub u64);

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win.
    Winnable(Vec<Move>),
    /// No moves win.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}
// ANCHOR_END: verdict

/// The moves that win from `start`, or `None` if there are none, however long that takes to prove.
pub fn winning_line(deal: &Deal, start: Position) -> Option<Vec<Move>> {
    match solve(deal, start, Budget(u64::MAX)) {
        Verdict::Winnable(line) => Some(line),
        Verdict::Unwinnable | Verdict::Unknown => None,
    }
}

/// Searches for a win from `start`, which may be any position of a game.
pub fn solve(deal: &Deal, start: Position, budget: Budget) -> Verdict {
    let (open, most_time) = (OpenGame::new(deal), HashMap::default());
    let mut search = Search { deal, budget, open, most_time, pairs: Vec::new() };
    // A king in the talon is never in the way: it can be taken whenever it comes to the top.
    match search.explore(start.without(Places::TALON & deal.places_of(Rank::KING))) {
        Break(Stop::Won) => Verdict::Winnable(spell_out(deal, start, &search.pairs)),
        Break(Stop::Spent) => Verdict::Unknown,
        Continue(()) => Verdict::Unwinnable,
    }
}

/// Why a search ends before it has tried everything.
enum Stop {
    Won,
    Spent,
}

struct Search<'a> {
    deal: &'a Deal,
    budget: Budget,
    open: OpenGame<'a>,
    /// For each set of cards, the most time that was left when we met it.
    most_time: HashMap<Places, u16, Quick>,
    /// The pairs taken on the way to the position in hand.
    pairs: Vec<Move>,
}

impl Search<'_> {
    fn explore(&mut self, mut position: Position) -> ControlFlow<Stop> {
        let (deal, kings) = (self.deal, self.deal.places_of(Rank::KING));
        let mut free = position.left.uncovered();
        while !(free & kings).is_empty() {
            position = position.without(free & kings);
            free = position.left.uncovered();
        }
        if position.is_won() {
            return Break(Stop::Won);
        }
        if !self.is_worth_exploring(position) {
            return Continue(());
        }
        let Some(rest) = self.budget.0.checked_sub(1) else { return Break(Stop::Spent) };
        self.budget = Budget(rest);

        for a in free.iter() {
            for b in (free & deal.partners(a)).after(a).iter() {
                self.take(a, b, position)?;
            }
        }
        // The waste's top card and the stock come up in this pass, and the rest in the next.
        let Position { left, top, recycles } = position;
        let talon = left & Places::TALON;
        let buried = talon.before(position.waste().last().unwrap_or(top));
        for card in (talon - buried).iter() {
            self.draw_to(Position::new(left, card, recycles), free)?;
        }
        if recycles > 0 {
            for card in buried.iter() {
                self.draw_to(Position::new(left, card, recycles - 1), free)?;
            }
        }
        Continue(())
    }

    // ANCHOR: worth
    /// Whether `position` could hold a win that the search has not already missed.
    #[inline]
    fn is_worth_exploring(&mut self, position: Position) -> bool {
        let time = position.time_left();
        match self.most_time.entry(position.left) {
            // These cards were a dead end before. Only more time can change that.
            Entry::Occupied(known) if time <= *known.get() => false,
            Entry::Occupied(mut known) => {
                known.insert(time);
                true
            }
            Entry::Vacant(unknown) => {
                let has_hope = self.open.can_win(position.left);
                unknown.insert(if has_hope { time } else { u16::MAX });
                has_hope
            }
        }
    }
    // ANCHOR_END: worth

    /// Tries the stock's top card with each `free` card of the pyramid, and with the card under
    /// it. Taking it from the waste, one draw later, would leave the same position.
    #[inline]
    fn draw_to(&mut self, position: Position, free: Places) -> ControlFlow<Stop> {
        let card = position.top;
        let under = position.stock().after(card).first().map(Places::only).unwrap_or_default();
        for partner in ((free | under) & self.deal.partners(card)).iter() {
            self.take(card, partner, position)?;
        }
        Continue(())
    }

    #[inline]
    fn take(&mut self, a: Place, b: Place, position: Position) -> ControlFlow<Stop> {
        let pair = Move::pair(a, b);
        self.pairs.push(pair);
        self.explore(position.after(pair))?;
        self.pairs.pop();
        Continue(())
    }
}

/// Puts back what the search skipped, the kings and the draws, by playing the real game.
fn spell_out(deal: &Deal, mut position: Position, pairs: &[Move]) -> Vec<Move> {
    let mut pairs = pairs.iter().copied().peekable();
    let mut line = Vec::new();
    while !position.is_won() {
        let free = position.free();
        let king = (free & deal.places_of(Rank::KING)).first().map(Move::King);
        let step = king
            .or_else(|| pairs.next_if(|pair| (pair.cards() - free).is_empty()))
            .or_else(|| position.turn())
            .expect("the search takes only pairs that drawing will bring up");
        line.push(step);
        position = position.after(step);
    }
    line
}
