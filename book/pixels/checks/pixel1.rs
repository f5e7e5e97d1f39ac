//! A framebuffer, and twelve blank cards.

use std::ops::Range;

use crate::bmp::expect_bmp;
use crate::pictures::{INK, Image, Pixel, bounds, cause, fail, wrong_colour};
use crate::signatures::{Frame, picture};
use crate::table::{IVORY, card, card_name, expect_clear_felt, expect_layout, table_picture};

const WIDE: Pixel = (12, 8);
const TALL: Pixel = (8, 12);

/// a new frame is black, and has a number for each pixel
///
/// A frame keeps its pixels in one list. How long is it, for 5 columns and 3 rows?
///
/// `vec![0; width * height]` makes the list, and `pixels` lends it.
#[test]
pub fn first_frame() {
    new_frame();
    picture();
}

fn new_frame() {
    let frame = Frame::new(5, 3);
    let count = frame.pixels().len();
    let why = cause(&[
        (count == 0, "An empty list stays empty, even if it has room: it needs its zeros."),
        (count == 8, "That is the width plus the height, and not times."),
        (count == 25 || count == 9, "That is one side times itself, and not width times height."),
        (count == 45 || count == 60, "One u32 holds a whole pixel."),
        (count > 1000, "Does it use the window's size, and not the one that it is given?"),
    ]);
    assert!(count == 15, "Frame::new(5, 3) has {count} pixels, and should have 15. {why}");
    let (actual, black) = (Image::of(&frame, (5, 3)), Image::new((5, 3), &|_, _| 0));
    if let Some(&(x, y)) = actual.inked().first() {
        let wrong = wrong_colour(actual.at(x, y), 0);
        fail(
            &format!("In a new frame, the pixel ({x}, {y}) {wrong}"),
            [&actual, &black],
            (x, y),
            &[],
        );
    }
}

/// a frame knows its width and its height
///
/// The list alone cannot tell 5 by 3 from 3 by 5. Keep both numbers in the struct.
#[test]
pub fn size() {
    let frame = Frame::new(5, 3);
    let (width, height) = (frame.width(), frame.height());
    let why = cause(&[((width, height) == (3, 5), "They have changed places.")]);
    assert!(
        (width, height) == (5, 3),
        "For Frame::new(5, 3), width() is {width} and height() is {height}. {why}"
    );
}

/// a rectangle is filled
///
/// Use one loop for the rows, and one inside it for the columns.
///
/// The pixel at `x` and `y` is number `y * width + x`, where `width` is the frame's.
#[test]
pub fn rectangles() {
    expect_rectangle(WIDE, [2, 1, 6, 3], "");
    expect_rectangle(TALL, [1, 2, 3, 6], "");
    let twice = Image::drawn("fill_rect, twice", WIDE, &|frame| {
        frame.fill_rect(1, 1, 4, 4, 0x0F0F0F);
        frame.fill_rect(3, 3, 4, 4, INK);
    });
    let (over, beside) = (twice.at(3, 3), twice.at(1, 1));
    assert!(
        over == INK,
        "Where a second rectangle covers the first, a pixel {}",
        wrong_colour(over, INK)
    );
    assert!(
        beside == 0x0F0F0F,
        "A second rectangle changes the first, where it does not cover it."
    );
}

/// a rectangle is clipped at the frame's edges
///
/// Cut the ranges of columns and rows down to the frame before the loops start.
///
/// Work out both ends as `i32`, and `clamp` each from 0 to the frame's size. Only then use `as usize`.
#[test]
pub fn clipping() {
    let negative = "Clip it while it is an i32: `as usize` makes a negative number huge";
    for size in [WIDE, TALL] {
        let (w, h) = (size.0 as i32, size.1 as i32);
        expect_rectangle(size, [0, 0, w, h], ", which it fills exactly");
        expect_rectangle(
            size,
            [w - 3, 1, 5, 3],
            ". It passes the right edge, so its columns have to be clipped to the width",
        );
        expect_rectangle(
            size,
            [1, h - 2, 3, 5],
            ". It passes the bottom edge, so its rows have to be clipped to the height",
        );
        expect_rectangle(size, [-2, 2, 5, 3], &format!(". It passes the left edge. {negative}"));
        expect_rectangle(size, [2, -2, 3, 5], &format!(". It passes the top edge. {negative}"));
        expect_rectangle(size, [-50, -50, 100, 100], ". It passes every edge");
        for (x, y) in [(w + 2, 1), (1, h + 2), (-7, 1), (1, -7)] {
            expect_rectangle(
                size,
                [x, y, 3, 3],
                ". It is wholly outside, so both ends of a range have to be clipped",
            );
        }
        for (width, height) in [(0, 3), (3, 0), (-2, 3), (3, -2), (-7, -7)] {
            expect_rectangle(
                size,
                [4, 4, width, height],
                ". A size of 0 or less should draw nothing",
            );
        }
    }
}

/// a BMP file shows the frame
///
/// Go down the assignment's table, and count the bytes that you write for each line of it.
///
/// A number's type decides how many bytes `to_le_bytes` gives: four for `u32` and `i32`, two for `u16`, and eight for `usize`.
#[test]
pub fn bmp() {
    let (mut frame, mut file) = (Frame::new(5, 3), Vec::new());
    for i in 0..15 {
        frame.fill_rect(i % 5, i / 5, 1, 1, 0xF08010 - 0x100800 * i as u32 + 0x0F * i as u32);
    }
    if let Err(error) = frame.write_bmp(&mut file) {
        panic!("write_bmp gave an error: {error}");
    }
    expect_bmp(&file, &Image::of(&frame, (5, 3)));
}

/// the picture is twelve blank cards on the felt
///
/// Fill the whole frame with the felt, and then each card.
///
/// The card in a column begins at `24 + column * (180 + 16)`. Rows go likewise.
#[test]
pub fn twelve_cards() {
    let image = table_picture();
    expect_layout(&image);
    expect_clear_felt(&image);
    for place in 0..12 {
        let card = card(&image, place);
        if let Some(&(x, y)) = card.find(&|x, y| card.at(x, y) != IVORY).first() {
            let wrong = wrong_colour(card.at(x, y), IVORY);
            panic!(
                "The {} should be a blank rectangle. From its corner, the pixel ({x}, {y}) {wrong}",
                card_name(place)
            );
        }
    }
}

/// All that this step asks of a frame.
pub fn frame_parts() {
    new_frame();
    size();
    rectangles();
    clipping();
    bmp();
}

/// Fails unless `fill_rect` is right. If it panics, the learner is given the `remark`.
fn expect_rectangle(size: Pixel, [x, y, width, height]: [i32; 4], remark: &str) {
    let call = format!(
        "fill_rect({x}, {y}, {width}, {height}, {INK:#08X}) on a frame of {} by {}",
        size.0, size.1
    );
    let actual = Image::drawn(&format!("{call}{remark}"), size, &|frame| {
        frame.fill_rect(x, y, width, height, INK)
    });
    let (w, h) = (size.0 as i32, size.1 as i32);
    // The frame, if these columns and rows are written, with these steps in the list between them.
    let written = |columns: Range<i32>, rows: Range<i32>, [across, down]: [i32; 2]| {
        let mut image = Image::new(size, &|_, _| 0);
        for index in rows.flat_map(|y| columns.clone().map(move |x| x * across + y * down)) {
            if let Some(pixel) = image.pixels.get_mut(index as usize) {
                *pixel = INK;
            }
        }
        image
    };
    let block = |left: i32, top: i32, right: i32, bottom: i32| {
        written(left.max(0)..right.min(w), top.max(0)..bottom.min(h), [1, w])
    };
    let (right, bottom) = (x + width, y + height);
    let expected = block(x, y, right, bottom);
    let Some(&at) = actual.differences(&expected).first() else { return };
    let is = |left, top, right, bottom| actual == block(left, top, right, bottom);
    let steps = |steps| actual == written(x..right, y..bottom, steps);
    let ends =
        |by: i32| [(by, by), (by, 0), (0, by)].iter().any(|(i, j)| is(x, y, right + i, bottom + j));
    let cut = |[a, b]: [i32; 2]| is(x, y, right.min(a), bottom.min(b));
    let inked = actual.inked();
    let why = cause(&[
        (width <= 0 || height <= 0, "A size of 0 or less should draw nothing."),
        (
            inked.is_empty() && (x < 0 || y < 0),
            "The part that is inside should still be drawn. A negative number becomes huge `as usize`, so clip before you convert.",
        ),
        (
            inked.is_empty() && (right >= w || bottom >= h),
            "The part that is inside should still be drawn.",
        ),
        (inked.is_empty(), ""),
        (
            steps([1, w]),
            "What passes the side of the frame has wrapped round to another row. Clip the columns: checking the index is not enough.",
        ),
        (
            is(x.max(0), y.max(0), x.max(0) + width, y.max(0) + height),
            "It has been moved into the frame, and not cut. Work out where it ends before you clip where it starts.",
        ),
        (
            expected.inked().is_empty(),
            "It is wholly outside. Leave such pixels out, and do not move them to the edge.",
        ),
        (
            [[w - 1, h - 1], [w - 1, h], [w, h - 1]].into_iter().any(cut),
            "The frame's last column or row is left out. A range stops before its end, so clip it to the size, and not to one less.",
        ),
        (
            is(x.max(1), y.max(1), right, bottom)
                || is(x.max(1), y, right, bottom)
                || is(x, y.max(1), right, bottom),
            "Column 0 or row 0 is left out, but it is in the frame.",
        ),
        (cut([h, w]), "The clipping mixes up the frame's width and height."),
        (ends(1), "A range is one too long: `..=` includes its end, and `..` does not."),
        (ends(-1), "A range is one too short: `..` already stops before its end."),
        (is(x, y, x + height, y + width), "The rectangle's width and height have changed places."),
        (
            is(x, y, x + width, y + width) || is(x, y, x + height, y + height),
            "One of its sizes is used for both.",
        ),
        (
            is(x, y, width, height) || is(x, y, width, bottom),
            "The width and height are used as where it ends. It ends at x + width and y + height.",
        ),
        (
            is(y, x, y + width, x + height) || steps([w, 1]),
            "x and y have changed places. A pixel is number y * width + x.",
        ),
        (is(0, 0, width, height), "x and y are not added."),
        (
            steps([1, h]),
            "The index multiplies y by the frame's height. A row is as long as its width.",
        ),
        (
            steps([1, width]),
            "The index multiplies y by the rectangle's width, and not by the frame's.",
        ),
        (
            steps([h, 1]),
            "The pixels are kept column by column. In reading order, a pixel is number y * width + x.",
        ),
        (is(x, h - bottom, right, h - y), "It is upside down. Row 0 is at the top."),
    ]);
    let words = |pixels: &[Pixel]| match bounds(pixels) {
        Some([l, t, r, b]) => {
            format!("{} pixels, in columns {l} to {r} and rows {t} to {b}", pixels.len())
        }
        None => "nothing".into(),
    };
    let message = if inked == expected.inked() {
        format!("After {call}, a pixel {}", wrong_colour(actual.at(at.0, at.1), INK))
    } else {
        format!(
            "{call} colours {}. It should colour {}. {why}",
            words(&inked),
            words(&expected.inked())
        )
    };
    fail(&message, [&actual, &expected], at, &[]);
}
