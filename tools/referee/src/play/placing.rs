//! That the cards lie where a player can see them: whole, apart, and where `locate` says.

use set_by_step::raster::{Rect, Size};

use super::clicks::SLACK;
use super::faces::Face;
use crate::drawing::{DrawnPath, encloses, figure, position};
use crate::mistake::Mistake;

/// Finds a card that lies badly in a window of this `size`. All of the `faces` have cards.
pub fn misplaced(faces: &[&Face], size: Size) -> Option<Mistake> {
    let is_a_box = |paper: &DrawnPath| paper.is_a_box();
    let papers: Vec<(&Face, DrawnPath)> =
        faces.iter().filter_map(|&face| Some((face, face.top_paper().filter(is_a_box)?))).collect();
    (papers.iter().find_map(|(face, paper)| off_centre(face, paper)))
        .or_else(|| faces.iter().find_map(|face| cut_off(face, size)))
        .or_else(|| (1..papers.len()).find_map(|last| overlapping(&papers[..=last])))
}

fn off_centre(face: &Face, paper: &DrawnPath) -> Option<Mistake> {
    let error = face.spot.middle - paper.bounds.centre();
    if error.x.abs() <= paper.bounds.width / 4.0 && error.y.abs() <= paper.bounds.height / 4.0 {
        return None;
    }
    let detail = format!(
        "`locate` puts {} at {}, but the middle of that card is at {}. `rect.centre()` gives the \
         middle of a rectangle.",
        face.spot.card?,
        position(face.spot.middle),
        position(paper.bounds.centre())
    );
    Some(Mistake::new("`locate` does not give a card's middle.", detail).drawn_by(paper.call))
}

fn cut_off(face: &Face, size: Size) -> Option<Mistake> {
    let window = Rect::new(0.0, 0.0, size.width, size.height).grown(1.0);
    let is_cut = |path: &DrawnPath| !encloses(window, path.bounds);
    let path = match face.top_paper() {
        Some(paper) => Some(paper).filter(is_cut)?,
        None => face.paths.iter().copied().find(|it| is_cut(it) && face.has(it.bounds.centre()))?,
    };
    let detail = format!(
        "{}, in place {}, is cut off by the window's edge. It is drawn {}, and the window is {} \
         wide and {} high.",
        face.spot.card?,
        face.spot.place,
        path.extent(),
        figure(size.width),
        figure(size.height)
    );
    Some(Mistake::new("Some cards are outside the window.", detail).drawn_by(path.call))
}

/// Whether the last of these cards lies on an earlier one.
fn overlapping(papers: &[(&Face, DrawnPath)]) -> Option<Mistake> {
    let ((face, paper), earlier) = papers.split_last()?;
    let a = paper.bounds.grown(-SLACK);
    let meets =
        |b: Rect| a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
    let (other, under) = earlier.iter().find(|(_, other)| meets(other.bounds))?;
    let detail = format!(
        "The cards in places {} and {} overlap.\nOne is drawn {}.\nThe other is drawn {}.",
        other.spot.place,
        face.spot.place,
        under.extent(),
        paper.extent()
    );
    Some(Mistake::new("Some cards overlap.", detail).drawn_by(paper.call))
}
