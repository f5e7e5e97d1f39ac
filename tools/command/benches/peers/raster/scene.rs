//! Step 5's picture as a plain list of marks, for other rasterizers to draw.
//!
//! The list is made before the clock starts, with its stripes already cut to their shapes.
//! That spares the peers a clip, and work that our own side does on every frame.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, point};
use set_by_step::set::Card;
use set_by_step::set::view::{CARD, INKS, OFFSETS, OUTLINE_WIDTH, POLYGONS, THEME, draw_card};

const SIDE: usize = 9;
const SMALL_CARD: Size = Size::new(96.0, 64.0);
const GAP: f32 = 8.0;
const MARGIN: f32 = 16.0;

/// Nine rows of nine, as in step 5.
pub const WINDOW: Size = Size::new(960.0, 672.0);

/// The scale at which step 5 is 1280 by 896 pixels.
pub const SCALE: f32 = 4.0 / 3.0;

/// A picture, measured in pixels.
pub struct Scene {
    pub width: u16,
    pub height: u16,
    pub background: Ink,
    pub marks: Vec<Mark>,
}

pub struct Mark {
    pub outline: Vec<Step>,
    pub style: Style,
    pub ink: Ink,
}

#[derive(Clone, Copy)]
pub enum Style {
    Fill,
    /// With round corners.
    Stroke {
        width: f32,
    },
}

pub enum Step {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Close,
}

impl Scene {
    pub fn whole_deck() -> Scene {
        let pixels = |units: f32| (units * SCALE).round() as u16;
        Scene {
            width: pixels(WINDOW.width),
            height: pixels(WINDOW.height),
            background: THEME.table,
            marks: Card::all().flat_map(card_marks).collect(),
        }
    }
}

/// The same picture by our own rasterizer, drawn as any program would draw it.
pub fn draw_deck(canvas: &mut Canvas) {
    canvas.clear(THEME.table);
    for card in Card::all() {
        draw_card(canvas, card_rect(card.index()), card);
    }
}

fn card_rect(index: usize) -> Rect {
    let x = MARGIN + (index % SIDE) as f32 * (SMALL_CARD.width + GAP);
    let y = MARGIN + (index / SIDE) as f32 * (SMALL_CARD.height + GAP);
    Rect::new(x, y, SMALL_CARD.width, SMALL_CARD.height)
}

/// The red, green and blue of `ink`.
pub fn channels(ink: Ink) -> [u8; 3] {
    let [_, red, green, blue] = ink.pixel().to_be_bytes();
    [red, green, blue]
}

fn card_marks(card: Card) -> Vec<Mark> {
    let [number, colour, fill, shape] = card.digits();
    let rect = card_rect(card.index());
    let zoom = rect.width / CARD.width;
    let blank = rounded(rect, 10.0 * zoom);
    let mut marks = vec![Mark { outline: blank, style: Style::Fill, ink: THEME.paper }];

    for offset in OFFSETS[number] {
        let middle = rect.centre() + point((offset.x * zoom).round(), 0.0);
        let corners: Vec<Point> =
            POLYGONS[shape].iter().map(|&corner| (middle + corner * zoom) * SCALE).collect();
        let inside = match fill {
            0 => None,
            1 => Some(stripes(&corners, (6.0 * zoom * SCALE).round())),
            _ => Some(polygon(&corners)),
        };
        let ink = INKS[colour];
        marks.extend(inside.map(|outline| Mark { outline, style: Style::Fill, ink }));
        let style = Style::Stroke { width: OUTLINE_WIDTH * zoom * SCALE };
        marks.push(Mark { outline: polygon(&corners), style, ink });
    }
    marks
}

fn polygon(corners: &[Point]) -> Vec<Step> {
    let Some((&first, rest)) = corners.split_first() else { return Vec::new() };
    let lines = rest.iter().copied().map(Step::Line);
    [Step::Move(first)].into_iter().chain(lines).chain([Step::Close]).collect()
}

fn rounded(rect: Rect, radius: f32) -> Vec<Step> {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
    let sides = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)].map(|(x, y)| point(x, y));

    let mut steps = Vec::new();
    for (i, corner) in corners.map(|(x, y)| point(x, y) * SCALE).into_iter().enumerate() {
        let start = corner - sides[i] * radius * SCALE;
        let end = corner + sides[(i + 1) % 4] * radius * SCALE;
        let [a, b] = [start, end].map(|p| p.towards(corner, 0.5523));
        steps.push(if i == 0 { Step::Move(start) } else { Step::Line(start) });
        steps.push(Step::Curve(a, b, end));
    }
    steps.push(Step::Close);
    steps
}

/// The parts of a polygon that lie in the top third of each `period`.
fn stripes(corners: &[Point], period: f32) -> Vec<Step> {
    let top = corners.iter().map(|p| p.y).fold(f32::MAX, f32::min).floor();
    let bottom = corners.iter().map(|p| p.y).fold(f32::MIN, f32::max);
    let starts = (0..).map(|i| top + i as f32 * period).take_while(|&y| y < bottom);
    let band = |y: f32| keep(&keep(corners, |p| p.y - y), |p| y + period / 3.0 - p.y);
    starts.flat_map(|y| polygon(&band(y))).collect()
}

/// The part of a polygon where `depth` is not negative.
fn keep(corners: &[Point], depth: impl Fn(Point) -> f32) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (depth(from), depth(to));
        kept.extend((here >= 0.0).then_some(from));
        if (here >= 0.0) != (there >= 0.0) {
            kept.push(from.towards(to, here / (here - there)));
        }
    }
    kept
}
