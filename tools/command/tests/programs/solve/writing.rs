//! Writes random hands in every way that the reader claims to read.

use set_by_step::set::{Card, Family, Feature};
use set_by_step::stage::Dice;

/// A way to write a hand down.
pub type Notation = fn(&[Card], &mut Dice) -> String;

pub const NOTATIONS: [Notation; 4] = [codes, barred, words, sheet];

/// From 1 to `most` different cards.
pub fn random_hand(dice: &mut Dice, most: usize) -> Vec<Card> {
    let mut deck: Vec<Card> = Card::all().collect();
    dice.shuffle(&mut deck);
    deck[..=dice.roll(most)].to_vec()
}

pub fn any<T: Copy>(choices: &[T], dice: &mut Dice) -> T {
    choices[dice.roll(choices.len())]
}

fn codes(hand: &[Card], dice: &mut Dice) -> String {
    hand.iter().map(|card| format!("{card}{}", any(&[" ", ", ", "\t", "\n"], dice))).collect()
}

fn barred(hand: &[Card], dice: &mut Dice) -> String {
    hand.iter().map(|card| card.barred() + any(&["", " ", "\n"], dice)).collect()
}

fn words(hand: &[Card], dice: &mut Dice) -> String {
    let in_words = |card: &Card| {
        let phrase = card.words(any(&[Family::Blocks, Family::Classic], dice));
        let mut words: Vec<&str> = phrase.split(' ').collect();
        dice.shuffle(&mut words);
        words.join(any(&[" ", "  ", ", "], dice)) + any(&["\n", "; ", " and "], dice)
    };
    hand.iter().map(in_words).collect()
}

fn sheet(hand: &[Card], dice: &mut Dice) -> String {
    let (separator, quote) = (any(&[",", ";", "\t"], dice), any(&["", "\""], dice));
    let row = |cells: [&str; 4]| cells.map(|c| format!("{quote}{c}{quote}")).join(separator) + "\n";
    let mut columns = Feature::ALL;
    dice.shuffle(&mut columns);

    let mut text = any(&["", "Our table\n", "Our table\n\n"], dice).to_owned();
    text += &row(columns.map(Feature::name)).replace("colour", any(&["colour", "color"], dice));
    for card in hand {
        let code = card.to_string();
        text += &row(columns.map(|feature| {
            let letter = &code[feature as usize..][..1];
            any(&[letter, feature.values(Family::Classic)[card.digit(feature)]], dice)
        }));
        if dice.roll(8) == 0 {
            text += &row([""; 4]);
        }
    }
    text
}

/// `text` as some editor might save it: in any letter case, line ends and encoding.
pub fn saved(text: &str, dice: &mut Dice) -> Vec<u8> {
    let cases: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, str::to_uppercase];
    let text = any(&cases, dice)(text);
    let text = any(&["", "\u{FEFF}"], dice).to_owned() + &text;
    let text = text.replace('\n', any(&["\n", "\r\n", "\r"], dice));
    match dice.roll(3) {
        0 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    }
}
