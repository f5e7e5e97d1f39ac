//! As much as fits
//!
//! A player's name has to fit in a small box. Give the longest start of `text` that is no wider
//! than `room`, as a slice, with no copy. A name may have letters such as `é`, which take more than
//! one byte: `letter.len_utf8()` says how many.

// KIND: extend
// MINUTES: 15
// HINT: Keep two totals as you go through `chars()`: the width so far, and the bytes so far.
// HINT: Stop before the letter that would make it too wide. Exactly `room` still fits.
// HINT: The result is `&text[..bytes]`.
// SINCE: 0.4
// NEAR MISS: `width >= room` for `width > room`

pub struct Font {
    /// The letters that are 1 wide. All others are 2.
    pub narrow: String,
}

impl Font {
    pub fn advance(&self, letter: char) -> usize {
        if self.narrow.contains(letter) { 1 } else { 2 }
    }

    /// As much of `text` as fits in `room`. It borrows from the text, and not from the font.
    pub fn shortened<'a>(&self, text: &'a str, room: usize) -> &'a str {
        // SOLUTION
        let (mut width, mut bytes) = (0, 0);
        for letter in text.chars() {
            width += self.advance(letter);
            if width > room {
                break;
            }
            bytes += letter.len_utf8();
        }
        &text[..bytes]
        // HANDOUT: todo!()
    }
}

fn main() {
    let font = Font { narrow: String::from("il") };
    println!("{}", font.shortened("café au lait", 8));
}
