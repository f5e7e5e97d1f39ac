//! A week's marks, as the grades and comments of a gradebook.

use std::path::Path;

use set_by_step::stage::Error;

use super::filling::Filled;
use super::{Grade, Gradebook, Request};
use crate::marking::arguments::Options;
use crate::marking::marks::{Marks, Row};

impl Gradebook {
    /// Reads the file, and finds the columns that `options` asks to have filled in.
    pub fn open(path: &Path, options: &Options) -> Result<Gradebook, Error> {
        Gradebook::read(path, request(options))
    }

    /// The copy that is to be written at `path`, with a `comment` beside each grade.
    pub fn filled(
        &self,
        marks: &Marks,
        path: &Path,
        options: &Options,
        comment: impl Fn(&Row) -> String,
    ) -> Filled {
        let mut grades = vec![Err("they have no row in the marks"); self.people.len()];
        let (possible, mut strays) = (marks.scheme.possible(), Vec::new());
        for row in &marks.rows {
            let Some(place) = row.student.in_gradebook else {
                let label = row.student.label();
                strays.extend(row.student.hand_in.map(|_| {
                    format!("{label} handed in work, but no row of the gradebook is theirs.")
                }));
                continue;
            };
            let share = row.total().map(|total| total.points.number() / possible.number());
            let is_excused_by_hand = row.adjustment.as_ref().is_some_and(|it| it.is_excused);
            grades[place] = match row.student.hand_in {
                _ if share.is_some() || row.is_excused() => Ok(Grade {
                    share,
                    is_teachers: row.has_teachers_points() || is_excused_by_hand,
                    comments: Some([comment(row), comment(&row.unadjusted())]),
                }),
                Some(_) => Err("their work could not be marked"),
                None => Err("no work of theirs was found"),
            };
        }
        self.fill(&grades, possible, strays, path, request(options))
    }
}

fn request(options: &Options) -> Request<'_> {
    let (column, comments) = (options.column.as_deref(), options.comments.as_deref());
    Request { column, comments, replace: options.replace }
}
