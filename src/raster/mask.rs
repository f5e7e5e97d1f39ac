//! Masks: which pixels a shape covers, and how much, ready to be painted in any ink.

use std::ops::Range;

use super::ink::{FULL, Ink};

// ANCHOR: mask
/// A shape's coverage, measured from its own top left corner.
#[derive(Clone)]
pub(super) struct Mask {
    /// The number of pixels in a row of the canvas.
    stride: usize,
    /// Stretches of equal coverage: mostly the inside of the shape.
    runs: Vec<Run>,
    /// Single pixels: mostly its edge. They are many, so they get a loop with no decisions in it.
    dots: Vec<Dot>,
}

#[derive(Clone, Copy)]
struct Dot {
    /// How many pixels on from the corner it is, in reading order.
    offset: u32,
    coverage: u16,
}

#[derive(Clone, Copy)]
struct Run {
    offset: u32,
    length: u16,
    coverage: u16,
}
// ANCHOR_END: mask

impl Mask {
    pub fn new(stride: usize) -> Mask {
        Mask { stride, runs: Vec::new(), dots: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.runs.clear();
        self.dots.clear();
    }

    /// Records that `share` of each of these pixels is covered.
    #[inline]
    pub fn add(&mut self, row: usize, columns: Range<usize>, share: f32) {
        let coverage = (share * FULL as f32 + 0.5) as u16;
        let offset = (row * self.stride + columns.start) as u32;
        match (columns.len(), coverage) {
            (0, _) | (_, 0) => {}
            (1, _) => self.dots.push(Dot { offset, coverage }),
            (length, _) => self.runs.push(Run { offset, length: length as u16, coverage }),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.runs.as_slice()) + size_of_val(self.dots.as_slice())
    }

    // ANCHOR: paint
    /// Blends `ink` into `pixels`, which start at the mask's corner.
    pub fn paint(&self, pixels: &mut [u32], ink: Ink) {
        for run in &self.runs {
            let pixels = &mut pixels[run.offset as usize..][..usize::from(run.length)];
            match ink.strength(run.coverage) {
                FULL => pixels.fill(ink.pixel()),
                strength => pixels.iter_mut().for_each(|p| *p = ink.blend(*p, strength)),
            }
        }
        for &dot in &self.dots {
            let pixel = &mut pixels[dot.offset as usize];
            *pixel = ink.blend(*pixel, ink.strength(dot.coverage));
        }
    }
    // ANCHOR_END: paint

    /// Sets every pixel that the shape touches at all to `value`.
    pub fn paint_over(&self, pixels: &mut [u32], value: u32) {
        for run in &self.runs {
            pixels[run.offset as usize..][..usize::from(run.length)].fill(value);
        }
        for dot in &self.dots {
            pixels[dot.offset as usize] = value;
        }
    }
}
