//! Reads back a sheet of marks.

use csv_core::{ReadFieldResult, Reader};

/// The rows of a CSV file, with the headings first.
pub struct Sheet(pub Vec<Vec<String>>);

impl Sheet {
    pub fn read(text: &str) -> Sheet {
        let (mut reader, mut rest, mut cell) =
            (Reader::new(), text.as_bytes(), vec![0; text.len()]);
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        while let (ReadFieldResult::Field { record_end }, read, length) =
            reader.read_field(rest, &mut cell)
        {
            rest = &rest[read..];
            row.push(String::from_utf8(cell[..length].to_vec()).unwrap());
            if record_end {
                rows.push(std::mem::take(&mut row));
            }
        }
        Sheet(rows)
    }

    /// What stands under a heading, from the top.
    #[track_caller]
    pub fn column(&self, heading: &str) -> Vec<&str> {
        let column = self.0[0].iter().position(|one| one == heading).expect(heading);
        self.0[1..].iter().map(|row| row[column].as_str()).collect()
    }

    /// What stands under a heading in the only row of the student with this name.
    #[track_caller]
    pub fn cell(&self, name: &str, heading: &str) -> &str {
        let rows = self.column("name").into_iter().zip(self.column(heading));
        let cells: Vec<&str> =
            rows.filter(|&(other, _)| other == name).map(|(_, cell)| cell).collect();
        assert_eq!(cells.len(), 1, "{name} should have one row in {:?}", self.column("name"));
        cells[0]
    }

    /// Asserts how many tasks a student passed, and that their note has each of `phrases`.
    #[track_caller]
    pub fn assert_row(&self, name: &str, passed: &str, phrases: &[&str]) {
        let note = self.cell(name, "note");
        assert_eq!(self.cell(name, "passed"), passed, "{name}: {note}");
        assert!(phrases.iter().all(|phrase| note.contains(phrase)), "{name}: {note}");
    }
}
