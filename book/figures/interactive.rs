//! The figures that move, each as it starts, for paper and for a page that cannot play them.

use test_support::Run;

use super::Figure;
use crate::compiler::{self, Outcome};
use crate::page::files_in;

pub fn figures() -> Vec<Figure> {
    let still = |name: String| {
        Figure::picture(&format!("moving-{name}"), move || {
            figure(&name).script("device wide touch").args(["--scale", "2"]).picture()
        })
    };
    let files = files_in("book/interactive/figures").into_iter();
    let names = files.filter_map(|file| Some(file.file_stem()?.to_str()?.to_owned()));
    names.filter(|name| name != "mod").map(still).collect()
}

fn figure(name: &str) -> Run {
    Run::new("figures").seed(1).args(["--figure", name])
}

#[test]
fn the_compiler_agrees_with_the_owner_about_every_three_lines() {
    let choose = |n: usize| {
        let keys = format!("key 6\nkey {}\nkey {}\nkey {}", 1 + n / 25, 1 + n / 5 % 5, 1 + n % 5);
        let state = figure("owner").script(&keys).describe();
        let code: Vec<&str> =
            state.0.lines().filter_map(|line| line.strip_prefix("code: ")).collect();
        (code.join("\n"), state.get("message").split_once(':').map(|(error, _)| error.to_owned()))
    };
    let claims: Vec<(String, Option<String>)> = (0..125).map(choose).collect();
    let outcomes = compiler::outcomes(claims.iter().map(|(program, _)| program.clone()));
    for (program, claimed) in claims {
        let real = match &outcomes[&program] {
            Outcome::Refused(codes) => codes.iter().cloned().collect(),
            _ => Vec::new(),
        };
        assert_eq!(claimed.as_slice(), real, "{program}");
    }
}
