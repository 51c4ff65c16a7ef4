//! A game's picture, with labelled buttons over it.

use std::rc::Rc;

use askama::Template;

use super::{
    arrows::Arrows,
    board_row::{Place, Pointer, RowStyle},
};
use crate::{
    i18n::Language,
    rules::{Cell, Diagram, Layout, Selection},
    table::Game,
    view::{Content, Offer, Pressable, Scene, Sketching},
};

/// A board with more columns than this scrolls on a phone, and is too wide to spell out in a terminal.
const NARROW_COLUMNS: u8 = 12;

#[derive(Template)]
#[template(path = "widgets/board.html")]
pub struct Board {
    language: Language,
    picture: String,
    arrows: Option<Arrows>,
    rows: Vec<Rc<str>>,
    /// Tall buttons over the rows, which are then only for reading.
    columns: Option<Rc<str>>,
    /// Without buttons, a board is only for looking at.
    has_buttons: bool,
    /// Whether a move can begin on just the empty cells. They are then not marked one by one, or every row would
    /// change with every turn.
    is_open: bool,
    selection: Selection,
    /// Places are counted as they are drawn.
    in_sight: Vec<usize>,
}

/// What is pointed out on the board besides the [`Scene`].
#[derive(Default)]
pub struct Marks {
    pub starts: Vec<Cell>,
    pub targets: Vec<Cell>,
    pub hinted: Vec<Cell>,
    /// The cells of each of the best moves, the best first.
    pub ranked: Vec<Vec<Cell>>,
    /// The cells that must be in sight on a board that scrolls.
    pub in_sight: Vec<Cell>,
    /// The cell that gets the focus back after a page load.
    pub focus: Option<Cell>,
    pub has_buttons: bool,
}

/// A position as it is to be shown.
struct Shown {
    picture: String,
    contents: Vec<Content>,
    pressable: Pressable,
}

impl Marks {
    pub fn offering(offer: &Offer) -> Marks {
        Marks { starts: offer.starts.clone(), targets: offer.targets.clone(), ..Marks::default() }
    }
}

impl Board {
    pub fn new(game: &dyn Game, scene: &Scene, marks: &Marks) -> askama::Result<Board> {
        let shown = Shown { picture: game.draw(scene)?, contents: game.contents(), pressable: game.pressable() };
        Board::showing(shown, game, scene, marks)
    }

    /// `sketching` is the game's.
    pub fn of_sketch(
        game: &dyn Game,
        sketching: &dyn Sketching,
        sketch: &Diagram,
        scene: &Scene,
        marks: &Marks,
    ) -> askama::Result<Board> {
        let tokens = sketching.tokens();
        let content = |&symbol| tokens.iter().find(|token| token.symbol == symbol).map(|token| token.content);
        let contents = sketch.symbols.iter().map(|symbol| content(symbol).unwrap_or(Content::EMPTY)).collect();
        let pressable = match game.pressable() {
            Pressable::Columns(_) => Pressable::EveryCell,
            cells => cells,
        };
        // To a game, a selection is the start of a move.
        let picture = sketching.draw_sketch(sketch, &Scene { selection: Selection::NONE, ..scene.clone() })?;
        Board::showing(Shown { picture, contents, pressable }, game, scene, marks)
    }

    fn showing(shown: Shown, game: &dyn Game, scene: &Scene, marks: &Marks) -> askama::Result<Board> {
        let Shown { picture, contents, pressable } = shown;
        let layout = game.layout();
        let mut pointers = vec![Pointer::Nothing; contents.len()];
        point_at(&mut pointers, &marks.starts, Pointer::Start);
        let is_start_if_empty =
            |(content, &pointer): (&Content, &Pointer)| content.is_empty() == (pointer == Pointer::Start);
        let is_open = pressable == Pressable::EveryCell
            && !marks.starts.is_empty()
            && contents.iter().zip(&pointers).all(is_start_if_empty);
        if is_open {
            pointers.fill(Pointer::Nothing);
        }
        point_at(&mut pointers, scene.selection.cells(), Pointer::Selected);
        for cell in &marks.targets {
            let pointer = &mut pointers[cell.index()];
            *pointer = if pointer.is_selected() { Pointer::SelectedTarget } else { Pointer::Target };
        }

        let numbers = game.cell_numbers();
        let place_of = |cell: Cell| Place {
            cell,
            number: numbers.iter().find(|&&(numbered, _)| numbered == cell).map(|&(_, number)| number),
            content: contents[cell.index()],
            pointer: pointers[cell.index()],
            is_hinted: marks.hinted.contains(&cell),
            has_focus: marks.focus == Some(cell),
        };
        let mut style = RowStyle {
            language: scene.language,
            layout,
            has_buttons: marks.has_buttons,
            spells_names: layout.width() <= NARROW_COLUMNS,
        };
        let cells = cells_as_drawn(game, &pressable, scene);
        let mut places: Vec<Option<Place>> = cells.iter().map(|cell| cell.map(place_of)).collect();
        let mut columns = None;
        if let Pressable::Columns(pressed) = &pressable
            && marks.has_buttons
        {
            let column_of = |&cell: &Cell| Some(place_of(cell).as_column(marks.focus, layout));
            columns = Some(style.draw(&pressed.iter().map(column_of).collect::<Vec<_>>())?);
            places.iter_mut().flatten().for_each(Place::leave_to_its_column);
            style.has_buttons = false;
        }
        let mut rows = Vec::with_capacity(layout.height().into());
        let mut first_place = 0;
        for length in layout.row_lengths().map(usize::from) {
            rows.push(style.draw(&places[first_place..first_place + length])?);
            first_place += length;
        }
        let place_number = |&wanted: &Cell| cells.iter().position(|&cell| cell == Some(wanted));
        let places_of = |cells: &Vec<Cell>| cells.iter().filter_map(place_number).collect();
        let ranked: Vec<Vec<usize>> = marks.ranked.iter().map(places_of).collect();
        Ok(Board {
            language: scene.language,
            picture,
            arrows: if ranked.is_empty() { None } else { Some(Arrows::new(layout, ranked)) },
            rows,
            columns,
            has_buttons: marks.has_buttons,
            is_open,
            selection: scene.selection.clone(),
            in_sight: places_of(&marks.in_sight),
        })
    }
}

fn point_at(pointers: &mut [Pointer], cells: &[Cell], pointer: Pointer) {
    for cell in cells {
        pointers[cell.index()] = pointer;
    }
}

/// The cell at each place, in reading order. `None` leaves a gap where nothing is ever played.
fn cells_as_drawn(game: &dyn Game, pressable: &Pressable, scene: &Scene) -> Vec<Option<Cell>> {
    let cell_at = |place| {
        let cell = game.cell_drawn_at(Cell::new(place), scene.viewpoint);
        match pressable {
            Pressable::Only(cells) if !cells.contains(&cell) => None,
            _ => Some(cell),
        }
    };
    let mut cells: Vec<Option<Cell>> = (0..game.layout().cell_count()).map(cell_at).collect();
    if is_upside_down(game, scene) {
        cells.reverse();
    }
    cells
}

fn is_upside_down(game: &dyn Game, scene: &Scene) -> bool {
    game.can_be_turned() && scene.is_upside_down()
}

/// The classes from which the style sheet works out a board's size, and the numbers on its frame.
pub fn shape(game: &dyn Game, scene: &Scene) -> String {
    let layout = game.layout();
    let grid = match layout {
        Layout::Grid(_) => " grid",
        Layout::GridFromTop(_) => " grid from-top",
        Layout::Rows(_) => "",
    };
    let wide = if layout.width() > NARROW_COLUMNS { " wide" } else { "" };
    let turned = if is_upside_down(game, scene) { " turned" } else { "" };
    format!("columns-{} rows-{}{grid}{wide}{turned}", layout.width(), layout.height())
}
