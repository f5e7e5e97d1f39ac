//! The figures of "Behind the steps".

mod rasterizer;

use set_by_step::raster::{Canvas, Difference, Rect, Size, point};
use set_by_step::set::view::THEME;

use super::Figure;
use super::sketch::{LOUD, PLAIN, QUIET, SKY, arrow, plaque, sheet};
use test_support::Run;

const SCRIPT: &str = "# Choose a card in each of three ways.
pick a
key e
key e        # The second press puts it back.
click 500 80
wait 1000
";

pub fn figures() -> Vec<Figure> {
    let mut figures = vec![
        Figure::diagram("behind-hosts", sheet(264.0), draw_hosts),
        Figure::picture("behind-inspector", || {
            let script = "pick a \n pick d \n click 313 512";
            Run::new("iter9").seed(1).args(["--inspect"]).script(script).picture()
        }),
        Figure::picture("behind-difference", || with_difference(|d| d.picture())),
        Figure::text("behind-difference.txt", || with_difference(|d| format!("{d}\n"))),
        Figure::text("behind-help.txt", || Run::new("iter9").args(["--help"]).stdout()),
        Figure::text("behind-script.txt", || SCRIPT.to_owned()),
        Figure::text("behind-state.txt", || {
            Run::new("iter9").seed(1).script(SCRIPT).describe().to_string()
        }),
        Figure::text("behind-error.txt", || Run::new("iter9").script("pick a\nclik 5 5").error(1)),
    ];
    figures.extend(rasterizer::figures());
    figures
}

/// Compares step 6 with one card selected and with none.
fn with_difference<T>(show: fn(&Difference) -> T) -> T {
    let small = || Run::new("iter6").args(["--scale", "0.5"]);
    let (actual, expected) = (small().script("pick e").picture(), small().picture());
    show(&Difference::between(&actual, &expected, 0).unwrap())
}

fn draw_hosts(canvas: &mut Canvas) {
    let side = |x: f32| Rect::around(point(x, 132.0), Size::new(170.0, 216.0));
    plaque(canvas, side(109.0), "", PLAIN);
    canvas.text("the host", point(109.0, 78.0), LOUD.centred());
    for (row, host) in ["a window,", "a script,", "or a web page"].into_iter().enumerate() {
        canvas.text(host, point(109.0, 126.0 + 30.0 * row as f32), QUIET.centred());
    }
    plaque(canvas, side(611.0), "the program", LOUD);

    let (left, right) = (214.0, 506.0);
    for (y, words, from, to, ink) in [
        (74.0, "a seed and flags, once", left, right, SKY),
        (144.0, "clicks, keys and ticks", left, right, SKY),
        (214.0, "a picture, and text", right, left, THEME.accent),
    ] {
        arrow(canvas, point(from, y), point(to, y), ink);
        canvas.text(words, point(360.0, y - 22.0), PLAIN.centred());
    }
}
