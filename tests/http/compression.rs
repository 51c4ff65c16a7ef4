use std::io::Read;

use parlour::web::compression::{Effort, Gzip, gzip};

#[test]
fn parts_from_a_shared_compressor_unpack_as_one_stream() {
    let noise: Vec<u8> = (0..200_000u32).map(|number| (number.wrapping_mul(2_654_435_761) >> 11) as u8).collect();
    let (mut stream, mut packed) = (Gzip::default(), Vec::new());
    for part in [b"first", &noise[..], b"", b"last"] {
        packed.extend(stream.part(part));
        gzip(b"a reply in between", Effort::Quick);
    }
    packed.extend(stream.end());
    let mut text = Vec::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut text).unwrap();
    assert_eq!(text, [b"first", &noise[..], b"last"].concat());
}
