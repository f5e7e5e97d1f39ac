//! Reads a gradebook: who is in it, and the most that each can earn.

use std::path::Path;

use set_by_step::stage::{Error, io};

use super::Request;
use super::columns::{self, Columns};
use super::number::Maximum;
use crate::marking::roster::{Person, System, sheet};
use crate::marking::table::{self, Record, Table};

/// A gradebook as the teacher downloaded it.
pub struct Gradebook {
    bytes: Vec<u8>,
    delimiter: u8,
    headings: Record,
    /// Canvas's row of that name. Moodle has none.
    points_possible: Option<Record>,
    pub(super) columns: Columns,
    pub people: Vec<Person>,
    /// For each of the people: their row, and the most that they can earn.
    pub(super) rows: Vec<(Record, Maximum)>,
}

impl Gradebook {
    /// Reads the file, and finds the columns that are to be filled in.
    pub fn read(path: &Path, request: Request) -> Result<Gradebook, Error> {
        Gradebook::parse(io::read_file(path)?.bytes, request)
            .map_err(|fault| Error::failed(format!("cannot fill in {}: {fault}.", path.display())))
    }

    fn parse(bytes: Vec<u8>, request: Request) -> Result<Gradebook, String> {
        if bytes.contains(&0) {
            return Err(
                "it is a workbook, or in UTF-16. Use the CSV file as it was downloaded".to_owned()
            );
        }
        let (grade, comments) = (request.column, request.comments);
        let system_of = |headings: &Record| columns::system_of(headings, grade);
        let table = Table::find(&bytes, |records| system_of(&records[0]).is_some())?;
        let (system, table) = (table.and_then(|table| Some((system_of(&table.headings)?, table)))).ok_or(
            "it is neither Moodle's grading worksheet nor Canvas's export. If it is Moodle's, in \
             another language than English, name the column of grades with --column",
        )?;

        let Table { delimiter, headings, rows: mut records } = table;
        let columns = Columns::find(&headings, system, grade, comments)?;
        let points_possible = records.iter().position(|row| row.find("Points Possible").is_some());
        let points_possible =
            points_possible.filter(|_| system == System::Canvas).map(|at| records.remove(at));

        let (who, mut people, mut rows) = (sheet::Columns::new(&headings, system), vec![], vec![]);
        for record in records {
            let Some(person) = who.person(&record)? else { continue };
            if record.cells.len() <= columns.grade {
                let line = record.line;
                return Err(format!("the cells on line {line} do not fit the headings"));
            }
            let (line, text) = match (system, &points_possible) {
                (System::Moodle, _) => (record.line, record.text(columns.maximum)),
                (_, Some(row)) => (row.line, row.text(Some(columns.grade))),
                _ => return Err("it has no row of Points Possible. Export it again".to_owned()),
            };
            let maximum = Maximum::read(text, delimiter, system).ok_or(format!(
                "line {line} gives the most that can be earned as {text:?}. It has to be points, \
                 such as 10.00"
            ))?;
            people.push(person);
            rows.push((record, maximum));
        }
        if people.is_empty() {
            return Err("it lists no students. Download it again".to_owned());
        }
        Ok(Gradebook { bytes, delimiter, headings, points_possible, columns, people, rows })
    }

    /// That of the column of grades.
    pub fn heading(&self) -> &str {
        self.headings.text(Some(self.columns.grade))
    }

    pub fn is_moodles(&self) -> bool {
        self.points_possible.is_none()
    }

    /// The file to upload, with a new grade and new comments for each of the people who has them.
    /// Canvas takes any cell that differs from its own for a change, even a blank one, so it gets
    /// no grade but the new ones.
    pub(super) fn copy_with(&self, new: &[[Option<String>; 2]]) -> Vec<u8> {
        let rows = self.rows.iter().map(|(record, _)| record).zip(new);
        let Some(points_possible) = &self.points_possible else {
            let mut changes = Vec::new();
            for (record, texts) in rows {
                let cells = [Some(self.columns.grade), self.columns.comments]
                    .map(|column| record.cells.get(column?));
                changes.extend((0..2).filter_map(|at| cells[at].zip(texts[at].clone())));
            }
            return table::with_changes(&self.bytes, self.delimiter, changes);
        };
        let mut kept = vec![(&self.headings, None), (points_possible, None)];
        for (record, [grade, _]) in rows {
            kept.extend(grade.as_deref().filter(|it| !it.is_empty()).map(|it| (record, Some(it))));
        }
        let mut columns = columns::who_is_who(&self.headings);
        columns.push(self.columns.grade);
        table::excerpt(&self.bytes, self.delimiter, &columns, &kept)
    }

    /// Whether Moodle says that the person in this place was late, which its download does not.
    pub fn is_late(&self, place: usize) -> Option<bool> {
        let status = self.rows[place].0.text(self.columns.status);
        // A German worksheet has the same heading, but words that we do not know.
        let is_late = status.split_whitespace().any(|word| word == "late");
        (is_late || status.starts_with("Submitted")).then_some(is_late)
    }

    /// What stands in the grade's and the comments' cell of the person with this `id`.
    pub(super) fn cells_of(&self, id: &str) -> Option<[&str; 2]> {
        let (record, _) = &self.rows[self.people.iter().position(|person| person.id == id)?];
        Some([Some(self.columns.grade), self.columns.comments].map(|column| record.text(column)))
    }
}
