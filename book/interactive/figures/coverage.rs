//! One pixel that an edge cuts, and the scanlines that measure how much of it is inside.

use set_by_step::raster::{Canvas, Ink, Point, Rect, point};
use set_by_step::set::view::THEME;
use set_by_step::stage::Key;

use super::{Figure, Line, PLAIN, QUIET, line};

const PIXEL: Rect = Rect::new(12.0, 16.0, 240.0, 240.0);
const RESULT: Rect = Rect::new(276.0, 100.0, 72.0, 72.0);
/// How far the edge goes across, for each pixel that it goes down.
const SLANTS: [f32; 4] = [0.6, 2.0, 12.0, 0.0];
const COUNTS: [usize; 4] = [4, 16, 1, 2];
/// So many scanlines give the true share, to far more places than we show.
const ENOUGH: usize = 4096;

/// What lies left of the edge is inside.
pub struct Coverage {
    /// A point of the edge, in a pixel that goes from 0 to 1.
    through: Point,
    slant: usize,
    count: usize,
}

impl Coverage {
    pub fn new() -> Coverage {
        Coverage { through: point(0.4, 0.5), slant: 0, count: 0 }
    }

    /// How much of the level line at `y` is inside.
    fn length_at(&self, y: f32) -> f32 {
        (self.through.x + SLANTS[self.slant] * (y - self.through.y)).clamp(0.0, 1.0)
    }

    /// Each of `count` scanlines, as the point where it leaves the shape.
    fn ends(&self, count: usize) -> impl Iterator<Item = Point> {
        let ys = (0..count).map(move |line| (line as f32 + 0.5) / count as f32);
        ys.map(|y| point(self.length_at(y), y))
    }

    fn share(&self, count: usize) -> f32 {
        self.ends(count).map(|end| end.x).sum::<f32>() / count as f32
    }
}

fn enlarged(at: Point) -> Point {
    point(PIXEL.x, PIXEL.y) + at * PIXEL.width
}

impl Figure for Coverage {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        vec![("Left", Key::Left), ("Right", Key::Right), ("Tilt", Key::Up), ("Lines", Key::Down)]
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Left => self.through.x = (self.through.x - 0.1).max(0.0),
            Key::Right => self.through.x = (self.through.x + 0.1).min(1.0),
            Key::Up => self.slant = (self.slant + 1) % SLANTS.len(),
            _ => self.count = (self.count + 1) % COUNTS.len(),
        }
    }

    fn tap(&mut self, at: Point) {
        if PIXEL.contains(at) {
            self.through = (at - point(PIXEL.x, PIXEL.y)) * (1.0 / PIXEL.width);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(&PIXEL, THEME.well);
        let down_the_edge =
            (0..=240).map(|n| n as f32 / 240.0).map(|y| point(self.length_at(y), y));
        let inside = down_the_edge.chain([point(0.0, 1.0), point(0.0, 0.0)]);
        canvas.fill(&inside.map(enlarged).collect::<Vec<Point>>(), THEME.paper_text);
        canvas.stroke(&PIXEL, 1.5, THEME.quiet_text);

        for end in self.ends(COUNTS[self.count]) {
            let [start, finish] = [0.0, 1.0].map(|x| enlarged(point(x, end.y)));
            canvas.line(&[start, finish], 1.0, THEME.quiet_text);
            if end.x > 0.0 {
                canvas.line(&[start, enlarged(end)], 4.0, THEME.accent);
            }
        }

        let share = self.share(COUNTS[self.count]);
        canvas.fill(&RESULT, Ink::BLACK);
        canvas.fill(&RESULT, Ink::WHITE.faded(share));
        canvas.text("its colour", RESULT.centre() - point(0.0, 52.0), QUIET.centred());
        let percent = format!("{:.0}%", 100.0 * share);
        canvas.text(&percent, RESULT.centre() + point(0.0, 54.0), PLAIN.centred());
    }

    fn lines(&self) -> Vec<Line> {
        let count = COUNTS[self.count];
        let lengths: Vec<f32> = self.ends(count).map(|end| end.x).take(4).collect();
        let more = if count > lengths.len() { " and so on" } else { "" };
        vec![
            line("pub const LINES: usize", count),
            line("let inside = span.right.min(x as f32 + 1.0)", format!("{lengths:.2?}{more}")),
            line("coverage[x] += weight * inside;", format!("{:.2} in all", self.share(count))),
        ]
    }

    fn news(&self) -> String {
        let count = COUNTS[self.count];
        let [found, truth] = [count, ENOUGH].map(|count| 100.0 * self.share(count));
        let lines = if count == 1 { "scanline finds" } else { "scanlines find" };
        format!("{count} {lines} {found:.0}% of the pixel inside. The true share is {truth:.0}%.")
    }
}
