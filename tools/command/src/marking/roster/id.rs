//! IDs that a spreadsheet has taken for numbers.

/// `text` without the decimals that a spreadsheet adds: `1001` for `1001.0` or `1001,00`.
pub fn read(text: &str) -> &str {
    match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) if whole.ends_with(|c: char| c.is_ascii_digit()) => whole,
        _ => text,
    }
}

/// What is compared of an ID. A spreadsheet drops a number's first zeros, and may part its
/// thousands, so `01001` and `1,001` have one key.
pub fn key(id: &str) -> String {
    let mut groups = id.split([',', '.', ' ', '\'']);
    let first = groups.next().unwrap_or_default();
    let is_number = groups.clone().all(|group| group.len() == 3);
    let digits: String = [first].into_iter().chain(groups).collect();
    match digits.parse::<u128>() {
        Ok(number) if is_number => number.to_string(),
        _ => id.to_owned(),
    }
}

/// Whether a spreadsheet has cut a long number short, as in `1.23457E+11`.
pub fn has_lost_digits(id: &str) -> bool {
    id.contains('+')
        && id.to_lowercase().contains("e+")
        && id.replace(',', ".").parse::<f64>().is_ok()
}
