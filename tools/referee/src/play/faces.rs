//! Finds what is drawn in each place of a table, whatever its look.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, point};
use set_by_step::set::Card;
use set_by_step::set::view::label;

use crate::drawing::{Drawing, DrawnPath, area, contrast, encloses, redraw};

/// A card, or a hole, and where `locate` has its middle.
#[derive(Clone, Copy)]
pub struct Spot {
    pub place: usize,
    pub card: Option<Card>,
    pub middle: Point,
}

/// What is drawn at a spot.
pub struct Face<'a> {
    pub spot: Spot,
    /// The outlines that every card has round its middle, such as its paper and its shadow.
    pub papers: Vec<DrawnPath<'a>>,
    /// All that is drawn on or near it, those too, but not its label.
    pub paths: Vec<DrawnPath<'a>>,
    /// How far from its middle we looked.
    reach: f32,
}

/// Half the side of a [`Likeness`], in pixels.
const HALF_SIDE: f32 = 80.0;

/// A face by itself, to compare with others.
pub struct Likeness {
    pixels: Vec<u32>,
    words: Vec<String>,
}

/// Shares out a drawing among the `spots`. A path belongs to the paper that it is on, or else to
/// the nearest middle, unless it is far from all of them or lies under several.
pub fn faces<'a>(drawing: &Drawing<'a>, spots: &[Spot]) -> Vec<Face<'a>> {
    let holds = |path: &DrawnPath, spot: &Spot| path.bounds.contains(spot.middle);
    let is_local = |path: &&DrawnPath| spots.iter().filter(|spot| holds(path, spot)).count() < 2;
    let paths: Vec<DrawnPath> = drawing.paths.iter().filter(is_local).copied().collect();

    let round = |spot: &Spot| -> Vec<DrawnPath> {
        paths.iter().filter(|path| path.words().is_none() && holds(path, spot)).copied().collect()
    };
    let cards = spots.iter().filter(|spot| spot.card.is_some());
    let boxes: Vec<Vec<Rect>> =
        cards.map(|spot| round(spot).iter().map(|path| relative(path, spot)).collect()).collect();
    let blank = |spot: &Spot| {
        let is_common = |path: &DrawnPath| {
            boxes.iter().all(|own| own.iter().any(|&one| are_alike(one, relative(path, spot))))
        };
        let papers: Vec<DrawnPath> = round(spot).into_iter().filter(is_common).collect();
        let distances = spots.iter().map(|other| (other.middle - spot.middle).length());
        let nearest = distances.filter(|&distance| distance > 0.0).reduce(f32::min);
        Face { spot: *spot, papers, paths: Vec::new(), reach: nearest.unwrap_or(0.0) }
    };
    let mut faces: Vec<Face> = spots.iter().map(blank).collect();

    for path in &paths {
        let centre = path.bounds.centre();
        let distance = |face: &Face| (face.spot.middle - centre).length();
        let is_on = |face: &Face| face.paper().is_some_and(|paper| paper.contains(centre));
        let near = faces.iter_mut().filter(|face| is_on(face) || distance(face) < face.reach);
        if let Some(face) = near.min_by_key(|face| (!is_on(face), distance(face) as u32)) {
            face.paths.push(*path);
        }
    }
    remove_labels(&mut faces);
    faces
}

/// The bounds of `path`, measured from the middle of a spot.
pub fn relative(path: &DrawnPath, spot: &Spot) -> Rect {
    path.bounds.moved(spot.middle * -1.0)
}

/// Whether two rectangles are the same, but for rounding to whole pixels.
pub fn are_alike(a: Rect, b: Rect) -> bool {
    encloses(a.grown(1.0), b) && encloses(b.grown(1.0), a)
}

/// A label is its place's letter or number. It would make blank cards look different.
fn remove_labels(faces: &mut [Face]) {
    let namings: [fn(usize) -> String; 3] =
        [|place| label(place).into(), |place| place.to_string(), |place| (place + 1).to_string()];
    for name in namings {
        let is_label = |path: &DrawnPath, spot: &Spot| {
            let bare = path.words().map(|words| words.trim_matches(|c: char| !c.is_alphanumeric()));
            bare.is_some_and(|bare| bare.eq_ignore_ascii_case(&name(spot.place)))
        };
        let has_one = |face: &Face| face.paths.iter().any(|path| is_label(path, &face.spot));
        if faces.iter().filter(|face| face.spot.card.is_some()).all(has_one) {
            for Face { spot, paths, .. } in faces.iter_mut() {
                // A card may say the same again, as a digit for its number. That one stays.
                paths.iter().rposition(|path| is_label(path, spot)).map(|it| paths.remove(it));
            }
        }
    }
}

impl<'a> Face<'a> {
    /// The bounds of its largest paper.
    pub fn paper(&self) -> Option<Rect> {
        self.papers.iter().map(|path| path.bounds).max_by(|&a, &b| area(a).total_cmp(&area(b)))
    }

    /// The last of its large papers to be drawn: the card itself, and not its shadow.
    pub fn top_paper(&self) -> Option<DrawnPath<'a>> {
        let largest = area(self.paper()?);
        self.papers.iter().rfind(|path| area(path.bounds) > largest / 2.0).copied()
    }

    /// Whether a point is on its paper or, if it has none, close to its middle.
    pub fn has(&self, at: Point) -> bool {
        let is_close = || (at - self.spot.middle).length() < self.reach / 2.0;
        self.paper().map_or_else(is_close, |paper| paper.contains(at))
    }

    /// Whether it has a paper on which nothing shows.
    pub fn is_blank(&self, felt: Ink) -> bool {
        let is_large =
            |it: &&DrawnPath| self.paper().is_some_and(|p| area(it.bounds) > area(p) / 2.0);
        let papers: Vec<DrawnPath> = self.paths.iter().filter(is_large).copied().collect();
        !papers.is_empty() && self.pixels(&papers, felt) == self.pixels(&self.paths, felt)
    }

    /// Draws it alone, so that whatever is covered or has no colour of its own counts for nothing.
    pub fn likeness(&self, felt: Ink) -> Likeness {
        let mut words: Vec<String> =
            self.paths.iter().filter_map(DrawnPath::words).map(String::from).collect();
        if !words.is_empty() && self.is_blank(felt) {
            words.clear();
        }
        Likeness { pixels: self.pixels(&self.paths, felt), words }
    }

    fn pixels(&self, paths: &[DrawnPath], felt: Ink) -> Vec<u32> {
        let extent = self.paper().map_or(0.0, |paper| paper.width.max(paper.height) / 2.0);
        let zoom = (HALF_SIDE / self.reach.max(extent).round()).min(1.0);
        let mut canvas = Canvas::new(Size::new(2.0 * HALF_SIDE, 2.0 * HALF_SIDE), 1.0);
        canvas.clear(felt);
        canvas.zoomed(point(HALF_SIDE, HALF_SIDE), zoom, |canvas| {
            paths.iter().for_each(|path| redraw(canvas, path.call, self.spot.middle));
        });
        canvas.pixels().to_vec()
    }
}

impl Likeness {
    /// Whether the two look the same. One face can round a little differently in two places.
    pub fn is_like(&self, other: &Likeness) -> bool {
        let side = 2 * HALF_SIDE as usize;
        // Most faces differ in their middle row, and rows that are equal are soon compared.
        let is_alike = |row: usize| {
            let [ours, theirs] = [self, other].map(|it| &it.pixels[row * side..][..side]);
            ours == theirs || ours.iter().zip(theirs).all(|(&a, &b)| a == b || contrast(a, b) < 8)
        };
        self.words == other.words
            && (side / 2..side).chain(0..side / 2).all(is_alike)
            && self.brightness().abs_diff(other.brightness()) < 1000
    }

    /// The sum of its reds, greens and blues, which shows a faint difference over a wide area.
    fn brightness(&self) -> u32 {
        self.pixels.iter().map(|pixel| (pixel >> 16) + (pixel >> 8 & 0xFF) + (pixel & 0xFF)).sum()
    }
}
