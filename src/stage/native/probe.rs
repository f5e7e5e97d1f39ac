//! `--probe FILE`: what the judge wants to know of a run, apart from all that the program prints.
//!
//! The file passes between two builds of one release, so its format is no part of any promise. It
//! is a row of 32-bit numbers, and a text or a list comes after its length.

use crate::raster::{Call, Canvas, Ink, Method, Point, Size, point};
use crate::stage::{Error, Session};

/// A program at one moment of a script.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    /// What `--describe` would print, if that was asked for.
    pub description: String,
    /// The size of its picture.
    pub size: Size,
    /// The calls that draw that picture at scale 1, if those were asked for.
    pub calls: Vec<Call>,
    /// Where `locate` puts each card that was asked for.
    pub middles: Vec<Option<Point>>,
}

/// Plays `script`, and takes a sight at each comment `# describe`, `# draw` or `# look NAME…`.
/// The last does both and locates the names. A method that is not asked for may be unwritten yet.
pub fn probe(session: &mut Session, script: &str) -> Result<Vec<Sight>, Error> {
    let mut sights = Vec::new();
    for line in script.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let ["#", verb @ ("describe" | "draw" | "look"), ref names @ ..] = words[..] else {
            session.play(line)?;
            continue;
        };
        let size = session.size();
        let draw = || Canvas::new(size, 1.0).logged(0, |canvas| session.draw(canvas)).calls;
        sights.push(Sight {
            description: if verb == "draw" { String::new() } else { session.describe() },
            size,
            calls: if verb == "describe" { Vec::new() } else { draw() },
            middles: names.iter().map(|name| session.locate(name).ok()).collect(),
        });
    }
    Ok(sights)
}

/// The bytes of the file.
pub fn write(sights: &[Sight]) -> Vec<u8> {
    let mut file = Writer(Vec::new());
    file.list(sights, |file, Sight { description, size, calls, middles }| {
        file.text(description);
        file.point(&point(size.width, size.height));
        file.list(calls, Writer::call);
        file.list(middles, |file, middle| file.list(middle.as_slice(), Writer::point));
    });
    file.0
}

/// Reads the file back. A learner's program wrote it, so it may hold anything.
pub fn read(bytes: &[u8]) -> Option<Vec<Sight>> {
    Reader(bytes).list(|file| {
        Some(Sight {
            description: file.text()?,
            size: Size::new(file.float()?, file.float()?),
            calls: file.list(Reader::call)?,
            middles: file.list(|file| Some(file.list(Reader::point)?.pop()))?,
        })
    })
}

struct Writer(Vec<u8>);

impl Writer {
    fn numbers(&mut self, numbers: &[u32]) {
        for number in numbers {
            self.0.extend_from_slice(&number.to_le_bytes());
        }
    }

    fn text(&mut self, text: &str) {
        self.numbers(&[text.len() as u32]);
        self.0.extend_from_slice(text.as_bytes());
    }

    fn point(&mut self, at: &Point) {
        self.numbers(&[at.x.to_bits(), at.y.to_bits()]);
    }

    fn list<T>(&mut self, items: &[T], write_one: impl Fn(&mut Writer, &T)) {
        self.numbers(&[items.len() as u32]);
        items.iter().for_each(|item| write_one(self, item));
    }

    fn call(&mut self, Call { method, ink, contours, file, line }: &Call) {
        let (words, length, share) = match *method {
            Method::Clear | Method::Fill => ("", 0.0, 0.0),
            Method::Stroke { width } | Method::Line { width } => ("", width, 0.0),
            Method::Stripe { period, share } => ("", period, share),
            Method::Text { ref words, size } => (words.as_str(), size, 0.0),
            Method::Picture { width, .. } => ("", width as f32, 0.0),
        };
        for text in [method.name(), words, file] {
            self.text(text);
        }
        self.numbers(&[length, share, ink.opacity()].map(f32::to_bits));
        self.numbers(&[ink.pixel(), *line]);
        self.list(contours, |file, contour| file.list(contour, Writer::point));
        if let Method::Picture { pixels, .. } = method {
            self.list(pixels, |file, &pixel| file.numbers(&[pixel]));
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<u32> {
        Some(u32::from_le_bytes(self.0.split_off(..4)?.try_into().ok()?))
    }

    fn float(&mut self) -> Option<f32> {
        self.number().map(f32::from_bits)
    }

    fn text(&mut self) -> Option<String> {
        let length = self.number()? as usize;
        String::from_utf8(self.0.split_off(..length)?.to_vec()).ok()
    }

    fn point(&mut self) -> Option<Point> {
        Some(point(self.float()?, self.float()?))
    }

    fn list<T>(&mut self, read_one: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.number()?).map(|_| read_one(self)).collect()
    }

    fn call(&mut self) -> Option<Call> {
        let (name, words, file) = (self.text()?, self.text()?, self.text()?);
        let (length, share, opacity) = (self.float()?, self.float()?, self.float()?);
        let (ink, line) = (Ink::rgb(self.number()?).faded(opacity), self.number()?);
        let contours = self.list(|file| file.list(Reader::point))?;
        let method = match name.as_str() {
            "clear" => Method::Clear,
            "fill" => Method::Fill,
            "stroke" => Method::Stroke { width: length },
            "line" => Method::Line { width: length },
            "stripe" => Method::Stripe { period: length, share },
            "text" => Method::Text { words, size: length },
            "picture" => {
                Method::Picture { width: length as usize, pixels: self.list(Reader::number)? }
            }
            _ => return None,
        };
        Some(Call { method, ink, contours, file, line })
    }
}

#[test]
fn sights_are_read_back_whole_and_a_file_that_is_cut_short_is_not() {
    use crate::raster::{Rect, Text};

    let size = Size::new(12.0, 8.0);
    let log = Canvas::new(size, 1.0).logged(0, |canvas| {
        let (shape, ink) = (Rect::new(1.0, 1.0, 6.0, 5.5), Ink::rgb(0x123456).faded(0.3));
        canvas.clear(Ink::WHITE);
        canvas.fill(&shape, ink);
        canvas.stroke(&shape, 2.0, ink);
        canvas.line(&shape, 1.0, ink);
        canvas.stripe(&shape, 4.0, 0.25, ink);
        canvas.text("l", point(8.0, 4.0), Text::new(9.0, ink));
        canvas.picture(&Canvas::from_pixels(2, &[1, 2, 3, 4]), shape);
    });
    let (description, middles) = (String::from("lamp: on\n"), vec![None, Some(point(1.0, 2.0))]);
    let sights = vec![Sight { description, size, calls: log.calls, middles }; 2];

    let bytes = write(&sights);
    assert_eq!(read(&bytes), Some(sights));
    assert!((0..bytes.len()).all(|length| read(&bytes[..length]).is_none()));
}
