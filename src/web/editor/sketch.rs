//! The position that is being set up, as its address has it.

use crate::{
    rules::{Diagram, Fields, Message, Origin, Seat},
    table::{Game, GameType},
    view::Sketching,
    web::widgets::Press,
};

pub struct Sketch {
    pub diagram: Diagram,
    /// What a tap puts on a cell.
    pub symbol: char,
    /// Whether it is still just the position that was given, of which a diagram may not hold everything.
    pub is_untouched: bool,
}

/// The kind of game that a position is set up for.
pub struct Kind {
    pub game_type: &'static GameType,
    /// At the position that was given, or else at the usual start.
    pub game: Box<dyn Game>,
}

impl Kind {
    pub fn read(game_type: &'static GameType, form: &Fields) -> Result<Kind, Message> {
        let asked = game_type.set_up(&form.only(game_type.about.fields.iter().copied()), Origin::Record)?;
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
        let no_position = || Message::new("position-seat");
        let symbols: String = sketching.tokens().iter().map(|token| token.symbol).chain([Diagram::EMPTY]).collect();
        let read_symbol = |text: &str| text.chars().next().filter(|&symbol| symbols.contains(symbol));
        let given = sketching.sketch().ok_or_else(no_position)?;
        let mut diagram = form.get("sketch").map_or(Ok(given.clone()), str::parse)?;
        if let Some(turn) = form.parsed::<Seat>("turn")? {
            diagram.to_move = turn;
        }
        diagram.check_fits(sketching.layout(), &symbols, sketching.seat_count())?;

        let symbol = form.get("piece").and_then(read_symbol).or(read_symbol(&symbols)).unwrap_or(Diagram::EMPTY);
        // The script notes each unanswered tap with the piece that was chosen at the time.
        for tap in Press::earlier_in(form).chain(form.get("cell")) {
            let (name, piece) = tap.split_once(':').unwrap_or((tap, ""));
            let wanted = read_symbol(piece).unwrap_or(symbol);
            let there = &mut diagram.symbols[sketching.layout().parse_cell(name)?.index()];
            *there = if *there == wanted { Diagram::EMPTY } else { wanted };
        }
        match form.get("board") {
            Some("empty") => diagram.symbols.fill(Diagram::EMPTY),
            Some("usual") => diagram.symbols = kind.usual_start().ok_or_else(no_position)?.symbols,
            _ => {}
        }
        Ok(Sketch { is_untouched: diagram == given, diagram, symbol })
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
