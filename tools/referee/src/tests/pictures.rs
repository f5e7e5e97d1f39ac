//! Milestones 1, 2, 3 and 5, on a program with a setting for everything that can go wrong.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, Text, ellipse, point};
use set_by_step::set::{Card, view};
use set_by_step::stage::probe::Sight;

use super::{assert_none, not_as_expected, parts, still, verdict};

/// The assignments' numbers, written out again so that they check the referee's.
struct Mine {
    step: usize,
    window: Size,
    rows: usize,
    columns: usize,
    /// A card's rectangle, from its column and row.
    rect: fn(f32, f32) -> Rect,
    digits: fn(usize, usize) -> [usize; 4],
    radius: f32,
    width: f32,
    felt: Option<u32>,
    paper: u32,
    inks: [u32; 3],
    outline: Option<u32>,
    polygons: [Vec<Point>; 3],
    /// A shape's middle, from its card and its offset at full size.
    middle: fn(Rect, f32) -> Point,
    period: f32,
    shares: [f32; 3],
    /// Whatever is drawn last on each card.
    more: fn(&mut Canvas, Rect),
}

const SMALL: f32 = 96.0 / 180.0;

fn large(x: f32, y: f32) -> Rect {
    Rect::new(24.0 + 196.0 * x, 24.0 + 136.0 * y, 180.0, 120.0)
}

fn card(index: usize) -> [usize; 4] {
    Card::from_index(index % 81).digits()
}

impl Mine {
    fn at(step: usize) -> Mine {
        let zoom = if step == 5 { SMALL } else { 1.0 };
        let third = Mine {
            step,
            window: Size::new(620.0, 440.0),
            rows: 3,
            columns: 3,
            rect: large,
            digits: |x, y| [x, (x + y) % 3, (x + 2 * y) % 3, y % 3],
            radius: 10.0 * zoom,
            width: 4.0 * zoom,
            felt: Some(0x1F4046),
            paper: 0xFFFDF7,
            inks: [0xC42B0A, 0x0FA67A, 0x2436C4],
            outline: None,
            polygons: view::POLYGONS.map(|polygon| polygon.iter().map(|&at| at * zoom).collect()),
            middle: |card, x| card.centre() + point((x * card.width / 180.0).round(), 0.0),
            period: 6.0 * zoom,
            shares: [0.0, 1.0 / 3.0, 1.0],
            more: |_, _| {},
        };
        match step {
            1 => Mine { window: Size::new(620.0, 576.0), rows: 4, width: 2.0, ..third },
            2 => Mine { digits: |x, y| [x, 0, 0, y % 3], inks: [0x1F4046; 3], ..third },
            3 => third,
            _ => Mine {
                window: Size::new(960.0, 672.0),
                rows: 9,
                columns: 9,
                rect: |x, y| Rect::new(16.0 + 104.0 * x, 16.0 + 72.0 * y, 96.0, 64.0),
                digits: |x, y| card(9 * y + x),
                ..third
            },
        }
    }

    fn with(step: usize, change: Change) -> Sight {
        let mut mine = Mine::at(step);
        change(&mut mine);
        still(mine.window, String::new(), |canvas| {
            mine.felt.inspect(|&felt| canvas.clear(Ink::rgb(felt)));
            for x in 0..mine.columns {
                (0..mine.rows).for_each(|y| mine.draw_card(canvas, x, y));
            }
        })
    }

    fn draw_card(&self, canvas: &mut Canvas, x: usize, y: usize) {
        let rect = (self.rect)(x as f32, y as f32);
        if self.step == 1 {
            canvas.stroke(&rect.rounded(self.radius), self.width, Ink::rgb(self.paper));
        } else {
            canvas.fill(&rect.rounded(self.radius), Ink::rgb(self.paper));
            let [number, colour, fill, shape] = (self.digits)(x, y);
            for nth in 0..=number {
                let middle = (self.middle)(rect, 52.0 * nth as f32 - 26.0 * number as f32);
                let corners: Vec<_> = self.polygons[shape].iter().map(|&at| middle + at).collect();
                let ink = self.inks[colour];
                canvas.stripe(&corners, self.period, self.shares[fill], Ink::rgb(ink));
                canvas.stroke(&corners, self.width, Ink::rgb(self.outline.unwrap_or(ink)));
            }
        }
        (self.more)(canvas, rect);
    }
}

type Change = fn(&mut Mine);

/// A step, a slip, the parts that it still earns, and some of what the learner is told.
#[rustfmt::skip]
const SLIPS: &[(usize, Change, &str, &str)] = &[
    (1, |it| it.radius = 12.0, "+++-+", "corners is 12, and should be 10."),
    (1, |it| it.radius = 0.0, "+++-+", "not rounded"),
    (1, |it| it.width = 3.0, "++++-", "wrong width. It is 3, and should be 2."),
    (1, |it| it.rows = 3, "-++++", "make 3 rows of 3, and should make 4 rows of 3."),
    (1, |it| (it.rows, it.columns) = (3, 4), "-++++", "Rows and columns have changed places."),
    (1, |it| it.rows = 0, "-----", "No card is drawn."),
    (1, |it| it.window.height = 592.0, "+-+++", "window is 620 wide and 592 high, and should be 620 wide and 576"),
    (1, |it| it.rect = |x, y| large(x, y).moved(point(0.0, -y)), "+-+++", "The second row is 1 too high. Each starts 135"),
    (1, |it| it.rect = |x, y| large(x, y).moved(point(-8.0, 0.0)), "+-+++", "first column is 8 too far left: it starts at 16"),
    (1, |it| it.rect = |x, y| large(x, y + x / 3.0), "+-+++", "do not line up in rows and columns"),
    (1, |it| it.rect = |x, _| large(x, 0.0), "-----", "12 are drawn, but some lie on top of others."),
    (1, |it| it.rect = |x, y| Rect { width: 120.0, height: 180.0, ..large(x, y) }, "++-++", "A card is 120 wide and 180 high"),
    (1, |it| it.more = |canvas, _| canvas.clear(Ink::BLACK), "-----", "The felt is painted over the cards."),
    (1, |it| it.more = |canvas, rect| canvas.fill(&rect.rounded(10.0), Ink::WHITE), "++++-", "The cards are filled."),
    (1, |it| it.more = |canvas, _| {
        canvas.clear(Ink::BLACK);
        canvas.stroke(&large(2.0, 3.0), 2.0, Ink::WHITE);
    }, "-----", "Clear the canvas once, before the loop"),
    (1, |it| it.felt = None, "++++-", "Nothing paints the felt."),
    (1, |it| it.felt = Some(0xFFFFFF), "++++-", "hardly shows on a felt of 0xFFFFFF"),
    (2, |it| it.radius = 12.0, "-++++", "corners is 12, and should be 10."),
    (2, |it| it.rows = 4, "-++++", "make 4 rows of 3, and should make 3 rows of 3."),
    (2, |it| it.digits = |x, y| [y, 0, 0, x], "+-+-+", "Rows and columns have changed places."),
    (2, |it| it.digits = |x, _| [x, 0, 0, 0], "+++-+", "has the rectangle, and should have the X. Every card has the rectangle."),
    (2, |it| it.middle = |card, x| card.centre() + point(x, 1.0), "++-++", "the shape is 1 too low."),
    (2, |it| it.middle = |card, x| point(card.x + x, card.y), "++-++", "That is the card's corner"),
    (2, |it| it.middle = |_, x| point(x, 0.0), "++-++", "the card's centre is not added"),
    (2, |it| it.middle = |card, _| card.centre(), "++-++", "They lie on top of one another."),
    (2, |it| it.middle = |card, x| card.centre() + point(x * 50.0 / 52.0, 0.0), "++-++", "at (-25, 0) (25, 0), and should be at (-26, 0) (26, 0)."),
    (2, |it| it.polygons[1][2].y = -42.0, "+++-+", "X has a corner at (21, -42), which should be at (21, -24)."),
    (2, |it| it.polygons[0].swap(2, 3), "+++-+", "rectangle has the right corners, but joins them in the wrong order"),
    (2, |it| it.polygons[2] = ellipse(33.0, 20.0).into(), "+++-+", "The O is 66 wide and 40 high"),
    (2, |it| it.width = 2.0, "++++-", "outline is 2, and should be 4."),
    (2, |it| it.shares[0] = 1.0, "++++-", "is solid, and should be open."),
    (2, |it| it.inks[0] = 0xFFFDF7, "++++-", "too alike"),
    (2, |it| it.more = |canvas, rect| view::draw_blank_card(canvas, rect), "+----", "filled after its shapes"),
    (3, |it| it.radius = 12.0, "++-", "corners is 12"),
    (3, |it| it.digits = |x, y| [x, x, (x + 2 * y) % 3, y], "-++", "is red, and should be green. The colour is the same all down each column"),
    (3, |it| it.digits = |x, y| [x, (x + 2 * y) % 3, (x + y) % 3, y], "--", "colour and fill have changed places"),
    (3, |it| it.inks.swap(1, 2), "-++", "is blue, and should be green."),
    (3, |it| it.inks[1] = 0xD03010, "-++", "Your green is 0xD03010, and your red is 0xC42B0A. They are too alike"),
    (3, |it| it.inks = [0x70E070, 0xE05050, 0x5060E0], "-++", "Your red is 0x70E070, which is green."),
    (3, |it| it.inks = [0xFF0000, 0x0000FF, 0x008000], "-++", "Your green is 0x0000FF, which is blue."),
    (3, |it| it.outline = Some(0x1F4046), "-++", "outline is 0x1F4046 and its inside is"),
    (3, |it| it.shares[1] = 0.0, "+-+", "The stripes are missing"),
    (3, |it| it.shares[1] = 0.5, "+-+", "takes 0.5 of its period"),
    (3, |it| (it.period, it.shares) = (0.0, [6.0; 3]), "+-+", "a period of 0 and a share of 6"),
    (3, |it| it.period = 8.0, "+-+", "period is 8, and should be 6."),
    (5, |it| it.digits = |x, y| card(9 * x + y), "+-+", "Rows and columns have changed places."),
    (5, |it| it.digits = |x, y| card(9 * y + x + 1), "+-+", "the card of the next place"),
    (5, |it| it.digits = |x, y| card((9 * y + x).min(79)), "+-+", "place 80 (ninth row, ninth column) has the X"),
    (5, |it| it.radius = 10.0, "++-", "is 10, and should be 5.33. That is the size for a large card"),
    (5, |it| it.period = 6.0, "++-", "period is 6, and should be 3.2."),
    (5, |it| it.polygons = view::POLYGONS.map(Vec::from), "++-", "Multiply it by the zoom"),
    (5, |it| it.polygons[0].iter_mut().for_each(|at| *at = *at * 3.0), "++-", "The rectangle is 54.4 wide"),
    (5, |it| it.middle = |card, x| card.centre() + point(x * SMALL, 0.0), "++-", "but not rounded"),
    (5, |it| it.more = |canvas, rect| canvas.text("1", rect.centre(), Text::new(30.0, Ink::BLACK)), "++-", "has drawn a text"),
];

#[test]
fn a_slip_in_a_picture_is_named_and_costs_only_its_parts() {
    assert_none(SLIPS.iter().map(|&(step, slip, earned, complaint)| {
        not_as_expected(&verdict(step, &Mine::with(step, slip)), earned, complaint)
    }));
}

#[test]
fn each_picture_passes_its_own_milestone_and_earns_nothing_of_the_next() {
    for (step, next) in [(1, 2), (2, 3), (3, 5), (5, 6)] {
        let sight = Mine::with(step, |_| {});
        let own = verdict(step, &sight);
        assert!(own.is_pass() && own.detail.is_empty(), "{}", own.detail);
        assert_eq!(verdict(next, &sight).share(), 0.0, "step {step}");
    }
}

#[test]
fn colours_of_ones_own_pass_with_a_remark() {
    for step in [1, 2, 3, 5] {
        let own: Change = |it| {
            (it.felt, it.paper, it.inks) =
                (Some(0xEEDDAA), 0x202020, [0xFF8800, 0xFFFFFF, 0xAA44FF])
        };
        let verdict = verdict(step, &Mine::with(step, own));
        assert!(verdict.is_pass() && !parts(&verdict).contains('-'), "{}", verdict.detail);
    }
    // Orange, purple and teal are none of the three, and step 2's one ink has no name.
    assert!(verdict(3, &Mine::with(3, |it| it.inks = [0x8000C0, 0xE08000, 0x008080])).is_pass());
    assert!(verdict(2, &Mine::with(2, |it| it.inks = [0x0000FF; 3])).is_pass());
    let typing_slip = verdict(3, &Mine::with(3, |it| it.inks[1] = 0x0FA6A7));
    assert!(typing_slip.is_pass());
    assert!(typing_slip.detail.starts_with("Your green is 0x0FA6A7, and ours is 0x0FA67A.\nThat"));
}

#[test]
fn a_picture_that_is_built_unusually_passes_or_is_given_no_false_cause() {
    let of_two_fills = |radius: f32| {
        still(Size::new(620.0, 576.0), String::new(), |canvas| {
            canvas.fill(&canvas.bounds(), view::THEME.table);
            for rect in (0..12).map(|place| view::place_rect(place, 12)) {
                canvas.fill(&rect.grown(1.0).rounded(radius + 1.0), view::THEME.paper);
                canvas.fill(&rect.grown(-1.0).rounded(radius - 1.0), view::THEME.table);
            }
        })
    };
    assert!(verdict(1, &of_two_fills(10.0)).is_pass());
    let told = verdict(1, &of_two_fills(14.0)).detail;
    assert!(told.contains("pixels differ") && !told.contains("should"), "{told}");
}
