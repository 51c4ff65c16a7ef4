//! The position that is being set up, as its address has it.

use super::undoing::EarlierSketches;
use crate::{
    rules::{Cell, Diagram, Fields, Message, Origin, Seat},
    table::{Game, GameType},
    view::Sketching,
    web::widgets::Press,
};

/// The value of its button.
pub const UNDO: &str = "undo";

pub struct Sketch {
    pub diagram: Diagram,
    pub tool: Tool,
    /// The piece that has been picked up.
    pub held: Option<Cell>,
    pub earlier: EarlierSketches,
    /// Whether it is still just the position that was given, of which a diagram may not hold everything.
    pub is_untouched: bool,
}

/// What a tap does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    /// Picks a piece up, or puts it down.
    Hand,
    /// Puts this symbol on the cell, or takes it off if it is there.
    Piece(char),
}

impl Tool {
    pub const HAND: &str = "hand";

    fn read(text: &str, symbols: &str) -> Option<Tool> {
        if text == Tool::HAND {
            return Some(Tool::Hand);
        }
        text.chars().next().filter(|&symbol| symbols.contains(symbol)).map(Tool::Piece)
    }
}

/// The kind of game that a position is set up for.
pub struct Kind {
    pub game_type: &'static GameType,
    /// At the position that was given, or else at the usual start.
    pub game: Box<dyn Game>,
}

impl Kind {
    pub fn read(game_type: &'static GameType, form: &Fields) -> Result<Kind, Message> {
        let asked = game_type.set_up(&game_type.about.fields_in(form), Origin::Record)?;
        // This drops what does not go with a position, such as an opening in which the colours are chosen.
        Ok(Kind { game_type, game: game_type.set_up(&asked.fields_from_here(), Origin::Record)? })
    }

    pub fn fields(&self) -> Fields {
        self.game.fields_from_here().without("position")
    }

    fn usual_start(&self) -> Option<Diagram> {
        self.game_type.set_up(&self.fields(), Origin::Record).ok()?.sketching()?.sketch()
    }
}

impl Sketch {
    /// It carries out whatever the form has pressed.
    pub fn read(kind: &Kind, sketching: &dyn Sketching, form: &Fields) -> Result<Sketch, Message> {
        let symbols: String = sketching.tokens().iter().map(|token| token.symbol).chain([Diagram::EMPTY]).collect();
        let layout = sketching.layout();
        let fitting = |diagram: Diagram| diagram.check_fits(layout, &symbols, sketching.seat_count()).map(|()| diagram);
        let given = sketching.sketch().ok_or_else(no_position)?;
        let mut diagram = form.get("sketch").map_or(Ok(given.clone()), str::parse)?;
        if let Some(turn) = form.parsed::<Seat>("turn")? {
            diagram.to_move = turn;
        }
        let diagram = fitting(diagram)?;

        // On a full board, a first tap that put a piece there would spoil it.
        let is_bare = diagram.symbols.iter().all(|&symbol| symbol == Diagram::EMPTY);
        let usual = Tool::read(if is_bare { &symbols } else { Tool::HAND }, &symbols);
        let tool = form.get("piece").and_then(|text| Tool::read(text, &symbols)).or(usual).unwrap_or(Tool::Hand);
        let held = form.get("held").map(|name| layout.parse_cell(name)).transpose()?;
        let earlier = EarlierSketches::read(form, |text| fitting(text.parse()?))?;
        let mut sketch = Sketch { diagram, tool, held, earlier, is_untouched: false };
        // The script notes each unanswered press with the tool that was chosen at the time.
        for press in Press::earlier_in(form).chain(form.get("cell")).chain(form.get("board")) {
            let (name, its_tool) = press.split_once(':').unwrap_or((press, ""));
            sketch.press(kind, name, Tool::read(its_tool, &symbols).unwrap_or(tool))?;
        }
        sketch.held =
            sketch.held.filter(|cell| tool == Tool::Hand && sketch.diagram.symbols[cell.index()] != Diagram::EMPTY);
        sketch.is_untouched = sketch.diagram == given;
        Ok(sketch)
    }

    /// `name` is that of a cell, or of a button below the board.
    fn press(&mut self, kind: &Kind, name: &str, tool: Tool) -> Result<(), Message> {
        let before = self.diagram.clone();
        match name {
            UNDO => {
                self.undo();
                return Ok(());
            }
            "empty" => self.diagram.symbols.fill(Diagram::EMPTY),
            "usual" => self.diagram.symbols = kind.usual_start().ok_or_else(no_position)?.symbols,
            cell => self.tap(kind.game.layout().parse_cell(cell)?, tool),
        }
        // Picking a piece up changes nothing, and is no step for Undo.
        if before != self.diagram {
            self.earlier.add(before);
        }
        Ok(())
    }

    /// The side to move stays as it is chosen.
    fn undo(&mut self) {
        self.held = None;
        if let Some(latest) = self.earlier.take_latest() {
            self.diagram.symbols = latest.symbols;
        }
    }

    /// The cells on which a piece can be picked up.
    pub fn movable(&self) -> Vec<Cell> {
        let cells = (0..self.diagram.symbols.len()).filter(|&index| self.diagram.symbols[index] != Diagram::EMPTY);
        cells.filter(|_| self.tool == Tool::Hand).map(Cell::new).collect()
    }

    fn tap(&mut self, cell: Cell, tool: Tool) {
        let symbols = &mut self.diagram.symbols;
        let there = symbols[cell.index()];
        match (tool, self.held.take()) {
            (Tool::Hand, Some(from)) => {
                symbols[cell.index()] = std::mem::replace(&mut symbols[from.index()], Diagram::EMPTY)
            }
            (Tool::Hand, None) => self.held = Some(cell).filter(|_| there != Diagram::EMPTY),
            (Tool::Piece(symbol), _) => symbols[cell.index()] = if there == symbol { Diagram::EMPTY } else { symbol },
        }
    }

    /// The set-up that starts from it, or why none can.
    pub fn setup(&self, kind: &Kind, sketching: &dyn Sketching) -> Result<Fields, Message> {
        if self.is_untouched {
            return Ok(kind.game.fields_from_here());
        }
        let fields = kind.fields().with("position", sketching.position_of(&self.diagram));
        Ok(kind.game_type.set_up(&fields, Origin::Record)?.fields())
    }

    /// As [`Kind::read`] and [`read`](Sketch::read) take them.
    pub fn fields(&self, kind: &Kind) -> Fields {
        if self.is_untouched { kind.game.fields_from_here() } else { kind.fields().with("sketch", &self.diagram) }
    }
}

fn no_position() -> Message {
    Message::new("position-seat")
}
