//! The most that a gradebook lets a student earn, written as the teacher's country writes it.

use crate::marking::roster::System;
use crate::marking::scheme::Points;

/// A positive number, and how it was written.
#[derive(Clone, Copy)]
pub struct Maximum {
    number: f64,
    has_decimal_comma: bool,
}

impl Maximum {
    /// Reads `10`, `10.00`, `10,00` or `1,000.00`. Moodle never parts thousands, so its `10.000` is
    /// ten. Anywhere else that could be either of two numbers.
    /// A file with semicolons between its cells is from a country that has a decimal comma.
    pub fn read(text: &str, delimiter: u8, system: System) -> Option<Maximum> {
        let (whole, mark, fraction) = match text.rfind(['.', ',']) {
            Some(at) => (&text[..at], &text[at..=at], &text[at + 1..]),
            None => (text, if delimiter == b';' { "," } else { "." }, ""),
        };
        let digits = whole.replace(['.', ',', ' ', '\''], "");
        let may_be_thousands = fraction.len() == 3 && digits == whole && system != System::Moodle;
        let is_unclear = whole.contains(mark) || may_be_thousands;
        let is_plain = digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        let number: f64 = format!("{digits}.{fraction}").parse().ok()?;
        let maximum = Maximum { number, has_decimal_comma: mark == "," };
        (is_plain && !is_unclear && number > 0.0 && number.is_finite()).then_some(maximum)
    }

    /// The share of it that `grade` is.
    pub fn share(self, grade: Points) -> f64 {
        grade.number() / self.number
    }

    /// The grade for this share of the points, written in the same way.
    pub fn grade(self, share: f64) -> String {
        // Rounding must not lift a grade over the maximum, which Moodle would refuse.
        let hundredths =
            (self.number * share * 100.0).round().min((self.number * 100.0 + 1e-6).floor());
        let grade = format!("{:.2}", hundredths / 100.0);
        if self.has_decimal_comma { grade.replace('.', ",") } else { grade }
    }
}

#[test]
fn a_grade_is_written_as_the_maximum_was() {
    let third = |text: &str, delimiter: u8| {
        Some(Maximum::read(text, delimiter, System::Canvas)?.grade(1.0 / 3.0))
    };
    for (maximum, grade) in [
        ("10", "3.33"),
        ("100.00000", "33.33"),
        ("7,5", "2,50"),
        ("1,200.00", "400.00"),
        ("1.200,00", "400,00"),
    ] {
        assert_eq!(third(maximum, b',').as_deref(), Some(grade));
    }
    assert_eq!(third("10", b';').as_deref(), Some("3,33"));
    for unclear in ["", "0.00", "1,000", "1.000.000", "-5", "1e2", "inf", "Fail\nPass"] {
        assert_eq!(third(unclear, b','), None, "{unclear}");
    }
}
