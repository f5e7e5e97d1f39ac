//! The diagrams of steps 1 to 3: the layout, the overlays and the stripes.

use set_by_step::raster::{Canvas, Point, Rect, Size, Text, circle, point};
use set_by_step::set::view::{CARD, INKS, OFFSETS, OUTLINE_WIDTH, POLYGONS, THEME};
use set_by_step::set::view::{draw_blank_card, overlay, place_rect, table_size};

use super::Figure;
use crate::figures::sketch::{LOUD, PLAIN, SKY, WIDTH, arrow, sheet};

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::diagram("steps-dimensions", sheet(400.0), draw_dimensions),
        Figure::diagram("steps-overlays", sheet(356.0), draw_overlays),
        Figure::diagram("steps-shares", sheet(236.0), draw_shares),
    ]
}

/// The top left of step 1's window, enlarged and measured.
fn draw_dimensions(canvas: &mut Canvas) {
    const ORIGIN: Point = point(70.0, 56.0);
    const ZOOM: f32 = 1.5;
    let [first, second] = [0, 1].map(|place| place_rect(place, 12));
    canvas.zoomed(ORIGIN, ZOOM, |canvas| {
        for place in [0, 1, 3, 4] {
            let rect = place_rect(place, 12);
            canvas.stroke(&rect.rounded(10.0), 2.0, THEME.paper);
            let name = point(rect.right() - 14.0, rect.y + 20.0);
            let style = Text::new(20.0 / ZOOM, THEME.quiet_text).right_aligned();
            canvas.text(&format!("place {place}"), name, style);
        }
    });
    arrow(canvas, ORIGIN, point(WIDTH - 20.0, ORIGIN.y), SKY);
    arrow(canvas, ORIGIN, point(ORIGIN.x, 384.0), SKY);
    let axis = Text::new(20.0, SKY).centred();
    canvas.text("(0, 0)", ORIGIN + point(0.0, -24.0), axis);
    canvas.text("x", point(WIDTH - 28.0, ORIGIN.y - 24.0), axis);
    canvas.text("y", point(ORIGIN.x - 24.0, 370.0), axis);

    let mut measure = |from: Point, to: Point, label: Point| {
        let ends = [from, to].map(|end| ORIGIN + end * ZOOM);
        canvas.line(&ends, 3.0, THEME.accent);
        for end in ends {
            canvas.fill(&circle(end, 4.0), THEME.accent);
        }
        let at = ends[0].towards(ends[1], 0.5) + label;
        canvas.text(&(to - from).length().to_string(), at, LOUD.centred());
    };
    measure(point(0.0, 60.0), point(first.x, 60.0), point(0.0, -18.0));
    measure(point(first.x, 100.0), point(first.right(), 100.0), point(0.0, -18.0));
    measure(point(first.right(), 60.0), point(second.x, 60.0), point(34.0, 0.0));
    measure(point(290.0, first.y), point(290.0, first.bottom()), point(28.0, 0.0));
}

/// One corner of one X on one card, as the sum of three arrows.
fn draw_overlays(canvas: &mut Canvas) {
    const PLACE: usize = 5;
    let (card, offset, corner) = (place_rect(PLACE, 9).centre(), OFFSETS[2][2], POLYGONS[1][2]);
    let pair = |p: Point| format!("({}, {})", p.x, p.y);
    let faint = THEME.quiet_text.faded(0.7);

    // Each overlay is drawn around its own (0, 0), as large as its third of the diagram allows.
    let mut panel = |middle: f32,
                     title: &str,
                     step: Point,
                     origin: Point,
                     zoom: f32,
                     draw: &dyn Fn(&mut Canvas)| {
        canvas.fill(
            &Rect::around(point(middle, 150.0), Size::new(216.0, 180.0)).rounded(10.0),
            THEME.well,
        );
        let origin = point(middle, 150.0) + origin * zoom;
        canvas.zoomed(origin, zoom, draw);
        arrow(canvas, origin, origin + step * zoom, THEME.accent);
        canvas.fill(&circle(origin, 5.0), THEME.accent);
        canvas.text(title, point(middle, 36.0), PLAIN.centred());
        canvas.text(&pair(step), point(middle, 266.0), LOUD.centred());
    };
    let table = table_size(3);
    let table_corner = point(table.width, table.height) * -0.5;
    panel(128.0, "card on the table", card, table_corner, 0.32, &|canvas| {
        for place in 0..9 {
            canvas.stroke(&place_rect(place, 9).rounded(10.0), 5.0, faint);
        }
    });
    let middle = Point::default();
    panel(360.0, "shape on the card", offset, middle, 1.1, &|canvas| {
        canvas.stroke(&Rect::around(middle, CARD).rounded(10.0), 1.5, faint);
        for &offset in OFFSETS[2] {
            canvas.stroke(&overlay(middle, offset, POLYGONS[1]), 1.5, faint.faded(0.6));
        }
    });
    panel(592.0, "corner in the shape", corner, middle, 2.4, &|canvas| {
        canvas.stroke(POLYGONS[1], 0.7, faint);
    });

    for x in [244.0, 476.0] {
        canvas.text("+", point(x, 266.0), PLAIN.centred());
    }
    let sum = overlay(card, offset, &[corner])[0];
    let result = format!("= {}, the corner in the window", pair(sum));
    canvas.text(&result, point(WIDTH / 2.0, 316.0), PLAIN.centred());
}

/// One shape, with ever more of each stripe inked.
fn draw_shares(canvas: &mut Canvas) {
    let names = [
        ("0", "open"),
        ("1/6", ""),
        ("1/3", "striped"),
        ("1/2", ""),
        ("2/3", ""),
        ("5/6", ""),
        ("1", "solid"),
    ];
    for (sixths, (share, name)) in names.into_iter().enumerate() {
        let centre = point(66.0 + 98.0 * sixths as f32, 92.0);
        draw_blank_card(canvas, Rect::around(centre, Size::new(88.0, 136.0)));
        canvas.zoomed(centre, 1.5, |canvas| {
            canvas.stripe(POLYGONS[0], 6.0, sixths as f32 / 6.0, INKS[2]);
            canvas.stroke(POLYGONS[0], OUTLINE_WIDTH, INKS[2]);
        });
        canvas.text(share, centre + point(0.0, 90.0), PLAIN.centred());
        canvas.text(name, centre + point(0.0, 118.0), LOUD.centred());
    }
}
