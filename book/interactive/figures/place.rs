//! A place, taken apart into its column and its row.

use set_by_step::raster::{Canvas, Point, Rect, Text, point};
use set_by_step::set::view::{THEME, place_rect};
use set_by_step::stage::Key;

use super::{Figure, LIT, Line, PLAIN, QUIET, line};

const COLUMNS: usize = 3;
const PLACES: usize = 12;
/// Where the graphs start, and the width of each place in them.
const GRAPH: f32 = 204.0;
const BAR: f32 = 12.0;

pub struct Place(usize);

impl Place {
    pub fn new() -> Place {
        Place(7)
    }

    fn draw_graph(&self, canvas: &mut Canvas, top: f32, title: &str, value: fn(usize) -> usize) {
        canvas.text(title, point(GRAPH, top), PLAIN);
        let level = |value: usize| top + 92.0 - 22.0 * value as f32;
        for value in 0..=value(PLACES - 1) {
            canvas.text(&value.to_string(), point(GRAPH - 10.0, level(value)), QUIET.centred());
        }
        let dot = |place: usize| point(GRAPH + BAR * (place as f32 + 0.5), level(value(place)));
        let dots: Vec<Point> = (0..PLACES).map(dot).collect();
        canvas.line(&dots, 2.0, THEME.quiet_text);
        for (place, at) in dots.into_iter().enumerate() {
            let (radius, ink) =
                if place == self.0 { (7.0, THEME.accent) } else { (3.0, THEME.text) };
            canvas.fill(&Rect::new(at.x, at.y, 0.0, 0.0).grown(radius).rounded(radius), ink);
        }
    }
}

fn card(place: usize) -> Rect {
    Rect::new(
        28.0 + 50.0 * (place % COLUMNS) as f32,
        40.0 + 56.0 * (place / COLUMNS) as f32,
        45.0,
        50.0,
    )
}

impl Figure for Place {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        vec![("− 1", Key::Left), ("+ 1", Key::Right), ("− 3", Key::Up), ("+ 3", Key::Down)]
    }

    fn press(&mut self, key: Key) {
        let forwards = match key {
            Key::Left => PLACES - 1,
            Key::Right => 1,
            Key::Up => PLACES - COLUMNS,
            _ => COLUMNS,
        };
        self.0 = (self.0 + forwards) % PLACES;
    }

    fn tap(&mut self, at: Point) {
        let in_graphs = |place: usize| Rect::new(GRAPH + BAR * place as f32, 0.0, BAR, 272.0);
        let is_hit = |&place: &usize| card(place).contains(at) || in_graphs(place).contains(at);
        self.0 = (0..PLACES).find(is_hit).unwrap_or(self.0);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let style = |is_lit: bool| if is_lit { LIT.centred() } else { QUIET.centred() };
        for column in 0..COLUMNS {
            let at = point(card(column).centre().x, 24.0);
            canvas.text(&column.to_string(), at, style(column == self.0 % COLUMNS));
        }
        for row in 0..PLACES / COLUMNS {
            let at = point(15.0, card(row * COLUMNS).centre().y);
            canvas.text(&row.to_string(), at, style(row == self.0 / COLUMNS));
        }
        for place in 0..PLACES {
            let ink = if place == self.0 { THEME.accent } else { THEME.paper };
            canvas.fill(&card(place).rounded(6.0), ink);
            let style = Text::new(20.0, THEME.table).centred();
            canvas.text(&place.to_string(), card(place).centre(), style);
        }
        self.draw_graph(canvas, 24.0, "place % 3", |place| place % COLUMNS);
        self.draw_graph(canvas, 158.0, "place / 3", |place| place / COLUMNS);
    }

    fn lines(&self) -> Vec<Line> {
        let (place, column, row) = (self.0, self.0 % COLUMNS, self.0 / COLUMNS);
        let Rect { x, y, .. } = place_rect(place, PLACES);
        vec![
            line("let column = place % COLUMNS;", format!("{place} % 3 is {column}")),
            line("let row = place / COLUMNS;", format!("{place} / 3 is {row}")),
            line(
                "let x = MARGIN + column as f32 * (CARD.width + GAP);",
                format!("24 + {column} × 196 is {x}"),
            ),
            line(
                "let y = MARGIN + row as f32 * (CARD.height + GAP);",
                format!("24 + {row} × 136 is {y}"),
            ),
        ]
    }

    fn news(&self) -> String {
        format!("Place {} is in column {} and row {}.", self.0, self.0 % COLUMNS, self.0 / COLUMNS)
    }
}
