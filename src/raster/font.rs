//! The font's file. It is Noto Sans, copyright 2012 Google Inc., under the SIL Open Font License 1.1.

const ORIGINAL: &[u8] = notosans::REGULAR_TTF;

/// The file with zeros for its tables of kerning and ligatures, which we never read. Zeros cost
/// nothing to download, and that makes every program in the book 22 KB smaller.
pub(super) static FONT_FILE: [u8; ORIGINAL.len()] = {
    let mut file = [0; ORIGINAL.len()];
    file.copy_from_slice(ORIGINAL);
    // A header of 12 bytes is followed by 16 for each table: its name, a sum, its place, its length.
    let mut table = 0;
    while table < ORIGINAL[5] as usize {
        let entry = 12 + 16 * table;
        if let b"GDEF" | b"GPOS" | b"GSUB" = four_bytes(entry) {
            let start = u32::from_be_bytes(*four_bytes(entry + 8)) as usize;
            let length = u32::from_be_bytes(*four_bytes(entry + 12)) as usize;
            let unused = file.split_at_mut(start).1.split_at_mut(length).0;
            unused.copy_from_slice([0; ORIGINAL.len()].split_at(length).0);
        }
        table += 1;
    }
    file
};

const fn four_bytes(start: usize) -> &'static [u8; 4] {
    ORIGINAL.split_at(start).1.first_chunk().unwrap()
}
