#[path = "../step7c_biased.rs"]
mod answer;

#[test]
fn every_order_is_as_likely_as_the_others() {
    crate::kit::expect_a_fair_shuffle(answer::shuffle);
}
