//! What the simulator finds.

use std::sync::LazyLock;

use serde_json::Value;
use set_by_step::set::{Game, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

use super::Figure;
use super::chart::BarChart;
use test_support::Run;

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::text("simulate.txt", || REPORT.clone()),
        Figure::text("simulate-json.txt", || simulate("--games 1000 --features 3 --json")),
        BarChart::figure("simulate-turns", turns),
        BarChart::figure("simulate-endings", endings),
        BarChart::figure("simulate-features", features),
    ]
}

static REPORT: LazyLock<String> = LazyLock::new(|| simulate("--games 100000"));

fn simulate(flags: &str) -> String {
    Run::new("set-by-step").args(["simulate"]).seed(1).args(flags.split(' ')).stdout()
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// How often twelve cards hold no set, as a game goes on.
fn turns() -> BarChart {
    const SHOWN: [usize; 8] = [0, 1, 2, 3, 5, 10, 15, 20];
    let (mut tables, mut dice) = ([[0.0; 2]; 28], Dice::new(Seed(0)));
    for seed in (1..=40_000).map(Seed) {
        let mut taken = 0;
        test_support::plain_simulator::play(
            Game::new(shuffled_deck(seed, &[])),
            &mut dice,
            |cards, sets| {
                tables[taken][usize::from(sets == 0)] += f64::from(cards == 12);
                taken += usize::from(sets > 0);
            },
        );
    }
    let share = |[with, without]: [f64; 2]| without / (with + without);
    BarChart {
        title: "Twelve cards with no set",
        axis: "sets taken so far",
        groups: SHOWN.map(|taken| taken.to_string()).into(),
        series: vec![(
            "share of the tables in 40,000 games",
            SHOWN.map(|taken| share(tables[taken])).into(),
        )],
        label: percent,
    }
}

/// The second table of the report, as bars.
fn endings() -> BarChart {
    let rows = REPORT.lines().skip_while(|line| !line.starts_with("Games that end")).skip(1);
    let rows: Vec<Vec<&str>> = rows.take(6).map(|row| row.split_whitespace().collect()).collect();
    let share = |row: &Vec<&str>| row[4].trim_end_matches('%').parse::<f64>().unwrap() / 100.0;
    BarChart {
        title: "How games end",
        axis: "cards left on the table",
        groups: rows.iter().map(|row| row[0].to_owned()).collect(),
        series: vec![("share of 100,000 games", rows.iter().map(share).collect())],
        label: percent,
    }
}

fn features() -> BarChart {
    let share = |features: u32| {
        // A game with more features is far longer, and we want only its first deal.
        let games: u32 = [5_000, 10_000, 4_000, 2_000][features as usize - 3];
        let flags = format!("--games {games} --features {features} --json");
        let counts: Value = simulate(&flags).parse().unwrap();
        counts["first_deal_without_set"].as_f64().unwrap() / f64::from(games)
    };
    BarChart {
        title: "First deals of twelve with no set",
        axis: "features",
        groups: (3..=6).map(|features: u32| features.to_string()).collect(),
        series: vec![("share of the simulated deals", (3..=6).map(share).collect())],
        label: |share| format!("{:.0}%", 100.0 * share),
    }
}
