//! Writes questions as HTML. There is no blank line in it, at which Markdown would take over.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use set_by_step::stage::{Dice, Seed};
use set_by_step_command::questions::{Answer, Asked, Kind, Picture, Question, letter};

use crate::directives::escape;

/// The questions that end a sitting.
pub fn sitting(name: &str, questions: &[&Question]) -> String {
    let mut html = format!("<div class=\"questions\" data-sitting=\"{}\">\n", escape(name));
    let mut keys = Vec::new();
    for (number, question) in (1..).zip(questions) {
        let asked = ask(question, 0);
        html += &one(&asked, &format!("{number}."));
        keys.push(format!("{number} {}", asked.key()));
    }
    html + &format!("<p class=\"keys\">Answers: {}.</p>\n</div>\n", keys.join(", "))
}

/// Every question, as it is asked when it comes back.
pub fn waiting(questions: &[Question]) -> String {
    let again =
        |question: &Question| one(&ask(question, 1), &format!("From {}:", question.sitting));
    let all: String = questions.iter().map(again).collect();
    format!("<div class=\"questions waiting\" hidden>\n{all}</div>\n")
}

/// The choices have an order that follows from the question, so that every reader has the same.
fn ask(question: &Question, version: usize) -> Asked<'_> {
    let mix = |seed: u64, byte: u8| seed.wrapping_mul(31).wrapping_add(byte.into());
    let seed = Seed(question.id.bytes().fold(version as u64, mix));
    Asked::new(question, version % question.versions.len(), &mut Dice::new(seed))
}

fn one(asked: &Asked, number: &str) -> String {
    let Asked { question, version, shown } = asked;
    let (id, sitting) = (escape(&question.id), escape(&question.sitting));
    let (title, prompt) = (escape(&version.title), with_code(&version.prompt()));
    let code: String = version.code.lines().map(line).collect();
    let list = match version.kind() {
        Kind::Order => "lines",
        Kind::Draws => "pictures",
        _ => "words",
    };

    let mut buttons = String::new();
    for (position, &index) in shown.iter().enumerate() {
        let (letter, face) = (letter(position), face(asked, index));
        buttons += &format!(
            "<button type=\"button\" value=\"{index}\"><b>{letter}</b> <span>{face}</span></button>"
        );
    }
    let explanations: Vec<String> =
        version.choices.iter().map(|choice| with_code(&choice.explanation)).collect();
    format!(
        "<div class=\"question\" role=\"group\" aria-label=\"{title}\" \
         data-id=\"{id}\" data-sitting=\"{sitting}\">\n\
         <p class=\"prompt\"><b>{number} {title}.</b> {prompt}</p>\n\
         <pre><code class=\"language-rust\">{code}</code></pre>\n\
         <div class=\"choices {list}\">{buttons}</div>\n\
         <p class=\"verdict\" role=\"status\"></p>\n\
         <div class=\"explanations\" hidden><p>{}</p></div>\n\
         <p class=\"key\"><b>Answer: {}.</b> {}</p>\n\
         </div>\n",
        explanations.join("</p><p>"),
        asked.key(),
        explanations[0],
    )
}

/// What is on the button for the choice, or the line, with this index.
fn face(Asked { version, .. }: &Asked, index: usize) -> String {
    if version.kind() == Kind::Order {
        return format!("<code>{}</code>", escape(&version.lines[index]));
    }
    match &version.choices[index].answer {
        Answer::Draws(picture) => format!(
            "<img alt=\"{picture}\" width=\"{}\" height=\"{}\" src=\"data:image/png;base64,{}\">",
            Picture::SIZE.width,
            Picture::SIZE.height,
            BASE64_STANDARD.encode(picture.draw(2.0).to_png())
        ),
        _ => with_code(&version.label(&version.choices[index])),
    }
}

/// A line of code, in the box that `listings.css` needs to wrap it.
fn line(code: &str) -> String {
    let indent = code.len() - code.trim_start().len();
    format!("<span class=\"line\" style=\"--indent:{indent}\">{}</span>\n", escape(code))
}

fn with_code(sentence: &str) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => escape(piece),
        _ => format!("<code>{}</code>", escape(piece)),
    };
    sentence.split('`').enumerate().map(piece).collect()
}
