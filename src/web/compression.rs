//! gzip for replies and for streams, from one compressor on each thread.
//!
//! A compressor takes about 300 KB. Setting one up for each reply was a third of the server's work,
//! and keeping one for each stream would be twenty times a stream's memory.

use std::cell::RefCell;

use actix_web::{
    HttpRequest,
    http::header::{AcceptEncoding, Encoding, Header, Preference, Quality},
};
use flate2::{Compress, Compression, Crc, FlushCompress};

/// No name, no time, from an unknown system.
const GZIP_HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff];

/// How hard to try. A page is sent once, and a board at every click.
#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Thorough,
}

/// A text this small comes to under a kilobyte even without a code of its own, which takes long to build.
const SMALL_BYTES: usize = 2400;

thread_local! {
    static COMPRESSORS: [RefCell<Compress>; 3] = [1, 2, 9].map(|level| RefCell::new(Compress::new(Compression::new(level), false)));
}

/// Whether the request names the encoding as acceptable, or else `*`.
pub fn accepts(request: &HttpRequest, encoding: Encoding) -> bool {
    let accepted = AcceptEncoding::parse(request).map_or(Vec::new(), |accepted| accepted.0);
    let quality_of =
        |wanted: Preference<Encoding>| accepted.iter().find(|entry| entry.item == wanted).map(|entry| entry.quality);
    quality_of(Preference::Specific(encoding))
        .or_else(|| quality_of(Preference::Any))
        .is_some_and(|quality| quality > Quality::ZERO)
}

pub fn gzip(text: &[u8], effort: Effort) -> Vec<u8> {
    Gzip::default().pack(text, effort, FlushCompress::Finish)
}

/// A gzip stream whose parts refer to nothing before them, so that they can come from any compressor.
#[derive(Default)]
pub struct Gzip {
    has_begun: bool,
    checksum: Crc,
}

impl Gzip {
    /// The bytes from which the reader can unpack all of `text` at once.
    pub fn part(&mut self, text: &[u8]) -> Vec<u8> {
        self.pack(text, Effort::Quick, FlushCompress::Sync)
    }

    pub fn end(mut self) -> Vec<u8> {
        self.pack(&[], Effort::Quick, FlushCompress::Finish)
    }

    fn pack(&mut self, text: &[u8], effort: Effort, flush: FlushCompress) -> Vec<u8> {
        let mut packed = Vec::with_capacity(text.len() / 2 + 128);
        if !std::mem::replace(&mut self.has_begun, true) {
            packed.extend(GZIP_HEADER);
        }
        COMPRESSORS.with(|compressors| {
            let index = match effort {
                Effort::Quick => usize::from(text.len() > SMALL_BYTES),
                Effort::Thorough => 2,
            };
            let mut compressor = compressors[index].borrow_mut();
            compressor.reset();
            // The compressor is done once it leaves some of the room unused.
            while let rest = &text[compressor.total_in() as usize..]
                && compressor.compress_vec(rest, &mut packed, flush).is_ok()
                && packed.len() == packed.capacity()
            {
                packed.reserve(packed.len());
            }
        });
        self.checksum.update(text);
        if flush == FlushCompress::Finish {
            packed.extend([self.checksum.sum(), self.checksum.amount()].map(u32::to_le_bytes).as_flattened());
        }
        packed
    }
}
