//! Who owns a `Vec`, in a program that the reader writes a line at a time.

use set_by_step::raster::{Canvas, Ink, Point, Rect, Text, point};
use set_by_step::set::view::THEME;
use set_by_step::stage::Key;

use super::{Figure, Line, PLAIN, QUIET, WARNING, line};

const MOST_STEPS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Lend,
    Look,
    Push,
    Clone,
    Move,
}

impl Step {
    /// In the order of their buttons, whose keys are 1 to 5.
    const ALL: [Step; 5] = [Step::Lend, Step::Look, Step::Push, Step::Clone, Step::Move];

    fn code(self) -> &'static str {
        match self {
            Step::Lend => "let look = &cards;",
            Step::Look => "println!(\"{look:?}\");",
            Step::Push => "cards.push(66);",
            Step::Clone => "let copy = cards.clone();",
            Step::Move => "let hand = cards;",
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Loan {
    Open,
    EndedBy(Step),
}

/// What the names stand for after some steps.
struct Names {
    list: Vec<usize>,
    copy: Option<Vec<usize>>,
    look: Option<Loan>,
    is_moved: bool,
}

impl Names {
    /// Takes a step, and says what it did or why the compiler refuses it.
    fn take(&mut self, step: Step) -> Result<&'static str, &'static str> {
        let said = match (step, self.look) {
            (Step::Look, None) => return Err("E0425: there is no look yet. Lend first."),
            (Step::Look, Some(Loan::Open)) => "look reads the list, which is still owned by cards.",
            (Step::Look, Some(Loan::EndedBy(Step::Push))) => {
                return Err("E0502: the list would have been changed while it was borrowed.");
            }
            (Step::Look, _) => {
                return Err("E0505: the list would have been moved while it was borrowed.");
            }
            _ if self.is_moved => return Err("E0382: cards has been moved, and owns nothing now."),
            (Step::Lend, _) => "look borrows the list. Nothing is copied.",
            (Step::Push, _) => "The owner changes the list, so no borrow may be used after this.",
            (Step::Clone, _) => "copy owns a second list, with every item copied.",
            (Step::Move, _) => "hand is the owner now. The list itself has stayed where it was.",
        };
        match step {
            Step::Lend => self.look = Some(Loan::Open),
            Step::Push => self.list.push(66),
            Step::Clone => self.copy = Some(self.list.clone()),
            Step::Move => self.is_moved = true,
            Step::Look => {}
        }
        if matches!(step, Step::Push | Step::Move) && self.look == Some(Loan::Open) {
            self.look = Some(Loan::EndedBy(step));
        }
        Ok(said)
    }
}

pub struct Owner(Vec<Step>);

impl Owner {
    pub fn new() -> Owner {
        Owner(vec![Step::Lend])
    }

    /// The names at the end, and what came of the last line.
    fn run(&self) -> (Names, Result<&'static str, &'static str>) {
        let mut names = Names { list: vec![7, 40], copy: None, look: None, is_moved: false };
        let mut last = Ok("cards owns the list.");
        for &step in &self.0 {
            last = names.take(step);
        }
        (names, last)
    }
}

impl Figure for Owner {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        let labels = ["Lend", "Look", "Push", "Clone", "Move", "Undo"];
        labels.into_iter().zip(('1'..).map(Key::Char)).collect()
    }

    fn press(&mut self, key: Key) {
        let step = ('1'..).zip(Step::ALL).find(|&(digit, _)| key == Key::Char(digit));
        // A new line replaces one that was refused, or the last that there is room for.
        if step.is_none() || self.run().1.is_err() || self.0.len() == MOST_STEPS {
            self.0.pop();
        }
        self.0.extend(step.map(|(_, step)| step));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (names, last) = self.run();
        let name = |row: usize| Rect::new(12.0, 34.0 + 56.0 * row as f32, 68.0, 36.0);
        let from = |row: usize| point(name(row).right(), name(row).centre().y);
        canvas.text("names", point(12.0, 18.0), QUIET);
        canvas.text("lists, in memory", point(170.0, 18.0), QUIET);
        draw_list(canvas, name(1).y, &names.list);

        draw_name(canvas, name(1), "cards", names.is_moved.then_some("moved"));
        let owner = if names.is_moved { 2 } else { 1 };
        if names.is_moved {
            draw_name(canvas, name(2), "hand", None);
        }
        draw_arrow(canvas, from(owner), point(166.0, from(1).y), "owns", THEME.accent);

        if let Some(loan) = names.look {
            draw_name(canvas, name(0), "look", (loan != Loan::Open).then_some("loan over"));
            if loan == Loan::Open {
                draw_arrow(canvas, from(0), point(166.0, name(1).y), "borrows", THEME.quiet_text);
            }
        }
        if let Some(copy) = &names.copy {
            draw_name(canvas, name(3), "copy", None);
            draw_arrow(canvas, from(3), point(166.0, from(3).y), "owns", THEME.accent);
            draw_list(canvas, name(3).y, copy);
        }
        if last.is_err() {
            let style = Text::new(15.0, WARNING).bold().centred();
            canvas.text("The compiler refuses the last line.", point(180.0, 256.0), style);
        }
    }

    fn lines(&self) -> Vec<Line> {
        let steps = self.0.iter().map(|step| step.code());
        let all = ["let mut cards = vec![7, 40];"].into_iter().chain(steps).enumerate();
        let said = |row: usize| if row == self.0.len() { self.news() } else { String::new() };
        all.map(|(row, code)| line(code, said(row))).collect()
    }

    fn news(&self) -> String {
        let (Ok(said) | Err(said)) = self.run().1;
        said.to_owned()
    }
}

/// A name that can no longer be used is struck out, and says why.
fn draw_name(canvas: &mut Canvas, rect: Rect, name: &str, ended: Option<&str>) {
    let ink = if ended.is_some() { WARNING } else { THEME.text };
    canvas.stroke(&rect.rounded(6.0), 1.5, ink);
    canvas.text(name, rect.centre(), Text::new(16.0, ink).centred());
    if let Some(why) = ended {
        canvas.line(&[point(rect.x, rect.bottom()), point(rect.right(), rect.y)], 1.5, ink);
        canvas.text(why, point(rect.right() + 6.0, rect.y + 8.0), Text::new(14.0, ink));
    }
}

fn draw_list(canvas: &mut Canvas, top: f32, items: &[usize]) {
    for (index, item) in items.iter().enumerate() {
        let cell = Rect::new(170.0 + 26.0 * index as f32, top, 24.0, 36.0);
        canvas.fill(&cell.rounded(3.0), THEME.paper);
        canvas.text(&item.to_string(), cell.centre(), Text::new(15.0, THEME.table).centred());
    }
}

fn draw_arrow(canvas: &mut Canvas, from: Point, to: Point, label: &str, ink: Ink) {
    let back = (from - to) * (10.0 / (from - to).length());
    let side = point(back.y, -back.x) * 0.5;
    canvas.line(&[from, to + back], 2.0, ink);
    canvas.fill(&[to, to + back + side, to + back - side], ink);
    // The label keeps to the outside of a slope.
    let beside =
        if to.y < from.y { point(18.0, 16.0) } else { point((to.y - from.y) / 2.0, -14.0) };
    canvas.text(label, from.towards(to, 0.5) + beside, PLAIN.centred());
}
