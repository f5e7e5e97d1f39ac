//! Which game comes next: after New game, after a change of mode, and after midnight.

use set_by_step::set::first_cards;
use set_by_step::stage::{Day, Error, Seed, Setup};

use super::date::Date;
use super::mode::Mode;
use super::options::DATE;
use super::round::Round;

pub struct Dealer {
    /// The games of the other modes, which wait where they were left.
    waiting: Vec<Round>,
    /// The seed that each mode starts from.
    first_seed: Seed,
    /// The date that `--date` asked for, which midnight does not change.
    chosen_date: Option<Date>,
    today: Date,
}

impl Dealer {
    /// The dealer that the flags ask for, and its first game.
    pub fn start(setup: &Setup) -> Result<(Dealer, Round), Error> {
        let dealer = Dealer {
            waiting: Vec::new(),
            first_seed: setup.seed,
            chosen_date: setup.value(DATE)?,
            today: Date::from(setup.today),
        };
        let (mode, first) = (Mode::chosen(setup)?, first_cards(setup)?);
        mode.check(&first)?;
        let round = Round::deal(mode, dealer.seed(mode, setup.seed), &first);
        Ok((dealer, round))
    }

    pub fn deal_next(&self, round: &mut Round) {
        round.start_over(self.seed(round.mode, round.seed.next()));
    }

    /// Lets `round` wait, and puts the game of `mode` in its place.
    pub fn switch(&mut self, round: &mut Round, mode: Mode) {
        // The end of the daily puzzle offers another puzzle, which has to be one still to solve.
        let is_offered = (round.mode, mode) == (Mode::Daily, Mode::Puzzle) && round.board.is_over();
        let daily_seed = round.seed;
        if mode != round.mode {
            let next = match self.waiting.iter().position(|round| round.mode == mode) {
                Some(index) => self.waiting.remove(index),
                None => Round::deal(mode, self.seed(mode, self.first_seed), &[]),
            };
            round.call = None;
            self.waiting.push(std::mem::replace(round, next));
        }
        while is_offered && (round.board.is_over() || round.seed == daily_seed) {
            self.deal_next(round);
        }
        if self.is_out_of_date(round) {
            self.deal_next(round);
        }
    }

    /// Whether a puzzle has been left half way.
    pub fn has_unfinished_puzzle(&self) -> bool {
        self.waiting.iter().any(|round| round.mode == Mode::Puzzle && !round.board.is_over())
    }

    pub fn set_today(&mut self, today: Day) {
        self.today = Date::from(today);
    }

    /// Whether `round` is the daily puzzle of another day.
    pub fn is_out_of_date(&self, round: &Round) -> bool {
        round.seed != self.seed(round.mode, round.seed)
    }

    /// The seed to deal `mode` from: `usual`, unless the date decides.
    fn seed(&self, mode: Mode, usual: Seed) -> Seed {
        if mode == Mode::Daily { self.chosen_date.unwrap_or(self.today).seed() } else { usual }
    }
}
