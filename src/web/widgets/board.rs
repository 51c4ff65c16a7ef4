//! A game's picture, with labelled buttons over it.

use askama::Template;

use crate::{
    i18n::{Language, Phrase},
    rules::{Cell, CellName, Layout},
    table::Game,
    view::{Content, Offer, Pressable, Scene},
};

/// A board with more columns than this scrolls on a phone, and is too wide to spell out in a terminal.
const NARROW_COLUMNS: u8 = 12;

#[derive(Template)]
#[template(path = "widgets/board.html")]
pub struct Board {
    language: Language,
    picture: String,
    /// `None` leaves a gap where nothing can be pressed.
    rows: Vec<Vec<Option<Square>>>,
    /// Without buttons, a board is only for looking at.
    has_buttons: bool,
    /// For browsers without CSS.
    spells_names: bool,
}

/// What is pointed out on the board besides the [`Scene`].
#[derive(Default)]
pub struct Marks {
    pub starts: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub hinted: Vec<Cell>,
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

/// Works out the squares of one board.
struct Squares<'a> {
    layout: Layout,
    scene: &'a Scene,
    marks: &'a Marks,
    contents: Vec<Content>,
    /// By the index of the cell.
    is_start: Vec<bool>,
    /// A board has hundreds of cells and a handful of labels, so each is looked up once.
    labels: Vec<(&'static str, Phrase)>,
}

impl Marks {
    pub fn offering(offer: &Offer) -> Marks {
        Marks { starts: offer.starts.clone(), targets: offer.targets.clone(), ..Marks::default() }
    }
}

impl Board {
    pub fn new(game: &dyn Game, scene: &Scene, marks: &Marks) -> askama::Result<Board> {
        let layout = game.layout();
        let mut squares = Squares::new(game, scene, marks);
        let mut rows = Vec::new();
        match game.pressable() {
            // A board that is only looked at is read out cell by cell.
            Pressable::Columns(cells) if marks.has_buttons => {
                rows.push(cells.into_iter().map(|cell| Some(squares.at(cell))).collect());
            }
            pressable => {
                let mut square = |place| {
                    let cell = game.cell_drawn_at(Cell::new(place), scene.viewpoint);
                    match &pressable {
                        Pressable::Only(cells) if !cells.contains(&cell) => None,
                        _ => Some(squares.at(cell)),
                    }
                };
                let mut first_place = 0;
                for length in layout.row_lengths().map(usize::from) {
                    rows.push((first_place..first_place + length).map(&mut square).collect());
                    first_place += length;
                }
            }
        }
        Ok(Board {
            language: scene.language,
            rows,
            picture: game.draw(scene)?,
            has_buttons: marks.has_buttons,
            spells_names: layout.width() <= NARROW_COLUMNS,
        })
    }
}

impl<'a> Squares<'a> {
    fn new(game: &dyn Game, scene: &'a Scene, marks: &'a Marks) -> Squares<'a> {
        let contents = game.contents();
        let mut is_start = vec![false; contents.len()];
        for cell in &marks.starts {
            is_start[cell.index()] = true;
        }
        Squares { layout: game.layout(), scene, marks, contents, is_start, labels: Vec::new() }
    }

    fn at(&mut self, cell: Cell) -> Square {
        let language = self.scene.language;
        let content = self.contents[cell.index()];
        let is_selected = self.scene.selection.cells().contains(&cell);
        let is_target = self.marks.targets.contains(&cell);
        let is_hinted = self.marks.hinted.contains(&cell);
        let state = match (is_selected, is_target) {
            (true, _) => language.phrase("cell-selected"),
            (false, true) => language.phrase("cell-reachable"),
            (false, false) => Phrase::NOTHING,
        };
        let hint = if is_hinted { language.phrase("cell-hinted") } else { Phrase::NOTHING };
        let class = match (is_hinted, is_target) {
            (true, true) => "hinted reachable",
            (true, false) => "hinted",
            (false, true) => "reachable",
            (false, false) if is_selected => "playable selected",
            (false, false) if self.is_start[cell.index()] => "playable",
            (false, false) => "",
        };
        Square {
            name: self.layout.name(cell),
            glyph: content.glyph,
            phrases: [self.label(content.label), state, hint],
            class,
            is_in_sight: self.marks.in_sight.contains(&cell),
            has_focus: self.marks.focus == Some(cell),
        }
    }

    fn label(&mut self, id: &'static str) -> Phrase {
        if let Some(&(_, phrase)) = self.labels.iter().find(|(known, _)| std::ptr::eq(*known, id)) {
            return phrase;
        }
        let phrase = self.scene.language.phrase(id);
        self.labels.push((id, phrase));
        phrase
    }
}

impl Square {
    fn label(&self) -> impl Iterator<Item = &str> {
        let before = self.phrases.iter().rev().map(|phrase| phrase.before);
        let after = self.phrases.iter().map(|phrase| phrase.after);
        before.chain([self.name.as_str()]).chain(after).filter(|part| !part.is_empty())
    }
}

/// The classes from which the style sheet works out a board's size, and the numbers on its frame.
pub fn shape(layout: Layout) -> String {
    let grid = match layout {
        Layout::Grid(_) => " grid",
        Layout::GridFromTop(_) => " grid from-top",
        Layout::Rows(_) => "",
    };
    let wide = if layout.width() > NARROW_COLUMNS { " wide" } else { "" };
    format!("columns-{} rows-{}{grid}{wide}", layout.width(), layout.height())
}
