//! Finds a student again in a sheet that a spreadsheet has saved.

use crate::marking::roster::name;
use crate::marking::table::Table;

/// The heading of a room's own ID for a student.
pub const ROOM_ID: &str = "room id";

/// A student's name and IDs, as far as they outlast a spreadsheet, which may make `7.0` of `007`.
pub struct Who {
    name: String,
    id: String,
    room_id: String,
}

impl Who {
    pub fn new(name: &str, id: &str, room_id: &str) -> Who {
        let id = id.strip_suffix(".0").unwrap_or(id).trim_start_matches('0');
        Who { name: name::key(name), id: name::key(id), room_id: name::key(room_id) }
    }

    /// Their place among `others`: by a room's ID, which outlasts a corrected name. Without one it
    /// is by name, and by ID too if they have a namesake.
    pub fn among(&self, others: &[Who]) -> Option<usize> {
        let fits = |other: &Who| match self.room_id.is_empty() || other.room_id.is_empty() {
            true => other.name == self.name,
            false => other.room_id == self.room_id,
        };
        let mut places: Vec<usize> = (0..others.len()).filter(|&at| fits(&others[at])).collect();
        if places.len() > 1 {
            places.retain(|&at| others[at].id == self.id);
        }
        (places.len() == 1).then(|| places[0])
    }
}

/// Whose each row is.
pub fn people(table: &Table) -> Vec<Who> {
    let [name, id, room_id] = ["name", "id", ROOM_ID].map(|heading| table.headings.find(heading));
    table.rows.iter().map(|row| Who::new(row.text(name), row.text(id), row.text(room_id))).collect()
}
