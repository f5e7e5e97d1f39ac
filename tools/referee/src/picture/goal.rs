//! The picture that an assignment asks for.

use set_by_step::raster::{Canvas, Point, Rect, Size, point};
use set_by_step::set::view::{CARD, OFFSETS, OUTLINE_WIDTH, POLYGONS, Stamp, overlay};
use set_by_step::set::{Card, Feature};

use super::palette::Palette;
use crate::drawing::{figure, is_near};
use crate::milestone::Milestone;

pub const CORNER_RADIUS: f32 = 10.0;
/// The width of step 1's line.
pub const LINE_WIDTH: f32 = 2.0;
pub const STRIPE_SHARE: f32 = 1.0 / 3.0;

pub struct Goal {
    pub milestone: Milestone,
    pub rows: usize,
    pub columns: usize,
    pub card: Size,
    pub gap: f32,
    pub margin: f32,
}

impl Goal {
    pub fn of(milestone: Milestone) -> Goal {
        let nine = Goal { milestone, rows: 3, columns: 3, card: CARD, gap: 16.0, margin: 24.0 };
        let small = Size::new(96.0, 64.0);
        match milestone {
            Milestone::BlankCards => Goal { rows: 4, ..nine },
            Milestone::Shapes | Milestone::ColourAndFill => nine,
            _ => Goal { milestone, rows: 9, columns: 9, card: small, gap: 8.0, margin: 16.0 },
        }
    }

    pub fn places(&self) -> usize {
        self.rows * self.columns
    }

    pub fn zoom(&self) -> f32 {
        self.card.width / CARD.width
    }

    /// The step from one card's corner to those of its neighbours.
    pub fn pitch(&self) -> Point {
        point(self.card.width + self.gap, self.card.height + self.gap)
    }

    pub fn rect(&self, place: usize) -> Rect {
        let x = self.margin + (place % self.columns) as f32 * self.pitch().x;
        let y = self.margin + (place / self.columns) as f32 * self.pitch().y;
        Rect::new(x, y, self.card.width, self.card.height)
    }

    pub fn window(&self) -> Size {
        let last = self.rect(self.places() - 1);
        Size::new(last.right() + self.margin, last.bottom() + self.margin)
    }

    /// The features in which its cards differ.
    pub fn features(&self) -> &'static [Feature] {
        match self.milestone {
            Milestone::BlankCards => &[],
            Milestone::Shapes => &[Feature::Number, Feature::Shape],
            _ => &Feature::ALL,
        }
    }

    /// The card in `place`. Step 2's count as red and open.
    pub fn card(&self, place: usize) -> Card {
        let (column, row) = (place % 3, place / 3 % 3);
        match self.milestone {
            Milestone::WholeDeck => Card::from_index(place),
            Milestone::ColourAndFill => {
                Card::from_digits([column, (column + row) % 3, (column + 2 * row) % 3, row])
            }
            _ => Card::from_digits([column, 0, 0, row]),
        }
    }

    /// Where the shapes go on a card with this digit for its number, from left to right.
    pub fn offsets(&self, number: usize) -> Vec<Point> {
        OFFSETS[number].iter().map(|offset| point((offset.x * self.zoom()).round(), 0.0)).collect()
    }

    pub fn polygon(&self, shape: usize) -> Vec<Point> {
        POLYGONS[shape].iter().map(|&corner| corner * self.zoom()).collect()
    }

    pub fn picture(&self, palette: &Palette) -> Canvas {
        let (mut canvas, zoom) = (Canvas::new(self.window(), 1.0), self.zoom());
        canvas.clear(palette.felt);
        for place in 0..self.places() {
            let rect = self.rect(place);
            if self.milestone == Milestone::BlankCards {
                canvas.stroke(&rect.rounded(CORNER_RADIUS), LINE_WIDTH, palette.paper);
                continue;
            }
            canvas.fill(&rect.rounded(CORNER_RADIUS * zoom), palette.paper);
            let [number, colour, fill, shape] = self.card(place).digits();
            let (ink, share) = (palette.inks[colour], [0.0, STRIPE_SHARE, 1.0][fill]);
            for offset in self.offsets(number) {
                let corners = overlay(rect.centre(), offset, &self.polygon(shape));
                canvas.stripe(&corners, Stamp::STRIPE_PERIOD * zoom, share, ink);
                canvas.stroke(&corners, OUTLINE_WIDTH * zoom, ink);
            }
        }
        canvas
    }

    /// A place, in words that need no counting from 0.
    pub fn name(&self, place: usize) -> String {
        let (row, column) = (ordinal(place / self.columns), ordinal(place % self.columns));
        format!("place {place} ({row} row, {column} column)")
    }

    /// Says that a length is `actual`, if that is not `full` shrunk by the zoom. It follows "is".
    pub fn wrong_length(&self, actual: f32, full: f32) -> Option<String> {
        let right = full * self.zoom();
        let cause = if is_near(actual, full) { NOT_SHRUNK } else { "" };
        (!is_near(actual, right))
            .then(|| format!("{}, and should be {}.{cause}", figure(actual), figure(right)))
    }
}

/// What to add when a length on a small card is that of a large one.
pub const NOT_SHRUNK: &str = "\nThat is the size for a large card. Multiply it by the zoom.";

/// The word for the row or column that has this index.
pub fn ordinal(index: usize) -> &'static str {
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
        .get(index)
        .unwrap_or(&"last")
}
