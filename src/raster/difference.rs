//! Compares two pictures, and shows where they differ.

use std::fmt;

use super::{Canvas, Ink, Size, Text, point};

/// How a picture differs from the one expected. It prints as a sentence that says where.
pub struct Difference<'a> {
    actual: &'a Canvas,
    expected: &'a Canvas,
    /// The column and row of each pixel that differs, in reading order.
    pixels: Vec<(usize, usize)>,
}

impl<'a> Difference<'a> {
    /// Compares the pictures, or gives `None` if no red, green or blue value is further out than
    /// `tolerance`.
    pub fn between(actual: &'a Canvas, expected: &'a Canvas, tolerance: u8) -> Option<Self> {
        let differs = |&(x, y): &(usize, usize)| match (pixel(actual, x, y), pixel(expected, x, y))
        {
            (Some(a), Some(b)) if a != b => {
                a.to_be_bytes().iter().zip(b.to_be_bytes()).any(|(a, b)| a.abs_diff(b) > tolerance)
            }
            (a, b) => a != b,
        };
        let (width, height) = larger_size(actual, expected);
        let everywhere = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let pixels: Vec<(usize, usize)> = everywhere.filter(differs).collect();
        (!pixels.is_empty()).then_some(Difference { actual, expected, pixels })
    }

    /// One picture with three panels: the actual one, the expected one, and what differs.
    pub fn picture(&self) -> Canvas {
        const GAP: usize = 16;
        const TOP: usize = 44;
        const HIGHLIGHT: Ink = Ink::rgb(0xE6007E);

        let (width, height) = larger_size(self.actual, self.expected);
        let size = Size::new((3 * width + 4 * GAP) as f32, (TOP + height + GAP) as f32);
        let mut sheet = Canvas::new(size, 1.0);
        sheet.clear(Ink::rgb(0xE8E8E8));
        let left = |panel: usize| GAP + panel * (width + GAP);
        for (panel, title) in ["yours", "expected", "difference"].into_iter().enumerate() {
            sheet.text(title, point(left(panel) as f32, 22.0), Text::new(20.0, Ink::BLACK).bold());
        }

        let mut put = |panel: usize, x: usize, y: usize, colour: u32| {
            let (x, y, stride) = (left(panel) + x, TOP + y, sheet.width());
            if x < stride && y < sheet.height() {
                sheet.pixels[y * stride + x] = colour;
            }
        };
        let panels = [(self.actual, 0), (self.expected, 0), (self.expected, 215)];
        for (panel, (source, paleness)) in panels.into_iter().enumerate() {
            for (i, &colour) in source.pixels().iter().enumerate() {
                let colour = Ink::WHITE.blend(colour, paleness);
                put(panel, i % source.width(), i / source.width(), colour);
            }
        }
        for &(x, y) in &self.pixels {
            put(2, x, y, HIGHLIGHT.pixel());
        }
        sheet
    }
}

impl fmt::Display for Difference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [actual, expected] =
            [self.actual, self.expected].map(|c| format!("{} by {}", c.width(), c.height()));
        if actual != expected {
            return write!(f, "The picture is {actual} pixels, but should be {expected}.");
        }
        let columns = self.pixels.iter().map(|&(x, _)| x);
        let (left, right) = (columns.clone().min().unwrap_or(0), columns.max().unwrap_or(0));
        let (top, bottom) = (self.pixels[0].1, self.pixels[self.pixels.len() - 1].1);
        match self.pixels.len() {
            1 => write!(f, "One pixel differs, at x {left} and y {top}."),
            n => write!(f, "{n} pixels differ, from x {left} to {right} and y {top} to {bottom}."),
        }
    }
}

fn pixel(canvas: &Canvas, x: usize, y: usize) -> Option<u32> {
    (x < canvas.width() && y < canvas.height()).then(|| canvas.pixels()[y * canvas.width() + x])
}

fn larger_size(a: &Canvas, b: &Canvas) -> (usize, usize) {
    (a.width().max(b.width()), a.height().max(b.height()))
}
