//! The scene, drawn by tiny-skia.

use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::scene::{Mark, Scene, Step, Style, channels};

pub struct TinySkia {
    pixmap: Pixmap,
    background: Color,
    marks: Vec<(Path, Style, Paint<'static>)>,
}

impl TinySkia {
    pub fn new(scene: &Scene) -> TinySkia {
        let [red, green, blue] = channels(scene.background);
        TinySkia {
            pixmap: Pixmap::new(scene.width.into(), scene.height.into()).unwrap(),
            background: Color::from_rgba8(red, green, blue, 255),
            marks: scene.marks.iter().map(|mark| (path(mark), mark.style, paint(mark))).collect(),
        }
    }

    /// Draws the whole frame, and gives its pixels as red, green, blue and alpha.
    pub fn draw(&mut self) -> &[u8] {
        let in_place = Transform::identity();
        self.pixmap.fill(self.background);
        for (path, style, paint) in &self.marks {
            match *style {
                Style::Fill => {
                    self.pixmap.fill_path(path, paint, FillRule::Winding, in_place, None)
                }
                Style::Stroke { width } => {
                    let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
                    self.pixmap.stroke_path(path, paint, &stroke, in_place, None);
                }
            }
        }
        self.pixmap.data()
    }
}

fn paint(mark: &Mark) -> Paint<'static> {
    let [red, green, blue] = channels(mark.ink);
    let mut paint = Paint { anti_alias: true, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path(mark: &Mark) -> Path {
    let mut path = PathBuilder::new();
    for step in &mark.outline {
        match step {
            Step::Move(p) => path.move_to(p.x, p.y),
            Step::Line(p) => path.line_to(p.x, p.y),
            Step::Curve(a, b, end) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            Step::Close => path.close(),
        }
    }
    path.finish().unwrap()
}
