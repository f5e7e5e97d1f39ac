#[path = "../step9c_double.rs"]
mod answer;

use crate::kit::{expect, sets_on, tables, written};

#[test]
fn each_set_is_listed_once() {
    for table in tables() {
        let mut sets = answer::all_sets(&table);
        sets.sort();
        expect(format!("The list for [{}]", written(&table)), sets, sets_on(&table));
    }
}
