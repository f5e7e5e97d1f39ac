//! A PDF from the real command, and what a printer makes of it.

use std::path::PathBuf;
use std::process::Command;

use set_by_step::raster::{Canvas, Ink, Rect};
use set_by_step::set::view::{CARD, Look};
use set_by_step::set::{Card, Family};
use tempfile::TempDir;

use test_support::Run;

/// We print with two pixels to a point.
const PIXELS: f32 = 2.0;

pub fn print(arguments: &str) -> Run {
    Run::new("set-by-step").args(["print"]).args(arguments.split_whitespace())
}

pub struct Printout {
    pub path: PathBuf,
    _folder: TempDir,
}

impl Printout {
    pub fn of(arguments: &str) -> Printout {
        Printout::from(print(arguments))
    }

    pub fn from(run: Run) -> Printout {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.pdf");
        run.args(["--pdf"]).args([&path]).stdout();
        Printout { path, _folder: folder }
    }

    /// The file itself. Nothing in it is compressed.
    pub fn source(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.path).unwrap()).into_owned()
    }

    /// The text of each page.
    pub fn text(&self) -> Vec<String> {
        let text = poppler(Command::new("pdftotext").arg("-layout").arg(&self.path).arg("-"));
        String::from_utf8(text).unwrap().split_terminator('\x0c').map(str::to_owned).collect()
    }

    /// A page, counted from 1, in pure black and white.
    pub fn photocopy(&self, page: usize) -> Photocopy {
        let options = format!("-gray -r {} -f {page} -l {page}", 72.0 * PIXELS);
        let file = poppler(Command::new("pdftoppm").args(options.split(' ')).arg(&self.path));
        // The file is three lines, of which the second is the size, and then a byte a pixel.
        let parts: Vec<&[u8]> = file.splitn(4, |&byte| byte == b'\n').collect();
        let width = str::from_utf8(parts[1]).unwrap().split(' ').next().unwrap().parse().unwrap();
        Photocopy { width, black: parts[3].iter().map(|&grey| grey < 128).collect() }
    }
}

fn poppler(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !complaints.contains("Syntax"), "{complaints}");
    output.stdout
}

pub struct Photocopy {
    width: usize,
    black: Vec<bool>,
}

impl Photocopy {
    /// The card that fills `rect`: the one of `faces` that differs from it in the fewest places.
    pub fn read_card(&self, rect: Rect, faces: &[Vec<bool>]) -> Card {
        let (zoom, across) = (rect.width / CARD.width, CARD.width as usize);
        let pixel = |start: f32, i: usize| ((start + (i as f32 + 0.5) * zoom) * PIXELS) as usize;
        let is_black = |i: usize| {
            self.black[pixel(rect.y, i / across) * self.width + pixel(rect.x, i % across)]
        };
        let seen: Vec<bool> = (0..faces[0].len()).map(is_black).collect();
        let distance =
            |card: &Card| faces[card.index()].iter().zip(&seen).filter(|(a, b)| a != b).count();
        Card::all().min_by_key(distance).unwrap()
    }

    /// The least distance from any ink to the paper's edge, in points.
    pub fn margin(&self) -> f32 {
        let (width, height) = (self.width, self.black.len() / self.width);
        let ink = (0..self.black.len()).filter(|&i| self.black[i]).map(|i| (i % width, i / width));
        ink.map(|(x, y)| x.min(y).min(width - x).min(height - y)).min().unwrap() as f32 / PIXELS
    }
}

/// Which pixels of each card are black, when our rasterizer draws it with marks and no colour.
pub fn black_faces(family: Family) -> Vec<Vec<bool>> {
    let look = Look { family, marks: true, inks: [Ink::BLACK; 3], ..Look::STEPS };
    let mut canvas = Canvas::new(CARD, 1.0);
    let face = |card: Card| {
        canvas.clear(Ink::WHITE);
        let whole = canvas.bounds();
        look.draw_card(&mut canvas, whole, card);
        canvas.pixels().iter().map(|pixel| pixel & 0xFF < 128).collect()
    };
    Card::all().map(face).collect()
}
