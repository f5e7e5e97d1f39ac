//! Turns what an editor or a spreadsheet has saved into text.

/// The text in `bytes`, with `\n` for every kind of line end. It may be UTF-8, UTF-16 or
/// Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>())
    };
    // With no byte order mark, UTF-16 shows itself by the zero half of its first letter.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => utf8_or_windows_1252(bytes),
    };
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Any bytes that are not UTF-8 are read as Windows-1252. The crate for this, encoding_rs, would be
/// in every learner's first build and every page's download.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    /// What it has for the bytes from 0x80 to 0x9F. The rest are as in Unicode.
    const EXTRAS: &str = "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ";
    let letter = |&byte: &u8| EXTRAS.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into());
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(letter));
    }
    text
}

#[test]
fn a_letter_that_is_not_utf_8_is_read_as_windows_saves_it() {
    assert_eq!(
        decode(b"\x80 Chlo\xE9 \x8Aimon O\x92Neil \x9F\xA0\r\n"),
        "€ Chloé Šimon O’Neil Ÿ\u{A0}\n"
    );
    assert_eq!(decode(&["\u{FEFF}Łucja ".as_bytes(), b"Zo\xEB"].concat()), "Łucja Zoë");
}
