//! Two searches of one table, step for step: by three loops, and by two and the completing card.

use std::time::Duration;

use set_by_step::raster::{Canvas, Rect, Text, point};
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::set::{Card, completing_card, is_set, shuffled_deck};
use set_by_step::stage::{Key, Seed};

use super::{Figure, LIT, Line, PLAIN, line};

const PLACES: usize = 12;
const STEP_TIME: Duration = Duration::from_millis(120);

/// One turn of a search's innermost loop.
struct Turn {
    i: usize,
    j: usize,
    /// The third place that is tried, or the one that is looked up.
    k: Option<usize>,
    is_found: bool,
}

pub struct Search {
    seed: Seed,
    table: Vec<Card>,
    /// Every turn of the three loops, and of the two.
    searches: [Vec<Turn>; 2],
    steps: usize,
    /// While it runs, the time since its last step.
    waited: Option<Duration>,
}

impl Search {
    pub fn new() -> Search {
        let search = Search::deal(Seed(1));
        Search { steps: search.length(), ..search }
    }

    fn deal(seed: Seed) -> Search {
        let table = shuffled_deck(seed, &[])[..PLACES].to_vec();
        let (mut triples, mut pairs) = (Vec::new(), Vec::new());
        for i in 0..PLACES {
            for j in i + 1..PLACES {
                for k in j + 1..PLACES {
                    let is_found = is_set([table[i], table[j], table[k]]);
                    triples.push(Turn { i, j, k: Some(k), is_found });
                }
                let third = completing_card(table[i], table[j]);
                let k = table.iter().position(|&card| card == third);
                pairs.push(Turn { i, j, k, is_found: k > Some(j) });
            }
        }
        Search { seed, table, searches: [triples, pairs], steps: 1, waited: None }
    }

    fn length(&self) -> usize {
        self.searches[0].len()
    }

    /// The turns that each search has taken so far.
    fn taken(&self) -> [&[Turn]; 2] {
        self.searches.each_ref().map(|turns| &turns[..self.steps.min(turns.len())])
    }

    fn draw_search(
        &self,
        canvas: &mut Canvas,
        left: f32,
        title: &str,
        turns: &[Turn],
        is_done: bool,
    ) {
        canvas.text(title, point(left, 16.0), PLAIN);
        let turn = &turns[turns.len() - 1];
        for (place, &card) in self.table.iter().enumerate() {
            let (column, row) = ((place % 3) as f32, (place / 3) as f32);
            let rect = Rect::new(left + 55.0 * column, 32.0 + 41.0 * row, 51.0, 34.0);
            draw_card(canvas, rect, card);
            if !is_done && [Some(turn.i), Some(turn.j), turn.k].contains(&Some(place)) {
                canvas.stroke(&rect.rounded(3.0), 4.0, THEME.accent);
            } else if !is_done {
                canvas.fill(&rect, THEME.table.faded(0.45));
            }
        }
        let steps = format!("{} {}", if is_done { "Done in" } else { "Step" }, turns.len());
        canvas.text(&steps, point(left, 210.0), Text::new(22.0, THEME.text).bold());
        canvas.text(&format!("Sets found: {}", found(turns)), point(left, 240.0), LIT);
    }
}

fn found(turns: &[Turn]) -> usize {
    turns.iter().filter(|turn| turn.is_found).count()
}

impl Figure for Search {
    fn buttons(&self) -> Vec<(&'static str, Key)> {
        let labels =
            ["Step", if self.waited.is_some() { "Stop" } else { "Run" }, "Next set", "New deal"];
        labels.into_iter().zip(('1'..).map(Key::Char)).collect()
    }

    fn press(&mut self, key: Key) {
        let was_running = self.waited.take().is_some();
        // At the end, each button starts again.
        let done = self.steps % self.length();
        match key {
            Key::Char('1') => self.steps = done + 1,
            Key::Char('2') if was_running => {}
            Key::Char('2') => (self.steps, self.waited) = (done + 1, Some(Duration::ZERO)),
            Key::Char('3') => {
                let finds = |turns: &Vec<Turn>, step: usize| {
                    turns.get(step).is_some_and(|turn| turn.is_found)
                };
                let next = (done..self.length())
                    .find(|&step| self.searches.iter().any(|turns| finds(turns, step)));
                self.steps = next.map_or(self.length(), |step| step + 1);
            }
            _ => *self = Search::deal(self.seed.next()),
        }
    }

    fn tick(&mut self, passed: Duration) {
        let Some(mut waited) = self.waited.map(|waited| waited.saturating_add(passed)) else {
            return;
        };
        while waited >= STEP_TIME && self.steps < self.length() {
            waited -= STEP_TIME;
            self.steps += 1;
        }
        self.waited = (self.steps < self.length()).then_some(waited);
    }

    fn next_change(&self) -> Option<Duration> {
        self.waited.map(|waited| STEP_TIME - waited)
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (which, (title, left)) in
            [("Three loops", 10.0), ("Two loops", 189.0)].into_iter().enumerate()
        {
            let turns = self.taken()[which];
            self.draw_search(canvas, left, title, turns, turns.len() == self.searches[which].len());
        }
    }

    fn lines(&self) -> Vec<Line> {
        let [triple, pair] = self.taken().map(|turns| &turns[turns.len() - 1]);
        let third = completing_card(self.table[pair.i], self.table[pair.j]);
        let looked_up = match pair.k {
            Some(k) => format!("{third} is in place {k}"),
            None => format!("{third} is not on the table"),
        };
        let is_later = pair.k.map(|k| format!("{k} > {} is {}", pair.j, pair.is_found));
        vec![
            line(
                "for k in j + 1..table.len() {",
                format!(
                    "three loops: i is {}, j is {}, k is {}",
                    triple.i,
                    triple.j,
                    triple.k.unwrap_or_default()
                ),
            ),
            line("&& is_set([a, b, c])", triple.is_found),
            line(
                "for j in i + 1..table.len() {",
                format!("two loops: i is {}, j is {}", pair.i, pair.j),
            ),
            line("&& let Some(k) = place_of[completing_card(a, b).index()]", looked_up),
            line("&& k > j", is_later.unwrap_or(String::from("is not asked"))),
        ]
    }

    fn news(&self) -> String {
        // A screen reader could not keep up with every step.
        if self.waited.is_some() {
            return String::from("Both searches are running.");
        }
        let [three, two] =
            self.taken().map(|turns| format!("{} by step {}", found(turns), turns.len()));
        format!("Three loops have found {three}, and two loops {two}.")
    }
}
