//! The questions: their files, their keys, and the tests that are printed from them.

mod printed;
mod proof;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use set_by_step_class::questions as model;

use model::{Answer, IN_THE_BOOK, Kind, Question};
use proof::Proof;
use test_support::project_path;

/// Each file's path within `book/questions`, and its text.
static FILES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let mut files = BTreeMap::new();
    for sitting in fs::read_dir(project_path("book/questions")).unwrap().map(Result::unwrap) {
        for file in fs::read_dir(sitting.path()).unwrap().map(Result::unwrap) {
            let path = format!("{}/{}", sitting.file_name().display(), file.file_name().display());
            files.insert(path, fs::read_to_string(file.path()).unwrap());
        }
    }
    files
});
static QUESTIONS: LazyLock<Vec<Question>> = LazyLock::new(|| model::read(FILES.clone()).unwrap());

/// The question with this ID, after a slip in its file.
fn with_slip(id: &str, right: &str, wrong: &str) -> Result<Question, String> {
    let (path, text) =
        FILES.iter().find(|(path, _)| path.ends_with(&format!("-{id}.toml"))).unwrap();
    assert!(text.contains(right), "{id} no longer has {right}");
    let read = model::read([(path.clone(), text.replacen(right, wrong, 1))]);
    read.map(|mut one| one.remove(0)).map_err(|error| error.to_string())
}

#[test]
fn the_books_keys_are_right_and_a_wrong_one_is_caught() {
    let slips = [
        ("last-column", "(columns - 1) * pitch}", "(columns - 2) * pitch}", "the key is wrong"),
        ("moved-card", "E0382", "E0505", "the key is wrong"),
        ("card-by-index", "card ${index}", "card ${index + 1}", "the key is wrong"),
        ("why-six", "(3 - a - b)", "(6 - a - b)", "the key is wrong"),
        ("third-card", "] 0\"", "] 3\"", "the key is wrong"),
        ("wrapping-round", "% 2\"", "% 6 % 3\"", "is right too"),
        ("width-of-a-row", "width = width - GAP;", "let _ = 0; ", "the key is wrong"),
        ("check-first", "if !is_set { return; }", "if sum != 3 { return; }", "the key is wrong"),
        ("dealing-from-the-top", "deck.len();", "1;", "is right too"),
    ];
    let planted = slips.map(|(id, right, wrong, _)| with_slip(id, right, wrong).unwrap());

    let shown = QUESTIONS.iter().flat_map(|question| &question.versions[..IN_THE_BOOK]);
    let proof = Proof::of(shown.chain(planted.iter().map(|question| &question.versions[0])));
    proof.assert_holds(&QUESTIONS, IN_THE_BOOK);
    for (question, (id, .., complaint)) in planted.iter().zip(slips) {
        let faults = proof.faults(&question.versions[0]).join("\n");
        assert!(faults.contains(complaint), "{id}: {faults}");
    }
}

#[test]
fn each_sitting_has_three_to_five_and_every_kind_is_asked() {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for question in QUESTIONS.iter() {
        *counts.entry(&question.sitting).or_default() += 1;
    }
    assert!(counts.values().all(|count| (3..=5).contains(count)), "{counts:?}");
    assert_eq!(QUESTIONS.iter().map(Question::chapter).collect::<BTreeSet<_>>().len(), 9 + 7);
    assert_eq!(QUESTIONS.iter().map(|one| &one.id).collect::<BTreeSet<_>>().len(), QUESTIONS.len());
    for kind in [Kind::Prints, Kind::Compiles, Kind::Draws, Kind::Change, Kind::Order] {
        assert!(QUESTIONS.iter().any(|question| question.versions[0].kind() == kind), "{kind:?}");
    }
}

#[test]
fn every_version_fits_a_slide_and_explains_each_choice() {
    let mut faults = BTreeSet::new();
    for Question { id, versions, .. } in QUESTIONS.iter() {
        let mut require =
            |holds: bool, what: &str| faults.extend((!holds).then(|| format!("{id} needs {what}")));
        require(versions.len() >= IN_THE_BOOK + 4, "four versions for paper");
        for version in versions {
            let code = &version.code;
            require(code.lines().count() + version.lines.len() <= 14, "at most 14 lines");
            require(
                code.is_ascii() && code.lines().all(|line| line.len() <= 50),
                "short lines of ASCII",
            );
            let explanations: BTreeSet<_> =
                version.choices.iter().map(|one| &one.explanation).collect();
            require(explanations.len() == version.choices.len(), "an explanation for each choice");
            require((3..=4).contains(&version.choices.len()), "three or four choices");
            for choice in &version.choices {
                if let Answer::Draws(picture) = &choice.answer {
                    require(
                        picture.0.iter().all(proof::is_on_the_canvas),
                        "its marks on the canvas",
                    );
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_slip_in_a_file_is_named() {
    for (id, right, wrong, complaint) in [
        ("moved-card", "${index % 3}", "${indx % 3}", "cannot fill ${indx % 3}"),
        ("moved-card", "${index % 3}", "${index % 0}", "cannot fill ${index % 0}"),
        ("moved-card", "because", "becuase", "becuase"),
        ("moved-card", "error =", "panics = true\nerror =", "exactly one claim"),
        ("moved-card", "E0616", "E0382", "two of its choices are the same"),
        ("moved-card", "title =", "title = =", "line 1: "),
        ("which-cure", "\"(self)\"", "\"self\"", "`self` has to be in the code just once"),
        ("which-cure", "goal =", "# goal =", "need a `goal`"),
        ("third-card", "too_early = 3", "too_early = 4", "from 2 to the last"),
        ("card-by-index", "card ${index}", "card 81", "`card 81` is not a mark"),
    ] {
        let error = with_slip(id, right, wrong).err().unwrap_or_default();
        assert!(
            error.starts_with("book/questions/") && error.contains(complaint),
            "{wrong}: {error}"
        );
    }
}
