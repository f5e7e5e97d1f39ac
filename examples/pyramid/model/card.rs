//! Playing cards, and their codes: `Ah`, `7c`, `Td`, `Ks`.

use std::fmt;

/// What a card counts for, from 1 for an ace to 13 for a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Rank = Rank(1);
    pub const JACK: Rank = Rank(11);
    pub const QUEEN: Rank = Rank(12);
    pub const KING: Rank = Rank(13);

    /// Ace to king.
    pub fn all() -> impl Iterator<Item = Rank> {
        (1..=13).map(Rank)
    }

    /// Ace to six: the lower rank of each of the six kinds of pair.
    #[inline]
    pub fn lower_half() -> impl Iterator<Item = Rank> {
        (1..7).map(Rank)
    }

    #[inline]
    pub fn value(self) -> usize {
        self.0.into()
    }

    /// The rank that makes 13 with this one. No card has the rank that a king asks for.
    #[inline]
    pub fn partner(self) -> Rank {
        Rank(13 - self.0)
    }

    /// What a player calls it.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 13] =
            ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
        NAMES[self.value() - 1]
    }

    /// The first half of a card's code.
    pub fn letter(self) -> char {
        b"-A23456789TJQK"[self.value()].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    /// The second half of a card's code.
    pub fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    pub const COUNT: usize = 52;

    /// A new pack. Every shuffle starts from this order, so every seed's deal depends on it.
    pub fn pack() -> [Card; Card::COUNT] {
        std::array::from_fn(|i| Card { rank: Rank(i as u8 % 13 + 1), suit: Suit::ALL[i / 13] })
    }

    /// The card in words: "queen of hearts".
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }

    /// The card with this code, in any case. A ten is `T` or `10`, and a suit may be its symbol.
    pub fn from_code(code: &str) -> Option<Card> {
        let code = code.to_ascii_lowercase().replace("10", "t");
        // Phones follow a suit's symbol with U+FE0F, which asks for it in colour.
        let mut letters = code.trim_end_matches('\u{FE0F}').chars();
        let (Some(rank), Some(suit), None) = (letters.next(), letters.next(), letters.next())
        else {
            return None;
        };
        let rank = Rank::all().find(|known| known.letter().eq_ignore_ascii_case(&rank))?;
        let suit = match suit {
            'c' | '♣' => Suit::Clubs,
            'd' | '♦' => Suit::Diamonds,
            'h' | '♥' => Suit::Hearts,
            's' | '♠' => Suit::Spades,
            _ => return None,
        };
        Some(Card { rank, suit })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}
