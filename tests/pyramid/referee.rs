//! The rules written a second time, with lists of codes in place of bits, to hold the first to.

use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Referee<'a> {
    rows: Vec<Vec<Option<&'a str>>>,
    /// The top card of each pile is its last.
    stock: Vec<&'a str>,
    waste: Vec<&'a str>,
    passes: u8,
}

fn value(code: &str) -> usize {
    "-A23456789TJQK".find(&code[..1]).unwrap()
}

impl<'a> Referee<'a> {
    pub fn new(deal: &'a str, passes: u8) -> Referee<'a> {
        let mut cards = deal.split(' ');
        let rows = (1..=7).map(|length| cards.by_ref().take(length).map(Some).collect()).collect();
        Referee { rows, stock: cards.rev().collect(), waste: Vec::new(), passes }
    }

    fn free(&self) -> Vec<&'a str> {
        let mut free: Vec<&str> =
            self.stock.last().into_iter().chain(self.waste.last()).copied().collect();
        for (row, cards) in self.rows.iter().enumerate() {
            for (i, &card) in cards.iter().enumerate() {
                if self.rows.get(row + 1).is_none_or(|below| below[i].or(below[i + 1]).is_none()) {
                    free.extend(card);
                }
            }
        }
        free
    }

    /// Each move as the set of its words: `draw`, `recycle`, a king, or two cards.
    pub fn moves(&self) -> BTreeSet<BTreeSet<&'a str>> {
        let (free, mut moves) = (self.free(), BTreeSet::new());
        for &a in &free {
            moves.extend((value(a) == 13).then_some([a].into()));
            moves.extend(free.iter().filter(|b| value(a) + value(b) == 13).map(|&b| [a, b].into()));
        }
        if !self.stock.is_empty() {
            moves.insert(["draw"].into());
        } else if self.passes > 1 && !self.waste.is_empty() {
            moves.insert(["recycle"].into());
        }
        moves
    }

    /// Makes a move that is written as `--solve` writes it.
    pub fn play(&mut self, step: &str) {
        let words: BTreeSet<&str> = step.split('+').collect();
        assert!(self.moves().contains(&words), "{step} is against the rules");
        match step {
            "draw" => self.waste.extend(self.stock.pop()),
            "recycle" => {
                self.stock.extend(self.waste.drain(..).rev());
                self.passes -= 1;
            }
            _ => {
                self.stock.retain(|card| !words.contains(card));
                self.waste.retain(|card| !words.contains(card));
                for place in self.rows.iter_mut().flatten() {
                    place.take_if(|card| words.contains(card));
                }
            }
        }
    }

    pub fn is_won(&self) -> bool {
        self.rows[0][0].is_none()
    }
}
