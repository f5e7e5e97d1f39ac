//! Pyramid, and the judging of its counting test.

use std::sync::LazyLock;

use super::Figure;
use super::chart::BarChart;
use test_support::Run;

pub fn figures() -> Vec<Figure> {
    let game = || Run::new("pyramid").seed(1);
    vec![
        Figure::picture("pyramid", move || game().picture()),
        Figure::picture("pyramid-options", move || game().script("key o").picture()),
        Figure::text("pyramid-solve.txt", || {
            let run = Run::new("pyramid").args(["--solve", "book/tables/pyramids.txt"]);
            let start = |line: &str| line.split(' ').take(11).collect::<Vec<&str>>().join(" ");
            let shortened =
                |line: &str| start(line) + if start(line) == line { "\n" } else { " …\n" };
            run.stdout().lines().map(shortened).collect()
        }),
        Figure::text("pyramid-survey.txt", || SURVEY.clone()),
        BarChart::figure("pyramid-survey", chart),
    ]
}

static SURVEY: LazyLock<String> = LazyLock::new(|| {
    Run::new("pyramid").seed(1).args(["--survey", "10000", "--passes", "3"]).stdout()
});

fn chart() -> BarChart {
    let rows = SURVEY.lines().filter(|line| line.contains('%'));
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
    let column =
        |n: usize| rows.iter().map(|row| row[n].trim_end_matches('%').parse().unwrap()).collect();
    BarChart {
        title: "What the counting test refuses",
        axis: "threshold",
        groups: rows.iter().map(|row| row[0].to_owned()).collect(),
        series: vec![
            ("unwinnable deals stopped", column(2)),
            ("good deals thrown away", column(4)),
        ],
        label: |share| format!("{share:.0}%"),
    }
}
