//! Numbers, as a sentence has them.

/// "1 set", "2 sets".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
