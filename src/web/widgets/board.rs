//! A game's picture, with a labelled button over each cell.

use askama::Template;

use crate::{
    i18n::{Language, Phrase},
    rules::{Cell, CellName, Layout, Move},
    table::Game,
    view::{Clickable, Content, Scene},
};

#[derive(Template)]
#[template(path = "widgets/board.html")]
pub struct Board {
    language: Language,
    picture: String,
    rows: Vec<Vec<Square>>,
    /// Without buttons, a board is only for looking at.
    has_buttons: bool,
    /// For browsers without CSS, where a row is narrow enough for a terminal.
    spells_names: bool,
}

/// What is pointed out on the board besides the [`Scene`].
#[derive(Default)]
pub struct Marks {
    pub clickable: Clickable,
    pub hint: Option<Move>,
    /// The cells that must be in sight on a board that scrolls.
    pub in_sight: Vec<Cell>,
    /// The cell that gets the focus back after a page load.
    pub focus: Option<Cell>,
    pub has_buttons: bool,
}

struct Square {
    name: CellName,
    glyph: char,
    /// What stands there and how it is marked, around its name: innermost first, and escaped already.
    phrases: [Phrase; 3],
    class: &'static str,
    is_in_sight: bool,
    has_focus: bool,
}

impl Board {
    pub fn new(game: &dyn Game, scene: &Scene, marks: &Marks) -> askama::Result<Board> {
        let (layout, contents, language) = (game.layout(), game.contents(), scene.language);
        let mut playable = vec![false; contents.len()];
        marks.clickable.cells.iter().for_each(|cell| playable[cell.index()] = true);
        // A board has hundreds of cells and a handful of contents, so each is looked up once.
        let mut known: Vec<(Content, Phrase)> = Vec::new();
        let mut square = |place| {
            let cell = game.cell_drawn_at(Cell::new(place), scene.viewpoint);
            let content = contents[cell.index()];
            let is_same = |known: &&(Content, Phrase)| std::ptr::eq(known.0.label, content.label);
            let what = known.iter().find(is_same).map(|&(_, phrase)| phrase).unwrap_or_else(|| {
                known.push((content, language.phrase(content.label)));
                language.phrase(content.label)
            });
            let (selected, reachable) = (scene.selected == Some(cell), marks.clickable.targets.contains(&cell));
            let hinted = marks.hint.is_some_and(|hint| hint.cells().any(|part| part == cell));
            let phrase_if = |holds: bool, id| if holds { language.phrase(id) } else { Phrase::NOTHING };
            let state = phrase_if(selected || reachable, if selected { "cell-selected" } else { "cell-reachable" });
            let class = match (hinted, reachable, playable[cell.index()]) {
                (true, true, _) => "hinted reachable",
                (true, false, _) => "hinted",
                (false, true, _) => "reachable",
                (false, false, true) if selected => "playable selected",
                (false, false, true) => "playable",
                (false, false, false) => "",
            };
            Square {
                name: layout.name(cell),
                glyph: content.glyph,
                phrases: [what, state, phrase_if(hinted, "cell-hinted")],
                class,
                is_in_sight: marks.in_sight.contains(&cell),
                has_focus: marks.focus == Some(cell),
            }
        };
        let mut places = 0..;
        let rows = layout.row_lengths().map(|length| places.by_ref().take(length.into()).map(&mut square).collect());
        Ok(Board {
            language,
            rows: rows.collect(),
            picture: game.draw(scene)?,
            has_buttons: marks.has_buttons,
            spells_names: layout.width() <= 12,
        })
    }
}

impl Square {
    fn label(&self) -> impl Iterator<Item = &str> {
        let before = self.phrases.iter().rev().map(|phrase| phrase.before);
        let parts = before.chain([self.name.as_str()]).chain(self.phrases.iter().map(|phrase| phrase.after));
        parts.filter(|part| !part.is_empty())
    }
}

/// The classes from which the style sheet works out a board's size.
pub fn shape(layout: Layout) -> String {
    let grid = if matches!(layout, Layout::Grid(_)) { " grid" } else { "" };
    let wide = if layout.width() > 12 { " wide" } else { "" };
    format!("columns-{} rows-{}{grid}{wide}", layout.width(), layout.height())
}
