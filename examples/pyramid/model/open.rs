//! An easier game, in which the whole talon lies open and any card of it can be played at any
//! time. Whatever cannot be won even so cannot be won by the real rules.

use std::collections::HashMap;

use super::card::Rank;
use super::deal::Deal;
use super::hashing::Quick;
use super::places::Places;

/// The open game of one deal, with the answers that it has worked out so far. It needs no budget:
/// a pyramid has only 1,430 shapes, and few talons go with each.
pub struct OpenGame<'a> {
    deal: &'a Deal,
    known: HashMap<u64, bool, Quick>,
}

impl<'a> OpenGame<'a> {
    pub fn new(deal: &'a Deal) -> OpenGame<'a> {
        OpenGame { deal, known: HashMap::default() }
    }

    /// Whether the open game can be won with these cards left.
    pub fn can_win(&mut self, left: Places) -> bool {
        if (left & Places::PYRAMID).is_empty() {
            return true;
        }
        let key = self.key(left);
        if let Some(&answer) = self.known.get(&key) {
            return answer;
        }
        let answer = self.has_winning_move(left);
        self.known.insert(key, answer);
        answer
    }

    fn has_winning_move(&mut self, left: Places) -> bool {
        let (deal, free) = (self.deal, left.uncovered());
        let kings = free & deal.places_of(Rank::KING);
        if !kings.is_empty() {
            return self.can_win(left - kings);
        }
        free.iter().any(|a| {
            let in_talon = (left & Places::TALON & deal.partners(a)).first();
            let mut partners = (free & deal.partners(a)).after(a).iter().chain(in_talon);
            partners.any(|b| self.can_win(left - Places::only(a) - Places::only(b)))
        })
    }

    /// In an open talon one six is as good as another, so only their number matters. Cards go
    /// in pairs, and so there are always as many sevens left as sixes.
    fn key(&self, left: Places) -> u64 {
        let count = |rank: Rank| (left & self.deal.places_of(rank)).len() as u64;
        Rank::lower_half().fold((left & Places::PYRAMID).0, |key, rank| key << 3 | count(rank))
    }
}
