//! Reads drawing calls as cards, with shapes on them.

use set_by_step::raster::{Call, Ink, Method, Point, Rect, Size, point};
use set_by_step::set::Feature;

use super::goal::Goal;
use super::palette::Palette;
use crate::drawing::{Drawing, DrawnPath, area, coincide, encloses, is_near};
use crate::milestone::Milestone;

/// A picture with more paths than this for each card is not drawn as the chapters draw.
const MOST_MARKS: usize = 60;

pub struct Scene<'a> {
    pub goal: &'a Goal,
    pub window: Size,
    pub drawing: &'a Drawing<'a>,
    /// In the order in which they were drawn.
    pub cards: Vec<DrawnCard<'a>>,
    pub palette: Palette,
    /// Whether it is built in a way that we cannot read, such as a card made of several outlines.
    pub is_unusual: bool,
}

pub struct DrawnCard<'a> {
    pub paper: Figure<'a>,
    pub shapes: Vec<Figure<'a>>,
    /// Whether smaller things lie inside its shapes, such as stripes that are drawn one by one.
    pub has_details: bool,
    /// The place that it is meant for, if we can tell.
    pub place: Option<usize>,
}

/// The calls that share one outline. There is at least one.
pub struct Figure<'a>(pub Vec<DrawnPath<'a>>);

impl<'a> Scene<'a> {
    pub fn read(goal: &'a Goal, window: Size, drawing: &'a Drawing<'a>) -> Scene<'a> {
        let most = MOST_MARKS * goal.places();
        let paths = drawing.paths.iter().take(most).filter(|path| path.words().is_none());
        let may_stand = !paths.clone().any(|path| is_a_card(goal, path, false));
        let (papers, shapes): (Vec<DrawnPath>, Vec<DrawnPath>) =
            paths.partition(|path| is_a_card(goal, path, may_stand));
        let blank = |paper| DrawnCard { paper, shapes: vec![], has_details: false, place: None };
        let mut cards: Vec<DrawnCard> = figures(&papers).into_iter().map(blank).collect();
        hand_out(&shapes, &mut cards);

        let middles: Vec<_> = cards.iter().map(|card| card.paper.bounds().centre()).collect();
        let is_unusual = drawing.paths.len() > most
            || (goal.milestone == Milestone::BlankCards && !shapes.is_empty())
            || papers.iter().chain(&shapes).any(|path| path.call.contours.len() > 1)
            || (1..middles.len()).any(|next| coincide(middles[next - 1], middles[next]));
        let palette = Palette::ours(goal.milestone);
        let mut scene = Scene { goal, window, drawing, cards, palette, is_unusual };
        scene.find_places();
        Scene { palette: palette_of(&scene), ..scene }
    }

    pub fn felt(&self) -> Option<&Call> {
        self.drawing.felt
    }

    /// The cards whose places are known, in the order of those.
    pub fn placed(&self) -> impl Iterator<Item = &DrawnCard<'a>> + Clone {
        let mut placed: Vec<_> = self.cards.iter().filter(|card| card.place.is_some()).collect();
        placed.sort_by_key(|card| card.place);
        placed.into_iter()
    }

    /// Every shape on those cards, with its place.
    pub fn shapes(&self) -> impl Iterator<Item = (usize, &Figure<'a>)> {
        self.placed().flat_map(|card| card.shapes.iter().map(|shape| (card.place(), shape)))
    }

    /// The left edges of the columns and the tops of the rows, if the cards form a whole grid.
    pub fn grid(&self) -> Option<[Vec<f32>; 2]> {
        let lines = |along: fn(Point) -> f32| {
            let mut lines: Vec<_> = self.cards.iter().map(|card| along(card.corner())).collect();
            lines.sort_by(f32::total_cmp);
            lines.dedup_by(|a, b| is_near(*a, *b));
            lines
        };
        let (columns, rows) = (lines(|at| at.x), lines(|at| at.y));
        (columns.len() * rows.len() == self.cards.len()).then_some([columns, rows])
    }

    /// In a grid of the right rows and columns, a card's place is plain wherever it lies.
    fn find_places(&mut self) {
        let goal = self.goal;
        let grid = self.grid().filter(|[x, y]| (x.len(), y.len()) == (goal.columns, goal.rows));
        let corner = |place: usize| match &grid {
            Some([x, y]) => point(x[place % goal.columns], y[place / goal.columns]),
            None => point(goal.rect(place).x, goal.rect(place).y),
        };
        for card in &mut self.cards {
            card.place = (0..goal.places()).find(|&place| coincide(corner(place), card.corner()));
        }
    }
}

impl DrawnCard<'_> {
    /// The place of a card that [`Scene::placed`] has given.
    pub fn place(&self) -> usize {
        self.place.unwrap_or_default()
    }

    pub fn corner(&self) -> Point {
        point(self.paper.bounds().x, self.paper.bounds().y)
    }

    pub fn has_shapes(&self) -> bool {
        !self.shapes.is_empty()
    }
}

impl<'a> Figure<'a> {
    pub fn first(&self) -> &DrawnPath<'a> {
        &self.0[0]
    }

    pub fn bounds(&self) -> Rect {
        self.first().bounds
    }

    /// The call that draws a line round it.
    pub fn outline(&self) -> Option<&DrawnPath<'a>> {
        self.0.iter().rfind(|path| path.width().is_some())
    }

    /// The last call that is meant for its inside, other than in the ink `paper`.
    pub fn inside(&self, paper: Option<Ink>) -> Option<&DrawnPath<'a>> {
        self.0.iter().rfind(|path| path.width().is_none() && Some(path.call.ink) != paper)
    }

    /// The ink of its outline or, if it has none, of its inside.
    pub fn ink(&self) -> Ink {
        self.outline().unwrap_or(self.first()).call.ink
    }

    /// How many times over it is drawn.
    pub fn copies(&self) -> usize {
        let method: &Method = &self.outline().unwrap_or(self.first()).call.method;
        self.0.iter().filter(|path| path.call.method == *method).count()
    }
}

/// The rectangle on a card is a box too, but it stands upright. So a card `may_stand` only in a
/// picture where none lies on its side.
fn is_a_card(goal: &Goal, path: &DrawnPath, may_stand: bool) -> bool {
    let share = area(path.bounds) / area(goal.rect(0));
    let is_large =
        (path.bounds.width > path.bounds.height && share > 0.2) || (may_stand && share > 0.45);
    (is_large || goal.milestone == Milestone::BlankCards) && path.is_a_box()
}

fn figures<'a>(paths: &[DrawnPath<'a>]) -> Vec<Figure<'a>> {
    let mut figures: Vec<Figure> = Vec::new();
    for path in paths {
        match figures.iter_mut().find(|figure| figure.first().has_the_outline_of(path)) {
            Some(figure) => figure.0.push(*path),
            None => figures.push(Figure(vec![*path])),
        }
    }
    figures
}

/// Gives each shape to its card. Where cards and shapes are drawn by turns, that is the card before
/// it, however far it has strayed. Otherwise it is the nearest.
fn hand_out<'a>(shapes: &[DrawnPath<'a>], cards: &mut [DrawnCard<'a>]) {
    let turns: Vec<_> = cards.iter().map(|card| card.paper.first().turn).collect();
    let is_by_turns = match (shapes.first(), &turns[..]) {
        (Some(shape), &[first, second, ..]) => (first..second).contains(&shape.turn),
        _ => false,
    };
    let owner = |shape: &DrawnPath| {
        let distance = |&card: &usize| {
            (cards[card].paper.bounds().centre() - shape.bounds.centre()).length() as u32
        };
        match is_by_turns {
            true => turns.iter().rposition(|&turn| turn < shape.turn),
            false => (0..cards.len()).min_by_key(distance),
        }
    };
    let mut hands = vec![Vec::new(); cards.len()];
    for shape in shapes {
        if let Some(card) = owner(shape) {
            hands[card].push(*shape);
        }
    }
    for (card, hand) in cards.iter_mut().zip(hands) {
        let size = |path: &DrawnPath| (area(path.bounds), path.call.contours[0].len());
        let is_a_detail = |path: &DrawnPath| {
            let holds_it = |other: &DrawnPath| encloses(other.bounds, path.bounds);
            hand.iter().any(|other| holds_it(other) && size(other) > size(path))
        };
        let (details, whole): (Vec<DrawnPath>, Vec<DrawnPath>) =
            hand.iter().partition(|m| is_a_detail(m));
        (card.shapes, card.has_details) = (figures(&whole), !details.is_empty());
    }
}

/// The colours that a scene seems to have chosen, with ours for any that it lacks.
fn palette_of(scene: &Scene) -> Palette {
    let ours = Palette::ours(scene.goal.milestone);
    let colour_of = |place: usize| scene.goal.card(place).digit(Feature::Colour);
    let used: Vec<_> = scene.shapes().map(|(at, shape)| (colour_of(at), shape.ink())).collect();

    // One of our inks keeps its name. Otherwise a swap of two would pass for a choice.
    let has_colours = scene.goal.features().contains(&Feature::Colour);
    let is_used = |ink: &Ink| has_colours && used.iter().any(|(_, other)| other == ink);
    let mut inks = ours.inks.map(|ink| Some(ink).filter(is_used));
    for colour in 0..3 {
        let free = used.iter().filter(|&&(of, ink)| of == colour && !inks.contains(&Some(ink)));
        let commonest = free.rev().max_by_key(|&one| used.iter().filter(|&o| o == one).count());
        inks[colour] = inks[colour].or(commonest.map(|&(_, ink)| ink));
    }
    Palette {
        felt: scene.felt().map_or(ours.felt, |felt| felt.ink),
        paper: scene.cards.first().map_or(ours.paper, |card| card.paper.first().call.ink),
        inks: [0, 1, 2].map(|colour| inks[colour].unwrap_or(ours.inks[colour])),
    }
}
