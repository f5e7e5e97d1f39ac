//! Writes questions as HTML. There is no blank line in it, at which Markdown would take over.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use horrorshow::{Render, html, owned_html};
use set_by_step::stage::{Dice, Seed};
use set_by_step_class::questions::{Answer, Asked, Kind, Picture, Question, letter};

/// The questions that end a sitting.
pub fn sitting(name: &str, questions: &[&Question]) -> String {
    let asked: Vec<(usize, Asked)> = (1..).zip(questions.iter().map(|one| ask(one, 0))).collect();
    let key = |(number, asked): &(usize, Asked)| format!("{number} {}", asked.key());
    let keys: Vec<String> = asked.iter().map(key).collect();
    let sitting = html! {
        div(class = "questions", data-sitting = name) {
            : "\n";
            @ for (number, asked) in &asked {
                : one(asked, &format!("{number}."));
            }
            p(class = "keys") : format!("Answers: {}.", keys.join(", "));
            : "\n";
        }
    };
    sitting.to_string()
}

/// Every question, as it is asked when it comes back.
pub fn waiting(questions: &[Question]) -> String {
    let waiting = html! {
        div(class = "questions waiting", hidden) {
            : "\n";
            @ for question in questions {
                : one(&ask(question, 1), &format!("From {}:", question.sitting));
            }
        }
    };
    waiting.to_string()
}

/// The choices have an order that follows from the question, so that every reader has the same.
pub fn ask(question: &Question, version: usize) -> Asked<'_> {
    let mix = |seed: u64, byte: u8| seed.wrapping_mul(31).wrapping_add(byte.into());
    let seed = Seed(question.id.bytes().fold(version as u64, mix));
    Asked::new(question, version % question.versions.len(), &mut Dice::new(seed))
}

fn one(asked: &Asked, number: &str) -> impl Render {
    let Asked { question, version, shown } = asked;
    let list = match version.kind() {
        Kind::Order => "choices lines",
        Kind::Draws => "choices pictures",
        _ => "choices words",
    };
    owned_html! {
        div(class = "question", role = "group", aria-label = &version.title,
            data-id = &question.id, data-sitting = &question.sitting) {
            p(class = "prompt") {
                b : format!("{number} {}.", version.title);
                : " ";
                : with_code(&version.prompt());
            }
            : "\n";
            pre {
                code(class = "language-rust") {
                    @ for code in version.code.lines() { : line(code); }
                }
            }
            : "\n";
            div(class = list) {
                @ for (position, &index) in shown.iter().enumerate() {
                    button(type = "button", value = index) {
                        b : letter(position);
                        : " ";
                        span : face(asked, index);
                    }
                }
            }
            : "\n";
            p(class = "verdict", role = "status");
            div(class = "explanations", hidden) {
                @ for choice in &version.choices { p : with_code(&choice.explanation); }
            }
            : "\n";
            p(class = "key") {
                b : format!("Answer: {}.", asked.key());
                : " ";
                : with_code(&version.choices[0].explanation);
            }
        }
        : "\n";
    }
}

/// What is on the button for the choice, or the line, with this index.
fn face(Asked { version, .. }: &Asked, index: usize) -> impl Render {
    owned_html! {
        @ if version.kind() == Kind::Order {
            code : &version.lines[index];
        } else if let Answer::Draws(picture) = &version.choices[index].answer {
            : image(picture);
        } else {
            : with_code(&version.label(&version.choices[index]));
        }
    }
}

fn image(picture: &Picture) -> impl Render {
    owned_html! {
        img(alt = picture.to_string(), width = Picture::SIZE.width, height = Picture::SIZE.height,
            src = data_url(picture));
    }
}

/// The picture itself, as an image's source.
pub fn data_url(picture: &Picture) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture.draw(2.0).to_png()))
}

/// A line of code, in the box that `listings.css` needs to wrap it.
fn line(code: &str) -> impl Render {
    let indent = code.len() - code.trim_start().len();
    owned_html! {
        span(class = "line", style = format!("--indent:{indent}")) : code;
        : "\n";
    }
}

fn with_code(sentence: &str) -> impl Render {
    owned_html! {
        @ for (index, piece) in sentence.split('`').enumerate() {
            @ if index % 2 == 0 { : piece; } else { code : piece; }
        }
    }
}
