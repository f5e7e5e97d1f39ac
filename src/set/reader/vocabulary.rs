//! What words and letters mean.

use crate::set::{Card, Family, Feature};

// ANCHOR: vocabulary
/// For each feature, the names of its three values.
const NAMES: [[&[&str]; 3]; 4] = [
    [
        &["one", "1", "a", "an", "single"],
        &["two", "2", "double", "pair"],
        &["three", "3", "triple"],
    ],
    [&["red"], &["green"], &["blue", "purple", "violet"]],
    [
        &["open", "empty", "hollow", "outline", "outlined", "blank", "clear", "light", "unfilled"],
        &["striped", "stripe", "stripes", "stripy", "stripey", "shaded", "hatched", "lined"],
        &["solid", "full", "filled"],
    ],
    [
        &["diamond", "rectangle", "rhombus", "rhombi", "rhomb"],
        &[
            "squiggle", "x", "cross", "wave", "wiggle", "squiggly", "peanut", "bean", "worm",
            "tilde",
        ],
        &["oval", "o", "circle", "ellipse", "pill", "capsule", "stadium"],
    ],
];
// ANCHOR_END: vocabulary

/// One feature of a card, and its digit.
#[derive(Clone, Copy)]
pub struct Value {
    pub feature: Feature,
    pub digit: usize,
}

/// The value that `word` names, in any letter case.
pub fn meaning(word: &str) -> Option<Value> {
    let word = word.to_ascii_lowercase();
    Feature::ALL.into_iter().find_map(|feature| {
        let endings: &[&str] = match feature {
            Feature::Number => &["", ".0", ".00", "x"],
            Feature::Shape => &["", "s", "es", "'s", "’s"],
            _ => &[""],
        };
        let is_named = |name: &&str| word.strip_prefix(name).is_some_and(|e| endings.contains(&e));
        let digit = NAMES[feature as usize].iter().position(|names| names.iter().any(is_named))?;
        Some(Value { feature, digit })
    })
}

/// What `letter` stands for in this feature's part of a code. P is purple, and E is empty.
pub fn letter_value(letter: char, feature: Feature) -> Option<Value> {
    let letter = match letter.to_ascii_uppercase() {
        'P' => 'B',
        'E' => 'L',
        ours => ours,
    };
    feature.digit_of(letter).map(|digit| Value { feature, digit })
}

// ANCHOR: letters
/// Reads `word` as letters of a code, of which `before` have been read already. It is the place
/// that tells S for striped from S for squiggle.
pub fn letters(word: &str, before: usize) -> Option<Vec<Value>> {
    let features = Feature::ALL.into_iter().cycle().skip(before);
    word.chars().zip(features).map(|(letter, feature)| letter_value(letter, feature)).collect()
}
// ANCHOR_END: letters

/// The card whose code has the four letters of `word`, in any order. An S takes whichever of
/// fill and shape the other letters have left.
pub fn rearranged_code(word: &str) -> Option<Card> {
    // The letters of "red2" make a code only by chance.
    if meaning(word.trim_matches(char::is_numeric)).is_some() {
        return None;
    }
    let letters: [char; 4] = word.chars().collect::<Vec<_>>().try_into().ok()?;
    let mut digits = [0; 4];
    let mut unused = letters.to_vec();
    unused.sort_by_key(|letter| letter.eq_ignore_ascii_case(&'S'));
    for feature in Feature::ALL {
        let place = unused.iter().position(|&letter| letter_value(letter, feature).is_some())?;
        digits[feature as usize] = letter_value(unused.remove(place), feature)?.digit;
    }
    Some(Card::from_digits(digits))
}

/// Whether a rearranged code could be a striped oval or an open squiggle, as `1ROS` could.
pub fn has_two_readings(code: &str) -> bool {
    let code = code.to_ascii_uppercase();
    code.contains('O') && code.contains('S') && !code.ends_with("SO")
}

/// The digit that `word` gives to a feature that is known already, by name or by letter.
pub fn digit_in(word: &str, feature: Feature) -> Option<usize> {
    let value = meaning(word).or_else(|| letter_value(word.parse().ok()?, feature))?;
    (value.feature == feature).then_some(value.digit)
}

/// A feature and its values, for a message: "a colour (red, green or blue)".
pub fn expected(feature: Feature) -> String {
    let [a, b, c] = feature.values(Family::Classic);
    format!("a {} ({a}, {b} or {c})", feature.name())
}
