//! The secret that ends a private link, in a room or for one learner.

use std::fmt;

use serde::{Deserialize, Serialize};
use set_by_step::stage::Error;
use sha2::{Digest, Sha256};

/// Thirty-two characters that are hard to mistake for each other on a slip.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// So a key has 80 bits.
const LENGTH: usize = 16;

/// It has no `==`, which would be quicker for a worse guess.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(String);

/// Where a browser keeps one of the two tokens that stand for a room's key.
#[derive(Clone, Copy)]
pub enum Place {
    Cookie,
    Storage,
}

impl Key {
    pub fn new() -> Result<Key, Error> {
        random(LENGTH).map(Key)
    }

    /// Whether this is the key, however it was typed from a slip.
    pub fn matches(&self, typed: &str) -> bool {
        let typed = typed.to_lowercase().replace(['-', ' '], "");
        let typed = typed.replace('o', "0").replace(['i', 'l'], "1");
        // It takes as long wherever they differ, so that its time gives nothing away.
        let pairs = self.0.bytes().zip(typed.bytes());
        typed.len() == LENGTH && pairs.fold(0, |all, (ours, theirs)| all | (ours ^ theirs)) == 0
    }

    /// What a browser keeps in this `place`. Neither the key nor the other token follows from it.
    pub fn token(&self, place: Place) -> Key {
        let digest = Sha256::new().chain_update([place as u8]).chain_update(&self.0).finalize();
        Key(spell(&digest[..LENGTH]))
    }

    /// What follows the server's address in a link, in groups that are easy to type.
    pub fn path(&self) -> String {
        let groups = self.0.as_bytes().chunks(4).map(String::from_utf8_lossy);
        format!("/join/{}", groups.collect::<Vec<_>>().join("-"))
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(stored: String) -> Result<Key, Self::Error> {
        could_be_random(&stored, LENGTH).then_some(Key(stored)).ok_or("the key is damaged")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// So many characters that nobody can foresee.
pub fn random(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)
        .map_err(|cause| Error::failed(format!("the system gives no randomness: {cause}.")))?;
    Ok(spell(&bytes))
}

fn spell(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// Whether [`random`] could have given this.
pub fn could_be_random(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|letter| ALPHABET.contains(&letter))
}
