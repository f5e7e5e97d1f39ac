//! Judge a heuristic
//!
//! Write `judge`, which measures a guess against the truth. Each case is a number, and both
//! functions say whether a case is good. Count the bad cases, the good ones, and how many of each
//! the guess refuses. The program then judges a guess at which numbers are prime.

// KIND: extend
// MINUTES: 10
// HINT: There are four kinds of case: good or bad, and accepted or refused.
// HINT: Start from `Verdict::default()`, where every count is 0. Ask both functions of each case.
// HINT: A guess refuses a case by giving `false`. That is a bad case stopped, or a good one wasted.
// SINCE: 0.1
// NEAR MISS: `{ 1 } else { 0 }` for `{ 0 } else { 1 }`

#[derive(Debug, Default, PartialEq)]
pub struct Verdict {
    pub bad: usize,
    /// The bad cases that the guess refuses.
    pub stopped: usize,
    pub good: usize,
    /// The good cases that the guess refuses.
    pub wasted: usize,
}

/// How well `guess` does on these cases.
pub fn judge(cases: &[u32], truth: fn(u32) -> bool, guess: fn(u32) -> bool) -> Verdict {
    // SOLUTION
    let mut verdict = Verdict::default();
    for &case in cases {
        let refused = if guess(case) { 0 } else { 1 };
        if truth(case) {
            verdict.good += 1;
            verdict.wasted += refused;
        } else {
            verdict.bad += 1;
            verdict.stopped += refused;
        }
    }
    verdict
    // HANDOUT: todo!()
}

fn main() {
    let numbers: Vec<u32> = (2..1_000).collect();
    let is_prime = |n: u32| (2..n).all(|divisor| !n.is_multiple_of(divisor));
    println!("Refusing even numbers: {:?}", judge(&numbers, is_prime, |n| n % 2 == 1));
    println!("Refusing everything:   {:?}", judge(&numbers, is_prime, |_| false));
}
