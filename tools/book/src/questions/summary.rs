//! A question as its chapter asks it, for the teacher's page.

use serde::{Serialize, Serializer};
use set_by_step_class::questions::{
    Answer, Asked, Choice, FilledQuestion, Kind, Picture, Question, letter,
};

use super::html;

/// `Routes.Question`. In its sentences, code stands between backticks.
#[derive(Serialize)]
pub struct Summary {
    pub id: String,
    pub sitting: String,
    title: String,
    prompt: String,
    /// With the lines to be put in order, if there are any, in the right one.
    code: String,
    /// The right one is first. A page reports an answer by its index here.
    pub choices: Vec<Offer>,
}

/// One of a question's choices.
#[derive(Serialize)]
pub struct Offer {
    /// What the chapter calls it. An order of lines has no letter.
    letter: Option<char>,
    words: String,
    /// It is drawn only when it is asked for.
    #[serde(serialize_with = "drawn")]
    picture: Option<Picture>,
}

impl Summary {
    pub(super) fn of(question: &Question) -> Summary {
        let Asked { version, shown, .. } = html::ask(question, 0);
        let offer = |(index, choice): (usize, &Choice)| {
            let position = shown.iter().position(|&other| other == index);
            Offer {
                letter: position.filter(|_| version.kind() != Kind::Order).map(letter),
                words: version.label(choice),
                picture: match &choice.answer {
                    Answer::Draws(picture) => Some(picture.clone()),
                    _ => None,
                },
            }
        };
        Summary {
            id: question.id.clone(),
            sitting: question.sitting.clone(),
            title: version.title.clone(),
            prompt: version.prompt(),
            code: filled(version),
            choices: version.choices.iter().enumerate().map(offer).collect(),
        }
    }
}

fn filled(version: &FilledQuestion) -> String {
    let fill = |line: &str| match line.strip_suffix(FilledQuestion::GAP) {
        Some(indent) if indent.trim().is_empty() => {
            version.lines.iter().map(|line| format!("{indent}{line}\n")).collect()
        }
        _ => format!("{line}\n"),
    };
    version.code.lines().map(fill).collect()
}

fn drawn<S: Serializer>(picture: &Option<Picture>, serializer: S) -> Result<S::Ok, S::Error> {
    picture.as_ref().map(html::data_url).serialize(serializer)
}
