//! A picture as the calls that drew it, and the geometry for reading them.

use set_by_step::raster::{Call, Canvas, Method, Outline, Pen, Point, Rect, Size, Text, point};
use set_by_step::set::Fill;
use set_by_step::stage::probe::Sight;

use crate::mistake::Mistake;
use crate::text::first_lines;

/// Two lengths that are nearer than this draw the same picture.
const HAIR: f32 = 0.1;

/// What a program has drawn.
pub struct Drawing<'a> {
    /// The last call that painted the whole window.
    pub felt: Option<&'a Call>,
    /// How many things that painted over.
    pub covered: usize,
    /// What was drawn after it, in order.
    pub paths: Vec<DrawnPath<'a>>,
}

/// A call that has an outline.
#[derive(Clone, Copy)]
pub struct DrawnPath<'a> {
    pub call: &'a Call,
    pub bounds: Rect,
    /// Its place in the order of drawing.
    pub turn: usize,
}

impl Drawing<'_> {
    pub fn of(sight: &Sight) -> Drawing<'_> {
        let window = Rect::new(0.0, 0.0, sight.size.width, sight.size.height);
        let is_felt = |call: &Call| match call.method {
            Method::Fill if call.ink.opacity() == 1.0 => DrawnPath::of((0, call))
                .is_some_and(|path| path.is_a_box() && encloses(path.bounds, window)),
            _ => call.method == Method::Clear,
        };
        let felt = sight.calls.iter().rposition(is_felt);
        let (before, after) = sight.calls.split_at(felt.map_or(0, |turn| turn + 1));
        Drawing {
            felt: before.last(),
            covered: before.iter().filter(|call| !is_felt(call)).count(),
            paths: after.iter().enumerate().filter_map(DrawnPath::of).collect(),
        }
    }

    /// The likely cause of cards that are missing, if the felt has covered something.
    pub fn painted_over(&self) -> Option<Mistake> {
        let felt = self.felt.filter(|_| self.covered > 0)?;
        let gist = "The felt is painted over the cards.";
        let detail = format!(
            "{gist} It fills the window, and hides all that was drawn before it. Clear the canvas \
             once, before the loop that draws the cards."
        );
        Some(Mistake::new(gist, detail).drawn_by(felt))
    }
}

impl<'a> DrawnPath<'a> {
    fn of((turn, call): (usize, &'a Call)) -> Option<DrawnPath<'a>> {
        let is_finite = call.contours.iter().flatten().all(|corner| corner.length().is_finite());
        Some(DrawnPath { call, bounds: call.bounds().filter(|_| is_finite)?, turn })
    }

    /// The corners of its outline, with none said twice running.
    pub fn corners(&self) -> Vec<Point> {
        let mut corners = self.call.contours.concat();
        corners.dedup_by(|a, b| coincide(*a, *b));
        if corners.len() > 1 && coincide(corners[0], corners[corners.len() - 1]) {
            corners.pop();
        }
        corners
    }

    /// Whether it is a rectangle, perhaps with rounded corners. An ellipse fills 0.79 of its bounds.
    pub fn is_a_box(&self) -> bool {
        let corners = self.corners();
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let twice_enclosed: f32 = edges.map(|(a, b)| (a.x - b.x) * (a.y + b.y)).sum();
        twice_enclosed.abs() / 2.0 > 0.82 * area(self.bounds)
    }

    pub fn has_the_outline_of(&self, other: &DrawnPath) -> bool {
        let [ours, theirs] = [self, other].map(|path| path.call.contours.iter().flatten());
        coincide(self.bounds.centre(), other.bounds.centre())
            && ours.clone().count() == theirs.clone().count()
            && ours.zip(theirs).all(|(&a, &b)| coincide(a, b))
    }

    /// Its bounds in words, to follow "is drawn".
    pub fn extent(&self) -> String {
        let Rect { x, y, .. } = self.bounds;
        let [left, right, top, bottom] =
            [x, self.bounds.right(), y, self.bounds.bottom()].map(figure);
        format!("from x {left} to {right}, and from y {top} to {bottom}")
    }

    /// The width of its line, if it is one.
    pub fn width(&self) -> Option<f32> {
        match self.call.method {
            Method::Stroke { width } | Method::Line { width } => Some(width),
            _ => None,
        }
    }

    /// What it says, if it is a text.
    pub fn words(&self) -> Option<&'a str> {
        match &self.call.method {
            Method::Text { words, .. } => Some(words),
            _ => None,
        }
    }
}

/// The picture that a sight's calls make, `scale` times its own size.
pub fn picture(sight: &Sight, scale: f32) -> Canvas {
    const LONGEST_SIDE: f32 = 2048.0;
    let side = |length: f32| length.min(LONGEST_SIDE / scale);
    let mut canvas = Canvas::new(Size::new(side(sight.size.width), side(sight.size.height)), scale);
    sight.calls.iter().for_each(|call| redraw(&mut canvas, call, Point::default()));
    canvas
}

/// Makes `call` again, with `(0, 0)` at what was `origin`. A text comes back only roughly.
pub fn redraw(canvas: &mut Canvas, call: &Call, origin: Point) {
    struct Moved<'a>(&'a [Vec<Point>], Point);

    impl Outline for Moved<'_> {
        fn trace(&self, pen: &mut Pen) {
            for (first, rest) in self.0.iter().filter_map(|contour| contour.split_first()) {
                pen.move_to(*first - self.1);
                rest.iter().for_each(|&corner| pen.line_to(corner - self.1));
            }
        }
    }

    let (outline, ink) = (Moved(&call.contours, origin), call.ink);
    match call.method {
        Method::Clear => canvas.clear(ink),
        Method::Fill => canvas.fill(&outline, ink),
        Method::Stroke { width } => canvas.stroke(&outline, width, ink),
        Method::Line { width } => canvas.line(&outline, width, ink),
        Method::Stripe { period, share } => canvas.stripe(&outline, period, share, ink),
        Method::Picture { width, ref pixels } => {
            if let Some((picture, place)) =
                Canvas::holding(width, pixels.clone()).zip(call.bounds())
            {
                canvas.picture(&picture, place.moved(origin * -1.0));
            }
        }
        Method::Text { ref words, size } => {
            let start = call.bounds().map_or(origin, |box_| point(box_.x, box_.centre().y));
            canvas.text(&first_lines(words, 1), start - origin, Text::new(size, ink));
        }
    }
}

/// The fill of a shape whose inside is drawn by this call.
pub fn fill_of(inside: Option<&DrawnPath>) -> Fill {
    match inside.map(|path| &path.call.method) {
        None | Some(Method::Stripe { share: ..=0.0, .. }) => Fill::Open,
        Some(Method::Stripe { share: ..1.0, .. }) => Fill::Striped,
        Some(_) => Fill::Solid,
    }
}

/// The size of the smallest rectangle that holds `polygon`.
pub fn size_of(polygon: &[Point]) -> Size {
    let (mut left, mut top, mut right, mut bottom) = (f32::MAX, f32::MAX, f32::MIN, f32::MIN);
    for &Point { x, y } in polygon {
        (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
    }
    Size::new(right - left, bottom - top)
}

pub fn is_near(a: f32, b: f32) -> bool {
    (a - b).abs() < HAIR
}

pub fn coincide(a: Point, b: Point) -> bool {
    is_near(a.x, b.x) && is_near(a.y, b.y)
}

pub fn area(rect: Rect) -> f32 {
    rect.width * rect.height
}

pub fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = outer.grown(HAIR);
    outer.contains(point(inner.x, inner.y)) && outer.contains(point(inner.right(), inner.bottom()))
}

/// How far apart two pixels are, in whichever of red, green and blue they differ most.
pub fn contrast(a: u32, b: u32) -> u8 {
    let ([_, r, g, b], [_, red, green, blue]) = (a.to_be_bytes(), b.to_be_bytes());
    r.abs_diff(red).max(g.abs_diff(green)).max(b.abs_diff(blue))
}

/// A length as a person would write it: 24, or 5.33.
pub fn figure(length: f32) -> String {
    // Adding nought turns -0 into 0.
    ((length * 100.0).round() / 100.0 + 0.0).to_string()
}

/// A point as a person would write it.
pub fn position(at: Point) -> String {
    format!("({}, {})", figure(at.x), figure(at.y))
}
