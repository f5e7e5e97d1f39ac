//! The framebuffer, and the ways to draw on it.

use std::sync::OnceLock;

use super::cache::MaskCache;
use super::geometry::{Point, Rect, Size, View, point};
use super::ink::Ink;
use super::log::{Log, Method};
use super::outline::Outline;
use super::path::Path;
use super::stencil::{Stencil, Style};

/// The memory that a canvas may spend on remembering masks.
const MASK_BUDGET: usize = 16 << 20;

// ANCHOR: canvas
/// A grid of pixels to draw on.
///
/// Positions and lengths are in the drawing's own units, which are pixels only at scale 1.
/// Whatever leaves the canvas is clipped, and a shape with a NaN or infinite point is skipped.
pub struct Canvas {
    /// Row after row from the top, each pixel `0x00RRGGBB`.
    pub(super) pixels: Vec<u32>,
    width: usize,
    height: usize,
    pub(super) view: View,
    stencil: Stencil,
    masks: MaskCache,
    pub(super) smallest_text: Option<f32>,
    pub(super) log: Option<Log>,
    /// Whether a pixel's highest byte may say how transparent it is, as in a picture from a file.
    pub(super) is_see_through: bool,
    /// Set while `pixels` still holds the last frame. It has black ones for whoever asks meanwhile.
    stale: Option<OnceLock<Vec<u32>>>,
}
// ANCHOR_END: canvas

impl Canvas {
    /// The most pixels that a canvas has along either side.
    pub const MAX_SIDE: usize = 16_384;

    /// A black canvas for a drawing of `size`, with `scale` pixels to each unit.
    pub fn new(size: Size, scale: f32) -> Canvas {
        let pixels = |units: f32| (units * scale).round() as usize;
        let mut canvas = Canvas::fitted(size, pixels(size.width), pixels(size.height));
        canvas.view = View::new(scale, Point::default());
        canvas
    }

    /// A black canvas of so many pixels, with a drawing of `size` centred on it, as large as fits.
    pub fn fitted(size: Size, width: usize, height: usize) -> Canvas {
        let [width, height] = [width, height].map(|side| side.clamp(1, Canvas::MAX_SIDE));
        let scale = (width as f32 / size.width).min(height as f32 / size.height);
        let spare = point(width as f32, height as f32) - point(size.width, size.height) * scale;
        let margin = point((spare.x / 2.0).trunc(), (spare.y / 2.0).trunc());
        Canvas {
            pixels: vec![0; width * height],
            width,
            height,
            view: View::new(scale, margin),
            stencil: Stencil::default(),
            masks: MaskCache::new(MASK_BUDGET, width),
            smallest_text: None,
            log: None,
            is_see_through: false,
            stale: None,
        }
    }

    /// A canvas at scale 1 that has these pixels, if they make whole rows that it has room for.
    #[doc(hidden)]
    pub fn holding(width: usize, pixels: Vec<u32>) -> Option<Canvas> {
        let height = pixels.len().checked_div(width)?;
        let fits =
            width * height == pixels.len() && height > 0 && width.max(height) <= Canvas::MAX_SIDE;
        let row = fits.then(|| Canvas::new(Size::new(width as f32, 1.0), 1.0))?;
        let is_see_through = pixels.iter().fold(0, |all, pixel| all | pixel) >> 24 != 0;
        Some(Canvas { pixels, height, is_see_through, ..row })
    }

    /// Lets `draw` draw a frame that begins black. Most frames begin with `clear`, so the last one
    /// is wiped only when something else comes first.
    pub(crate) fn new_frame(&mut self, draw: impl FnOnce(&mut Canvas)) {
        (self.stale, self.smallest_text) = (Some(OnceLock::new()), None);
        draw(self);
        self.blacken_if_stale();
    }

    pub(super) fn blacken_if_stale(&mut self) {
        if self.stale.take().is_some() {
            self.pixels.fill(0);
        }
    }

    /// The same canvas, making every mask anew. Only the benchmark has a use for that.
    #[doc(hidden)]
    pub fn without_mask_cache(self) -> Canvas {
        Canvas { masks: MaskCache::new(0, self.width), ..self }
    }

    /// The number of pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The pixels, row after row from the top, each `0x00RRGGBB`. In a picture from a file, the
    /// highest byte is how transparent the pixel is.
    pub fn pixels(&self) -> &[u32] {
        let stale = self.stale.as_ref();
        stale.map_or(&self.pixels, |black| black.get_or_init(|| vec![0; self.pixels.len()]))
    }

    /// The whole canvas in the drawing's units, with any margin that fitting has added.
    pub fn bounds(&self) -> Rect {
        let corner = self.to_units(Point::default());
        let size = self.to_units(point(self.width as f32, self.height as f32)) - corner;
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The point of the drawing that lies under `pixel`.
    pub(crate) fn to_units(&self, pixel: Point) -> Point {
        self.view.to_units(pixel)
    }

    /// Sets every pixel to the colour of `ink`.
    #[track_caller]
    pub fn clear(&mut self, ink: Ink) {
        self.note(&Path::default(), ink, || Method::Clear);
        match &mut self.log {
            Some(log) if log.is_past_limit() => return,
            Some(log) => log.owners.fill(log.calls.len() as u32),
            None => {}
        }
        self.pixels.fill(ink.pixel());
        (self.stale, self.smallest_text) = (None, None);
    }

    /// Inks the inside of `shape`.
    #[track_caller]
    pub fn fill(&mut self, shape: &(impl Outline + ?Sized), ink: Ink) {
        self.note(&shape, ink, || Method::Fill);
        self.paint(&shape, Style::Fill, ink);
    }

    /// Inks a band of `width` all the way round the edge of `shape`, with round corners.
    #[track_caller]
    pub fn stroke(&mut self, shape: &(impl Outline + ?Sized), width: f32, ink: Ink) {
        let width = self.in_pixels(width);
        self.note(&shape, ink, || Method::Stroke { width });
        self.paint(&shape, Style::Loop { radius: width / 2.0 }, ink);
    }

    /// Like [`stroke`](Canvas::stroke), but does not join the end to the start.
    #[track_caller]
    pub fn line(&mut self, line: &(impl Outline + ?Sized), width: f32, ink: Ink) {
        let width = self.in_pixels(width);
        self.note(&line, ink, || Method::Line { width });
        self.paint(&line, Style::Line { radius: width / 2.0 }, ink);
    }

    /// Inks level stripes inside `shape`, one in each `period` from its top. Each is `share` of
    /// the period thick, so a share of 0 leaves the shape empty and a share of 1 fills it.
    #[track_caller]
    pub fn stripe(&mut self, shape: &(impl Outline + ?Sized), period: f32, share: f32, ink: Ink) {
        let period = self.in_pixels(period);
        self.note(&shape, ink, || Method::Stripe { period, share });
        // Stripes look even only if they are a whole number of pixels apart, and blur under three.
        let period = period.round().max(3.0);
        if share > 0.0 {
            self.paint(&shape, Style::Stripes { period, inked: period * share }, ink);
        }
    }

    /// Calls `draw` with `(0, 0)` moved to `origin`, and everything `zoom` times as large.
    pub fn zoomed(&mut self, origin: Point, zoom: f32, draw: impl FnOnce(&mut Canvas)) {
        self.through(self.view.nested(origin, point(zoom, zoom)), draw);
    }

    /// Calls `draw` with everything squeezed to `share` of its width, towards the upright line
    /// at `axis`. That is how a card looks while it turns over.
    pub fn squeezed(&mut self, axis: f32, share: f32, draw: impl FnOnce(&mut Canvas)) {
        let origin = point(axis * (1.0 - share), 0.0);
        self.through(self.view.nested(origin, point(share, 1.0)), draw);
    }

    /// Copies `picture` pixel for pixel, with its top left corner at `corner`.
    pub(crate) fn paste(&mut self, picture: &Canvas, corner: Point) {
        self.blacken_if_stale();
        let corner = self.view.to_pixels(corner);
        let (left, top) = ((corner.x.round() as usize).min(self.width), corner.y.round() as usize);
        let length = picture.width.min(self.width - left);
        let rows = self.pixels.chunks_mut(self.width).skip(top);
        for (row, source) in rows.zip(picture.pixels.chunks(picture.width)) {
            row[left..][..length].copy_from_slice(&source[..length]);
        }
    }

    pub(super) fn through(&mut self, view: View, draw: impl FnOnce(&mut Canvas)) {
        let outer = std::mem::replace(&mut self.view, view);
        draw(self);
        self.view = outer;
    }

    pub(crate) fn in_pixels(&self, length: f32) -> f32 {
        length * self.view.stretch.y.abs()
    }

    // ANCHOR: paint
    /// The one road to the pixels: outline, edges, mask, ink.
    pub(super) fn paint(&mut self, shape: &dyn Outline, style: Style, ink: Ink) {
        self.blacken_if_stale();
        self.stencil.style = style;
        self.stencil.contours.retrace(shape, self.view);
        if let Some((column, row)) = self.stencil.crop(self.width, self.height) {
            let (mask, start) = (self.masks.mask(&self.stencil), row * self.width + column);
            match &mut self.log {
                Some(log) if log.is_past_limit() => return,
                Some(log) => log.claim(mask, start),
                None => {}
            }
            mask.paint(&mut self.pixels[start..], ink);
        }
    }
    // ANCHOR_END: paint
}
