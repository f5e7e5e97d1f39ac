//! A font.

use harness::kit::calling;

use crate::faces::Face;
use crate::geometry::{centre, is_under_pen};
use crate::pictures::{INK, Image, bounds, cause, fail};
use crate::signatures::{Font, Point};
use crate::table::{TABLE, card, card_name, large_picture};

/// The largest x of the 7 is neither its last, nor its width.
const FONT: &str = "i 0,0 0,9\n7 1,0 5,0 2,9\nF 0,9 0,0 6,0 | 3,4.5 6,4.5\né 0,3 2.8,3\n";

fn font() -> Font {
    read(FONT, "")
}

fn read(text: &str, which: &str) -> Font {
    let font = calling(format!("{text:?}.parse::<Font>(){which}"), || Font::parse(text));
    font.unwrap_or_else(|error| {
        panic!("The font {text:?}{which} has no mistake, but is refused: {error}")
    })
}

/// a font with no mistakes is read
///
/// Go through `text.lines()`. Skip what is blank or begins with `//`, and split the rest at its first space.
///
/// `split('|')` gives the strokes, `split_whitespace` their points, and `split_once(',')` the two numbers.
#[test]
pub fn reading() {
    read("i 0,0 0,9", "");
    read("i 0,0 0,9\n\nl 0,0 0,9\n", ", which has a blank line,");
    read("// A comment.\ni 0,0 0,9", ", which has a comment,");
    read("t 1,0 1,9 | 0,3 3,3", ", which has two strokes,");
    read("i 0.5,0 0.5,8.5", ", which has decimals,");
    read(
        "i 0,0 0,9\r\n\r\nl 0,0 0,9\r\n",
        ", whose lines end as on Windows, which `lines()` allows for,",
    );
    read("/ 0,9 4,0\n, 1,8 0,10", ", whose letters are a slash and a comma,");
    read("é 0,3 3,3", ", whose letter is one char but two bytes,");
}

/// a bad font is refused, with the number of its line
///
/// Number the lines before you skip any. `enumerate` counts from 0, and an editor from 1.
///
/// Where you would `unwrap` or index, return an `Err` that holds the line's number.
#[test]
pub fn errors() {
    for (bad, fault) in [
        ("l 0,0 nought", "a word that is no point"),
        ("l 0,0 0,x", "a point whose y is no number"),
        ("l 0,0 x,9", "a point whose x is no number"),
        ("l 0,0 | 0,9 5", "a point with one number"),
        ("l 0,0 1,2,3", "a point with three numbers"),
        ("ll 0,0 0,9", "more than one letter at its start"),
        ("i 1,0 1,9", "a letter that has come before"),
    ] {
        let text = format!("// A comment.\n\n\ni 0,0 0,9\nj 0,0 0,9\n{bad}\nk 0,0 0,9\n");
        let call =
            format!("to parse a font whose line 6, {bad:?}, has {fault}. That should give an Err");
        let Err(error) = calling(call, || Font::parse(&text)) else {
            panic!("A font is accepted, though its line {bad:?} has {fault}.");
        };
        let lower = error.to_lowercase();
        let number = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let lines: Vec<u32> = lower.split("line ").skip(1).filter_map(number).collect();
        let why = match lines[..] {
            _ if lines.contains(&6) => continue,
            [] => "It should have the words `line 6`.",
            [5] => "Lines are counted from 0 here, but an editor counts from 1.",
            [2..=4] => {
                "Blank lines and comments count too, so number the lines before you skip any."
            }
            _ => "",
        };
        panic!("Line 6 of {text:?} has {fault}, but the error says {error:?}. {why}");
    }
}

/// a glyph is drawn as its strokes
///
/// A point of a glyph goes to `corner + point * unit`, where a unit is `size / 12.0`.
///
/// `windows(2)` gives each line of a stroke. Unlike an outline, it does not lead back to its start.
#[test]
pub fn glyphs() {
    let font = font();
    let [a, b, c, d, e] = [(0.0, 9.0), (0.0, 0.0), (6.0, 0.0), (3.0, 4.5), (6.0, 4.5)];
    let strokes = [[a, b], [b, c], [d, e]];
    for size in [60.0, 42.0] {
        let call = format!(
            "text with the glyph \"F 0,9 0,0 6,0 | 3,4.5 6,4.5\", at (12, 8) and a size of {size}"
        );
        let image =
            Image::drawn(&call, (64, 72), &|frame| frame.text(&font, "F", (12.0, 8.0), size, INK));
        let unit = size / 12.0;
        let placed = |lines: &[[Point; 2]], unit: f32| -> Vec<[Point; 2]> {
            lines.iter().map(|line| line.map(|(x, y)| (12.0 + x * unit, 8.0 + y * unit))).collect()
        };
        let misfits = |lines: &[[Point; 2]], unit: f32, pen: f32| {
            let lines = placed(lines, unit);
            image.find(&|x, y| {
                is_under_pen(&lines, pen, centre(x, y)) == Some(image.share(x, y) < 0.5)
            })
        };
        let pen = 1.2 * unit;
        let across: f32 = (0..22).map(|x| image.share(x, 8 + 7 * unit as usize)).sum();
        let wrong = misfits(&strokes, unit, pen);
        if wrong.is_empty() && (across - pen).abs() < 0.45 {
            continue;
        }
        let fits = |lines: &[[Point; 2]], unit, pen| misfits(lines, unit, pen).is_empty();
        let width = format!(
            "The pen is {across:.1} pixels wide. It should be 1.2 units, which is {pen:.1} at this size."
        );
        let why = cause(&[
            (image.inked().is_empty(), "Nothing is drawn."),
            (across > 0.0 && fits(&strokes, unit, across), &width),
            (
                fits(&[[a, b], [b, c], [c, a], [d, e]], unit, pen),
                "A stroke is closed, like an outline. It should not lead back to its first point.",
            ),
            (
                fits(&[[a, b], [b, c], [c, d], [d, e]], unit, pen),
                "The strokes are joined. The pen should lift at a |.",
            ),
            (fits(&strokes[..2], unit, pen), "Only the first stroke is drawn."),
            (fits(&strokes[2..], unit, pen), "Only the last stroke is drawn."),
            (
                fits(&[[a, b], [d, e]], unit, pen),
                "Only the first line of a stroke is drawn. Each point is joined to the next: `windows(2)`, and not `chunks(2)`.",
            ),
            (
                fits(&strokes.map(|line| line.map(|(x, y)| (y, x))), unit, pen),
                "x and y have changed places.",
            ),
            (
                fits(&strokes, 1.0, pen) || fits(&strokes, 1.0, 1.2),
                "The points are not multiplied by the unit, size / 12.",
            ),
            (
                fits(&strokes, unit.floor(), 1.2 * unit.floor()),
                "The unit, size / 12, is cut to a whole number.",
            ),
        ]);
        let [left, top, right, bottom] = bounds(&image.inked()).unwrap_or_default();
        let seen = format!(
            "The ink covers x {left} to {right} and y {top} to {bottom}. The middle of the pen should cover x 12 to {} and y 8 to {}.",
            12.0 + 6.0 * unit,
            8.0 + 9.0 * unit
        );
        let lines = placed(&strokes, unit);
        let is_ink = |x, y| {
            lines
                .iter()
                .any(|&line| crate::geometry::distance_to_line(line, centre(x, y)).0 < pen / 2.0)
        };
        let expected = Image::new(image.size(), &|x, y| if is_ink(x, y) { INK } else { 0 });
        let message = format!("The call was {call}. {}", if why.is_empty() { &seen } else { why });
        fail(&message, [&image, &expected], wrong.first().copied().unwrap_or((12, 30)), &[]);
    }
    Image::drawn("text that reaches outside the frame", (8, 8), &|frame| {
        frame.text(&font, "F7F", (-9.0, -9.0), 36.0, INK)
    });
}

/// the pen moves on after each letter
///
/// Keep the pen's `x`. After each letter, add to it the move in units, times `size / 12.0`.
#[test]
pub fn spacing() {
    let font = font();
    let last_column = |text: &str| {
        let call = format!("text with {text:?}, in a font that has only i, 7, F and é");
        let image =
            Image::drawn(&call, (200, 60), &|frame| frame.text(&font, text, (8.0, 6.0), 60.0, INK));
        // Only the stem of the last letter reaches this far to the right in this row.
        (0..200).rfind(|&x| image.share(x, 45) > 0.5).unwrap_or(0) as f32
    };
    expect_moves("In text, the pen moves on by", 0.3, &|text| {
        (last_column(&format!("{text}i")) - last_column("i")) / 5.0
    });
}

/// each card has its label
///
/// `('a'..='l').nth(place)` is the letter. Write it after the card, a little in from the corner.
#[test]
pub fn labels() {
    let image = large_picture();
    let mut seen = Vec::new();
    for place in 0..12 {
        let (card, name) = (card(&image, place), card_name(place));
        let label: Vec<_> =
            Face::at(place).misfits(&card).filter(|&(x, y)| x < 60 && y < 50).collect();
        assert!(
            label.len() >= 4,
            "There is no letter in the top left corner of the {name}. Is it written after the card, in a colour that shows?"
        );
        assert!(!seen.contains(&label), "The {name} has the same label as an earlier one.");
        seen.push(label);
    }
}

/// a text is measured
///
/// Add up the same moves that `text` makes, and multiply by `size / 12.0`.
#[test]
pub fn measuring() {
    let font = font();
    expect_moves("At a size of 60, where a unit is 5 pixels, width counts", 0.01, &|text| {
        font.width(text, 60.0) / 5.0
    });
    let (empty, small) = (font.width("", 60.0), font.width("7", 18.0));
    assert!(empty == 0.0, "The width of no text is {empty}, and should be 0.");
    assert!(
        (small - 10.8).abs() < 0.05,
        "At a size of 18, 7.2 units are 10.8 pixels, but width gives {small}."
    );
}

/// a text is wrapped
///
/// Keep where the line starts, and where its last word ends. Measure it with the next word before you add that.
///
/// Measure a line without the space at its end, and remember the last line after the loop.
#[test]
pub fn wrapping() {
    let font = font();
    // At a size of 12, a 7 is 7.2 wide, an é 5 and a space 4.
    for (text, room, should) in [
        ("77 7", 100.0, &["77 7"][..]),
        ("77 77 777 7 77", 38.0, &["77 77", "777 7", "77"]),
        ("77 77 77 77", 33.5, &["77 77", "77 77"]),
        ("77 77 77", 31.0, &["77", "77", "77"]),
        ("7777777 7 7777777 7", 30.0, &["7777777", "7", "7777777", "7"]),
        ("éé éé éé", 29.0, &["éé éé", "éé"]),
    ] {
        for scale in [1.0, 2.0] {
            let (size, room) = (12.0 * scale, room * scale);
            let is = font.wrap(text, size, room);
            let width = |line: &str| font.width(line, size);
            let first = is.first().map_or("", String::as_str);
            let why = cause(&[
                (is == should[..should.len() - 1], "The last line is lost. Add it after the loop."),
                (is.iter().any(|line| line.trim() != line), "A line begins or ends with a space."),
                (
                    is.iter().any(String::is_empty),
                    "A line is empty. End a line only if it has a word.",
                ),
                (is.join(" ") != text, "The lines do not hold every word, whole and once."),
                (scale == 2.0, "It is right at a size of 12. Is the size passed on to width?"),
                (
                    first.contains(' ')
                        && width(first) > room
                        && width(&first.replace(' ', "")) <= room,
                    "The first line fits only without its spaces, which count too.",
                ),
                (
                    is.iter().any(|line| line.contains(' ') && width(line) > room),
                    "A line is wider than the room. Measure it with the next word before you add that.",
                ),
                (
                    first.len() < should[0].len() && width(&format!("{} ", should[0])) > room,
                    "Another word fits on the first line, unless a space at its end is counted.",
                ),
                (true, "A line ends though the next word would fit."),
            ]);
            assert!(
                is == should,
                "wrap({text:?}, {size:?}, {room:?}) gives {is:?}, and should give {should:?}. {why}"
            );
        }
    }
}

/// there is a panel with writing beside the table
///
/// Make the frame wider than 620, and write in the new part, in a colour that shows.
#[test]
pub fn panel() {
    let image = large_picture();
    assert!(image.size() != TABLE, "picture() is still 620 by 576, with no room beside the table.");
    // Along a row, the colour begins to change at each stroke of a letter, but only twice for a box.
    let changes = |y: usize| {
        let begins = |&x: &usize| {
            image.at(x, y) != image.at(x - 1, y) && image.at(x - 1, y) == image.at(x - 2, y)
        };
        (if y < 556 { 600 } else { 2 }..image.width).filter(begins).count()
    };
    let rows = (0..image.height).filter(|&y| changes(y) >= 5).count();
    assert!(
        rows >= 3,
        "No writing shows beside the table. Write a few words there, after whatever lies under them."
    );
}

/// what earlier milestones asked still holds
///
/// A frame has to do all that it did in steps 1 to 4.
#[test]
pub fn earlier_milestones() {
    crate::pixel4::frame_parts();
}

/// All that the steps up to this one ask of a frame and a font.
pub fn frame_parts() {
    earlier_milestones();
    reading();
    errors();
    glyphs();
    spacing();
    measuring();
    wrapping();
}

/// Fails unless `units` gives how far the pen moves for a text, to within `slack`.
fn expect_moves(what: &str, slack: f32, units: &dyn Fn(&str) -> f32) {
    let is = units("7");
    let near = |should: f32| (is - should).abs() <= slack;
    let why = cause(&[
        (near(5.0), "The 2.2 is left out."),
        (near(5.44), "The 2.2 is in units too, so multiply it by size / 12."),
        (near(4.2), "That is the glyph's last x, and not its largest."),
        (near(6.2), "That is its largest x less its smallest. Take the largest alone."),
        (near(11.2), "That is its largest y."),
        (near(1.44), "The move is not multiplied by size / 12."),
        (near(86.4), "A unit is size / 12, and not the size."),
    ]);
    assert!(
        near(7.2),
        "{what} {is:.1} units for the glyph \"7 1,0 5,0 2,9\". It should be 7.2: the largest x, and 2.2 more. {why}"
    );
    for (text, should, which) in [
        (" ", 4.0, "a space"),
        ("?", 4.0, "a letter that has no glyph"),
        ("é", 5.0, "a glyph whose largest x is 2.8, and whose letter has two bytes"),
        ("7 7", 18.4, "two glyphs of 7.2 with a space between them"),
    ] {
        let is = units(text);
        assert!(
            (is - should).abs() <= slack,
            "{what} {is:.1} units for {which}. It should be {should}."
        );
    }
}
