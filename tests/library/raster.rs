use std::f32::consts::PI;

use set_by_step::raster::{Canvas, Difference, Ink, Path, Point, Rect, Size, Text};
use set_by_step::raster::{circle, ellipse, point};
use set_by_step::stage::{Dice, Seed};

use set_by_step::testing::assert_picture;
use test_support::assert_same_picture;

const SIZE: Size = Size::new(100.0, 100.0);

fn drawn(scale: f32, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(SIZE, scale);
    draw(&mut canvas);
    canvas
}

/// Asserts that white ink on black adds up to `area` pixels, give or take `slack`.
#[track_caller]
fn assert_area(canvas: &Canvas, area: f32, slack: f32) {
    let inked = canvas.pixels().iter().map(|pixel| pixel & 0xFF).sum::<u32>() as f32 / 255.0;
    assert!((inked - area).abs() <= slack, "{inked} pixels are inked, not {area}");
}

fn random_point(dice: &mut Dice, from: f32, to: f32) -> Point {
    let mut number = || from + (to - from) * dice.roll(100_000) as f32 / 100_000.0;
    point(number(), number())
}

#[test]
fn a_polygons_coverage_adds_up_to_its_area_at_any_scale() {
    let mut dice = Dice::new(Seed(1));
    for scale in [0.3, 1.0, 1.7, 4.0].repeat(50) {
        let [a, b, c] = [(); 3].map(|()| random_point(&mut dice, 0.0, 100.0));
        let area = ((b - a).x * (c - a).y - (b - a).y * (c - a).x).abs() / 2.0;
        // Each pixel on the edge may be rounded by up to one level in 255.
        let canvas = drawn(scale, |canvas| canvas.fill(&[a, b, c], Ink::WHITE));
        assert_area(&canvas, area * scale * scale, 1.5 * scale);
    }
}

#[test]
fn curves_enclose_their_known_areas() {
    let disc = drawn(1.0, |canvas| canvas.fill(&circle(point(50.0, 50.0), 40.0), Ink::WHITE));
    assert_area(&disc, PI * 1600.0, 10.0);
    let oval = ellipse(40.0, 20.0).map(|corner| corner + point(50.0, 50.0));
    assert_area(&drawn(1.0, |canvas| canvas.fill(&oval, Ink::WHITE)), PI * 800.0, 6.0);
    let card = Rect::new(10.0, 10.0, 80.0, 60.0).rounded(10.0);
    assert_area(&drawn(1.0, |c| c.fill(&card, Ink::WHITE)), 4800.0 - (4.0 - PI) * 100.0, 3.0);
}

#[test]
fn a_contour_that_runs_the_other_way_is_a_hole() {
    let outer = Path::new(point(0.0, 0.0)).line_to(point(80.0, 0.0)).line_to(point(0.0, 80.0));
    let both = outer.move_to(point(9.0, 9.0)).line_to(point(9.0, 29.0)).line_to(point(29.0, 9.0));
    assert_area(&drawn(1.0, |canvas| canvas.fill(&both, Ink::WHITE)), 3200.0 - 200.0, 1.0);
}

#[test]
fn a_stroke_has_round_joins_and_ends_that_are_inked_once() {
    let square = Rect::new(20.3, 20.6, 50.0, 50.0);
    let area = 4.0 * 50.0 * 10.0 - (4.0 - PI) * 25.0;
    assert_area(&drawn(1.0, |canvas| canvas.stroke(&square, 10.0, Ink::WHITE)), area, 2.0);
    let faint = drawn(1.0, |canvas| canvas.stroke(&square, 10.0, Ink::WHITE.faded(0.5)));
    assert_eq!(faint.pixels().iter().max(), Some(&0x7F7F7F));

    let line = [point(20.0, 20.0), point(50.0, 60.0)];
    assert_area(&drawn(1.0, |c| c.line(&line, 10.0, Ink::WHITE)), 500.0 + PI * 25.0, 2.0);
}

#[test]
fn a_stroke_inks_what_is_near_its_line_and_nothing_else() {
    let distance = |p: Point, a: Point, b: Point| {
        let (along, to) = (b - a, p - a);
        let share = (to.x * along.x + to.y * along.y) / along.length().powi(2);
        (p - a.towards(b, share.clamp(0.0, 1.0))).length()
    };
    let mut dice = Dice::new(Seed(2));
    for _ in 0..100 {
        let corners = [(); 5].map(|()| random_point(&mut dice, -10.0, 110.0));
        let radius = 1.0 + dice.roll(20) as f32;
        let canvas = drawn(1.0, |canvas| canvas.stroke(&corners, 2.0 * radius, Ink::WHITE));
        for (i, &pixel) in canvas.pixels().iter().enumerate() {
            let p = point((i % 100) as f32 + 0.5, (i / 100) as f32 + 0.5);
            let edges = (0..5).map(|n| distance(p, corners[n], corners[(n + 1) % 5]));
            let beyond = edges.fold(f32::MAX, f32::min) - radius;
            assert!(beyond > -1.0 || pixel == 0xFFFFFF, "a gap at {p:?} in {corners:?}");
            assert!(beyond < 1.0 || pixel == 0, "a spike at {p:?} in {corners:?}");
        }
    }
}

#[test]
fn stripes_ink_their_share_of_a_shape() {
    let square = Rect::new(10.0, 10.0, 60.0, 60.0);
    for share in [0.0, 0.25, 0.5, 1.0] {
        let canvas = drawn(1.0, |canvas| canvas.stripe(&square, 6.0, share, Ink::WHITE));
        assert_area(&canvas, 3600.0 * share, 3.0);
    }
}

#[test]
fn a_clipped_shape_is_that_part_of_the_whole_shape() {
    let mut dice = Dice::new(Seed(3));
    for _ in 0..100 {
        let corners = [(); 4].map(|()| random_point(&mut dice, -100.0, 200.0));
        let draw = |canvas: &mut Canvas| {
            canvas.stripe(&corners, 5.0, 0.6, Ink::WHITE);
            canvas.stroke(&corners, 4.0, Ink::rgb(0x808080));
        };
        let mut whole = Canvas::new(Size::new(320.0, 320.0), 1.0);
        whole.zoomed(point(110.0, 110.0), 1.0, draw);
        for (i, pixel) in drawn(1.0, draw).pixels().iter().enumerate() {
            let expected = whole.pixels()[(110 + i / 100) * 320 + 110 + i % 100];
            assert!((pixel & 0xFF).abs_diff(expected & 0xFF) <= 3, "{corners:?}");
        }
    }
}

#[test]
fn empty_and_meaningless_geometry_draws_nothing() {
    let with = |x: f32| vec![point(10.0, 10.0), point(x, 50.0), point(10.0, 90.0)];
    let canvas = drawn(1.0, |canvas| {
        for shape in [vec![], vec![point(5.0, 5.0)], with(f32::NAN), with(f32::INFINITY)] {
            canvas.fill(&shape, Ink::WHITE);
            canvas.stroke(&shape, 3.0, Ink::WHITE);
        }
        for nothing in [0.0, -1.0, f32::NAN] {
            canvas.stroke(&with(80.0), nothing, Ink::WHITE);
            canvas.stripe(&with(80.0), 5.0, nothing, Ink::WHITE);
        }
    });
    assert_area(&canvas, 0.0, 0.0);
}

#[test]
fn a_huge_shape_covers_the_canvas() {
    for far in [1e4, 1e9, 1e30] {
        let triangle = [point(-far, -far), point(3.0 * far, -far), point(-far, 3.0 * far)];
        assert_area(&drawn(1.0, |canvas| canvas.fill(&triangle, Ink::WHITE)), 10_000.0, 0.0);
    }
}

#[test]
fn wild_numbers_leave_no_trace_in_the_next_shape() {
    const WILD: [f32; 12] =
        [0.0, -0.0, 1e-40, 0.5, 50.0, 100.0, -7.0, 1e7, -1e20, f32::MAX, f32::INFINITY, f32::NAN];
    let mut dice = Dice::new(Seed(4));
    let mut wild = || WILD[dice.roll(WILD.len())];
    let mut canvas = Canvas::new(SIZE, 1.0);
    for _ in 0..3_000 {
        let corners = [(); 3].map(|()| point(wild(), wild()));
        canvas.stripe(&corners, wild(), wild(), Ink::WHITE.faded(wild()));
        canvas.line(&corners, wild(), Ink::WHITE);
        canvas.stroke(
            &Rect::new(wild(), wild(), wild(), wild()).rounded(wild()),
            wild(),
            Ink::WHITE,
        );
        canvas.text("g\u{0}語", corners[0], Text::new(wild(), Ink::WHITE).bold());
    }
    canvas.clear(Ink::BLACK);
    canvas.fill(&Rect::new(1.0, 1.0, 97.0, 98.0), Ink::WHITE);
    assert_area(&canvas, 97.0 * 98.0, 0.0);
}

fn draw_sampler(canvas: &mut Canvas) {
    canvas.clear(Ink::WHITE);
    let wave = Path::new(point(8.0, 30.0)).curve_to(
        point(40.0, -20.0),
        point(50.0, 70.0),
        point(92.0, 10.0),
    );
    canvas.line(&wave, 4.0, Ink::rgb(0x2436C4));
    let zigzag = [point(8.0, 70.0), point(20.0, 42.0), point(24.0, 70.0), point(44.0, 46.0)];
    canvas.line(&zigzag, 6.0, Ink::BLACK.faded(0.5));
    canvas.stripe(&circle(point(68.0, 55.0), 16.0), 4.0, 0.5, Ink::rgb(0xC42B0A));
    canvas.fill(&Rect::new(70.0, 50.0, 40.0, 20.0).rounded(6.0), Ink::rgb(0x0FA67A).faded(0.6));
    canvas.text("Sé 81", point(48.0, 86.0), Text::new(14.0, Ink::BLACK).right_aligned());
    canvas.text("Bold", point(54.0, 86.0), Text::new(14.0, Ink::BLACK).bold());
}

#[test]
fn the_sampler_is_unchanged() {
    assert_picture!("raster-sampler", &drawn(4.0, draw_sampler));
}

#[test]
fn remembered_masks_give_the_same_pixels_as_fresh_ones() {
    let twice = drawn(2.5, |canvas| (0..2).for_each(|_| draw_sampler(canvas)));
    assert_same_picture("raster-cache", &twice, &drawn(2.5, draw_sampler));
}

#[test]
fn centred_text_has_equal_margins() {
    let style = Text::new(30.0, Ink::WHITE).centred();
    let canvas = drawn(1.0, |canvas| canvas.text("HOH", point(50.0, 50.0), style));
    let inked = || (0..10_000).filter(|&i| canvas.pixels()[i] != 0);
    for coordinate in [|i: usize| i % 100, |i: usize| i / 100] {
        let (low, high) = (inked().map(coordinate).min(), inked().map(coordinate).max());
        assert!((low.unwrap() + high.unwrap()).abs_diff(99) <= 1);
    }
}

#[test]
fn wrapping_fills_each_line_as_far_as_it_will_go() {
    let (style, mut dice) = (Text::new(14.0, Ink::WHITE).bold(), Dice::new(Seed(5)));
    let words: Vec<String> =
        (0..2_000).map(|_| "Wié"[dice.roll(3)..].repeat(1 + dice.roll(5))).collect();
    for width in [0.0, 90.0, style.width(&words[..9].join(" ")), f32::INFINITY] {
        let lines = style.wrap(&words.join(" \n"), width);
        assert_eq!(lines.join(" "), words.join(" "));
        assert!(lines.iter().all(|line| style.width(line) <= width || !line.contains(' ')));
        for pair in lines.windows(2) {
            let next = pair[1].split(' ').next().unwrap();
            assert!(style.width(&format!("{} {next}", pair[0])) > width);
        }
    }
}

#[test]
fn a_canvas_knows_its_smallest_text_until_it_is_cleared() {
    let write = |canvas: &mut Canvas, words: &str, size: f32| {
        canvas.text(words, point(0.0, 0.0), Text::new(size, Ink::WHITE));
    };
    let mut canvas = drawn(2.0, |canvas| {
        write(canvas, "a", 14.0);
        canvas.zoomed(point(0.0, 0.0), 0.5, |canvas| write(canvas, "b", 20.0));
        write(canvas, "c", 12.0);
        write(canvas, "", 1.0);
    });
    assert_eq!(canvas.smallest_text(), Some(20.0));
    canvas.clear(Ink::BLACK);
    assert_eq!(canvas.smallest_text(), None);
}

#[test]
fn a_png_reads_back_as_the_same_picture() {
    let picture = drawn(1.0, draw_sampler);
    assert_same_picture("raster-png", &Canvas::from_png(&picture.to_png()).unwrap(), &picture);
    assert!(Canvas::from_png(b"not a picture").is_none());
}

#[test]
fn a_difference_says_where_it_is() {
    let blank = drawn(1.0, |_| {});
    let marked = drawn(1.0, |c| c.fill(&Rect::new(10.0, 20.0, 3.0, 2.0), Ink::rgb(0x000005)));
    let sentence = Difference::between(&marked, &blank, 4).unwrap().to_string();
    assert_eq!(sentence, "6 pixels differ, from x 10 to 12 and y 20 to 21.");
    assert!(Difference::between(&marked, &blank, 5).is_none());
    let sentence = Difference::between(&drawn(2.0, |_| {}), &blank, 0).unwrap().to_string();
    assert_eq!(sentence, "The picture is 200 by 200 pixels, but should be 100 by 100.");
}

/// A black canvas of one row, after `pixels` have been drawn across it from `left` to `right`.
fn stretched(pixels: &[u32], left: f32, right: f32) -> Vec<u32> {
    let mut canvas = Canvas::new(Size::new(4.0, 1.0), 1.0);
    let place = Rect::new(left, 0.0, right - left, 1.0);
    canvas.picture(&Canvas::from_pixels(pixels.len(), pixels), place);
    canvas.pixels().to_vec()
}

#[test]
fn a_picture_is_copied_stretched_averaged_mirrored_and_clipped() {
    assert_eq!(stretched(&[1, 2, 0xFF00_0003], 1.0, 4.0), [0, 1, 2, 3]);
    assert_eq!(stretched(&[1, 2, 3], -1.0, 2.0), [2, 3, 0, 0]);
    assert_eq!(stretched(&[1, 2, 3], 3.0, 6.0), [0, 0, 0, 1]);
    assert_eq!(stretched(&[1, 2], 4.0, 0.0), [2, 2, 1, 1]);
    assert_eq!(stretched(&[0x200040, 0x40FF00], 0.0, 3.0), [0x200040, 0x308020, 0x40FF00, 0]);
    assert_eq!(stretched(&[0xFFFFFF; 999], 0.0, 1.0), [0xFFFFFF, 0, 0, 0]);
    for (left, right) in [(f32::NAN, 2.0), (0.0, f32::INFINITY), (9.0, 11.0), (2.0, 2.0)] {
        assert_eq!(stretched(&[1, 2], left, right), [0; 4]);
    }
    assert_eq!(stretched(&[7], -1e30, 1e30), [7; 4]);
}

#[test]
fn a_picture_follows_the_view_and_is_logged() {
    let picture = Canvas::from_pixels(1, &[10, 30]);
    let draw = |canvas: &mut Canvas| canvas.picture(&picture, Rect::new(1.0, 0.0, 1.0, 1.5));
    let mut canvas = Canvas::new(Size::new(2.0, 1.5), 2.0);
    let log = canvas.logged(usize::MAX, draw);
    assert_eq!(canvas.pixels(), [0, 0, 10, 10, 0, 0, 20, 20, 0, 0, 30, 30]);
    assert_eq!(log.owners, [0, 0, 1, 1].repeat(3));
    assert_eq!(log.calls[0].bounds(), Some(Rect::new(2.0, 0.0, 2.0, 3.0)));
}

#[test]
fn what_is_transparent_in_a_png_shows_what_is_under_it() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(&[255, 0, 0, 255, 0, 0, 0, 255, 0][..]);
    encoder.set_trns(&[255, 128, 0][..]);
    encoder.write_header().unwrap().write_image_data(&[0, 1, 2]).unwrap();

    let mut canvas = Canvas::from_pixels(3, &[0x0000FF; 3]);
    canvas.picture(&Canvas::from_png(&file).unwrap(), canvas.bounds());
    assert_eq!(canvas.pixels(), [0xFF0000, 0x80007F, 0x0000FF]);
}

#[test]
#[should_panic(expected = "5 pixels do not make whole rows of 2")]
fn pixels_that_make_no_whole_rows_are_refused() {
    Canvas::from_pixels(2, &[0; 5]);
}
