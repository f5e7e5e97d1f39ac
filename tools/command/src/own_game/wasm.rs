//! Reads just enough of a WebAssembly file to tell what it exports.

const HEADER: &[u8] = b"\0asm\x01\0\0\0";
const EXPORT_SECTION: usize = 7;

/// Whether `file` exports something called `name`.
pub fn exports(file: &[u8], name: &str) -> bool {
    exported_names(file).is_some_and(|names| names.contains(&name.as_bytes()))
}

fn exported_names(file: &[u8]) -> Option<Vec<&[u8]>> {
    let mut rest = file.strip_prefix(HEADER)?;
    let mut section = loop {
        let (kind, section) = (take_number(&mut rest)?, take_bytes(&mut rest)?);
        if kind == EXPORT_SECTION {
            break section;
        }
    };
    let mut names = Vec::new();
    for _ in 0..take_number(&mut section)? {
        names.push(take_bytes(&mut section)?);
        let (_kind, _index) = (take_number(&mut section)?, take_number(&mut section)?);
    }
    Some(names)
}

/// A number has seven bits to a byte, the lowest first. The eighth bit says that more follow.
fn take_number(rest: &mut &[u8]) -> Option<usize> {
    let last = rest.iter().take(5).position(|byte| byte & 0x80 == 0)?;
    let bytes = rest.split_off(..=last)?;
    Some(bytes.iter().rev().fold(0, |number, byte| number << 7 | usize::from(byte & 0x7F)))
}

/// Bytes come after their count.
fn take_bytes<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let count = take_number(rest)?;
    rest.split_off(..count)
}

#[test]
fn only_a_name_in_the_export_section_counts() {
    let mut other_section = b"\x00\x81\x01\x05ghost".to_vec();
    other_section.resize(3 + 129, 0);
    let file = [HEADER, &other_section, b"\x07\x0D\x02\x02go\x00\x80\x01\x03end\x00\x01"].concat();
    assert_eq!(["go", "end", "ghost"].map(|name| exports(&file, name)), [true, true, false]);
    assert!((0..file.len()).all(|length| !exports(&file[..length], "end")));
}
