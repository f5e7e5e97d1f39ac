//! Masks: which pixels a shape covers, and how much, ready to be painted in any ink.

use std::ops::Range;

use super::ink::{FULL, Ink};

// ANCHOR: mask
/// A shape's coverage, measured from its own top left corner.
#[derive(Clone, Default)]
pub(super) struct Mask {
    /// Stretches of equal coverage: mostly the inside of the shape.
    runs: Vec<Run>,
    /// Single pixels: mostly its edge. They are many, so they get a loop with no decisions in it.
    dots: Vec<Dot>,
}

#[derive(Clone, Copy)]
struct Dot {
    row: u16,
    column: u16,
    coverage: u16,
}

#[derive(Clone, Copy)]
struct Run {
    first: Dot,
    length: u16,
}
// ANCHOR_END: mask

impl Mask {
    pub fn clear(&mut self) {
        self.runs.clear();
        self.dots.clear();
    }

    /// Records that `share` of each of these pixels is covered.
    #[inline]
    pub fn add(&mut self, row: usize, columns: Range<usize>, share: f32) {
        let coverage = (share * FULL as f32 + 0.5) as u16;
        let first = Dot { row: row as u16, column: columns.start as u16, coverage };
        match (columns.len(), coverage) {
            (0, _) | (_, 0) => {}
            (1, _) => self.dots.push(first),
            (length, _) => self.runs.push(Run { first, length: length as u16 }),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.runs.as_slice()) + size_of_val(self.dots.as_slice())
    }

    // ANCHOR: paint
    /// Blends `ink` into `pixels`, which start at the mask's corner and have `stride` in a row.
    pub fn paint(&self, pixels: &mut [u32], stride: usize, ink: Ink) {
        let index = |dot: Dot| usize::from(dot.row) * stride + usize::from(dot.column);
        for run in &self.runs {
            let pixels = &mut pixels[index(run.first)..][..usize::from(run.length)];
            match ink.strength(run.first.coverage) {
                FULL => pixels.fill(ink.pixel()),
                strength => pixels.iter_mut().for_each(|p| *p = ink.blend(*p, strength)),
            }
        }
        for &dot in &self.dots {
            let pixel = &mut pixels[index(dot)];
            *pixel = ink.blend(*pixel, ink.strength(dot.coverage));
        }
    }
    // ANCHOR_END: paint
}
