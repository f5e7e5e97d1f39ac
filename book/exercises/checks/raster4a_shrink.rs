#[path = "../raster4a_shrink.rs"]
mod answer;

use crate::kit::expect;

fn gives(pixels: &[u32], width: usize, expected: &[u32]) {
    let call = format!("halved(&{pixels:06X?}, {width})");
    expect(call, || format!("{:06X?}", answer::halved(pixels, width)), format!("{expected:06X?}"));
}

#[test]
fn each_channel_is_averaged_by_itself() {
    gives(&[0xFFFFFF; 4], 2, &[0xFFFFFF]);
    gives(&[0x010100, 0, 0, 0], 2, &[0]);
    gives(&[0x400000, 0x008000, 0x0000C0, 0x040404], 2, &[0x112131]);
}

#[test]
fn each_pixel_comes_from_its_own_square() {
    gives(&[0, 4, 8, 12, 16, 20, 24, 28], 4, &[10, 18]);
    gives(&[0, 4, 8, 12, 16, 20, 24, 28], 2, &[6, 22]);
}
