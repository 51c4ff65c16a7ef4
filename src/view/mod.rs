//! What a game supplies so that the site can show it.

mod about;
mod offer;
mod records;
mod scene;
mod sketching;

pub use about::{About, HighScores, NumberField, Preset, PresetRow};
pub use offer::{Offer, Pressable};
pub use records::{OtherRecords, RecordFormat};
pub use scene::{Point, Scene};
pub use sketching::{Sketching, Token};

use crate::rules::{Cell, Choice, Message, Move, Rules, Seat, Selection};

/// How a game looks and what it has to say. The site lays labelled buttons over the board.
pub trait Appearance: Rules {
    /// The board as one `<svg>`, in which a cell is [`Point::CELL`] wide.
    ///
    /// A `<g id="…">` between `<!--part-->` and `<!--/part-->` is sent only when it changes. A change anywhere
    /// else, or in which parts there are, sends the whole table again.
    fn draw(&self, scene: &Scene) -> askama::Result<String>;

    /// How each cell reads without the picture, in reading order.
    fn contents(&self) -> Vec<Content>;

    /// For a game whose players know its cells by number. A cell's label then begins with that.
    fn cell_numbers(&self) -> Vec<(Cell, u8)> {
        Vec::new()
    }

    /// The piece that `seat` plays now.
    fn piece(&self, seat: Seat) -> Piece;

    /// What it takes to win, in one line.
    fn goal(&self) -> Message;

    /// What sets this table apart from others of its game, such as its size.
    fn variant(&self) -> Option<Message> {
        None
    }

    /// The cell drawn at `place`, for a board that turns to face `viewpoint`.
    fn cell_drawn_at(&self, place: Cell, _viewpoint: Option<Seat>) -> Cell {
        place
    }

    /// Whether it is drawn [upside down](Scene::is_upside_down) for the second seat, or for whoever asks.
    fn can_be_turned(&self) -> bool {
        false
    }

    fn pressable(&self) -> Pressable {
        Pressable::EveryCell
    }

    /// What to point out to the seat to move.
    fn offer(&self, selection: &Selection) -> Offer {
        Offer::along_legal_moves(self, selection)
    }

    /// The art for the button of a choice that is on offer.
    fn picture_of(&self, _choice: &Choice) -> Option<&'static str> {
        None
    }

    /// A move that is legal here, as pages write it. [`read_move`](Rules::read_move) reads this too.
    fn show_move(&self, legal: Move) -> String {
        self.write_move(legal)
    }

    /// The sentence that will announce a move that is legal here, once it has been played.
    fn describe(&self, legal: Move) -> Message;

    /// Anything else that the last move brought about.
    fn news(&self) -> Vec<News> {
        Vec::new()
    }

    /// What to do next. `is_first` holds until the reader has moved.
    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message>;

    /// Why the game is over, once its rules have ended it.
    fn why_over(&self) -> Option<Message> {
        None
    }

    /// How a seat is getting on, shown beside its name.
    fn progress(&self, _seat: Seat, _viewpoint: Option<Seat>) -> Option<Progress> {
        None
    }

    /// For a game whose positions can be set up by hand.
    fn sketching(&self) -> Option<&dyn Sketching> {
        None
    }

    /// The cells to bring into view on a board that scrolls: the winning line, if there is one.
    fn winning_cells(&self) -> Vec<Cell> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Content {
    /// A message that takes `$cell`.
    pub label: &'static str,
    /// For browsers without CSS.
    pub glyph: char,
}

impl Content {
    pub const EMPTY: Content = Content { label: "cell-empty", glyph: '.' };

    pub fn is_empty(self) -> bool {
        self.glyph == Content::EMPTY.glyph
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its id in the game's art.
    pub art: &'static str,
    /// The message that names its side, such as "White".
    pub side: &'static str,
    /// A whole sentence that tells the reader that they play it.
    pub yours: &'static str,
}

impl Piece {
    /// Gives a message its `$name` where nobody plays the side.
    pub fn naming(self, message: Message) -> Message {
        message.message("name", Message::new(self.side))
    }
}

#[derive(Debug)]
pub struct News {
    /// If it is about a seat, the message gets that player's `$name`.
    pub seat: Option<Seat>,
    pub message: Message,
}

impl From<Message> for News {
    fn from(message: Message) -> News {
        News { seat: None, message }
    }
}

#[derive(Debug)]
pub struct Progress {
    /// Figures and arrows, the same in every language.
    pub brief: String,
    pub spoken: Message,
}
