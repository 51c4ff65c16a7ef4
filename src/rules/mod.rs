//! What every game has in common. Nothing here does I/O or knows a language, and only [`Budget`] reads a clock.

mod bot;
mod budget;
mod click;
mod coach;
mod fields;
mod grid;
mod layout;
mod message;
mod moves;
pub mod notation;
mod position;
mod score;
mod seat;
mod time;

pub use bot::{Advice, Bot, Level, Random, Verdict, pick_best};
pub use budget::Budget;
pub use click::Click;
pub use coach::{Defence, Fault, Line, Mistake, Outlook};
pub use fields::{Fields, Purpose, Source};
pub use grid::{Grid, Run};
pub use layout::{Cell, CellName, Layout};
pub use message::{Argument, Message};
pub use moves::Move;
pub use position::Position;
pub use score::{Daily, Dealer, Gauge, Leaderboard, Period, Scored};
pub use seat::Seat;
pub use time::{Day, Time};

/// A game in progress, and the rules by which it goes on.
///
/// Stored tables are replayed through this trait, so the same set-up and moves must give the same
/// position for ever.
///
/// ```
/// use parlour::games::tic_tac_toe::TicTacToe;
/// use parlour::rules::{Fields, Rules, Source};
///
/// let mut game = TicTacToe::set_up(&Fields::parse("width=4"), Source::Record).unwrap();
/// let corner = game.read_move("a1").unwrap();
/// game.play(corner).unwrap();
/// assert_eq!(game.position().to_string(), "..../..../1... 2");
/// assert!(game.play(corner).is_err());
/// ```
pub trait Rules {
    /// Starts a game, or says what is wrong with the set-up.
    fn set_up(fields: &Fields, source: Source) -> Result<Self, Message>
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

    fn position(&self) -> Position;

    /// The seat to move, or `None` once the game is over. Seats need not alternate.
    fn turn(&self) -> Option<Seat>;

    /// The seats placed so far, best first. A draw places nobody.
    fn places(&self) -> Vec<Seat>;

    /// Reads one move as a person typed it. Whether it is legal is for [`check`](Rules::check) to say.
    fn read_move(&self, text: &str) -> Result<Move, Message> {
        self.layout().parse_move(text)
    }

    /// The one way in which the move is stored and shown. [`read_move`](Rules::read_move) reads it back.
    fn write_move(&self, made: Move) -> String {
        self.layout().write_move(made)
    }

    /// Cuts a list of moves, as a person typed it, into single moves.
    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_moves(list)
    }

    /// Empty if and only if the game is over.
    fn legal_moves(&self) -> Vec<Move>;

    /// The move as it is written down, or why the seat to move may not make it.
    /// Only asked while the game is not over.
    fn check(&self, attempt: Move) -> Result<Move, Message>;

    /// Makes a move that [`check`](Rules::check) or [`legal_moves`](Rules::legal_moves) gave.
    fn play_unchecked(&mut self, legal: Move);

    /// Makes the move if it is legal. A refused move changes nothing.
    fn play(&mut self, attempt: Move) -> Result<Move, Message> {
        if self.turn().is_none() {
            return Err(Message::new("refused-over"));
        }
        let legal = self.check(attempt)?;
        self.play_unchecked(legal);
        Ok(legal)
    }

    /// What a click on `cell` by the seat to move means.
    fn click(&self, selected: Option<Cell>, cell: Cell) -> Click;

    /// `Some` for a game that is played alone, for points.
    fn scored(&self) -> Option<&dyn Scored> {
        None
    }
}
