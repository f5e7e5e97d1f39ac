use super::Figure;

pub fn figures() -> Vec<Figure> {
    Vec::new()
}
