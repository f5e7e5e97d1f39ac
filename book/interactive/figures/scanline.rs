//! A scanline, on its way down an X.

use std::ops::Range;

use set_by_step::raster::{Canvas, Point, Rect, circle, point};
use set_by_step::set::view::{POLYGONS, THEME};
use set_by_step::stage::Key;

use super::{Figure, Line, WARNING, line};

const COLUMNS: usize = 18;
const ROWS: usize = 13;
/// The side of one large pixel.
const CELL: f32 = 20.0;

/// The row that it passes through.
pub struct Scanline(usize);

/// The X, measured in large pixels. Two of its corners lie on the middle scanline.
fn corners() -> Vec<Point> {
    POLYGONS[1].iter().map(|at| point(9.0 + 0.38 * at.x, 6.5 + 0.19 * at.y)).collect()
}

fn crossings(row: usize) -> Vec<f32> {
    let (corners, y) = (corners(), row as f32 + 0.5);
    let mut crossings = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if (from.y.min(to.y)..from.y.max(to.y)).contains(&y) {
            crossings.push(from.towards(to, (y - from.y) / (to.y - from.y)).x);
        }
    }
    crossings.sort_by(f32::total_cmp);
    crossings
}

fn spans(row: usize) -> Vec<Range<usize>> {
    let first_centre = |x: f32| (x - 0.5).ceil() as usize;
    crossings(row).chunks(2).map(|pair| first_centre(pair[0])..first_centre(pair[1])).collect()
}

impl Scanline {
    pub fn new() -> Scanline {
        Scanline(2)
    }
}

impl Figure for Scanline {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        vec![("Up", Key::Up), ("Down", Key::Down)]
    }

    fn press(&mut self, key: Key) {
        self.0 = (self.0 + if key == Key::Up { ROWS - 1 } else { 1 }) % ROWS;
    }

    fn tap(&mut self, at: Point) {
        self.0 = ((at.y / CELL) as usize).min(ROWS - 1);
    }

    fn draw(&self, canvas: &mut Canvas) {
        for row in 0..ROWS {
            let spans = spans(row);
            for column in 0..COLUMNS {
                let is_filled = row <= self.0 && spans.iter().any(|span| span.contains(&column));
                let ink = match is_filled {
                    true if row == self.0 => THEME.accent,
                    true => THEME.paper_text,
                    false => THEME.well,
                };
                let cell = Rect::new(column as f32 * CELL, row as f32 * CELL, CELL, CELL);
                canvas.fill(&cell.grown(-1.0), ink);
            }
        }
        let outline: Vec<Point> = corners().into_iter().map(|corner| corner * CELL).collect();
        canvas.stroke(&outline, 1.5, THEME.text);

        let on_the_line = |x: f32| point(x, self.0 as f32 + 0.5) * CELL;
        canvas.line(&[on_the_line(0.0), on_the_line(COLUMNS as f32)], 1.5, WARNING);
        for x in crossings(self.0) {
            canvas.fill(&circle(on_the_line(x), 5.5), THEME.well);
            canvas.fill(&circle(on_the_line(x), 4.0), WARNING);
        }
    }

    fn lines(&self) -> Vec<Line> {
        vec![
            line("let y = line as f32 + 0.5;", format!("{}.5", self.0)),
            line("crossings.push((line, crossing.x));", format!("{:.1?}", crossings(self.0))),
            line("centres(span.left, span.right, self.width())", format!("{:?}", spans(self.0))),
        ]
    }

    fn news(&self) -> String {
        let pixels: usize = spans(self.0).iter().map(Range::len).sum();
        let count = crossings(self.0).len();
        format!("Scanline {} has {count} crossings, with {pixels} centres between them.", self.0)
    }
}
