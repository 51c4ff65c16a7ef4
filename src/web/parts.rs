//! Sending a page only the parts that have changed.
//!
//! A template puts `<!--part-->` and `<!--/part-->` around an element whose first attribute is its id. Parts do
//! not nest, and all that lies between them is the frame. No player can forge a mark, since their `<` is escaped.
//!
//! Each part and the frame carry a hash of their text, and a page says what it shows by listing those. So the
//! server has nothing to remember, and any server can answer. `static/js/parts.js` is the other half.

use std::{convert::Infallible, fmt::Write, hash::BuildHasher, str::FromStr, sync::LazyLock};

use foldhash::quality::FixedState;
use memchr::{memchr, memchr_iter, memmem::Finder};

const START: &str = "<!--part-->";
const END: &str = "<!--/part-->";
/// No page has as many, so a longer list costs nothing to read.
const MOST_PARTS: usize = 128;
const HASH_BYTES: usize = r#" data-part="12345678""#.len();
const USUAL_CHANGE_BYTES: usize = 4 << 10;

/// The hashes of the parts that a page shows.
#[derive(Clone)]
pub struct Shows(Vec<u32>);

/// One element as it was drawn, taken apart.
pub struct Parted<'a> {
    /// The frame's text before each part, and after the last.
    between: Vec<&'a str>,
    parts: Vec<Part<'a>>,
    frame_hash: u32,
    length: usize,
}

struct Part<'a> {
    html: &'a str,
    hash: u32,
}

/// What cannot be read is not shown, and so is sent.
impl FromStr for Shows {
    type Err = Infallible;

    fn from_str(list: &str) -> Result<Shows, Infallible> {
        let hashes = list.split('.').take(MOST_PARTS);
        Ok(Shows(hashes.filter_map(|hash| u32::from_str_radix(hash, 16).ok()).collect()))
    }
}

impl<'a> Parted<'a> {
    pub fn new(html: &'a str) -> Parted<'a> {
        static COMMENT: LazyLock<Finder> = LazyLock::new(|| Finder::new("<!--"));
        let hasher = FixedState::default();
        let html = html.trim();
        let mut between = Vec::with_capacity(MOST_PARTS / 2);
        let mut parts = Vec::with_capacity(MOST_PARTS / 2);
        let mut piece_start = 0;
        for mark in COMMENT.find_iter(html.as_bytes()) {
            let piece = &html[piece_start..mark];
            if html[mark..].starts_with(START) {
                between.push(piece);
                piece_start = mark + START.len();
            } else if html[mark..].starts_with(END) {
                let html = piece.trim();
                parts.push(Part { html, hash: hasher.hash_one(html) as u32 });
                piece_start = mark + END.len();
            }
        }
        between.push(&html[piece_start..]);
        // A part can only take the place of one with its id.
        let ids: Vec<&str> = parts.iter().map(Part::id).collect();
        let frame_hash = hasher.hash_one((&between, ids)) as u32;
        Parted { between, parts, frame_hash, length: html.len() }
    }

    /// What a page shows once it has taken this in.
    pub fn shows(&self) -> Shows {
        Shows(self.hashes().collect())
    }

    pub fn whole(&self) -> String {
        let mut out = String::with_capacity(self.length + HASH_BYTES * self.between.len());
        write_with_hash(&mut out, self.between[0], self.frame_hash);
        for (part, after) in self.parts.iter().zip(&self.between[1..]) {
            write_with_hash(&mut out, part.html, part.hash);
            write_unindented(&mut out, after);
        }
        out
    }

    /// The whole without hashes, for a reader who has no use for them.
    pub fn plain(&self) -> String {
        let mut out = String::with_capacity(self.length);
        write_unindented(&mut out, self.between[0]);
        for (part, after) in self.parts.iter().zip(&self.between[1..]) {
            write_unindented(&mut out, part.html);
            write_unindented(&mut out, after);
        }
        out
    }

    /// The parts that the page lacks, or everything if its frame is another.
    pub fn changes_for(&self, page: &Shows) -> String {
        if !page.0.contains(&self.frame_hash) {
            return self.whole();
        }
        // By this the page can tell whether it still shows what the parts were picked for.
        let sum: u64 = self.hashes().map(u64::from).sum();
        let mut out = String::with_capacity(USUAL_CHANGE_BYTES);
        let _ = write!(out, "<!--sum {sum}-->");
        for (number, part) in (1..).zip(&self.parts) {
            // The last always goes, because htmx would put an empty answer in place of the whole.
            if !page.0.contains(&part.hash) || number == self.parts.len() {
                part.write_alone(&mut out);
            }
        }
        out
    }

    fn hashes(&self) -> impl Iterator<Item = u32> {
        self.parts.iter().map(|part| part.hash).chain([self.frame_hash])
    }
}

impl<'a> Part<'a> {
    fn id(&self) -> &'a str {
        let mut quotes = memchr_iter(b'"', self.html.as_bytes());
        quotes.next().zip(quotes.next()).map_or("", |(start, end)| &self.html[start + 1..end])
    }

    fn write_alone(&self, out: &mut String) {
        // A browser takes a `<g>` for part of a picture only inside an `<svg>`, which htmx then strips off.
        let (opening, closing) = if self.html.starts_with("<g ") {
            ("\" hx-swap=\"outerMorph strip:true\"><svg>", "</svg></hx-partial>")
        } else {
            ("\">", "</hx-partial>")
        };
        out.extend(["<hx-partial hx-target=\"#", self.id(), opening]);
        write_with_hash(out, self.html, self.hash);
        out.push_str(closing);
    }
}

/// The hash becomes the first attribute of the element that `html` begins with.
fn write_with_hash(out: &mut String, html: &str, hash: u32) {
    let (tag, rest) = html.split_once(' ').unwrap_or((html, ""));
    let _ = write!(out, "{tag} data-part=\"{hash:x}\" ");
    write_unindented(out, rest);
}

/// In HTML, a line break and the spaces after it mean one space.
fn write_unindented(out: &mut String, html: &str) {
    let mut rest = html;
    while let Some(end) = memchr(b'\n', rest.as_bytes()) {
        out.push_str(&rest[..end]);
        out.push(' ');
        rest = rest[end..].trim_ascii_start();
    }
    out.push_str(rest);
}
