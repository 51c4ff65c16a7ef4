//! What every game has in common. Nothing here does I/O or knows a language, and only [`Budget`] reads a clock.

mod bot;
mod budget;
mod click;
mod coach;
mod digits;
mod fields;
mod grid;
mod layout;
mod message;
mod moves;
pub mod notation;

mod diagram;
mod seat;
mod solitaire;
mod time;

pub use bot::{Advice, Bot, Level, Random, Verdict, pick_best};
pub use budget::Budget;
pub use click::Click;
pub use coach::{Alternative, Care, Fault, Line, Mistake, Outlook};
pub use diagram::Diagram;
pub use digits::with_ascii_digits;
pub use fields::{Fields, Origin, Purpose};
pub use grid::{Grid, Run};
pub use layout::{Cell, CellName, Layout};
pub use message::{Argument, Message};
pub use moves::{Choice, Move, Selection, Steps};
pub use seat::Seat;
pub use solitaire::{Daily, Dealer, Gauge, Leaderboard, Period, Solitaire};
pub use time::{Day, Time};

/// A game in progress, and the rules by which it goes on.
///
/// Stored tables are replayed through this trait, so the same set-up and moves must give the same
/// position for ever.
///
/// ```
/// use parlour::games::tic_tac_toe::TicTacToe;
/// use parlour::rules::{Fields, Rules, Origin};
///
/// let mut game = TicTacToe::set_up(&Fields::parse("width=4"), Origin::Record).unwrap();
/// let typed = game.read_move("a1").unwrap();
/// game.play(game.check(&typed).unwrap());
/// assert_eq!(game.position(), "..../..../1... 2");
/// assert!(game.check(&typed).is_err());
/// ```
pub trait Rules {
    /// Starts a game, or says what is wrong with the set-up.
    fn set_up(fields: &Fields, source: Origin) -> Result<Self, Message>
    where
        Self: Sized;

    /// The set-up with its defaults and seed resolved. It starts this same game again.
    fn fields(&self) -> Fields;

    /// The part of the set-up that serves `purpose`. Only a game that is dealt by chance leaves anything out.
    fn fields_for(&self, _purpose: Purpose) -> Fields {
        self.fields()
    }

    fn layout(&self) -> Layout;

    fn seat_count(&self) -> u8;

    /// The position as text, which the set-up field `position` reads back.
    fn position(&self) -> String;

    /// A set-up of the same kind that starts from the present position.
    fn fields_from_here(&self) -> Fields {
        self.fields().with("position", self.position())
    }

    /// The seat to move, or `None` once the game is over. Seats need not alternate.
    fn turn(&self) -> Option<Seat>;

    /// The seats placed so far, best first. A draw places nobody.
    fn places(&self) -> Vec<Seat>;

    /// Whether `seat` wins if its opponent runs out of time now. If not, that is a draw.
    fn can_win_on_time(&self, _seat: Seat) -> bool {
        true
    }

    /// The number of the next move, in a game whose players count a move and its answer as one.
    fn move_number(&self) -> Option<usize> {
        None
    }

    /// Empty if and only if the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// How a person makes the move, which is legal here.
    fn steps(&self, legal: Move) -> Steps;

    /// The move that these steps make, or why the seat to move may not make it.
    /// Only asked while the game is not over.
    fn check(&self, attempt: &Steps) -> Result<Move, Message>;

    /// Makes a move that is legal here.
    fn play(&mut self, legal: Move);

    /// Reads one move as a person typed it. Whether it is legal is for [`check`](Rules::check) to say.
    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        self.layout().parse_move(text)
    }

    /// The text of a move that is legal here, for the store, records and programs.
    fn write_move(&self, legal: Move) -> String {
        self.layout().write_move(&self.steps(legal))
    }

    /// Cuts a list of moves, as a person typed it, into single moves.
    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_moves(list)
    }

    /// What a click on `cell` by the seat to move means.
    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        Click::along_legal_moves(self, selection, cell)
    }

    fn solitaire(&self) -> Option<&dyn Solitaire> {
        None
    }

    /// [`check`](Rules::check) for a game that may be over.
    fn allow(&self, attempt: &Steps) -> Result<Move, Message> {
        if self.turn().is_none() {
            return Err(Message::new("refused-over"));
        }
        self.check(attempt)
    }

    /// The legal move that `text` stands for.
    fn find_move(&self, text: &str) -> Result<Move, Message> {
        self.allow(&self.read_move(text)?)
    }

    /// Refuses a move that a search has found, if the rules do not agree that it is legal.
    fn verify(&self, found: Move) -> Result<Move, Message> {
        self.allow(&self.steps(found))
    }
}
