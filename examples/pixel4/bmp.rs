//! Writes a frame as a BMP file, which every system can show.

use std::io::{self, Write};

use crate::frame::Frame;

/// The bytes that come before the pixels.
const HEADER: u32 = 54;

impl Frame {
    pub fn write_bmp(&self, out: &mut impl Write) -> io::Result<()> {
        let (width, height) = (self.width() as i32, self.height() as i32);
        let size = HEADER + 4 * self.pixels().len() as u32;
        out.write_all(b"BM")?;
        // The file's size, a spare number, where the pixels begin, and the size of what follows.
        for number in [size, 0, HEADER, 40] {
            out.write_all(&number.to_le_bytes())?;
        }
        // A negative height says that the top row comes first.
        out.write_all(&width.to_le_bytes())?;
        out.write_all(&(-height).to_le_bytes())?;
        // One layer, 32 bits to a pixel, and six numbers that we have no use for.
        out.write_all(&[1, 0, 32, 0])?;
        out.write_all(&[0; 24])?;
        for pixel in self.pixels() {
            out.write_all(&pixel.to_le_bytes())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blue_comes_first_in_the_file() {
        let mut frame = Frame::new(1, 1);
        frame[(0, 0)] = 0x112233;
        let mut file = Vec::new();
        frame.write_bmp(&mut file).unwrap();
        assert_eq!(file[HEADER as usize..], [0x33, 0x22, 0x11, 0]);
    }
}
