//! The sketches that Undo goes back through. The board's form carries them, since nothing is stored.

use crate::rules::{Diagram, Fields, Message};

const FIELD: &str = "before";
const MOST_SKETCHES: usize = 20;
/// Of all sketches together. They travel in an address, and proxies refuse one of more than about 8 KB.
const MOST_CELLS: usize = 2000;

/// The oldest first.
pub struct EarlierSketches(Vec<Diagram>);

impl EarlierSketches {
    /// `parse` refuses a sketch that does not fit the board.
    pub fn read(form: &Fields, parse: impl Fn(&str) -> Result<Diagram, Message>) -> Result<EarlierSketches, Message> {
        let written = form.get(FIELD).unwrap_or_default().split_terminator(',').take(MOST_SKETCHES);
        Ok(EarlierSketches(written.map(parse).collect::<Result<_, _>>()?))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, sketch: Diagram) {
        let most = MOST_SKETCHES.min(MOST_CELLS / sketch.symbols.len());
        self.0.push(sketch);
        self.0.drain(..self.0.len().saturating_sub(most));
    }

    pub fn take_latest(&mut self) -> Option<Diagram> {
        self.0.pop()
    }

    pub fn fields(&self) -> Fields {
        if self.is_empty() {
            return Fields::default();
        }
        let written: Vec<String> = self.0.iter().map(Diagram::to_string).collect();
        Fields::default().with(FIELD, written.join(","))
    }
}
