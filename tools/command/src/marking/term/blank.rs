//! The sheet that a paper test's marks are typed into.

use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, io};

use crate::marking::reports::marksheet;
use crate::marking::roster::{Person, System};

/// Writes a row with no points for each of the `people`, who come with a room's ID for them or an
/// empty one. It never replaces a file, since marks may have been typed into it.
pub fn write_blank_sheet(
    path: &Path,
    people: &[(&Person, &str)],
    possible: usize,
) -> Result<(), Error> {
    let headings = ["test", "name", "id", "points", "points possible", "account", "room id"];
    let row = |(number, (person, room_id)): (usize, &(&Person, &str))| {
        // The same as in a week's marks. A number of Moodle's does not last.
        let id = Some(&person.id).filter(|id| person.system != System::Moodle && !id.is_empty());
        let account = id.or(person.logins.first()).map_or("", String::as_str);
        let [number, possible] = [number, possible].map(|it| it.to_string());
        [&number, &person.name, &person.id, "", &possible, account, room_id].map(str::to_owned)
    };
    let rows = [headings.map(str::to_owned)].into_iter().chain((1..).zip(people).map(row));
    let text = marksheet::csv(rows.map(Vec::from));
    if path.symlink_metadata().is_ok()
        && !(path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes()))
    {
        return Err(Error::failed(format!(
            "{} already exists, and may have marks in it. Choose another name, or leave out --csv.",
            path.display()
        )));
    }
    io::write_file(path, "csv", text.as_bytes())
}
