//! A game's picture, with a labelled button over each cell.

use std::fmt::{self, Write};

use askama::{FastWritable, Template, Values, filters::HtmlSafe};

use crate::{
    i18n::{Language, Phrase},
    rules::{Cell, CellName, Layout, Move},
    table::Game,
    view::{Clickable, Scene},
};

#[derive(Template)]
#[template(path = "parts/board.html")]
pub struct Board {
    language: Language,
    picture: String,
    rows: Vec<Vec<Square>>,
    /// Without buttons, a board is only for looking at.
    has_buttons: bool,
    /// For browsers without CSS, where a row is narrow enough for a terminal.
    spells_names: bool,
    autofocus: Option<Cell>,
}

/// What is pointed out on the board besides the [`Scene`].
#[derive(Default)]
pub struct Marks {
    pub offer: Clickable,
    pub hint: Option<Move>,
    /// The cell that gets the focus back after a page load.
    pub focus: Option<Cell>,
    pub has_buttons: bool,
}

struct Square {
    cell: Cell,
    glyph: &'static str,
    label: Label,
    class: &'static str,
}

/// A cell's name, inside the phrases that say what stands there and how it is marked.
struct Label {
    name: CellName,
    /// Innermost first, and escaped already.
    phrases: [Phrase; 3],
}

impl Board {
    pub fn new(game: &dyn Game, scene: &Scene, marks: &Marks, language: Language) -> askama::Result<Board> {
        let (layout, digits) = (game.layout(), game.position().digits);
        let mut clickable = vec![false; digits.len()];
        marks.offer.clickable.iter().for_each(|cell| clickable[cell.index()] = true);
        let mut contents = [None; 10];
        let mut square = |place| {
            let cell = game.cell_drawn_at(Cell::new(place), scene.viewpoint);
            let digit = digits[cell.index()];
            let (glyph, content) = *contents[usize::from(digit)].get_or_insert_with(|| {
                let content = game.content(digit);
                (content.glyph, language.phrase(content.label))
            });
            let (selected, target) = (scene.selected == Some(cell), marks.offer.targets.contains(&cell));
            let hinted = marks.hint.is_some_and(|hint| hint.cells().any(|part| part == cell));
            let phrase_if = |holds: bool, id| if holds { language.phrase(id) } else { Phrase::NOTHING };
            let state = phrase_if(selected || target, if selected { "cell-selected" } else { "cell-reachable" });
            let class = match (hinted, target, clickable[cell.index()]) {
                (true, true, _) => "hint to",
                (true, false, _) => "hint",
                (false, true, _) => "to",
                (false, false, true) => "can",
                (false, false, false) => "",
            };
            let label = Label { name: layout.name(cell), phrases: [content, state, phrase_if(hinted, "cell-hinted")] };
            Square { cell, glyph, label, class }
        };
        let mut places = 0..;
        let rows = layout.row_lengths().map(|length| places.by_ref().take(length.into()).map(&mut square).collect());
        Ok(Board {
            language,
            rows: rows.collect(),
            picture: game.draw(scene)?,
            has_buttons: marks.has_buttons,
            spells_names: layout.width() <= 12,
            autofocus: marks.focus,
        })
    }
}

/// The classes from which the style sheet works out a board's size.
pub fn shape(slug: &str, layout: Layout) -> String {
    let grid = if matches!(layout, Layout::Grid(_)) { " grid" } else { "" };
    let wide = if layout.width() > 12 { " wide" } else { "" };
    format!("{slug} w{} h{}{grid}{wide}", layout.width(), layout.height())
}

impl FastWritable for Label {
    fn write_into(&self, out: &mut dyn Write, _: &dyn Values) -> askama::Result<()> {
        let before = self.phrases.iter().rev().map(|phrase| phrase.before);
        let parts = before.chain([self.name.as_str()]).chain(self.phrases.iter().map(|phrase| phrase.after));
        Ok(parts.filter(|part| !part.is_empty()).try_for_each(|part| out.write_str(part))?)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_into(f, askama::NO_VALUES).map_err(|_| fmt::Error)
    }
}

impl HtmlSafe for Label {}
