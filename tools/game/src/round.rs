//! One game from its deal to its end: the board, with hints, calls, undo and a clock.

use std::mem::{replace, take};
use std::time::Duration;

use set_by_step::set::Card;
use set_by_step::stage::{Seed, Stopwatch};

use super::board::{Board, Goal, Verdict};
use super::mode::Mode;
use super::players::{Call, Player};

const TIME_TO_READ: Duration = Duration::from_secs(4);

// ANCHOR: hint
/// How much has been given away about the table as it now lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Nothing,
    HowMany,
    OneCard,
    TwoCards,
}

impl Hint {
    fn next(self) -> Hint {
        match self {
            Hint::Nothing => Hint::HowMany,
            Hint::HowMany => Hint::OneCard,
            Hint::OneCard | Hint::TwoCards => Hint::TwoCards,
        }
    }
}
// ANCHOR_END: hint

/// What just happened. It is kept as a fact, not as words, because the words depend on the look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Judged { verdict: Verdict, cards: [Card; 3], caller: Option<Player> },
    OutOfTime(Player),
    NoCall,
    PlayersChanged,
    NewDay,
    Replaced,
    CallUndone,
    PenaltyUndone,
    SetUndone,
    Resumed,
    NothingToUndo,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub mode: Mode,
    pub seed: Seed,
    pub board: Board,
    /// The board as it was before each set, and before each penalty.
    history: Vec<Board>,
    /// The games before this one, the latest last. Any may have been left by a slip of the finger.
    left_behind: Vec<Round>,
    pub call: Option<Call>,
    pub hint: Hint,
    pub news: Option<News>,
    /// How much longer the result of the last call has to stay, for everyone to read it.
    reading_time: Duration,
    pub clock: Stopwatch,
    pub hints: usize,
    pub misses: usize,
}

impl Round {
    pub fn deal(mode: Mode, seed: Seed, first: &[Card]) -> Round {
        Round {
            mode,
            seed,
            board: mode.deal(seed, first),
            history: Vec::new(),
            left_behind: Vec::new(),
            call: None,
            hint: Hint::Nothing,
            news: None,
            reading_time: Duration::ZERO,
            clock: Stopwatch::default(),
            hints: 0,
            misses: 0,
        }
    }

    /// Deals afresh, and keeps this game for undo to bring back.
    pub fn start_over(&mut self, seed: Seed) {
        let mut old = replace(self, Round::deal(self.mode, seed, &[]));
        self.left_behind = take(&mut old.left_behind);
        // A game that has not been on the screen for a moment is not worth a step of its own.
        let was_seen = old.clock != Stopwatch::default() || !old.history.is_empty();
        let is_first = self.left_behind.is_empty();
        if was_seen || is_first {
            self.left_behind.push(Round { call: None, ..old });
        }
        self.news = (was_seen || !is_first).then_some(News::Replaced);
    }

    /// Gives `player` the table, unless another was quicker.
    pub fn hear_call(&mut self, player: Player) {
        if self.call.is_none() {
            self.call = Some(Call { player, time_left: Call::TIME });
            self.tell_unless_reading(None);
        }
    }

    /// Replaces the news, unless it is the result of a call that has only just ended.
    pub fn tell_unless_reading(&mut self, news: Option<News>) {
        let is_result = matches!(self.news, Some(News::Judged { .. } | News::OutOfTime(_)));
        if !is_result || self.reading_time.is_zero() {
            self.news = news;
        }
    }

    pub fn tick(&mut self, time: Duration) {
        self.reading_time = self.reading_time.saturating_sub(time);
        if !self.board.is_over() {
            self.clock.tick(time);
        }
        if let Some(call) = &mut self.call {
            call.time_left = call.time_left.saturating_sub(time);
        }
        if let Some(Call { player, .. }) = self.call.take_if(|call| call.time_left.is_zero()) {
            self.history.push(self.board.clone());
            self.board.scores.add(player, Verdict::Miss.points());
            (self.news, self.reading_time) = (Some(News::OutOfTime(player)), TIME_TO_READ);
        }
    }

    pub fn claim(&mut self, places: [usize; 3]) -> Verdict {
        let caller = self.call.take().map(|call| call.player);
        let cards = self.board.cards_at(places);
        // ANCHOR: claim
        let before = self.board.clone();
        let verdict = self.board.claim(places);
        if let Some(player) = caller {
            self.board.scores.add(player, verdict.points());
        }
        if self.board != before {
            self.history.push(before);
        }
        // ANCHOR_END: claim
        match verdict {
            Verdict::Set => self.hint = Hint::Nothing,
            Verdict::FoundBefore => {}
            Verdict::Miss => self.misses += 1,
        }
        self.news = cards.map(|cards| News::Judged { verdict, cards, caller });
        self.reading_time = if caller.is_some() { TIME_TO_READ } else { Duration::ZERO };
        verdict
    }

    // ANCHOR: undo
    /// Takes one step back. The clock, the hints and the misses stay as they are.
    pub fn undo(&mut self) {
        let news = if self.call.take().is_some() {
            News::CallUndone
        } else if let Some(before) = self.history.pop() {
            let was_a_set = before.found() != self.board.found();
            self.board = before;
            self.hint = Hint::Nothing;
            if was_a_set { News::SetUndone } else { News::PenaltyUndone }
        } else if let Some(old) = self.left_behind.pop() {
            *self = Round { left_behind: take(&mut self.left_behind), ..old };
            News::Resumed
        } else {
            News::NothingToUndo
        };
        self.news = Some(news);
    }
    // ANCHOR_END: undo

    /// Gives a little more away, though not to a player who has called.
    pub fn give_hint(&mut self) {
        let next = match (self.hint.next(), self.mode.goal()) {
            // A puzzle shows all along how many sets are left.
            (Hint::HowMany, Goal::FindEverySet) => Hint::OneCard,
            (next, _) => next,
        };
        self.news = None;
        if self.call.is_none() && next != self.hint && !self.board.is_over() {
            self.hint = next;
            self.hints += 1;
        }
    }

    /// The places that hints have given away. They all belong to one set.
    pub fn hinted(&self) -> Vec<usize> {
        let shown = match self.hint {
            Hint::Nothing | Hint::HowMany => 0,
            Hint::OneCard => 1,
            Hint::TwoCards => 2,
        };
        self.board.sets_left().into_iter().flatten().take(shown).collect()
    }

    /// The three stars of a game: what each is for, and whether it has been won.
    pub fn stars(&self) -> [(&'static str, bool); 3] {
        let over = self.board.is_over();
        [
            ("finished", over),
            ("no hints", over && self.hints == 0),
            ("no misses", over && self.misses == 0),
        ]
    }
}
