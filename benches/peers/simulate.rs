use crate::race::Ratio;

pub fn races() -> Vec<Ratio> {
    Vec::new()
}
