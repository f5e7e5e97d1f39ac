//! Tells Moodle's grading worksheet from Canvas's export, and finds the columns to fill in.

use crate::marking::roster::System;
use crate::marking::table::Record;

/// Where a gradebook keeps its grades, and what goes with them.
pub struct Columns {
    pub grade: usize,
    /// Moodle's, and so are those below. Canvas has a row for the most that can be earned.
    pub maximum: Option<usize>,
    pub comments: Option<usize>,
    pub status: Option<usize>,
    pub can_change: Option<usize>,
}

/// Whose gradebook has these headings, if any's. `grade` is what the teacher calls that column.
pub fn system_of(headings: &Record, grade: Option<&str>) -> Option<System> {
    let has_names = headings.find_any(&["Full name", "Student", "FirstName", "LastName"]).is_some();
    if headings.find("Identifier").is_some() {
        Some(System::Moodle)
    } else if headings.find("ID").is_some() && has_names {
        Some(System::Canvas)
    } else {
        // Moodle's headings are in the teacher's language, but the identifier is always first.
        headings.find(grade?).filter(|&grade| grade > 0).map(|_| System::Moodle)
    }
}

impl Columns {
    /// `grade` and `comments` are what the teacher calls those columns. An error has its cure.
    pub fn find(
        headings: &Record,
        system: System,
        grade: Option<&str>,
        comments: Option<&str>,
    ) -> Result<Columns, String> {
        let called = |heading: &str, flag: &str| {
            let fault = format!("it has no column called {heading:?}. Name one with {flag}");
            headings.find(heading).ok_or(fault)
        };
        let moodles = |heading: &str| headings.find(heading).filter(|_| system == System::Moodle);
        let grade = match system {
            System::Moodle => called(grade.unwrap_or("Grade"), "--column")?,
            _ if comments.is_some() => {
                return Err("Canvas takes no comments in it. Use --return for those".to_owned());
            }
            _ => assignment(headings, grade)?,
        };
        let maximum = headings.find_any(&["Maximum grade", "Scale"]).unwrap_or(grade + 1);
        let comments = comments.map(|heading| called(heading, "--comments")).transpose()?;
        if comments == Some(grade) {
            return Err("--comments names the column of the grades".to_owned());
        }
        Ok(Columns {
            grade,
            maximum: (system == System::Moodle).then_some(maximum),
            comments: comments.or(moodles("Feedback comments")),
            status: moodles("Status"),
            can_change: moodles("Grade can be changed"),
        })
    }
}

/// The columns of Canvas's export that say who is who, in its own order.
pub fn who_is_who(headings: &Record) -> Vec<usize> {
    #[rustfmt::skip]
    const HEADINGS: [&str; 10] = [
        "Student", "Full name", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID",
        "Integration ID", "Root Account", "Section",
    ];
    HEADINGS.iter().filter_map(|heading| headings.find(heading)).collect()
}

/// The column of one of Canvas's assignments, whose heading is `TITLE (NUMBER)`.
fn assignment(headings: &Record, wanted: Option<&str>) -> Result<usize, String> {
    let title = |heading: &str| {
        let (title, number) = heading.strip_suffix(')')?.rsplit_once('(')?;
        number.parse::<u64>().ok().map(|_| title.trim().to_lowercase())
    };
    let heading = |column: usize| headings.text(Some(column));
    let all: Vec<usize> =
        (0..headings.cells.len()).filter(|&at| title(heading(at)).is_some()).collect();
    let is_wanted = |&column: &usize| {
        wanted.is_none_or(|wanted| {
            heading(column).eq_ignore_ascii_case(wanted.trim())
                || title(heading(column)) == Some(wanted.trim().to_lowercase())
        })
    };
    let fitting: Vec<usize> = all.iter().copied().filter(is_wanted).collect();
    match fitting[..] {
        [only] => Ok(only),
        _ if all.is_empty() => {
            Err("it has no assignment. Make one in Canvas, and export again".to_owned())
        }
        _ => {
            let all: Vec<String> =
                all.iter().map(|&column| format!("{:?}", heading(column))).collect();
            let fault = match wanted.filter(|_| fitting.is_empty()) {
                Some(wanted) => format!("it has no assignment called {wanted:?}"),
                None => "say which assignment to fill in".to_owned(),
            };
            Err(format!("{fault}. Give --column one of {}", all.join(", ")))
        }
    }
}
