//! Smooth edges.

use crate::filling::{Filled, WIDE};
use crate::geometry::{centre, distance, edges, outside_by, rectangle};
use crate::pictures::{INK, Image, cause, channels, fail, is_near, mix, wrong_colour};
use crate::pixel3::stroked;
use crate::signatures::blend;

/// blending mixes each channel by itself, and keeps its ends
///
/// Take each colour apart into red, green and blue: `colour >> 16 & 0xFF` is the red.
///
/// Each channel is `under + share * (over - under)`, as an `f32`. Round it, and shift it back.
#[test]
pub fn blending() {
    let pairs = [(0x1F4046, 0xC4A60A), (0xFFFDF7, 0x2436C4), (0, 0xFFFFFF), (0xFF00FF, 0x01FF00)];
    for share in [0.25, 0.7, 0.0, 1.0] {
        for (under, over) in pairs {
            let (is, should) = (blend(under, over, share), mix(under, over, share));
            let is_an_end = share == 0.0 || share == 1.0;
            let near = |colour: u32| is_near(is, colour, 2.0);
            let whole = under as f32 + share * (over as f32 - under as f32);
            let why = cause(&[
                (is == should.swap_bytes() >> 8 || is >> 24 != 0, ""),
                (
                    near(should) && is_an_end,
                    "The ends have to be exact. Round each channel, as `as` only cuts off.",
                ),
                (near(should), "Round once, at the end of each channel's sum."),
                (
                    near(mix(over, under, share)),
                    "It goes backwards: the share is how much there is of `over`.",
                ),
                (
                    near(whole as u32),
                    "The colours are mixed as whole numbers, so one channel spills into the next. Take them apart first.",
                ),
                (near(mix(0, over, share)), "It mixes with black, and leaves out `under`."),
                (near(should.swap_bytes() >> 8), "Red and blue have changed places."),
                (
                    is == under || is == over,
                    "Nothing is mixed. Is the share made a whole number too soon?",
                ),
            ]);
            let names = ["red", "green", "blue"];
            let wrong: Vec<&str> = (0..3)
                .filter(|&i| (channels(is)[i] - channels(should)[i]).abs() > 1.0)
                .map(|i| names[i])
                .collect();
            let seen = format!(
                "It is wrong in {}. Check the shift and the mask of each channel, and its sum.",
                wrong.join(" and ")
            );
            assert!(
                is_near(is, should, if is_an_end { 0.0 } else { 1.0 }),
                "blend({under:#08X}, {over:#08X}, {share:?}) {} {}",
                wrong_colour(is, should),
                if why.is_empty() && !wrong.is_empty() && is != should.swap_bytes() >> 8 {
                    &seen
                } else {
                    why
                }
            );
        }
    }
}

/// a pixel on an edge gets the share of it that is covered
///
/// Keep a list with a number for each pixel of a row. Each of four scanlines adds a quarter of the length that it has in that pixel.
///
/// Blend once, when all of a row's scanlines are in. Then set the list back to 0.
#[test]
pub fn coverage() {
    let mut errors = [0.0; 4];
    for share in [0.45, 0.08, 0.2, 0.33, 0.55, 0.67, 0.8, 0.92] {
        let corners = rectangle(4.0 - share, 3.0 - share, 11.0 + share, 8.0 + share);
        let filled = Filled::new(WIDE, &corners, "");
        let image = &filled.actual;
        let complain = |fault: String, at| -> ! {
            let expected =
                Image::new(WIDE, &|x, y| mix(0, INK, crate::geometry::coverage(&corners, x, y)));
            fail(
                &format!("After fill with {corners:.2?}, {fault}"),
                [image, &expected],
                at,
                &corners,
            )
        };
        // The first row has nothing before it, so it is right even if coverage is never wiped.
        let is_carried_down = share == 0.45
            && (image.share(7, 2) - share).abs() < 0.1
            && (0.6..0.8).contains(&image.share(3, 3));
        if is_carried_down && image.at(3, 4) != image.at(3, 3) {
            complain("the left edge grows stronger from row to row. The coverage is not wiped after each.".into(), (3, 4));
        }
        if image.at(7, 5) != INK {
            let why = cause(&[
                (
                    image.at(7, 5) > 0xFFFFFF,
                    "A channel has overflowed. Does the coverage go past 1? Divide it by the number of scanlines or points that you try in a pixel.",
                ),
                (
                    (0.62..0.71).contains(&image.share(7, 5)),
                    "That is what blending once for each scanline gives. Add up a pixel's coverage first, and blend once.",
                ),
                (
                    image.share(7, 5) < 0.99,
                    "Its coverage should add up to 1. Is every scanline or point counted, and divided by how many there are?",
                ),
                (
                    true,
                    "Does its coverage go past 1, as when it is not wiped after each row, or not divided?",
                ),
            ]);
            complain(
                format!(
                    "the pixel (7, 5) is wholly inside. It {} {why}",
                    wrong_colour(image.at(7, 5), INK)
                ),
                (7, 5),
            );
        }
        let sides = [("left", 3, 5), ("right", 11, 5), ("top", 7, 2), ("bottom", 7, 8)];
        let shares = sides.map(|(_, x, y)| image.share(x, y));
        let is_sharp = |side: usize| shares[side] == 0.0 || shares[side] == 1.0;
        let sharp = why_sharp();
        for (side, (name, x, y)) in sides.into_iter().enumerate() {
            let is = shares[side];
            errors[side] += (is - share) / 8.0;
            let is_wrong = |side: usize| (shares[side] - share).abs() > 0.18;
            let why = cause(&[
                (!image.is_smooth(), sharp),
                (
                    shares == [1.0; 4],
                    "Every edge is too strong. Is the coverage divided by the number of scanlines or points?",
                ),
                (
                    share == 0.45 && is_sharp(0) && is_sharp(1) && !is_wrong(2),
                    "Level edges are smooth, but upright ones are sharp. Count the part of a pixel at each end of a span.",
                ),
                (
                    share == 0.45 && is_sharp(2) && is_sharp(3) && !is_wrong(0),
                    "Upright edges are smooth, but level ones are sharp. Each row needs several scanlines, at different heights.",
                ),
                ((is + share - 1.0).abs() < 0.06, "That is the share that is outside."),
                (
                    !is_sharp(side) || share != 0.45,
                    "Do you try at least four scanlines, or four points each way, each in the middle of its part of the pixel?",
                ),
                (is == 0.0, "Is the last, partly covered pixel left out of the range?"),
            ]);
            if is_wrong(side) {
                complain(
                    format!(
                        "the pixel ({x}, {y}) on the {name} edge has {is:.2} of the ink, but {share} of it is covered. {why}"
                    ),
                    (x, y),
                );
            }
        }
        filled.expect_right("");
    }
    for (name, error) in ["left", "right", "top", "bottom"].into_iter().zip(errors) {
        assert!(
            error.abs() < 0.07,
            "On average, a pixel on a {name} edge is wrong by {error:+.2}. Put each scanline or point in the \
             middle of its part of the pixel: with four, at 1/8, 3/8, 5/8 and 7/8."
        );
    }
}

/// What to say if no pixel is partly inked. One that is mostly covered tells two causes apart.
fn why_sharp() -> &'static str {
    if Filled::new(WIDE, &rectangle(3.3, 2.0, 11.0, 8.0), "").actual.at(3, 5) == 0 {
        "Even a pixel that is mostly covered gets no ink. Is its coverage cut to a whole number? 11 / 16 is 0, so turn both into f32 before you divide."
    } else {
        "Every pixel is all ink or none, so the edges are still sharp. Give each pixel's coverage to `blend`, as a fraction."
    }
}

/// coverage adds up to area
///
/// Two spans can end in the same pixel, and one span can begin and end in it. Add the length that each has there.
#[test]
pub fn area() {
    let triangle = vec![(1.2, 1.1), (14.7, 4.2), (5.3, 10.9)];
    let slit = vec![
        (2.0, 1.0),
        (7.25, 1.0),
        (7.25, 9.0),
        (7.75, 9.0),
        (7.75, 1.0),
        (13.0, 1.0),
        (13.0, 11.0),
        (2.0, 11.0),
    ];
    for (corners, slack, remark) in [
        (triangle, 1.5, ""),
        (rectangle(5.25, 1.0, 5.75, 11.0), 1.8, ", where each span begins and ends in one pixel"),
        (slit, 1.8, ", where two spans of a scanline reach into one pixel"),
    ] {
        let filled = Filled::new(WIDE, &corners, remark);
        assert!(
            filled.actual.is_smooth(),
            "After fill with {corners:?}{remark}, no pixel is partly inked."
        );
        filled.expect_right("");
        let area = edges(&corners).map(|[a, b]| a.0 * b.1 - b.0 * a.1).sum::<f32>().abs() / 2.0;
        let ink: f32 = filled.actual.pixels.iter().map(|&pixel| channels(pixel)[0] / 255.0).sum();
        assert!(
            (ink - area).abs() < slack,
            "{corners:?} has an area of {area:.1}, but its ink adds up to {ink:.1} pixels."
        );
    }
}

/// an edge is blended over what was there
///
/// Read the pixel from the frame, and give it to `blend` as `under`.
#[test]
pub fn over_what_was_there() {
    let (under, corners) = (0x2060E0, [(1.2, 1.1), (14.7, 4.2), (5.3, 10.9)]);
    let on_black = Filled::new(WIDE, &corners, "").actual;
    assert!(on_black.is_smooth(), "No pixel is partly inked, so nothing is blended yet.");
    let image = Image::drawn("fill, over another colour", WIDE, &|frame| {
        frame.fill_rect(0, 0, 16, 12, under);
        frame.fill(&corners, INK);
    });
    let expected = Image::new(WIDE, &|x, y| mix(under, INK, on_black.share(x, y)));
    let slack = |x, y| if [0, INK].contains(&on_black.at(x, y)) { 1.0 } else { 4.0 };
    if let Some(&(x, y)) =
        image.find(&|x, y| !is_near(image.at(x, y), expected.at(x, y), slack(x, y))).first()
    {
        let why = cause(&[(
            image.at(x, y) == on_black.at(x, y),
            "It is blended with black, and not with the pixel that was there.",
        )]);
        let wrong = wrong_colour(image.at(x, y), expected.at(x, y));
        let message = format!(
            "After a triangle of {INK:#08X} is filled over {under:#08X}, the pixel ({x}, {y}) {wrong} {why}"
        );
        fail(&message, [&image, &expected], (x, y), &corners);
    }
}

/// stripes and outlines are smooth, and overlapping pieces add no ink
///
/// A pixel that two pieces cover by half is blended twice, and comes out at three quarters.
///
/// Gather the spans of all the pieces, merge those that overlap on a scanline, and paint once.
#[test]
pub fn stripes_and_outlines() {
    let corners = rectangle(3.5, 2.0, 12.5, 10.0);
    let image = Image::drawn("stripe", WIDE, &|frame| frame.stripe(&corners, 4, 0.5, INK));
    let [edge, middle] = [3, 7].map(|x| (2..10).map(|y| image.share(x, y)).sum::<f32>());
    let share = edge / middle.max(0.01);
    assert!(
        (share - 0.5).abs() < 0.18,
        "Where stripes end half way across a pixel, it has {share:.2} of their ink. stripe should be smooth too."
    );

    // Two pieces meet in the middle of the top side, whose rim lies half way down row 4.
    let corners = [(6.0, 8.0), (16.5, 8.0), (27.0, 8.0), (27.0, 24.0), (6.0, 24.0)];
    let (call, image) = stroked(&corners, 7.0);
    let is_a_gap = |x, y| {
        let at = centre(x, y);
        image.at(x, y) == 0
            && outside_by(&corners, at).abs() < 2.5
            && corners.iter().all(|&corner| distance(corner, at) > 4.0)
    };
    if let Some(&(x, y)) = image.find(&is_a_gap).first() {
        let is_ink = |x, y| outside_by(&corners, centre(x, y)).abs() < 3.5;
        let expected = Image::new(image.size(), &|x, y| if is_ink(x, y) { INK } else { 0 });
        let message = format!(
            "After {call}, the line has a gap: the pixel ({x}, {y}) has no ink. Is some lost where \
             pieces are merged? Sort the spans first. One may lie wholly inside another, so keep \
             the larger of their right ends."
        );
        fail(&message, [&image, &expected], (x, y), &corners);
    }
    let (plain, joint) = (image.share(11, 4), image.share(16, 4));
    assert!(
        (plain - 0.5).abs() < 0.18,
        "After {call}, the pixel (11, 4) is half covered, but has {plain:.2} of the ink. {}",
        cause(&[
            (!image.is_smooth(), "stroke should be smooth too."),
            (plain > 0.5, "Is it covered twice, or is the line too wide?"),
            (true, "Is a piece of the line lost, or is the line too thin?"),
        ])
    );
    let fault = if joint > plain + 0.12 {
        format!(
            "the pixel (16, 4), where two pieces overlap, has {joint:.2} of the ink, and others on that rim have {plain:.2}. Both pieces add their ink. Merge them before you blend."
        )
    } else if !is_near(image.at(16, 6), INK, 1.0) {
        format!(
            "there is a seam where two pieces meet. The pixel (16, 6) {}",
            wrong_colour(image.at(16, 6), INK)
        )
    } else {
        return;
    };
    let expected =
        Image::new(image.size(), &|x, y| image.at(if (12..21).contains(&x) { 11 } else { x }, y));
    fail(&format!("After {call}, {fault}"), [&image, &expected], (16, 4), &corners);
}

/// what earlier milestones asked still holds
///
/// A frame has to do all that it did in steps 1 to 3.
#[test]
pub fn earlier_milestones() {
    crate::pixel3::frame_parts();
}

/// All that the steps up to this one ask of a frame.
pub fn frame_parts() {
    blending();
    coverage();
    area();
    over_what_was_there();
    stripes_and_outlines();
    earlier_milestones();
}
