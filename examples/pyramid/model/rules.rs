//! The rules: which cards are free, which moves there are, and where each leads.

use super::card::{Card, Rank};
use super::deal::Deal;
use super::places::{Place, Places};

/// How many times the player may go through the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passes(pub u8);

impl Passes {
    pub const USUAL: Passes = Passes(2);
    /// More than any player wants, and few enough to fit in a position's key.
    pub const MOST: Passes = Passes(50);
}

// ANCHOR: position
/// One thing that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The stock's top card goes to the waste.
    Draw,
    /// The waste becomes the stock again.
    Recycle,
    King(Place),
    /// Two cards that make 13, the lower place first.
    Pair(Place, Place),
}

/// All that changes during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The cards that have not been removed.
    pub left: Places,
    /// The place of the stock's top card, or 52 if it is empty. The waste is what comes before.
    pub top: Place,
    /// How many more times the waste may become the stock.
    pub recycles: u8,
}
// ANCHOR_END: position

impl Position {
    /// The position before the first move.
    pub fn start(passes: Passes) -> Position {
        Position::new(Places::PYRAMID | Places::TALON, 0, passes.0 - 1)
    }

    /// The position whose stock starts with the first card of the talon at or after `from`.
    #[inline]
    pub fn new(left: Places, from: Place, recycles: u8) -> Position {
        let stock = (left & Places::TALON) - Places::between(0, from);
        Position { left, top: stock.first().unwrap_or(Card::COUNT), recycles }
    }

    #[inline]
    pub fn pyramid(self) -> Places {
        self.left & Places::PYRAMID
    }

    /// The stock. Its top card is the first.
    #[inline]
    pub fn stock(self) -> Places {
        self.left - Places::between(0, self.top)
    }

    /// The waste. Its top card is the last.
    #[inline]
    pub fn waste(self) -> Places {
        (self.left & Places::TALON).before(self.top)
    }

    /// The passes that are not used up. One that is under way counts.
    pub fn passes_left(self) -> u8 {
        self.recycles + u8::from(!self.stock().is_empty())
    }

    /// The cards that can be played.
    #[inline]
    pub fn free(self) -> Places {
        let top_of = |place: Option<Place>| place.map(Places::only).unwrap_or_default();
        self.left.uncovered() | top_of(self.stock().first()) | top_of(self.waste().last())
    }

    /// The moves that take cards away, kings first.
    fn removals(self, deal: &Deal) -> impl Iterator<Item = Move> {
        let free = self.free();
        let kings = (free & deal.places_of(Rank::KING)).iter().map(Move::King);
        let pairs =
            move |a| (free & deal.partners(a)).after(a).iter().map(move |b| Move::Pair(a, b));
        kings.chain(free.iter().flat_map(pairs))
    }

    /// The move that the space bar makes, if there is one.
    pub fn turn(self) -> Option<Move> {
        if !self.stock().is_empty() {
            Some(Move::Draw)
        } else {
            (self.recycles > 0 && !self.waste().is_empty()).then_some(Move::Recycle)
        }
    }

    /// Every move that the rules allow.
    pub fn moves(self, deal: &Deal) -> impl Iterator<Item = Move> {
        self.removals(deal).chain(self.turn())
    }

    /// Where one of this position's moves leads.
    #[inline]
    pub fn after(self, step: Move) -> Position {
        let Position { left, top, recycles } = self;
        match step {
            Move::Draw => Position::new(left, top + 1, recycles),
            Move::Recycle => Position::new(left, 0, recycles - 1),
            Move::King(_) | Move::Pair(..) => self.without(step.cards()),
        }
    }

    /// The same moment of the game, with `cards` taken away.
    #[inline]
    pub fn without(self, cards: Places) -> Position {
        Position::new(self.left - cards, self.top, self.recycles)
    }

    #[inline]
    pub fn is_won(self) -> bool {
        self.pyramid().is_empty()
    }

    /// The whole position as one number, for a search to remember it by.
    #[inline]
    pub fn key(self) -> u64 {
        self.left.0 | u64::from(self.time_left()) << Card::COUNT
    }

    /// A number that every draw and every recycle makes smaller.
    #[inline]
    pub fn time_left(self) -> u16 {
        u16::from(self.recycles) * 64 + (Card::COUNT - self.top) as u16
    }
}

impl Move {
    /// The move that removes these two cards, in whichever order they are named.
    #[inline]
    pub fn pair(a: Place, b: Place) -> Move {
        Move::Pair(a.min(b), a.max(b))
    }

    /// The cards that this move removes.
    #[inline]
    pub fn cards(self) -> Places {
        match self {
            Move::Draw | Move::Recycle => Places::default(),
            Move::King(king) => Places::only(king),
            Move::Pair(a, b) => Places::only(a) | Places::only(b),
        }
    }
}
