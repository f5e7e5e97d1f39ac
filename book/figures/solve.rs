use set_by_step::set::read_cards;

use super::Figure;
use test_support::Run;

const TYPED: &str = "book/tables/typed.txt";

/// Lines that the reference page shows being refused.
const SLIPS: [&str; 7] = [
    "2RS0",
    "two pink open ovals",
    "two red ovals",
    "two red green ovals",
    "2RSO, two red shaded ovals",
    "Our table",
    "number,colour,shape",
];

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::picture("solve-table", || {
            Run::new("iter9").seed(1).args(["--cards", TYPED]).picture()
        }),
        Figure::text("solve-typed.txt", || solved(&[TYPED], "")),
        Figure::text("solve-json.txt", || {
            Run::new("set-by-step").args(["solve", "--json", "book/tables/sheet.csv"]).stdout()
        }),
        Figure::text("solve-slip.txt", || solved(&[], "1RLD 2RLD\nthree red opne diamonds")),
        Figure::text("solve-refusals.md", refusals),
    ]
}

/// What a terminal shows of a run: standard output, and then standard error.
fn solved(arguments: &[&str], input: &str) -> String {
    let output = Run::new("set-by-step").args(["solve"]).args(arguments).input(input).output();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn refusals() -> String {
    let row = |slip: &str| format!("| `{slip}` | {} |\n", read_cards(slip).unwrap_err());
    format!("| The file says | The reader answers |\n|---|---|\n{}", SLIPS.map(row).concat())
}
