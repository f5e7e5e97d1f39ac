//! When two names are one name.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The characters that Moodle drops from the name of a file.
pub const DROPPED_BY_MOODLE: [char; 10] = ['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'];

/// `text` with its accents composed. A Mac writes the name of a file with them apart.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// What is compared of a name: its words in their order, in small letters, with `-` between.
/// `Ann O'Lee` and `ann_olee` have one key. `Lee Ann` and `Änn O'Lee` each have another.
pub fn key(name: &str) -> String {
    let name = composed(&name.to_lowercase()).replace(DROPPED_BY_MOODLE, "").replace('’', "");
    let words = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// The keys of a name as it stands and, for `Lee, Ann`, as it is spoken.
pub fn keys(name: &str) -> Vec<String> {
    let spoken = name.split_once(',').map(|(last, first)| key(&format!("{first} {last}")));
    [key(name)].into_iter().chain(spoken).filter(|key| !key.is_empty()).collect()
}
