//! Reads a BMP file as a viewer would, and says what is wrong with it.

use crate::pictures::{Image, cause, fail, wrong_colour};

/// Fails unless `file` shows the `frame`.
pub fn expect_bmp(file: &[u8], frame: &Image) {
    let (length, (width, height)) = (file.len(), frame.size());
    assert!(length >= 54, "write_bmp wrote {length} bytes, but the header alone has 54.");
    assert!(file.starts_with(b"BM"), "The file should begin with the letters BM.");
    let number = |at: usize| i32::from_le_bytes([0, 1, 2, 3].map(|i| file[at + i]));
    let field = |name: &str, at: usize, should: usize, slips: &[(bool, &str)]| {
        let (is, should) = (number(at), should as i32);
        let order = "Its big end comes first. Use to_le_bytes.";
        let why = if is.swap_bytes() == should { order } else { cause(slips) };
        assert!(
            is == should,
            "{name}, at byte {at} of the file, is {is}, and should be {should}. {why}"
        );
    };
    let shifted = [(true, "Has each number before it as many bytes as the assignment says?")];
    // The later kinds of header are longer, and begin in the same way.
    let kind = if [108, 124].contains(&number(14)) { number(14) as usize } else { 40 };
    field("The size of the header's second part", 14, kind, &shifted);
    let swapped = [(number(18) == height as i32, "That is the height. The width comes first.")];
    field("The width", 18, width, &swapped);
    if number(22) != -(height as i32) {
        field("The height (or minus the height)", 22, height, &[]);
    }
    let [layers, bits] =
        [26, 28].map(|at| usize::from(u16::from_le_bytes([file[at], file[at + 1]])));
    assert!(
        layers == 1 && [24, 32].contains(&bits),
        "After the height come 1 and 32, in two bytes each, little end first. The file has \
         {layers} and {bits} there."
    );
    field("The first of the header's zeros", 30, 0, &[]);
    field("The size of the header", 10, 14 + kind, &[]);

    let (start, bytes) = (14 + kind, bits / 8);
    let row = (width * bytes).next_multiple_of(4);
    let whole = start + row * height;
    let has_three = length == start + 3 * width * height;
    let why = cause(&[
        (has_three && bits == 32, "Each pixel has three bytes, but the header promises four."),
        (has_three, "With 24 bits, zeros have to bring each row up to a multiple of four bytes."),
        (
            length == start + 4 * width * height,
            "Each pixel has four bytes, but the header says 24 bits.",
        ),
        (length == start, "The pixels are missing."),
        (length.abs_diff(whole) <= 24, "Count the zeros that end the header, and the pixels."),
    ]);
    assert!(
        length == whole,
        "For {width} by {height} pixels, the file has {length} bytes, and should have {whole}. {why}"
    );
    let slips = [
        (number(2) as usize == whole - start, "It leaves out the header."),
        (number(2) as usize == start + width * height, "It counts one byte for each pixel."),
    ];
    field("The size of the whole file", 2, whole, &slips);

    let first_byte = |x: usize, y: usize| {
        start + row * if number(22) < 0 { y } else { height - 1 - y } + x * bytes
    };
    let read = |x: usize, y: usize, order: [usize; 3]| {
        order
            .iter()
            .fold(0, |all, i| all << 8 | u32::from(*file.get(first_byte(x, y) + i).unwrap_or(&0)))
    };
    let shown = Image::new(frame.size(), &|x, y| read(x, y, [2, 1, 0]));
    if let Some(&(x, y)) = shown.differences(frame).first() {
        let fits =
            |colour: &dyn Fn(usize, usize) -> u32| Image::new(frame.size(), colour) == *frame;
        let by_columns = |x, y| shown.pixels[x * height + y];
        let why = cause(&[
            (
                fits(&|x, y| shown.at(x, height - 1 - y)),
                "The picture is upside down. The height in the header is negative if the top row comes first, and positive if the bottom row does.",
            ),
            (
                fits(&|x, y| read(x, y, [1, 2, 3])),
                "Each pixel has its big end first. Use to_le_bytes.",
            ),
            (
                fits(&|x, y| read(x, y, [0, 1, 2])),
                "In the file, blue comes first, then green, then red.",
            ),
            (fits(&by_columns), "The pixels are written column by column, and not row by row."),
        ]);
        let wrong = wrong_colour(shown.at(x, y), frame.at(x, y));
        fail(
            &format!("In the file, the pixel ({x}, {y}) {wrong} {why}"),
            [&shown, frame],
            (x, y),
            &[],
        );
    }
}
