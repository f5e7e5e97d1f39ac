//! Cuts text into words, and knows what they mean.

use crate::set::{Family, Feature};

/// What may stand between words, beside white space. The last two are invisible.
const PUNCTUATION: &str = ",;|/+&=_()[]{}\"`“”\u{200B}\u{FEFF}";

// ANCHOR: vocabulary
/// For each feature, the names of its three values.
const NAMES: [[&[&str]; 3]; 4] = [
    [&["one", "1", "a", "an", "single"], &["two", "2", "double"], &["three", "3", "triple"]],
    [&["red"], &["green"], &["blue", "purple", "violet"]],
    [
        &["open", "empty", "hollow", "outline", "outlined", "blank", "clear", "light", "unfilled"],
        &["striped", "stripe", "stripes", "stripy", "shaded", "hatched", "lined"],
        &["solid", "full", "filled"],
    ],
    [
        &["diamond", "rectangle", "rhombus"],
        &["squiggle", "x", "cross", "wave"],
        &["oval", "o", "circle", "ellipse", "pill"],
    ],
];
// ANCHOR_END: vocabulary

/// One feature of a card, and its digit.
#[derive(Clone, Copy)]
pub struct Value {
    pub feature: Feature,
    pub digit: usize,
}

/// The words of `text`, without its punctuation, bullets, rules and `--` holes.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c))
        // A hyphen joins words, but a minus sign stays, so that -1 is not taken for 1.
        .flat_map(|word| word.split(move |c| c == '-' && !word.starts_with('-')))
        .map(|word| word.trim_matches(['\'', '‘', '’', '*']).trim_end_matches('.'))
        .filter(|word| !word.chars().all(|c| "-–—•:".contains(c)))
}

/// `line` up to its comment, which starts at a `#` that does not follow other writing directly.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let start = line.match_indices('#').map(|(at, _)| at).find(starts_comment);
    &line[..start.unwrap_or(line.len())]
}

/// The value that `word` names, in any letter case.
pub fn meaning(word: &str) -> Option<Value> {
    let word = word.to_ascii_lowercase();
    Feature::ALL.into_iter().find_map(|feature| {
        let endings: &[&str] = match feature {
            Feature::Number => &["", ".0", ".00"],
            Feature::Shape => &["", "s", "es", "'s", "’s"],
            _ => &[""],
        };
        let is_named = |name: &&str| word.strip_prefix(name).is_some_and(|e| endings.contains(&e));
        let digit = NAMES[feature as usize].iter().position(|names| names.iter().any(is_named))?;
        Some(Value { feature, digit })
    })
}

// ANCHOR: letters
/// Reads `word` as letters of a code, of which `before` have been read already. It is the place
/// that tells S for striped from S for squiggle.
pub fn letters(word: &str, before: usize) -> Option<Vec<Value>> {
    let features = Feature::ALL.into_iter().cycle().skip(before);
    let value = |(letter, feature): (char, Feature)| {
        feature.digit_of(letter).map(|digit| Value { feature, digit })
    };
    word.chars().zip(features).map(value).collect()
}
// ANCHOR_END: letters

/// A feature and its values, for a message: "a colour (red, green or blue)".
pub fn expected(feature: Feature) -> String {
    let [a, b, c] = feature.values(Family::Classic);
    format!("a {} ({a}, {b} or {c})", feature.name())
}
