use super::Figure;
use test_support::Run;

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::text("terminal-start.txt", || played(&[], "")),
        Figure::text("terminal-barred.txt", || played(&["--barred"], "a b k\nhint\nhint\n")),
        Figure::text("terminal-help.txt", || Run::new("terminal").args(["--help"]).stdout()),
    ]
}

/// What seed 1 prints, up to the prompt that follows `input`.
fn played(flags: &[&str], input: &str) -> String {
    let printed = Run::new("terminal").seed(1).args(flags).input(input).stdout();
    let (before_the_last_prompt, _) = printed.rsplit_once("> ").unwrap();
    format!("{}>\n", before_the_last_prompt.trim_start_matches('\n'))
}
