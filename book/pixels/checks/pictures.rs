//! Holds a learner's pixels, and shows them enlarged beside the right ones.

use harness::kit::{LISTENER, calling};
use set_by_step::raster::{Canvas, Difference, Ink, Path, Rect, Size, point};

use crate::signatures::{Frame, Point};

/// What the checks draw with. Its red is full, so on black a pixel's red tells its share of ink.
pub const INK: u32 = 0xFF8020;
/// How many pixels an enlargement has each way, at the most.
const VIEW: usize = 32;

/// A pixel's column and row.
pub type Pixel = (usize, usize);

/// A copy of a frame's pixels, or what they should be.
#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u32>,
}

impl Image {
    pub fn new((width, height): Pixel, colour: &dyn Fn(usize, usize) -> u32) -> Image {
        let pixels = (0..width * height).map(|i| colour(i % width, i / width)).collect();
        Image { width, height, pixels }
    }

    pub fn of(frame: &Frame, (width, height): Pixel) -> Image {
        let pixels = frame.pixels().to_vec();
        let count = pixels.len();
        assert!(count == width * height, "A frame of {width} by {height} has {count} pixels.");
        Image { width, height, pixels }
    }

    /// A new frame, after `draw`. If that panics, the learner is told of the `call`.
    pub fn drawn(call: &str, size: Pixel, draw: &dyn Fn(&mut Frame)) -> Image {
        let mut frame = Frame::new(size.0, size.1);
        calling(call, || draw(&mut frame));
        Image::of(&frame, size)
    }

    pub fn size(&self) -> Pixel {
        (self.width, self.height)
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.pixels[y * self.width + x]
    }

    /// How much of a pixel is `INK`, on black.
    pub fn share(&self, x: usize, y: usize) -> f32 {
        channels(self.at(x, y))[0] / 255.0
    }

    /// The pixels that `is_wanted`, in reading order.
    pub fn find(&self, is_wanted: &dyn Fn(usize, usize) -> bool) -> Vec<Pixel> {
        let all = (0..self.pixels.len()).map(|i| (i % self.width, i / self.width));
        all.filter(|&(x, y)| is_wanted(x, y)).collect()
    }

    pub fn inked(&self) -> Vec<Pixel> {
        self.find(&|x, y| self.at(x, y) != 0)
    }

    pub fn differences(&self, other: &Image) -> Vec<Pixel> {
        self.find(&|x, y| self.at(x, y) != other.at(x, y))
    }

    /// Whether any pixel is partly inked.
    pub fn is_smooth(&self) -> bool {
        self.pixels.iter().any(|&pixel| pixel != 0 && pixel != INK)
    }
}

/// The first column, first row, last column and last row of some pixels.
pub fn bounds(pixels: &[Pixel]) -> Option<[usize; 4]> {
    let &(x, y) = pixels.first()?;
    let grow = |[l, t, r, b]: [usize; 4], &(x, y): &Pixel| [l.min(x), t.min(y), r.max(x), b.max(y)];
    Some(pixels.iter().fold([x, y, x, y], grow))
}

pub fn channels(colour: u32) -> [f32; 3] {
    [16, 8, 0].map(|shift| (colour >> shift & 0xFF) as f32)
}

pub fn mix(under: u32, over: u32, share: f32) -> u32 {
    let (under, over) = (channels(under), channels(over));
    (0..3).fold(0, |all, i| all << 8 | (under[i] + share * (over[i] - under[i])).round() as u32)
}

/// Whether no channel of two colours is further apart than `slack`.
pub fn is_near(one: u32, other: u32, slack: f32) -> bool {
    one >> 24 == 0 && (0..3).all(|i| (channels(one)[i] - channels(other)[i]).abs() <= slack)
}

/// Says that a colour is wrong, and how, if that can be seen.
pub fn wrong_colour(is: u32, should: u32) -> String {
    let cause = if is == should.swap_bytes() >> 8 {
        " Red and blue have changed places: a colour is 0xRRGGBB, with red at the top."
    } else if is & 0xFFFFFF == should {
        " Its top byte should be 0."
    } else {
        ""
    };
    format!("is {is:#08X}, and should be {should:#08X}.{cause}")
}

/// The cause beside the first slip that fits what was seen, or nothing.
pub fn cause<'a>(slips: &[(bool, &'a str)]) -> &'a str {
    slips.iter().find(|(fits, _)| *fits).map_or("", |(_, cause)| cause)
}

/// Fails with `message`, and a picture of both images around a pixel, with `outline` drawn over.
pub fn fail(message: &str, images: [&Image; 2], at: Pixel, outline: &[Point]) -> ! {
    let [actual, expected] = images.map(|image| enlarged(image, at, outline));
    if let Some((listener, difference)) =
        LISTENER.get().zip(Difference::between(&actual, &expected, 0))
    {
        listener.has_found(&difference);
    }
    panic!("{}", message.trim_end())
}

fn enlarged(image: &Image, (x, y): Pixel, outline: &[Point]) -> Canvas {
    let around = |middle: usize, length: usize| {
        let start = middle.saturating_sub(VIEW / 2).min(length.saturating_sub(VIEW));
        start..length.min(start + VIEW)
    };
    let (columns, rows) = (around(x, image.width), around(y, image.height));
    let zoom = (320 / columns.len().max(rows.len())) as f32;
    let place =
        |(x, y): Point| point((x - columns.start as f32) * zoom, (y - rows.start as f32) * zoom);
    let size = place((columns.end as f32, rows.end as f32));
    let mut canvas = Canvas::new(Size::new(size.x + 1.0, size.y + 1.0), 1.0);
    // The grid is what shows between the squares.
    canvas.clear(Ink::rgb(0x707070));
    for y in rows.clone() {
        for x in columns.clone() {
            let corner = place((x as f32, y as f32));
            let square = Rect::new(corner.x + 1.0, corner.y + 1.0, zoom - 1.0, zoom - 1.0);
            canvas.fill(&square, Ink::rgb(image.at(x, y) & 0xFFFFFF));
        }
    }
    if let [first, rest @ ..] = outline {
        let path = rest.iter().fold(Path::new(place(*first)), |path, &to| path.line_to(place(to)));
        canvas.stroke(&path, 2.0, Ink::rgb(0x40D0FF));
    }
    canvas
}
