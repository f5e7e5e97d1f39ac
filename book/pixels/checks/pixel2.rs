//! Polygons.

use crate::faces::{Face, Fill, Shape, expect_face};
use crate::filling::{Filled, WIDE};
use crate::geometry::{centre, contains, outside_by, rectangle};
use crate::pictures::{INK, Image, bounds, cause, fail, wrong_colour};
use crate::signatures::Point;
use crate::table::{card, expect_clear_felt, expect_layout, table_picture};

/// a pixel is filled if its centre is inside
///
/// The centre of the pixel in column `x` is at `x + 0.5`, and the scanline of row `y` at `y + 0.5`.
///
/// The first pixel whose centre is at or after `start` is `(start - 0.5).ceil()`. The same sum gives where the range ends.
#[test]
pub fn centres() {
    // Between them, these two tell rounding down, rounding up and a range of the wrong length apart.
    let both = [rectangle(3.25, 2.25, 10.25, 7.25), rectangle(3.75, 2.75, 10.75, 7.75)];
    let both = both.map(|corners| Filled::new(WIDE, &corners, ""));
    let middle = both[0].actual.at(6, 5);
    assert!(
        middle == 0 || middle == INK,
        "A pixel in the middle of a polygon {}",
        wrong_colour(middle, INK)
    );
    let off = |filled: &Filled, side: usize| {
        let [is, should] = [&filled.actual, &filled.expected].map(|image| bounds(&image.inked()));
        Some(is?[side] as i32 - should?[side] as i32)
    };
    let mut causes: Vec<(&str, Vec<&str>)> = Vec::new();
    for (side, name) in ["left", "top", "right", "bottom"].into_iter().enumerate() {
        let why = match (off(&both[0], side), off(&both[1], side)) {
            _ if both[0].actual.is_smooth() => continue,
            (Some(0), Some(-1)) => {
                "the edge is rounded down, as by `as` or `floor`. A pixel counts if its centre, at a half, is inside"
            }
            (Some(1), Some(0)) => {
                "the edge is rounded up, as if a pixel's centre were at a whole number. It is at a half"
            }
            (Some(1), Some(1)) if side >= 2 => {
                "there is always a pixel too many, as when a range has `..=` for `..`"
            }
            (Some(1), Some(1)) => {
                "it always begins a pixel late. Is the half added where it should be taken away?"
            }
            (Some(-1), Some(-1)) if side >= 2 => {
                "it always stops a pixel short. `..` already leaves out its end"
            }
            (Some(-1), Some(-1)) => {
                "it always begins a pixel early, as when `floor` stands for `ceil`"
            }
            _ => continue,
        };
        match causes.iter_mut().find(|(other, _)| *other == why) {
            Some((_, sides)) => sides.push(name),
            None => causes.push((why, vec![name])),
        }
    }
    let sentence = |(why, sides): &(&str, Vec<&str>)| match sides.len() {
        4 => format!("On every side, {why}. "),
        _ => format!("At the {}, {why}. ", sides.join(" and ")),
    };
    let mut why: String = causes.iter().map(sentence).collect::<String>().replace("?.", "?");
    if both[0].actual.inked().is_empty() && Filled::new(WIDE, &REVERSED, "").wrong.is_empty() {
        why = "It works when the corners go round the other way, and has to for both.".into();
    }
    both.iter().for_each(|filled| filled.expect_right(&why));
}

/// A rectangle whose right side is listed before its left.
const REVERSED: [Point; 4] = [(10.0, 2.0), (10.0, 7.0), (3.0, 7.0), (3.0, 2.0)];

/// the corners may start anywhere, and go round either way
///
/// A polygon has as many edges as corners: the last leads back to the first.
///
/// The edges give their crossings in any order. Sort them from left to right before you pair them.
#[test]
pub fn any_order() {
    Filled::new(WIDE, &REVERSED, ", whose right side is listed before its left").expect_right(
        "A rectangle listed the other way round is right. If you pair crossings, sort them from left to right first.",
    );
    let mut corners = rectangle(3.0, 2.0, 10.0, 7.0);
    corners.rotate_right(1);
    Filled::new(WIDE, &corners, ", whose right side is the edge from the last corner back to the first. That closing edge is easily left out").expect_right(
        "The same rectangle is right when its closing edge is level, and so crosses no scanline.",
    );
}

/// slanting edges and dents are followed
///
/// A scanline at `y` has gone `(y - from.y) / (to.y - from.y)` of the way along an edge. It crosses as far along in `x`.
///
/// A scanline can cross four edges. Fill from the first crossing to the second, and from the third to the fourth.
#[test]
pub fn slants_and_dents() {
    let mut triangle = [(1.2, 1.1), (14.7, 4.2), (5.3, 10.9)];
    for _ in 0..2 {
        let filled = Filled::new(WIDE, &triangle, "");
        let fits = |down: f32| {
            let is_in = |x, y| contains(&triangle, (centre(x, y).0, centre(x, y).1 + down));
            // The rows at the corners may go either way.
            let misfits = filled.actual.find(&|x, y| is_in(x, y) != (filled.actual.at(x, y) != 0));
            filled.wrong.len() > 4 && misfits.iter().all(|(_, y)| [0, 1, 4, 10, 11].contains(y))
        };
        filled.expect_right(cause(&[
            (fits(-0.5) || fits(0.5), "The crossings are those of the rim of each row. Its scanline is at y + 0.5."),
            (true, "Upright edges are right, so look at how you find the x at which a slanting edge crosses a scanline."),
        ]));
        triangle.reverse();
    }
    let mut crown =
        [(1.2, 1.1), (4.6, 7.2), (7.9, 1.3), (11.1, 7.8), (14.8, 0.9), (13.7, 10.8), (2.1, 10.7)];
    for _ in 0..2 {
        let filled = Filled::new(WIDE, &crown, ", which has dents");
        filled.expect_right(cause(&[
            (filled.all_wrong(&|pixel| filled.is_extra(pixel)), "The dents are filled in. Fill from the first crossing to the second and from the third to the fourth, but not between the pairs."),
            (filled.all_wrong(&|(x, y)| y < 8 && !filled.is_extra((x, y))), "Parts are missing beside the dents. A scanline can cross more than two edges, and every pair counts."),
        ]));
        crown.reverse();
    }
}

/// a corner on a scanline counts once, and a shared edge has no gap and no overlap
///
/// Let every range include its start and leave out its end, both down and across.
///
/// An edge crosses the scanline at `y` if `top <= y && y < bottom`. Then a level edge crosses none.
#[test]
pub fn shared_edges() {
    let diamond = [(8.2, 1.5), (14.2, 5.5), (8.2, 10.5), (2.2, 4.5)];
    let stair = [(2.2, 1.5), (7.2, 1.5), (7.2, 5.5), (13.2, 5.5), (13.2, 9.5), (2.2, 9.5)];
    let remark = ". Its corners lie exactly on scanlines, where an edge should count at one of its ends, and not at both or neither";
    for corners in [&diamond[..], &stair] {
        let filled = Filled::new(WIDE, corners, remark);
        let is_at_a_corner =
            filled.all_wrong(&|(x, y)| corners.iter().any(|c| c.1 == centre(x, y).1));
        filled.expect_right(cause(&[(
            is_at_a_corner,
            "Only rows with a corner are wrong, so a corner is counted twice, or not at all.",
        )]));
    }
    let [a, b, c, d] = [(2.0, 2.0), (10.0, 2.0), (10.0, 10.0), (2.0, 10.0)];
    for (edge, one, other) in [
        ("an upright", rectangle(2.0, 2.0, 5.5, 10.0), rectangle(5.5, 2.0, 10.0, 10.0)),
        ("a level", rectangle(2.0, 2.0, 10.0, 6.5), rectangle(2.0, 6.5, 10.0, 10.0)),
        ("a slanting", vec![a, b, c], vec![a, c, d]),
    ] {
        let [first, second] = [&one, &other].map(|corners| Filled::new(WIDE, corners, "").actual);
        let sum = |x, y| first.share(x, y) + second.share(x, y);
        let is_in = |x, y| contains(&[a, b, c, d], centre(x, y));
        let wrong = first.find(&|x, y| is_in(x, y) && (sum(x, y) - 1.0).abs() > 0.1);
        if let Some(&(x, y)) = wrong.first() {
            let fault = if sum(x, y) > 1.0 {
                "Both colour it, so they overlap"
            } else {
                "They leave a gap there"
            };
            let message = format!(
                "{one:?} and {other:?} share {edge} edge, through the centre of the pixel ({x}, {y}). {fault}. \
                 A centre on an edge belongs to one side: compare with <= at one end of a range, and < at the other."
            );
            let square = Image::new(WIDE, &|x, y| if is_in(x, y) { INK } else { 0 });
            let marked = if sum(x, y) > 1.0 { 0xFFFFFF } else { 0 };
            let both = Image::new(WIDE, &|x, y| {
                if wrong.contains(&(x, y)) { marked } else { square.at(x, y) }
            });
            fail(&message, [&both, &square], (x, y), &one);
        }
    }
}

/// a polygon is clipped, and fewer than three corners draw nothing
///
/// Find the crossings from the corners as they are. Clip only the rows and the columns that you colour.
///
/// Clamp both ends of each range, from 0 to the frame's size, before you use `as usize`.
#[test]
pub fn clipping() {
    for size in [WIDE, (12, 16)] {
        let (w, h) = (size.0 as f32, size.1 as f32);
        for (place, x, y) in [
            ("past the right edge", w - 1.0, 6.0),
            ("past the bottom edge", 6.0, h - 1.0),
            ("past the left edge", 1.0, 6.0),
            ("past the top edge", 6.0, 1.0),
            ("wholly to the right", w + 9.0, 6.0),
            ("wholly below", 6.0, h + 9.0),
            ("wholly to the left", -9.0, 6.0),
            ("wholly above", 6.0, -9.0),
        ] {
            let corners = [(x - 4.25, y - 3.75), (x + 4.75, y - 1.25), (x - 0.75, y + 4.25)];
            let filled =
                Filled::new(size, &corners, &format!(". It lies {place}, and has to be clipped"));
            let is_far = |(x, y)| outside_by(&corners, centre(x, y)) > 3.0;
            let is_missing = filled.all_wrong(&|pixel| !filled.is_extra(pixel));
            let is_at_the_rim =
                filled.all_wrong(&|(x, y)| x == 0 || y == 0 || x + 1 == size.0 || y + 1 == size.1);
            filled.expect_right(cause(&[
                (is_at_the_rim && is_missing, "Only the frame's outermost pixels are missing. Clip a range from 0 to the size itself, as it stops before its end."),
                (is_at_the_rim, "Only the frame's outermost pixels are wrong. Leave out what is outside, and do not move it to the edge."),
                (filled.wrong.iter().any(|&pixel| is_far(pixel)), "There is ink far from the polygon, as when a row wraps round to the next. Clip the columns, and not only the index."),
                (is_missing, "All that is inside the frame should be drawn. Clip x to the width and y to the height, before you convert to usize, and do not move the corners."),
            ]));
        }
        Filled::new(size, &rectangle(-40.0, -40.0, 60.0, 60.0), ". It passes every edge")
            .expect_right("");
    }
    for count in 0..3 {
        let corners = &[(2.25, 1.25), (12.25, 9.75)][..count];
        let call = format!("fill with {corners:?}. Fewer than three corners should draw nothing");
        let image = Image::drawn(&call, WIDE, &|frame| frame.fill(corners, INK));
        assert!(image.inked().is_empty(), "Something is drawn by {call}.");
    }
}

/// each card has its shapes
///
/// A shape's corners are given from its middle. Add to each the place where that middle goes.
///
/// Of `count` shapes, number `i` lies `52.0 * i - 26.0 * (count - 1)` to the right of the card's middle.
#[test]
pub fn shapes() {
    let image = table_picture();
    expect_layout(&image);
    for place in 0..12 {
        let mut face = Face::at(place);
        face.fill = Fill::Plain;
        // Whoever has gone on to the oval may keep it.
        if face.shape == Shape::Oval && face.misfits(&card(&image, place)).next().is_some() {
            face.shape = Shape::Diamond;
        }
        expect_face(&image, place, face);
    }
    expect_clear_felt(&image);
}

/// what earlier milestones asked still holds
///
/// A frame has to do all that it did in step 1.
#[test]
pub fn earlier_milestones() {
    crate::pixel1::frame_parts();
}

/// All that the steps up to this one ask of a frame.
pub fn frame_parts() {
    earlier_milestones();
    centres();
    any_order();
    slants_and_dents();
    shared_edges();
    clipping();
}
