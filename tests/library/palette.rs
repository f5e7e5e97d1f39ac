//! The three inks stay apart for colour-blind players, and stand out from the card.

use set_by_step::raster::Ink;
use set_by_step::set::view::{INKS, THEME};

type Matrix = [[f32; 3]; 3];

/// Ordinary sight, then protanopia, deuteranopia and tritanopia as modelled by Machado, Oliveira
/// and Fernandes (2009), on linear red, green and blue.
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];
const RGB_TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn apply(matrix: &Matrix, v: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| (row[0] * v[0] + row[1] * v[1] + row[2] * v[2]).clamp(0.0, 1.0))
}

/// CIE XYZ, scaled so that white is 1, 1, 1.
fn seen(ink: Ink, sight: &Matrix) -> [f32; 3] {
    let [_, rgb @ ..] = ink.pixel().to_be_bytes();
    let linear = rgb.map(|value| ((f32::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
    apply(&RGB_TO_XYZ, apply(sight, linear))
}

/// The distance in CIE Lab, where about 2 can just be noticed.
fn distance(a: [f32; 3], b: [f32; 3]) -> f32 {
    let [x, y, z] = [0, 1, 2].map(|i| a[i].cbrt() - b[i].cbrt());
    (116.0 * y).hypot(500.0 * (x - y)).hypot(200.0 * (y - z))
}

#[test]
fn the_inks_are_far_apart_for_every_kind_of_sight() {
    for (kind, sight) in SIGHTS.iter().enumerate() {
        for (i, j) in [(0, 1), (0, 2), (1, 2)] {
            let apart = distance(seen(INKS[i], sight), seen(INKS[j], sight));
            assert!(apart > 30.0, "sight {kind}: inks {i} and {j} are only {apart} apart");
        }
    }
}

#[test]
fn each_ink_has_three_to_one_contrast_with_the_card() {
    let brightness = |ink: Ink| seen(ink, &SIGHTS[0])[1] + 0.05;
    for ink in INKS {
        assert!(brightness(THEME.paper) / brightness(ink) >= 3.0, "{ink:?}");
    }
}
