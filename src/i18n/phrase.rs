/// A message with one gap, formatted and escaped for HTML once, then filled without Fluent.
///
/// A board has hundreds of labels that differ only in the cell's name.
#[derive(Clone, Copy, Debug)]
pub struct Phrase {
    pub before: &'static str,
    pub after: &'static str,
}

impl Phrase {
    pub const NOTHING: Phrase = Phrase { before: "", after: "" };
    /// A private-use character, which no translation holds.
    pub const GAP: &str = "\u{e000}";

    pub(super) fn around_gap(text: &'static str) -> Phrase {
        let (before, after) = text.split_once(Self::GAP).unwrap_or((text, ""));
        Phrase { before, after }
    }
}
