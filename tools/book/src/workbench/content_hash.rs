//! Tells whether something has changed.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

/// A hash of what a file holds. So it is the same after a restart, and in every tab.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContentHash(String);

impl ContentHash {
    pub fn of(contents: impl Hash) -> ContentHash {
        let mut hasher = DefaultHasher::new();
        contents.hash(&mut hasher);
        ContentHash(format!("{:016x}", hasher.finish()))
    }
}

impl fmt::Display for ContentHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
