//! A game under way: a deal, and every position that the player has passed through.

use super::deal::Deal;
use super::rules::{Move, Passes, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// No move is left, not even a draw.
    Lost,
}

/// A game that allows only what the rules allow.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    position: Position,
    earlier: Vec<Position>,
}

impl Game {
    pub fn new(deal: Deal, passes: Passes) -> Game {
        Game { deal, position: Position::start(passes), earlier: Vec::new() }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// How many moves have been made and not taken back.
    pub fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    pub fn status(&self) -> Status {
        if self.position.is_won() {
            Status::Won
        } else if self.position.moves(&self.deal).next().is_none() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Makes the move if the rules allow it, and says whether they did.
    pub fn play(&mut self, step: Move) -> bool {
        let allowed = !self.position.is_won() && self.position.moves(&self.deal).any(|m| m == step);
        if allowed {
            self.earlier.push(self.position);
            self.position = self.position.after(step);
        }
        allowed
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|position| self.position = position).is_some()
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        while self.undo() {}
    }
}
