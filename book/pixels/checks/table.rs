//! Where the twelve cards of `picture()` lie, and the shape of their corners.

use crate::geometry::{centre, distance};
use crate::pictures::{Image, Pixel, fail, wrong_colour};
use crate::signatures::picture;

pub const FELT: u32 = 0x1F4046;
pub const IVORY: u32 = 0xFFFDF7;
pub const TABLE: Pixel = (620, 576);
pub const CARD: Pixel = (180, 120);

/// The learner's `picture()`, which is at least as large as the table.
pub fn large_picture() -> Image {
    let frame = picture();
    let (width, height) = (frame.width(), frame.height());
    let why = if (height, width) == TABLE { " The width comes first." } else { "" };
    let is_large = width >= TABLE.0 && height >= TABLE.1;
    assert!(is_large, "picture() is {width} by {height}, but the table is 620 by 576.{why}");
    Image::of(&frame, (width, height))
}

/// The learner's `picture()`, which is the table and no more.
pub fn table_picture() -> Image {
    let image = large_picture();
    let (width, height) = image.size();
    assert!(image.size() == TABLE, "picture() is {width} by {height}, and should be 620 by 576.");
    let felt = image.at(0, 0);
    assert!(felt == FELT, "The felt, at the pixel (0, 0), {}", wrong_colour(felt, FELT));
    image
}

/// The top left pixel of the card in a place.
pub fn corner(place: usize) -> Pixel {
    (24 + place % 3 * 196, 24 + place / 3 * 136)
}

pub fn card_name(place: usize) -> String {
    format!("card in column {} and row {} (counted from 0)", place % 3, place / 3)
}

/// The pixels of one card.
pub fn card(image: &Image, place: usize) -> Image {
    let (left, top) = corner(place);
    Image::new(CARD, &|x, y| image.at(left + x, top + y))
}

/// How far a pixel of a card is outside its round corners. Inside, it is negative.
pub fn beyond_the_rim(x: usize, y: usize) -> f32 {
    let (x, y) = centre(x, y);
    distance((x, y), (x.clamp(10.0, 170.0), y.clamp(10.0, 110.0))) - 10.0
}

fn blank_table() -> Image {
    let is_on = |at: usize, size: usize, count: usize| {
        at >= 24 && (at - 24) / (size + 16) < count && (at - 24) % (size + 16) < size
    };
    Image::new(TABLE, &|x, y| if is_on(x, CARD.0, 3) && is_on(y, CARD.1, 4) { IVORY } else { FELT })
}

/// Fails unless each card is ivory, and begins and ends where it should.
pub fn expect_layout(image: &Image) {
    let (expected, first) = (blank_table(), image.at(36, 40));
    assert!(
        first == FELT || image.pixels.contains(&IVORY),
        "The first card {}",
        wrong_colour(first, IVORY)
    );
    // Ink that has strayed is not taken for a card.
    let is_card =
        |x, y| image.at(x, y) == IVORY || (image.at(x, y) != FELT && expected.at(x, y) == IVORY);
    // These two lines pass the round corners by.
    let across: Vec<bool> = (0..TABLE.0).map(|x| is_card(x, 40)).collect();
    let down: Vec<bool> = (0..TABLE.1).map(|y| is_card(36, y)).collect();
    let fault = misplaced(&across, 3, CARD.0, ["across", "left", "wide"])
        .or_else(|| misplaced(&down, 4, CARD.1, ["down", "top", "high"]));
    if let Some(fault) = fault {
        let at = image.differences(&expected).first().copied().unwrap_or_default();
        fail(&fault, [image, &expected], at, &[]);
    }
    for place in 0..12 {
        let (left, top) = corner(place);
        assert!(
            is_card(left + 90, top + 4),
            "There is only felt at the top of the {}.",
            card_name(place)
        );
    }
}

/// Fails unless there is only felt round the cards.
pub fn expect_clear_felt(image: &Image) {
    let expected = blank_table();
    let stray = image.find(&|x, y| expected.at(x, y) == FELT && image.at(x, y) != FELT);
    if let Some(&(x, y)) = stray.first() {
        let wrong = wrong_colour(image.at(x, y), FELT);
        fail(
            &format!("The pixel ({x}, {y}) is on no card. It {wrong}"),
            [image, &expected],
            (x, y),
            &[],
        );
    }
}

/// What is wrong with the cards along one line of pixels, of which those on a card are `true`.
fn misplaced(
    line: &[bool],
    count: usize,
    size: usize,
    [way, side, long]: [&str; 3],
) -> Option<String> {
    let is_on = |i: usize| line.get(i) == Some(&true);
    let ends: Vec<usize> =
        (0..=line.len()).filter(|&i| is_on(i) != (i > 0 && is_on(i - 1))).collect();
    let should: Vec<usize> =
        (0..2 * count).map(|i| 24 + i / 2 * (size + 16) + i % 2 * size).collect();
    let fault = match ends[..] {
        _ if ends == should => return None,
        [] => return Some(
            "There is only felt where the first card should be. Is it drawn, and after the felt?"
                .into(),
        ),
        [start, ..] if start != 24 => {
            format!("The margin at the {side} is {start}, and should be 24.")
        }
        [start, end, ..] if end - start != size => {
            format!("The first is {} {long}, and should be {size}.", end - start)
        }
        [_, end, next, ..] if next - end != 16 => {
            format!("The first gap is {}, and should be 16.", next - end)
        }
        _ if ends.len() != 2 * count => format!("There should be {count} of them."),
        _ => format!("Each should begin {} after the one before.", size + 16),
    };
    let cards: Vec<String> =
        ends.chunks(2).take(6).map(|at| format!("{} to {}", at[0], at[1] - 1)).collect();
    Some(format!("Going {way} the picture, the cards lie at {}. {fault}", cards.join(", ")))
}
