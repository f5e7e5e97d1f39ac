//! Curves, outlines and stripes.

use crate::faces::{Face, expect_face, marks};
use crate::geometry::{centre, distance, edges, is_under_pen, outside_by, rectangle};
use crate::pictures::{INK, Image, Pixel, bounds, cause, fail};
use crate::signatures::Point;
use crate::table::{
    CARD, FELT, IVORY, beyond_the_rim, card, card_name, expect_clear_felt, expect_layout,
    table_picture,
};

const SIZE: Pixel = (32, 30);

/// the cards have round corners
///
/// Each corner is a quarter of a circle, whose middle is 10 in from both sides.
///
/// List the four quarters in order round the card, with the points of each going the same way round.
#[test]
pub fn round_corners() {
    let image = table_picture();
    let expected = Image::new(CARD, &|x, y| if beyond_the_rim(x, y) < 0.0 { IVORY } else { FELT });
    for place in 0..12 {
        let card = card(&image, place);
        for (name, left, top) in [
            ("top left", 0, 0),
            ("top right", 160, 0),
            ("bottom left", 0, 100),
            ("bottom right", 160, 100),
        ] {
            let pixels = || (0..400).map(|i| (left + i % 20, top + i / 20));
            // A radius of 10 cuts 21.5 pixels off a corner.
            let cut = pixels().filter(|&(x, y)| card.share(x, y) < 0.56).count();
            let is_wrong = |&(x, y): &Pixel| {
                beyond_the_rim(x, y).abs() > 1.3 && card.at(x, y) != expected.at(x, y)
            };
            let fault = match cut {
                0 => "is square. Is the old rectangle still drawn?".into(),
                17..=28 if !pixels().any(|pixel| is_wrong(&pixel)) => continue,
                17..=28 => "is not a quarter of a circle.".into(),
                45..=55 => format!(
                    "lacks {cut} pixels, as a straight cut or a radius of 15 would. It should be round, with a radius of 10."
                ),
                _ => format!(
                    "lacks {cut} pixels, where a radius of 10 takes about 21. Check the radius, the middle of that quarter, and the order of its points."
                ),
            };
            let message = format!("The {name} corner of the {} {fault}", card_name(place));
            fail(&message, [&card, &expected], (left + 10, top + 10), &[]);
        }
    }
    expect_layout(&image);
}

/// the third shape is an oval
///
/// Take points round a circle of radius 1. Multiply each `x` by 20, and each `y` by 33.
#[test]
pub fn oval() {
    // The middle shape of this card is solid, with or without the outline that comes later.
    let card = card(&table_picture(), 2);
    let mut ink = marks(&card);
    ink.retain(|(x, _)| (64..116).contains(x));
    let name = format!("The middle shape of the {}", card_name(2));
    let Some([left, top, right, bottom]) = bounds(&ink) else { panic!("{name} is missing.") };
    let (width, height) = (right - left + 1, bottom - top + 1);
    assert!(
        (38..=50).contains(&width) && height.abs_diff(width + 26) <= 3,
        "{name} is {width} wide and {height} high. An oval that reaches 20 across from its middle, \
         and 33 down, is 40 by 66 without an outline."
    );
    let length = |row: &[Pixel]| row[row.len() - 1].0 - row[0].0 + 1;
    let percent =
        100 * ink.chunk_by(|a, b| a.1 == b.1).map(length).sum::<usize>() / (width * height);
    let why = cause(&[(
        (45..62).contains(&percent),
        "A diamond fills half. Is each point pushed out to the circle?",
    )]);
    assert!(
        (72..=84).contains(&percent),
        "{name} fills {percent}% of the box round it, where an oval fills 79%. {why}"
    );
}

/// an outline is closed, and lies half inside the edge and half outside
///
/// Each edge of an outline is a thin polygon, which reaches half the width to either side.
///
/// Give the edge's arrow a length of 1, turn it a quarter, and multiply it by half the width.
#[test]
pub fn outline() {
    let square = rectangle(8.0, 7.0, 24.0, 23.0);
    let (call, image) = stroked(&square, 4.0);
    // The ink on a line from the square's middle to each side: how much is inside, and outside.
    let ink = |pixel: &dyn Fn(usize) -> Pixel| {
        [0..8, 8..15].map(|steps| {
            steps.map(pixel).map(|(x, y)| image.share(x, y)).sum::<f32>().round() as u32
        })
    };
    let sides = [
        ink(&|i| (15 - i, 15)),
        ink(&|i| (16, 15 + i)),
        ink(&|i| (16 + i, 15)),
        ink(&|i| (16, 14 - i)),
    ];
    if let Some(side) = sides.iter().position(|&side| side != [2, 2]) {
        let (name, [inside, outside]) = (["left", "bottom", "right", "top"][side], sides[side]);
        let why = match sides[side] {
            [0, 0] if side == 3 => {
                "That is the edge from the last corner back to the first: the line is not closed."
            }
            [4, 4] => "It is twice as wide as it should be. Go half the width to each side.",
            [1, 1] => "It is half as wide as it should be. Is the width halved twice?",
            [0, 1..=4] | [1..=4, 0] => "It lies all on one side of the edge.",
            [8, 7] => "It is far too wide. Is the edge's arrow given a length of 1?",
            [8, _] => "The inside of the shape is filled too.",
            _ => "",
        };
        let message = format!(
            "After {call}, the {name} side has {inside} pixels of ink inside the edge and {outside} outside. There should be 2 and 2. {why}"
        );
        fail(&message, [&image, &pen_picture(&square, 4.0)], (16, 15), &square);
    }
    let mut tilted = vec![(13.0, 5.0), (26.0, 12.0), (19.0, 25.0), (6.0, 18.0)];
    expect_pen(&tilted, 5.0);
    tilted.reverse();
    expect_pen(&tilted, 3.0);
    expect_pen(&rectangle(-1.0, 1.0, 31.0, 40.0), 6.0);
}

/// an outline has no notch at a corner
///
/// Two thin rectangles that meet at an angle leave a wedge open on the outside.
///
/// Give each edge round ends, or fill a small circle at every corner.
#[test]
pub fn joins() {
    let corners = rectangle(8.0, 8.0, 24.0, 22.0);
    let (call, image) = stroked(&corners, 10.0);
    // Even a corner that is cut off straight covers this much.
    let is_at_a_corner = |x, y| corners.iter().any(|&corner| distance(corner, centre(x, y)) < 2.7);
    if let Some(&(x, y)) =
        image.find(&|x, y| is_at_a_corner(x, y) && image.share(x, y) < 0.7).first()
    {
        let message = format!(
            "After {call}, there is a notch at the corner by the pixel ({x}, {y}). Where two edges meet, something has to fill the wedge between their ends."
        );
        fail(&message, [&image, &pen_picture(&corners, 10.0)], (x, y), &corners);
    }
}

/// stripes take their share of each period, inside the shape
///
/// Stripes are a fill that leaves some rows out.
///
/// Keep a row if its number, `% period`, is less than `share * period`.
#[test]
pub fn stripes() {
    let (inside, beyond) = (rectangle(4.0, 3.0, 28.0, 27.0), rectangle(-5.0, -9.0, 40.0, 40.0));
    for (corners, period, share) in [
        (&inside, 8, 0.25),
        (&inside, 6, 0.5),
        (&inside, 6, 0.0),
        (&inside, 6, 1.0),
        (&beyond, 4, 0.25),
    ] {
        let call = format!("stripe with {corners:?}, a period of {period} and a share of {share}");
        let image = Image::drawn(&call, SIZE, &|frame| frame.stripe(corners, period, share, INK));
        let rows: Vec<f32> = (3..27).map(|y| image.share(15, y)).collect();
        let (is, should) = (rows[..period].iter().sum::<f32>(), share * period as f32);
        let is_level = image
            .find(&|x, y| (4..28).contains(&x) && image.at(x, y) != image.at(15, y))
            .is_empty();
        let repeats =
            |period: usize| (period..24).all(|y| (rows[y] - rows[y - period]).abs() < 0.05);
        let has = |count: f32| (is - count).abs() < 0.1;
        let why = cause(&[
            (
                !is_level,
                "The stripes are not level: ink changes along a row. It is y that decides.",
            ),
            (
                !repeats(period),
                "The pattern does not repeat after that many rows. A period is a stripe and a gap together.",
            ),
            (has(should), ""),
            (share == 0.0, "A share of 0 should draw nothing. Compare with <, and not <=."),
            (has(should + 1.0), "Each stripe has a row too many. Compare with <, and not <=."),
            (has(period as f32 - should), "The stripes and the gaps have changed places."),
            (
                corners == &beyond,
                "This shape begins above the frame. Mind that % of a negative number is negative.",
            ),
            (
                has(0.0),
                "Nothing is drawn. Is the share made a whole number before it is multiplied by the period?",
            ),
            (has(1.0), "Is the share multiplied by the period?"),
        ]);
        if !(is_level && repeats(period) && has(should)) {
            let is_ink = |x, y| {
                outside_by(corners, centre(x, y)) < 0.0
                    && (((y + period - 3) % period) as f32) < should
            };
            let expected = Image::new(SIZE, &|x, y| if is_ink(x, y) { INK } else { 0 });
            let message = format!(
                "After {call}, {is:.0} of the first {period} rows have ink. In every {period}, {should} should. {why}"
            );
            fail(&message, [&image, &expected], (15, 15), corners);
        }
    }
    let dart = [(2.0, 2.0), (16.0, 14.0), (30.0, 2.0), (16.0, 28.0)];
    let image = Image::drawn("stripe, on a shape with a dent", SIZE, &|frame| {
        frame.fill_rect(0, 0, 32, 30, 0x000080);
        frame.stripe(&dart, 4, 0.5, INK);
    });
    let stray =
        image.find(&|x, y| outside_by(&dart, centre(x, y)) > 0.75 && image.at(x, y) != 0x000080);
    assert!(
        stray.is_empty(),
        "stripe with {dart:?} colours the pixel {:?}, which is outside the shape.",
        stray[0]
    );
    let gaps = (15..23).filter(|&y| image.at(16, y) == 0x000080).count();
    assert!(gaps > 0, "stripe paints the gaps too. They should keep the colour that was there.");
}

/// each card has its outlines and its fill
///
/// Open, striped and solid are all stripes: with a share of 0, a third, and 1.
///
/// Draw the stripes, and then the outline. A third is `1.0 / 3.0`.
#[test]
pub fn faces() {
    let image = table_picture();
    (0..12).for_each(|place| expect_face(&image, place, Face::at(place)));
    expect_clear_felt(&image);
}

/// what earlier milestones asked still holds
///
/// A frame has to do all that it did in steps 1 and 2.
#[test]
pub fn earlier_milestones() {
    crate::pixel2::frame_parts();
}

/// All that the steps up to this one ask of a frame.
pub fn frame_parts() {
    earlier_milestones();
    outline();
    joins();
    stripes();
}

/// The call in words, and what it draws.
pub fn stroked(corners: &[Point], width: f32) -> (String, Image) {
    let call = format!("stroke with {corners:?} and a width of {width}");
    let image = Image::drawn(&call, SIZE, &|frame| frame.stroke(corners, width, INK));
    (call, image)
}

fn pen_picture(corners: &[Point], width: f32) -> Image {
    Image::new(SIZE, &|x, y| {
        if outside_by(corners, centre(x, y)).abs() < width / 2.0 { INK } else { 0 }
    })
}

fn expect_pen(corners: &[Point], width: f32) {
    let ((call, image), lines) = (stroked(corners, width), edges(corners).collect::<Vec<_>>());
    let is_inked = |x, y| image.share(x, y) > 0.5;
    let wrong =
        image.find(&|x, y| is_under_pen(&lines, width, centre(x, y)) == Some(!is_inked(x, y)));
    if let Some(&(x, y)) = wrong.first() {
        let has = if is_inked(x, y) {
            "has ink, but is off the line"
        } else {
            "is on the line, but has no ink"
        };
        let is_at_a_corner =
            |&(x, y): &Pixel| corners.iter().any(|&c| distance(c, centre(x, y)) < width);
        let why = cause(&[
            (
                !is_inked(x, y) && wrong.iter().all(is_at_a_corner),
                "Only the corners are wrong. Where two pieces overlap, they must not cancel.",
            ),
            (
                corners[0].0 != corners[1].0,
                "Upright and level edges are right. A quarter turn makes (x, y) into (-y, x), and an arrow's length is the square root of x * x + y * y.",
            ),
        ]);
        fail(
            &format!("After {call}, the pixel ({x}, {y}) {has}. {why}"),
            [&image, &pen_picture(corners, width)],
            (x, y),
            corners,
        );
    }
}
