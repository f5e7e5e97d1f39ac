//! A question with its numbers filled in. In its sentences, code stands between backticks.

use super::Picture;

/// A question as one reader meets it.
#[derive(Clone, Debug)]
pub struct FilledQuestion {
    /// What it is about, in a few words that do not give the answer away.
    pub title: String,
    /// What the reader needs to know besides the code, if anything.
    pub intro: Option<String>,
    /// The body of a function. If there are `lines`, they belong at its [`FilledQuestion::GAP`].
    pub code: String,
    /// The lines that are to be put in order, in the right one.
    pub lines: Vec<String>,
    /// What the program has to print, once it is changed or put in order.
    pub goal: Option<String>,
    /// The right choice, and then the wrong ones.
    pub choices: Vec<Choice>,
}

/// Something that a reader may believe.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The part that the compiler can prove or refute.
    pub answer: Answer,
    /// The reason that is offered with it.
    pub because: Option<String>,
    /// What is said to whoever chooses it.
    pub explanation: String,
}

/// A claim about the code.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// It prints this line.
    Prints(String),
    /// It compiles, and then panics.
    Panics,
    /// The compiler refuses it, with the error that has this code.
    Refused(String),
    /// It draws this picture.
    Draws(Picture),
    /// It reaches the goal if the first text is replaced by the second.
    Change(String, String),
    /// It reaches the goal with its lines in their order.
    InOrder,
    /// It reaches the goal with the line at this index before the one above it.
    TooEarly(usize),
}

/// What a question asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// What does it print?
    Prints,
    /// Does it compile, and why not?
    Compiles,
    /// Which picture does it draw?
    Draws,
    /// Which change mends it?
    Change,
    /// In what order do the lines go?
    Order,
}

impl FilledQuestion {
    /// The line of `code` that stands for the lines to be put in order.
    pub const GAP: &str = "...";

    /// What is asked follows from the choices, so it cannot be at odds with them.
    pub fn kind(&self) -> Kind {
        let kind = |choice: &Choice| match choice.answer {
            Answer::Prints(_) | Answer::Panics => None,
            Answer::Refused(_) => Some(Kind::Compiles),
            Answer::Draws(_) => Some(Kind::Draws),
            Answer::Change(..) => Some(Kind::Change),
            Answer::InOrder | Answer::TooEarly(_) => Some(Kind::Order),
        };
        self.choices.iter().find_map(kind).unwrap_or(Kind::Prints)
    }

    /// The words above the code.
    pub fn prompt(&self) -> String {
        let goal = self.goal.as_deref().unwrap_or_default();
        let question = match self.kind() {
            Kind::Prints => "What does this print?".to_owned(),
            Kind::Compiles => "Does this compile, and if so, what does it print?".to_owned(),
            Kind::Draws => "Which picture does this draw?".to_owned(),
            Kind::Change => format!("Which change makes this print `{goal}`?"),
            Kind::Order => format!("Put the lines in order, so that this prints `{goal}`."),
        };
        self.intro.as_ref().map_or(question.clone(), |intro| format!("{intro} {question}"))
    }

    /// A choice in words.
    pub fn label(&self, choice: &Choice) -> String {
        let claim = match &choice.answer {
            Answer::Prints(line) if self.kind() == Kind::Compiles => format!("It prints `{line}`"),
            Answer::Prints(line) => format!("`{line}`"),
            Answer::Panics => "It panics".to_owned(),
            Answer::Refused(_) => "It does not compile".to_owned(),
            Answer::Draws(picture) => picture.to_string(),
            Answer::Change(old, new) => format!("Change `{old}` to `{new}`"),
            Answer::InOrder => "The right order".to_owned(),
            &Answer::TooEarly(line) => {
                format!("`{}` before `{}`", self.lines[line], self.lines[line - 1])
            }
        };
        choice.because.as_ref().map_or(claim.clone(), |why| format!("{claim}, because {why}"))
    }

    pub(super) fn has_distinct_choices(&self) -> bool {
        let answers: Vec<&Answer> = self.choices.iter().map(|choice| &choice.answer).collect();
        (1..answers.len()).all(|i| !answers[..i].contains(&answers[i]))
    }
}
