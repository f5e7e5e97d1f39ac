//! The end of a step of a growing program, as something to ask of a learner.

use set_by_step_referee as referee;

use super::pixel_checks;
use crate::course::GrowingProgram;

const OF_PIXELS: [(&str, &str); 7] = [
    ("pixel1", "A framebuffer"),
    ("pixel2", "Filling polygons"),
    ("pixel3", "Curves, outlines and stripes"),
    ("pixel4", "Smooth edges"),
    ("pixel5", "A font"),
    ("pixel6", "Set, on your own pixels"),
    ("pixel7", "A fast frame"),
];

/// A step that a learner's own program can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    program: GrowingProgram,
    step: usize,
}

impl Milestone {
    /// Those of both programs, in the book's order.
    pub fn all() -> impl Iterator<Item = Milestone> {
        GrowingProgram::ALL.into_iter().flat_map(GrowingProgram::milestones)
    }

    /// The one with an ID such as `game4` or `pixel2`.
    pub fn named(id: &str) -> Option<Milestone> {
        Milestone::all().find(|milestone| milestone.id() == id)
    }

    /// The program that it belongs to.
    pub fn program(self) -> GrowingProgram {
        self.program
    }

    /// The number of its step, from 1 on.
    pub fn step(self) -> usize {
        self.step
    }

    /// As in `game4` or `pixel2`.
    pub fn id(self) -> &'static str {
        self.for_the_referee().map_or_else(|| OF_PIXELS[self.step - 1].0, referee::Milestone::id)
    }

    /// A few words, for a list of tasks.
    pub fn title(self) -> &'static str {
        self.for_the_referee().map_or_else(|| OF_PIXELS[self.step - 1].1, referee::Milestone::title)
    }

    /// The checkpoint that its step starts from, such as `3` or `pixel1`.
    pub fn start(self) -> String {
        format!("{}{}", self.program.prefix(), self.step - 1)
    }

    /// The same milestone, if it is the referee that judges it.
    pub fn for_the_referee(self) -> Option<referee::Milestone> {
        (self.program == GrowingProgram::Game).then(|| referee::Milestone::ALL[self.step - 1])
    }

    /// How often its checks have become stricter. Add one when they do, and a pass that an earlier
    /// release recorded is judged again.
    pub(crate) fn revision(self) -> u64 {
        match (self.program, self.step) {
            (GrowingProgram::Game, 6..) => 1,
            _ => 0,
        }
    }

    /// The name of the part that a learner meets first.
    pub fn first_part(self) -> String {
        match self.for_the_referee() {
            Some(milestone) => milestone.parts()[0].name().to_owned(),
            None => pixel_checks::parts(self.id()).remove(0).name,
        }
    }

    /// The nudges for the part with this name, from the gentlest to the plainest.
    pub fn hints_for(self, part: &str) -> Option<Vec<String>> {
        if self.for_the_referee().is_some() {
            let hints = referee::Part::named(part)?.hints();
            return Some(hints.iter().map(|&hint| hint.to_owned()).collect());
        }
        Some(pixel_checks::parts(self.id()).into_iter().find(|one| one.name == part)?.hints)
    }
}

/// What a growing program is in a learner's project.
impl GrowingProgram {
    /// The ID that stands for whichever of its milestones comes next.
    pub fn id(self) -> &'static str {
        self.either("game", "pixel")
    }

    /// The one with this ID.
    pub fn with_id(id: &str) -> Option<GrowingProgram> {
        GrowingProgram::ALL.into_iter().find(|program| program.id() == id)
    }

    /// The folder of its package. It is empty, or ends in a slash.
    pub fn package(self) -> &'static str {
        self.either("", "pixels/")
    }

    /// The folder of its code.
    pub fn src(self) -> String {
        format!("{}src", self.package())
    }

    /// The name of the file in there that the judge compiles.
    pub fn root_name(self) -> &'static str {
        self.either("main.rs", "lib.rs")
    }

    /// The path of that file.
    pub fn root(self) -> String {
        format!("{}/{}", self.src(), self.root_name())
    }

    /// What a sentence calls one of its steps.
    pub fn step_in_words(self, step: usize) -> String {
        format!("step {step}{}", self.either("", " of part two"))
    }

    /// Its milestones, in order.
    pub fn milestones(self) -> impl DoubleEndedIterator<Item = Milestone> {
        (1..=self.last_step()).map(move |step| Milestone { program: self, step })
    }
}
