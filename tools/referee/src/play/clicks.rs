//! That the hit test agrees with the picture: a click counts on a card, and nowhere else.

use set_by_step::raster::{Point, Rect, point};
use set_by_step::set::Card;

use super::expected::Action;
use super::faces::{Face, faces};
use super::requirements::Requirement;
use super::scripts::{self, Failure};
use super::view::View;
use crate::drawing::{Drawing, DrawnPath, area};
use crate::mistake::Mistake;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::Subject;

/// How far from a card's edge we click. A hit test may be out by less than this.
pub const SLACK: f32 = 3.0;
const SIDES: [&str; 4] = ["left", "right", "top", "bottom"];

/// A click near a card's edge.
struct Try<'a> {
    card: Card,
    paper: DrawnPath<'a>,
    side: &'static str,
    at: Point,
    is_inside: bool,
}

/// Tries the edges of cards on a table of each of the `sizes`, and a hole on one of the `views`.
pub fn judge(
    sizes: &[&View],
    views: &[View],
    program: &dyn Subject,
) -> Result<Option<Failure>, Stop> {
    let edges = sizes.iter().map(|view| edges(view, program));
    let holes = views.iter().map(|view| hole(view, program));
    edges.chain(holes).find_map(Result::transpose).transpose()
}

/// Moves the mouse over a card, which must not select it.
pub fn hover(view: &View, program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    let trial = view.trial.then(view.spots.first().map(|spot| Action::Move(spot.middle)));
    let failures = scripts::compare(Part::Selecting, &trial, program)?;
    Ok(failures.into_iter().find(|failure| failure.part == Part::Selecting).map(|mut failure| {
        let cause = "The mouse only moves over a card. `Event::Hover` should pick nothing.\n";
        failure.verdict.detail.insert_str(0, cause);
        failure.verdict.mistake = Some(String::from("Moving the mouse picks a card."));
        failure
    }))
}

/// Clicks on a hole, and then on two cards, which must stay selected.
fn hole(view: &View, program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    let Some(hole) = view.spots.iter().find(|spot| spot.card.is_none()) else { return Ok(None) };
    let click = view.trial.then([Action::ClickNothing(hole.middle)]);
    let two = view.spots.iter().filter_map(|spot| spot.card).take(2).map(Action::Pick);
    let requirement =
        Requirement { part: Part::HitTest, trials: vec![click.clone(), click.then(two)] };
    let failures = scripts::try_requirement(&requirement, program)?;
    Ok(failures.into_iter().find(|failure| failure.part == Part::HitTest).map(|mut failure| {
        let gist = "A click on a hole does something.";
        failure.verdict.detail.insert_str(0, "The `click` is on a hole, and should do nothing.\n");
        failure.verdict.mistake = Some(gist.to_owned());
        failure
    }))
}

/// Makes all the clicks in one run, since each leaves nothing selected if it goes well.
fn edges(view: &View, program: &dyn Subject) -> Result<Option<Failure>, Stop> {
    let drawing = Drawing::of(&view.sight);
    let faces = faces(&drawing, &view.spots);
    let window = Rect::new(0.0, 0.0, view.sight.size.width, view.sight.size.height);
    // An error that grows from card to card is largest at one end or the other.
    let chosen = [0, faces.len() / 3, faces.len() - 1].map(|place| &faces[place]);
    let tries = chosen.into_iter().flat_map(|face| tries(face, &drawing).unwrap_or_default());
    let tries: Vec<Try> = tries.filter(|one| window.contains(one.at)).collect();

    let runs: Vec<_> = tries.iter().flat_map(|one| [vec![one.action()], one.undoing()]).collect();
    let script = [view.trial.actions.clone()].into_iter().chain(runs.clone());
    let states = match scripts::describe_each(program, view.trial.start.seed, script) {
        Ok(states) => states,
        Err(stop) => {
            return Failure::of(Part::HitTest, &view.trial.then(runs.concat()), stop).map(Some);
        }
    };
    for (one, state) in tries.iter().zip(states.iter().skip(1).step_by(2)) {
        let selected = state.selected().unwrap_or_default();
        if selected != one.is_inside.then_some(one.card).into_iter().collect::<Vec<_>>() {
            let trial = view.trial.then([one.action()]);
            return Failure::of(Part::HitTest, &trial, one.mistake(&selected)).map(Some);
        }
    }
    Ok(None)
}

/// The clicks for a card that has a paper: just outside all of it, and just inside all of it.
fn tries<'a>(face: &Face<'a>, drawing: &Drawing) -> Option<Vec<Try<'a>>> {
    let (card, largest) = (face.spot.card?, face.paper()?);
    let paper = face.top_paper()?;
    let inked = |path: &DrawnPath| path.bounds.grown(path.width().unwrap_or(0.0) / 2.0);
    // Anything else that is drawn there may be a button, or another card, or a part of this one.
    let is_bare = |&at: &Point| {
        let is_there = |path: &DrawnPath| inked(path).grown(SLACK - 0.5).contains(at);
        !drawing.paths.iter().any(|path| area(path.bounds) < 2.0 * area(largest) && is_there(path))
    };
    let is_covered = |&at: &Point| {
        let mut papers = face.papers.iter().filter(|path| area(path.bounds) > area(largest) / 2.0);
        papers.all(|path| path.is_a_box() && path.bounds.grown(0.5 - SLACK).contains(at))
    };

    let mut tries = Vec::new();
    for path in &face.papers {
        let outside = beside(inked(path).grown(SLACK)).map(|at| (at, false));
        let inside = beside(path.bounds.grown(-SLACK)).map(|at| (at, true));
        for ((at, is_inside), side) in outside.into_iter().chain(inside).zip(SIDES.iter().cycle()) {
            let is_new =
                !tries.iter().any(|one: &Try| (one.side, one.is_inside) == (side, is_inside));
            if is_new && if is_inside { is_covered(&at) } else { is_bare(&at) } {
                tries.push(Try { card, paper, side, at, is_inside });
            }
        }
    }
    Some(tries)
}

/// The middle of each of the [`SIDES`].
fn beside(rect: Rect) -> [Point; 4] {
    let Point { x, y } = rect.centre();
    [point(rect.x, y), point(rect.right(), y), point(x, rect.y), point(x, rect.bottom())]
}

impl Try<'_> {
    fn action(&self) -> Action {
        if self.is_inside {
            Action::ClickOn(self.card, self.at)
        } else {
            Action::ClickNothing(self.at)
        }
    }

    fn undoing(&self) -> Vec<Action> {
        self.is_inside.then_some(Action::Pick(self.card)).into_iter().collect()
    }

    fn mistake(&self, selected: &[Card]) -> Mistake {
        let (gist, way, but) = match (self.is_inside, selected.first()) {
            (true, None) => {
                ("A click on a card's edge misses it.", "inside", String::from("nothing"))
            }
            (true, Some(other)) => ("A click selects another card.", "inside", other.to_string()),
            (false, other) => {
                let other = other.map(Card::to_string).unwrap_or_default();
                ("A click beside a card selects it.", "outside", other)
            }
        };
        let detail = format!(
            "That click is just {way} the {} edge of {}, but it selects {but}.\n\
             The card is drawn {}.",
            self.side,
            self.card,
            self.paper.extent(),
        );
        Mistake::new(gist, detail).drawn_by(self.paper.call)
    }
}
