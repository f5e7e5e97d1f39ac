//! A point, against the four edges of the nearest card.

use set_by_step::raster::{Canvas, Point, Rect, Text, point};
use set_by_step::set::view::{THEME, place_rect};
use set_by_step::stage::Key;

use super::{Figure, Line, WARNING, line};

const PLACES: usize = 12;
/// The corner of the table that is shown, and how it is fitted into the picture.
const SHOWN: [usize; 4] = [0, 1, 3, 4];
const ORIGIN: Point = point(0.0, 4.0);
const ZOOM: f32 = 0.85;
/// Where the buttons take the point: to both sides of every edge, and between.
const ACROSS: [f32; 10] = [23.0, 24.0, 114.0, 203.0, 204.0, 219.0, 220.0, 310.0, 399.0, 400.0];
const DOWN: [f32; 10] = [23.0, 24.0, 100.0, 143.0, 144.0, 159.0, 160.0, 236.0, 279.0, 280.0];

pub struct Edges(Point);

/// One of the four comparisons in `contains`.
struct Edge {
    code: &'static str,
    values: String,
    holds: bool,
    ends: [Point; 2],
}

impl Edges {
    pub fn new() -> Edges {
        Edges(point(204.0, 100.0))
    }

    fn hit(&self) -> Option<usize> {
        (0..PLACES).find(|&place| place_rect(place, PLACES).contains(self.0))
    }

    fn nearest(&self) -> usize {
        let distance = |place: usize| (place_rect(place, PLACES).centre() - self.0).length();
        SHOWN.into_iter().min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    fn edges(&self) -> [Edge; 4] {
        let (Point { x, y }, rect) = (self.0, place_rect(self.nearest(), PLACES));
        let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
        let upright = |x: f32| [point(x, top), point(x, bottom)];
        let level = |y: f32| [point(left, y), point(right, y)];
        let edge = |code, values, holds, ends| Edge { code, values, holds, ends };
        [
            edge("rect.x <= point.x", format!("{left} <= {x}"), left <= x, upright(left)),
            edge("point.x < rect.right()", format!("{x} < {right}"), x < right, upright(right)),
            edge("rect.y <= point.y", format!("{top} <= {y}"), top <= y, level(top)),
            edge("point.y < rect.bottom()", format!("{y} < {bottom}"), y < bottom, level(bottom)),
        ]
    }
}

impl Figure for Edges {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        vec![("Left", Key::Left), ("Right", Key::Right), ("Up", Key::Up), ("Down", Key::Down)]
    }

    fn press(&mut self, key: Key) {
        let (value, stops) = match key {
            Key::Left | Key::Right => (&mut self.0.x, ACROSS),
            _ => (&mut self.0.y, DOWN),
        };
        let next = match key {
            Key::Left | Key::Up => stops.into_iter().rfind(|stop| stop < value),
            _ => stops.into_iter().find(|stop| stop > value),
        };
        *value = next.unwrap_or(*value);
    }

    fn tap(&mut self, at: Point) {
        let on_table = (at - ORIGIN) * (1.0 / ZOOM);
        // Further out lie cards that are not shown.
        self.0 = point(on_table.x.round().clamp(8.0, 412.0), on_table.y.round().clamp(8.0, 292.0));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.zoomed(ORIGIN, ZOOM, |canvas| {
            for place in SHOWN {
                let rect = place_rect(place, PLACES);
                let ink = if self.hit() == Some(place) { THEME.accent } else { THEME.paper };
                canvas.fill(&rect, if place == self.nearest() { ink } else { ink.faded(0.55) });
                let style = Text::new(20.0, THEME.table).centred();
                canvas.text(&format!("place {place}"), rect.centre() - point(0.0, 24.0), style);
            }
            for edge in self.edges().into_iter().filter(|edge| !edge.holds) {
                canvas.line(&edge.ends, 6.0, WARNING);
            }
            let dot =
                |radius: f32| Rect::new(self.0.x, self.0.y, 0.0, 0.0).grown(radius).rounded(radius);
            canvas.fill(&dot(9.0), THEME.paper);
            canvas.fill(&dot(6.0), THEME.well);
        });
    }

    fn lines(&self) -> Vec<Line> {
        let found = format!("{:?}. For place {}, contains asks:", self.hit(), self.nearest());
        let mut lines =
            vec![line("(0..PLACES).find(|&place| place_rect(place).contains(point))", found)];
        lines.extend(
            self.edges().map(|edge| line(edge.code, format!("{} is {}", edge.values, edge.holds))),
        );
        lines
    }

    fn news(&self) -> String {
        let hit = self.hit().map_or(String::from("nothing"), |place| format!("place {place}"));
        format!("The point ({}, {}) hits {hit}.", self.0.x, self.0.y)
    }
}
