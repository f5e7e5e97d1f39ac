//! Chooses what each reader is asked: which version, and in what order its choices stand.

use set_by_step::stage::{Dice, Seed};

use super::{FilledQuestion, Kind, Question};

/// The versions that the book shows to everybody, and that a test therefore leaves out.
pub const IN_THE_BOOK: usize = 2;

/// A question as it is put to one reader.
pub struct Asked<'a> {
    /// Which question it is.
    pub question: &'a Question,
    /// With which numbers.
    pub version: &'a FilledQuestion,
    /// The indices of the choices, or of the lines to put in order, as they are shown.
    pub shown: Vec<usize>,
}

impl<'a> Asked<'a> {
    /// The version with this index, shuffled.
    pub fn new(question: &'a Question, version: usize, dice: &mut Dice) -> Asked<'a> {
        let version = &question.versions[version];
        let is_order = version.kind() == Kind::Order;
        let count = if is_order { version.lines.len() } else { version.choices.len() };
        let mut shown: Vec<usize> = (0..count).collect();
        dice.shuffle(&mut shown);
        while is_order && shown.is_sorted() {
            dice.shuffle(&mut shown);
        }
        Asked { question, version, shown }
    }

    /// The letter of the right choice, or the letters of the lines in their right order.
    pub fn key(&self) -> String {
        let mut positions: Vec<usize> = (0..self.shown.len()).collect();
        positions.sort_by_key(|&position| self.shown[position]);
        positions.into_iter().take(self.version.lines.len().max(1)).map(letter).collect()
    }
}

/// What the choice that is shown at `position` is called.
pub fn letter(position: usize) -> char {
    ('A'..='Z').nth(position).unwrap_or('?')
}

/// A test for each of so many students. A question's versions are dealt round like cards, so none
/// is used twice until all have been.
pub fn deal(questions: &[Question], students: usize, seed: Seed) -> Vec<Vec<Asked<'_>>> {
    let mut dice = Dice::new(seed);
    let mut packs = Vec::new();
    for Question { versions, .. } in questions {
        let mut pack: Vec<usize> = (IN_THE_BOOK.min(versions.len() - 1)..versions.len()).collect();
        dice.shuffle(&mut pack);
        packs.push(pack);
    }

    let test = |student: usize| {
        let ask = |(question, pack): (_, &Vec<usize>)| {
            Asked::new(question, pack[student % pack.len()], &mut dice)
        };
        questions.iter().zip(&packs).map(ask).collect()
    };
    (0..students).map(test).collect()
}
