//! A font.

use crate::signatures::Font;

/// an error in a font names its line
///
/// `lines().enumerate()` counts from 0, and people count from 1.
#[test]
pub fn errors() {
    let error = Font::parse("// A comment.\n\nl 0,0 nought").err().unwrap_or_default();
    assert!(error.contains("line 3"), "A word on line 3 is no point, but the error is {error:?}.");
}
