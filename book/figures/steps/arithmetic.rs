//! The diagram of step 8: the sums of three digits in base 3.

use set_by_step::raster::{Canvas, Rect, Text, point};
use set_by_step::set::view::THEME;

use super::Figure;
use crate::figures::sketch::{PLAIN, sheet};

pub fn figures() -> Vec<Figure> {
    vec![Figure::diagram("steps-triples", sheet(330.0), draw_triples)]
}

/// The ten ways to choose three digits, in a column for each number of different ones.
fn draw_triples(canvas: &mut Canvas) {
    let mut columns: [Vec<[usize; 3]>; 3] = Default::default();
    for [a, b, c] in (0..27).map(|n| [n / 9, n / 3 % 3, n % 3]) {
        if a <= b && b <= c {
            columns[usize::from(a != b) + usize::from(b != c)].push([a, b, c]);
        }
    }
    let [same, mixed, different] = columns;
    let groups = [("all the same", same), ("all different", different), ("two and one", mixed)];
    for (column, (title, triples)) in groups.into_iter().enumerate() {
        let x = 128.0 + 232.0 * column as f32;
        canvas.fill(&Rect::new(x - 108.0, 20.0, 216.0, 290.0).rounded(10.0), THEME.well);
        canvas.text(title, point(x, 50.0), PLAIN.bold().centred());
        for (row, [a, b, c]) in triples.into_iter().enumerate() {
            let sum = a + b + c;
            let divides = sum.is_multiple_of(3);
            let style = Text::new(24.0, if divides { THEME.accent } else { THEME.quiet_text });
            let at = point(x, 96.0 + 36.0 * row as f32);
            canvas.text(&format!("{a} + {b} + {c} = {sum}"), at, style.centred());
        }
    }
}
