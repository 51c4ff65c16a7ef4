//! Puzzles: today's, a game's list, and one puzzle's board.

mod board;
mod lists;
mod position;
mod set_strip;

use actix_web::{HttpResponse, http::StatusCode, web::Data};
use serde_json::json;

use self::{
    board::{PuzzleBoard, PuzzlePage, Setting},
    position::{Errand, Help, Position},
};
pub use self::{
    lists::{list, list_address, name_of_shelf, today},
    set_strip::{Mark, SetStrip},
};
use crate::{
    puzzle::{Attempt, Judgement, Puzzle, Ruling},
    room::{Deed, PuzzleNote, Room, RoomEvent},
    service::{Asker, Computer, Puzzles, RoomCommand, Rooms, Streak, Visitor},
    web::{
        Handled,
        error::WebError,
        extract::{Allowance, Form, extractor, segment, shared, site_of, stored},
        reader::Reader,
        respond,
    },
};

/// What a puzzle's page needs of its request.
pub struct Solving {
    puzzles: Data<Puzzles>,
    rooms: Data<Rooms>,
    computer: Data<Computer>,
    reader: Reader,
    visitor: Visitor,
    form: Form,
    allowance: Allowance,
}

extractor!(Solving, |request| {
    Ok(Solving {
        puzzles: shared::<Puzzles>(request)?.clone(),
        rooms: shared::<Rooms>(request)?.clone(),
        computer: shared::<Computer>(request)?.clone(),
        reader: stored(request)?,
        visitor: stored(request)?,
        form: stored(request)?,
        allowance: Allowance::of(request)?,
    })
});
extractor!(Puzzle, |request| {
    let game_type = site_of(request)?.facts.games.find(segment(request, "game"));
    let number = segment(request, "number").parse().ok();
    game_type
        .zip(number)
        .and_then(|(game_type, number)| Puzzle::numbered(game_type, number))
        .ok_or(WebError::NoSuchPage)
});

pub async fn state(puzzle: Puzzle) -> HttpResponse {
    HttpResponse::Ok().json(json!({ "setup": puzzle.setup(), "win_in": puzzle.win_in }))
}

/// It draws what its address says and judges nothing, so it gives nothing away.
pub async fn show(solving: Solving, puzzle: Puzzle) -> Handled {
    let mut position = Position::read(puzzle, &solving.form)?;
    position.press(&solving.form, &solving.reader);
    // A move that its presses complete is for a POST to make.
    position.hand.refusal = None;
    solving.draw(&position, 0).await
}

pub async fn attempt(solving: Solving, puzzle: Puzzle, asker: Asker) -> Handled {
    let Solving { reader, form, computer, .. } = &solving;
    if reader.wants_json {
        let attempt = Attempt::read(puzzle, form.get("moves").unwrap_or_default()).map_err(WebError::IllegalMove)?;
        let judgement = solving.judge(&attempt, Errand::read(form)?, asker).await?;
        return Ok(in_json(&attempt, &judgement));
    }
    let mut position = Position::read(puzzle, form)?;
    if let Some(made) = position.press(form, reader) {
        position.play(made)?;
    }
    let judgement = solving.judge(&position.attempt, position.errand, asker).await?;
    position.take(&judgement)?;
    if form.get("hint").is_some() && judgement.ruling == Ruling::GoOn {
        position.help = Help::after(&position.help, computer.hint_for(&position.attempt, asker).await?);
        position.hand = Default::default();
        solving.tell_room(puzzle, position.errand, Deed::Hint).await?;
    }
    if reader.wants_fragment || position.hand.refusal.is_some() {
        return solving.draw(&position, judgement.reply.len()).await;
    }
    Ok(respond::see_other(&position.address(reader)))
}

impl Solving {
    /// Judges the attempt, and notes how it went.
    async fn judge(&self, attempt: &Attempt, errand: Errand, asker: Asker) -> Result<Judgement, WebError> {
        let puzzle = attempt.puzzle;
        let judgement = self.computer.judge(attempt, asker).await?;
        match judgement.ruling {
            Ruling::GoOn => {}
            Ruling::Wrong(right) => {
                let [a, b, c, d, ..] = *blake3::hash(attempt.up_to(right + 1).written().as_bytes()).as_bytes();
                self.tell_room(puzzle, errand, Deed::Wrong(u32::from_le_bytes([a, b, c, d]))).await?;
            }
            Ruling::Solved => {
                self.puzzles.note_solved(puzzle, self.visitor, &|| self.allowance.admit_table().is_ok()).await?;
                self.tell_room(puzzle, errand, Deed::Solved).await?;
            }
        }
        Ok(judgement)
    }

    async fn tell_room(&self, puzzle: Puzzle, errand: Errand, deed: Deed) -> Result<(), WebError> {
        let Errand::Room(id) = errand else { return Ok(()) };
        let command = RoomCommand::NotePuzzle(puzzle.slug(), PuzzleNote { number: puzzle.number, deed });
        let admit = |room: &Room, event: &RoomEvent| self.allowance.admit_room_event(room, event);
        self.rooms.act(id, self.visitor, &command, &admit).await?;
        Ok(())
    }

    /// A fragment leaves the last `new_replies` moves to a second request, so that the solver first sees their own.
    async fn draw(&self, position: &Position, new_replies: usize) -> Handled {
        let Solving { puzzles, reader, visitor, .. } = self;
        let room = match position.errand {
            Errand::Room(id) => Some(self.rooms.view(id, *visitor).await?),
            Errand::List | Errand::Daily => None,
        };
        let puzzle = position.attempt.puzzle;
        let is_todays = puzzles.todays(puzzle.shelf()).is_some_and(|todays| todays.number == puzzle.number);
        let setting = Setting {
            room: room.as_ref(),
            progress: puzzles.progress(*visitor).await?,
            streak: if is_todays { puzzles.streak(*visitor).await? } else { Streak::default() },
        };
        let status = if position.hand.refusal.is_some() { StatusCode::UNPROCESSABLE_ENTITY } else { StatusCode::OK };
        if reader.wants_fragment {
            let board = PuzzleBoard::new(reader, position, &setting, new_replies)?;
            return Ok(respond::at_address(respond::html(status, &board)?, &position.address(reader)));
        }
        respond::html(status, &PuzzlePage::new(reader, position, &setting)?)
    }
}

fn in_json(attempt: &Attempt, judgement: &Judgement) -> HttpResponse {
    let (verdict, count) = match judgement.ruling {
        Ruling::Wrong(right) => ("wrong", right + 1),
        Ruling::GoOn => ("go-on", attempt.history.count()),
        Ruling::Solved => ("solved", attempt.history.count()),
    };
    let reply = attempt.history.side_line(count, &judgement.reply).into_iter().map(|played| played.written);
    let reply = Some(reply.collect::<Vec<_>>().join(" ")).filter(|reply| !reply.is_empty());
    HttpResponse::Ok().json(json!({ "verdict": verdict, "reply": reply }))
}
