//! Makes masks, and remembers them: a game draws the same few shapes over and over.

use std::collections::HashMap;

use super::coverage::Coverage;
use super::geometry::Point;
use super::mask::Mask;
use super::outline::Contours;
use super::stroke;

/// What to do with an outline. Lengths are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Style {
    #[default]
    Fill,
    Stripes {
        period: f32,
        inked: f32,
    },
    Loop {
        radius: f32,
    },
    Line {
        radius: f32,
    },
}

// ANCHOR: stencil
/// Everything that a mask depends on. Its place and its ink are not here, so one mask serves
/// a shape wherever it is drawn and in whatever colour.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Stencil {
    /// Measured from the mask's top left corner.
    pub contours: Contours,
    pub style: Style,
    pub width: usize,
    pub height: usize,
}
// ANCHOR_END: stencil

impl Stencil {
    /// A number that is equal for equal stencils, and hardly ever for others.
    fn fingerprint(&self) -> u64 {
        let (kind, length) = match self.style {
            Style::Fill => (1, 0.0),
            Style::Stripes { inked, .. } => (2, inked),
            Style::Loop { radius } => (3, radius),
            Style::Line { radius } => (4, radius),
        };
        let bits = |p: &Point| u64::from(p.x.to_bits()) << 32 | u64::from(p.y.to_bits());
        let stir = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let head = [kind, length.to_bits().into(), self.width as u64, self.height as u64];
        // The corners are many, so they get a quicker stir than the rest.
        let corners = self
            .contours
            .corners
            .iter()
            .map(bits)
            .fold(0, |sum: u64, word| sum.rotate_left(7).wrapping_add(word));
        head.into_iter().chain([corners]).fold(0, stir)
    }

    fn cut(&self, coverage: &mut Coverage, mask: &mut Mask) {
        coverage.start(self.width, self.height);
        for contour in self.contours.iter() {
            match self.style {
                Style::Fill | Style::Stripes { .. } => coverage.add_polygon(contour),
                Style::Loop { radius } => stroke::add_loop(coverage, contour, radius),
                Style::Line { radius } => stroke::add_line(coverage, contour, radius),
            }
        }

        mask.clear();
        if let Style::Stripes { period, inked } = self.style {
            // Counted from the shape's own top, which may be above the canvas.
            let top = self.contours.corners.iter().map(|p| p.y).fold(f32::MAX, f32::min).floor();
            coverage.sweep(mask, &|row| (inked - (row as f32 - top) % period).clamp(0.0, 1.0));
        } else {
            coverage.sweep(mask, &|_| 1.0);
        }
    }
}

/// The masks made so far, up to a budget of memory.
pub(super) struct MaskCache {
    known: HashMap<u64, (Stencil, Mask)>,
    bytes: usize,
    budget: usize,
    coverage: Coverage,
    latest: Mask,
}

impl MaskCache {
    /// A cache for a canvas with `stride` pixels in a row.
    pub fn new(budget: usize, stride: usize) -> MaskCache {
        let (known, coverage) = Default::default();
        MaskCache { known, bytes: 0, budget, coverage, latest: Mask::new(stride) }
    }

    // ANCHOR: cache
    /// The mask for `stencil`: the same pixels whether it is remembered or made anew.
    pub fn mask(&mut self, stencil: &Stencil) -> &Mask {
        let key = stencil.fingerprint();
        if self.known.get(&key).is_some_and(|(known, _)| known == stencil) {
            return &self.known[&key].1;
        }
        stencil.cut(&mut self.coverage, &mut self.latest);
        self.remember(key, stencil);
        &self.latest
    }
    // ANCHOR_END: cache

    fn remember(&mut self, key: u64, stencil: &Stencil) {
        let corners = size_of_val(stencil.contours.corners.as_slice());
        let bytes = size_of::<(Stencil, Mask)>() + corners + self.latest.bytes();
        if self.bytes + bytes > self.budget {
            // Starting afresh is crude, but the shapes still in use are back after one frame.
            self.known.clear();
            self.bytes = 0;
        }
        if bytes <= self.budget {
            self.known.insert(key, (stencil.clone(), self.latest.clone()));
            self.bytes += bytes;
        }
    }
}
