//! Part two in a page: the learner's library is built alone, and played by a `main` of ours.

use std::path::Path;

use set_by_step::stage::Error;
use set_by_step_class::course::PixelsPage;
use set_by_step_class::files::{self, file};
use set_by_step_class::judging::compiling::FLAGS;

use super::compiling::{CRATE, compile};
use super::problems::{Level, Problem};
use super::{FOR_THE_WEB, Toolchain};

/// What gives a program the learner's library, once that is built in the same folder.
pub const LINKED: &str = "--extern=pixels=libpixels.rlib";

/// Stands in for what step 6 has not come to yet. Rust prefers the learner's own variants and method.
const NOT_YET: &str = "
trait LaterEvents {
    fn Deal(_: Vec<usize>) -> pixels::Event { pixels::Event::Press('\\0') }
    fn Tick(_: Duration) -> pixels::Event { pixels::Event::Press('\\0') }
    fn Release(_: char) -> pixels::Event { pixels::Event::Press('\\0') }
}
impl LaterEvents for pixels::Event {}
trait LaterMethods {
    fn describe(&self) -> String { String::new() }
}
impl LaterMethods for pixels::App {}
";

/// Makes a `picture()` of an `App` that takes no events yet.
const STILL_APP: &str = "
mod pixels {
    pub use ::pixels::*;
    pub fn picture() -> Frame {
        let mut frame = Frame::new(WIDTH, HEIGHT);
        App::new(&(0..81).map(|place| place * 37 % 81).collect::<Vec<usize>>()).draw(&mut frame);
        frame
    }
}
";

const CANNOT_PLAY: &str = "The page shows your `App`, but cannot play it yet. That takes `pub fn \
    update(&mut self, event: Event)`, and an `Event` with `Click(Point)` and `Press(char)`.";
const NOTHING_TO_SHOW: &str = "There is nothing to show yet. The page calls `pub fn picture() -> \
    Frame` and the frame's `pixels()`, or from step 6 on your `App`. They have to be public, at the \
    top of the library.";

impl Toolchain {
    /// Builds a page's program in `folder`, which has the learner's library: the first of ours that
    /// fits that. Gives what the learner should know of the choice.
    pub(super) fn build_a_page_for_pixels(
        &self,
        folder: &Path,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Option<Problem>, Error> {
        let remark =
            |words: &str| Problem { level: Level::Warning, ..Problem::without_a_place(words, "") };
        for (source, told) in [
            (PixelsPage::Game.source() + NOT_YET, None),
            (PixelsPage::Picture.source() + STILL_APP, Some(CANNOT_PLAY)),
            (PixelsPage::Picture.source(), None),
        ] {
            files::write_all(folder, &[file("page.rs", source)])?;
            let mut rustc = self.tool(&self.rustc, folder);
            rustc.args(FLAGS).args(["page.rs", "--crate-name", CRATE, LINKED, "-Awarnings"]);
            rustc.args(&*self.web_library()?).args([FOR_THE_WEB, "-Cstrip=symbols"]);
            // The learner's library brings the console with it.
            rustc.args(self.console.parent().map(|it| format!("-Ldependency={}", it.display())));
            if compile(rustc, folder, is_wanted)?.is_success() {
                return Ok(told.map(remark));
            }
        }
        Ok(Some(Problem::without_a_place(NOTHING_TO_SHOW, "")))
    }
}
