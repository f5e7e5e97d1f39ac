//! Bytes as text, for the `data:` addresses of pages that have to be one file.

/// Each three bytes become four characters (RFC 4648).
pub fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for three in bytes.chunks(3) {
        let byte = |i: usize| three.get(i).copied().map_or(0, usize::from);
        let bits = byte(0) << 16 | byte(1) << 8 | byte(2);
        for i in 0..4 {
            let digit = DIGITS[bits >> (18 - 6 * i) & 63];
            text.push(if i <= three.len() { char::from(digit) } else { '=' });
        }
    }
    text
}

#[test]
fn base64_pads_and_uses_all_its_digits() {
    let samples: [&[u8]; 5] = [b"", b"f", b"fo", b"foobar", b"\xFB\xFF\xBF"];
    assert_eq!(samples.map(base64), ["", "Zg==", "Zm8=", "Zm9vYmFy", "+/+/"]);
}
