//! The scene, drawn by vello_cpu, on one thread and in its fast, 8-bit mode.

use set_by_step::raster::{Ink, Point};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{BezPath, Join, Rect, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::scene::{Mark, Scene, Step, Style, channels};

pub struct Vello {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
    background: Ink,
    marks: Vec<(BezPath, Style, Ink)>,
}

impl Vello {
    pub fn new(scene: &Scene) -> Vello {
        Vello {
            context: RenderContext::new(scene.width, scene.height),
            resources: Resources::new(),
            pixmap: Pixmap::new(scene.width, scene.height),
            background: scene.background,
            marks: scene.marks.iter().map(|mark| (path(mark), mark.style, mark.ink)).collect(),
        }
    }

    /// Draws the whole frame, and gives its pixels as red, green, blue and alpha.
    pub fn draw(&mut self) -> &[u8] {
        let context = &mut self.context;
        context.reset();
        context.set_paint(colour(self.background));
        context.fill_rect(&Rect::new(0.0, 0.0, context.width().into(), context.height().into()));
        for (path, style, ink) in &self.marks {
            context.set_paint(colour(*ink));
            match *style {
                Style::Fill => context.fill_path(path),
                Style::Stroke { width } => {
                    context.set_stroke(Stroke::new(width.into()).with_join(Join::Round));
                    context.stroke_path(path);
                }
            }
        }
        context.flush();
        context.render(&mut self.pixmap, &mut self.resources);
        self.pixmap.data_as_u8_slice()
    }
}

fn colour(ink: Ink) -> AlphaColor<Srgb> {
    let [red, green, blue] = channels(ink);
    AlphaColor::from_rgb8(red, green, blue)
}

fn path(mark: &Mark) -> BezPath {
    let at = |p: &Point| (f64::from(p.x), f64::from(p.y));
    let mut path = BezPath::new();
    for step in &mark.outline {
        match step {
            Step::Move(p) => path.move_to(at(p)),
            Step::Line(p) => path.line_to(at(p)),
            Step::Curve(a, b, end) => path.curve_to(at(a), at(b), at(end)),
            Step::Close => path.close_path(),
        }
    }
    path
}
