//! The rasterizer under a magnifying glass. Every number here is read from pixels that it drew.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, point};
use set_by_step::set::view::{POLYGONS, THEME};

use crate::figures::Figure;
use crate::figures::sketch::{LOUD, PLAIN, QUIET, SKY, sheet};

const GRID: Size = Size::new(8.0, 4.0);
const TRIANGLE: [Point; 3] = [point(2.0, 0.0), point(8.0, 4.0), point(0.0, 4.0)];
/// The side of a magnified pixel.
const CELL: f32 = 68.0;
const LEFT: f32 = 150.0;

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::diagram("behind-coverage", sheet(312.0), draw_coverage),
        Figure::diagram("behind-changes", sheet(190.0), draw_changes),
        Figure::diagram("behind-styles", sheet(230.0), draw_styles),
    ]
}

/// How much of each pixel the triangle covers, in per cent, row by row.
fn coverage() -> Vec<Vec<i32>> {
    let mut small = Canvas::new(GRID, 1.0);
    small.fill(&TRIANGLE, Ink::WHITE);
    let percent = |pixel: &u32| ((pixel & 0xFF) as f32 / 2.55).round() as i32;
    small.pixels().chunks(small.width()).map(|row| row.iter().map(percent).collect()).collect()
}

fn draw_row(canvas: &mut Canvas, top: f32, row: &[i32]) {
    for (column, &percent) in row.iter().enumerate() {
        let cell = Rect::new(LEFT + column as f32 * CELL, top, CELL, CELL).grown(-1.0);
        canvas.fill(&cell, THEME.well);
        canvas.fill(&cell, SKY.faded(percent as f32 / 100.0));
    }
}

fn write_row(canvas: &mut Canvas, top: f32, row: &[i32]) {
    for (column, &percent) in row.iter().enumerate() {
        let style = if percent > 50 { Text::new(20.0, Ink::BLACK) } else { PLAIN };
        let middle = point(LEFT + (column as f32 + 0.5) * CELL, top + CELL / 2.0);
        canvas.text(&percent.to_string(), middle, style.centred());
    }
}

fn draw_coverage(canvas: &mut Canvas) {
    let rows = coverage();
    let top = |row: usize| 20.0 + row as f32 * CELL;
    for (i, row) in rows.iter().enumerate() {
        draw_row(canvas, top(i), row);
        canvas.text(&format!("row {i}"), point(24.0, top(i) + CELL / 2.0), QUIET);
    }
    canvas.stroke(&TRIANGLE.map(|p| p * CELL + point(LEFT, top(0))), 2.0, THEME.accent);
    for (i, row) in rows.iter().enumerate() {
        write_row(canvas, top(i), row);
    }
}

fn draw_changes(canvas: &mut Canvas) {
    let row = &coverage()[2];
    canvas.text("change", point(24.0, 50.0), QUIET);
    for (column, (before, now)) in [0].iter().chain(row).zip(row).enumerate() {
        let middle = point(LEFT + (column as f32 + 0.5) * CELL, 50.0);
        match now - before {
            0 => canvas.text("0", middle, QUIET.centred()),
            change => canvas.text(&format!("{change:+}"), middle, LOUD.centred()),
        }
    }
    canvas.text("sum so far", point(24.0, 90.0 + CELL / 2.0), QUIET);
    draw_row(canvas, 90.0, row);
    write_row(canvas, 90.0, row);
}

fn draw_styles(canvas: &mut Canvas) {
    type Style = (&'static str, fn(&mut Canvas, &[Point]));
    let styles: [Style; 4] = [
        ("fill", |canvas, shape| canvas.fill(shape, SKY)),
        ("stroke", |canvas, shape| canvas.stroke(shape, 4.0, SKY)),
        ("line", |canvas, shape| canvas.line(shape, 4.0, SKY)),
        ("stripe", |canvas, shape| canvas.stripe(shape, 6.0, 1.0 / 3.0, SKY)),
    ];
    for (i, (name, draw)) in styles.into_iter().enumerate() {
        let x = 105.0 + 170.0 * i as f32;
        canvas.zoomed(point(x, 96.0), 2.2, |canvas| draw(canvas, POLYGONS[1]));
        canvas.text(name, point(x, 200.0), PLAIN.centred());
    }
}
