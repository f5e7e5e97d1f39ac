//! Concentration, and its state machine.

use set_by_step::raster::{Canvas, Rect, Size, point};

use super::Figure;
use super::sketch::{LOUD, PLAIN, QUIET, SKY, arrow, plaque, sheet};
use test_support::{Run, perfect_memory};

pub fn figures() -> Vec<Figure> {
    let game = || Run::new("concentration").seed(1);
    vec![
        Figure::picture("concentration", move || {
            game().script("pick a \n pick o \n wait 4000 \n pick b \n pick c \n wait 300").picture()
        }),
        Figure::picture("concentration-won", move || {
            let flags = "--grid 6x4 --pictures shapes --scatter".split(' ');
            game().args(flags).script(&(perfect_memory(24) + "wait 1200")).picture()
        }),
        Figure::diagram("concentration-turns", sheet(300.0), draw_turns),
    ]
}

fn draw_turns(canvas: &mut Canvas) {
    for (x, name) in [(84.0, "NoneUp"), (360.0, "OneUp"), (636.0, "Missed")] {
        plaque(canvas, Rect::around(point(x, 110.0), Size::new(120.0, 100.0)), name, LOUD);
    }
    for (from, to, y, words) in [
        (148.0, 296.0, 88.0, "a pick"),
        (296.0, 148.0, 132.0, "a match"),
        (424.0, 572.0, 88.0, "a miss"),
        (572.0, 424.0, 132.0, "a pick"),
    ] {
        arrow(canvas, point(from, y), point(to, y), SKY);
        let beside = if from < to { y - 20.0 } else { y + 20.0 };
        canvas.text(words, point((from + to) / 2.0, beside), PLAIN.centred());
    }
    canvas.line(&[point(636.0, 164.0), point(636.0, 220.0), point(84.0, 220.0)], 3.0, SKY);
    arrow(canvas, point(84.0, 220.0), point(84.0, 164.0), SKY);
    canvas.text("the pause ends", point(360.0, 200.0), PLAIN.centred());
    canvas.text(
        "A pick of a card that is up changes nothing.",
        point(360.0, 264.0),
        QUIET.centred(),
    );
}
