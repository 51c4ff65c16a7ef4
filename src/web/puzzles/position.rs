//! How far someone has got with a puzzle. All of it is in the page's address.

use crate::{
    puzzle::{Attempt, Hint, Judgement, Puzzle, Ruling},
    rules::{Cell, Fields, Message, Move},
    table::{Game, RoomId, Taps},
    web::{
        links::with_query,
        reader::Reader,
        widgets::{Hand, Press},
    },
};

pub struct Position {
    pub attempt: Attempt,
    /// After a wrong move, how many moves came before it.
    pub wrong_after: Option<usize>,
    pub help: Help,
    pub hand: Hand,
    pub errand: Errand,
}

/// Where the solver has come from, and so where they go next.
#[derive(Clone, Copy)]
pub enum Errand {
    List,
    Daily,
    Room(RoomId),
}

/// What has been given away of the next move.
pub enum Help {
    None,
    Clue(Vec<Cell>),
    Answer(Move),
}

impl Errand {
    pub fn read(form: &Fields) -> Result<Errand, Message> {
        let alone = if form.get("daily").is_some() { Errand::Daily } else { Errand::List };
        Ok(form.parsed("room")?.map_or(alone, Errand::Room))
    }

    /// From the site's root.
    pub fn path(self, puzzle: Puzzle, fields: Fields) -> String {
        let fields = match self {
            Errand::List => fields,
            Errand::Daily => fields.with("daily", 1),
            Errand::Room(id) => fields.with("room", id),
        };
        with_query(format!("/{}/puzzles/{}", puzzle.slug(), puzzle.number), &fields)
    }

    pub fn address(self, reader: &Reader, puzzle: Puzzle, fields: Fields) -> String {
        reader.links.page(&self.path(puzzle, fields))
    }
}

impl Help {
    /// A second hint is the move itself.
    pub fn after(before: &Help, hint: Hint) -> Help {
        if matches!(before, Help::None) { Help::Clue(hint.clue) } else { Help::Answer(hint.right) }
    }

    fn read(game: &dyn Game, form: &Fields) -> Result<Help, Message> {
        if let Some(written) = form.get("answer") {
            return Ok(Help::Answer(game.find_move(written)?));
        }
        let Some(names) = form.get("clue") else { return Ok(Help::None) };
        let cells = names.split_whitespace().take(3).map(|name| game.layout().parse_cell(name));
        Ok(Help::Clue(cells.collect::<Result<_, _>>()?))
    }

    fn fields(&self, game: &dyn Game) -> Fields {
        match self {
            Help::None => Fields::default(),
            Help::Clue(cells) => {
                let names: Vec<String> = cells.iter().map(|&cell| game.layout().name(cell).to_string()).collect();
                Fields::default().with("clue", names.join(" "))
            }
            Help::Answer(right) => Fields::default().with("answer", game.write_move(*right)),
        }
    }
}

impl Position {
    pub fn read(puzzle: Puzzle, form: &Fields) -> Result<Position, Message> {
        let attempt = Attempt::read(puzzle, form.get("moves").unwrap_or_default())?;
        Ok(Position {
            wrong_after: form.parsed("wrong")?.filter(|&right| right < attempt.history.count()),
            help: Help::read(attempt.history.game(), form)?,
            hand: Hand::default(),
            errand: Errand::read(form)?,
            attempt,
        })
    }

    pub fn game(&self) -> &dyn Game {
        self.attempt.history.game()
    }

    pub fn takes_a_move(&self) -> bool {
        self.wrong_after.is_none() && self.attempt.task().is_solvers_turn()
    }

    /// The first move that the form's presses come to. Any later press was made without seeing the reply.
    pub fn press(&mut self, form: &Fields, reader: &Reader) -> Option<Move> {
        if !self.takes_a_move() {
            return None;
        }
        let game = self.attempt.history.game();
        Press::all_in(form).find_map(|press| self.hand.press(game, press, reader.taps(form)))
    }

    pub fn play(&mut self, legal: Move) -> Result<(), Message> {
        self.help = Help::None;
        self.attempt.play(legal)
    }

    /// Makes the reply.
    pub fn take(&mut self, judgement: &Judgement) -> Result<(), Message> {
        self.wrong_after = None;
        if let Ruling::Wrong(right) = judgement.ruling {
            *self = Position { attempt: self.attempt.up_to(right + 1), wrong_after: Some(right), ..self.afresh() };
        }
        judgement.reply.iter().try_for_each(|&reply| self.play(reply))
    }

    /// Without the selection.
    pub fn fields(&self) -> Fields {
        let moves = Some(self.attempt.written()).filter(|moves| !moves.is_empty());
        self.help.fields(self.game()).with_some("moves", moves).with_some("wrong", self.wrong_after)
    }

    pub fn address(&self, reader: &Reader) -> String {
        let mut fields = self.fields().with_some("earlier", self.hand.earlier());
        if Taps::awaits_second(self.game(), &self.hand.selection) {
            fields.set("confirm", 1);
        }
        self.errand.address(reader, self.attempt.puzzle, fields)
    }

    /// The address of the position after the first so many moves.
    pub fn address_after(&self, reader: &Reader, count: usize) -> String {
        Position { attempt: self.attempt.up_to(count), ..self.afresh() }.address(reader)
    }

    fn afresh(&self) -> Position {
        let attempt = self.attempt.up_to(0);
        Position { attempt, wrong_after: None, help: Help::None, hand: Hand::default(), errand: self.errand }
    }
}
