//! The sketches that Undo goes back through. The board's form carries them, since nothing is stored.

use crate::rules::{Diagram, Fields, Message};

const FIELD: &str = "before";
const MOST_SKETCHES: usize = 20;
/// Of all sketches together. They travel in an address, and proxies refuse one of more than about 8 KB.
const MOST_CELLS: usize = 2000;

/// The oldest first.
pub struct EarlierSketches(Vec<Diagram>);

impl EarlierSketches {
    pub fn read(form: &Fields) -> Result<EarlierSketches, Message> {
        let written = form.get(FIELD).unwrap_or_default().split_terminator(',').take(MOST_SKETCHES);
        Ok(EarlierSketches(written.map(str::parse).collect::<Result<_, _>>()?))
    }

    pub fn add(&mut self, sketch: Diagram) {
        let most = MOST_SKETCHES.min(MOST_CELLS / sketch.symbols.len());
        self.0.push(sketch);
        self.0.drain(..self.0.len().saturating_sub(most));
    }

    pub fn fields(&self) -> Fields {
        fields_of(&self.0)
    }

    /// The fields that bring the latest back, and keep the others.
    pub fn undoing(&self) -> Option<Fields> {
        let (latest, others) = self.0.split_last()?;
        Some(fields_of(others).with("sketch", latest))
    }
}

fn fields_of(sketches: &[Diagram]) -> Fields {
    if sketches.is_empty() {
        return Fields::default();
    }
    let written: Vec<String> = sketches.iter().map(Diagram::to_string).collect();
    Fields::default().with(FIELD, written.join(","))
}
