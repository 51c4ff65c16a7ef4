//! From a room's forms to commands.

use strum::VariantNames;

use crate::{
    puzzle::{Puzzle, Shelf},
    room::{PlanWish, PuzzleChoice},
    rules::{Fields, Message},
    service::{RoomCommand, RoomTableWish, TournamentWish, Whose},
    table::{Name, Refusal},
    web::{
        error::WebError,
        extract::{extractor, segment},
        reader::Reader,
    },
};

/// Each is posted to `/r/{id}/` and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RoomAction {
    Join,
    Break,
    Leave,
    Start,
    Round,
    Decide,
    Finish,
    HideRatings,
    ShowRatings,
    Remove,
    Rename,
    Renew,
    Kept,
    Close,
    Reopen,
    SetPuzzles,
    EndPuzzles,
    ShowPosition,
    HidePosition,
}

extractor!(RoomAction, |request| segment(request, "action").parse().map_err(|_| WebError::NoSuchPage));

impl RoomAction {
    pub const NAMES: &[&str] = RoomAction::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn command(self, form: &Fields, reader: &Reader) -> RoomCommand {
        // What is not a number names nobody, and is refused as such.
        let member = form.parsed("member").ok().flatten();
        match self {
            RoomAction::Join => RoomCommand::Join(Name::in_field(form, "name")),
            RoomAction::Break => RoomCommand::Break,
            RoomAction::Leave => RoomCommand::Leave,
            RoomAction::Start => RoomCommand::Start(TournamentWish {
                game_type: reader.site.games.required_in(form).map_err(Refusal::from),
                fields: form.clone(),
                plan: PlanWish::read(form),
            }),
            RoomAction::Round => RoomCommand::CallRound,
            RoomAction::Decide => {
                let no_table = || Message::new("tournament-no-such-game");
                let table = form.parsed("table").and_then(|table| table.ok_or_else(no_table));
                RoomCommand::Decide {
                    table: table.map_err(Refusal::from),
                    winner: form.parsed("winner").map_err(Refusal::from),
                }
            }
            RoomAction::HideRatings => RoomCommand::HideRatings,
            RoomAction::ShowRatings => RoomCommand::ShowRatings,
            RoomAction::Finish => RoomCommand::Finish,
            RoomAction::Remove => RoomCommand::Remove(member),
            RoomAction::Rename => RoomCommand::Rename(member, Name::in_field(form, "name")),
            RoomAction::Renew => {
                let whose = if form.get("member") == Some("host") { Whose::Hosts } else { Whose::Members(member) };
                RoomCommand::Renew { whose, card: form.parsed("card").ok().flatten() }
            }
            RoomAction::Kept => RoomCommand::NoteCardKept,
            RoomAction::Close => RoomCommand::Close,
            RoomAction::Reopen => RoomCommand::Reopen,
            RoomAction::SetPuzzles => RoomCommand::SetPuzzles {
                all: puzzles_in(form, reader).map_err(Refusal::from),
                after: form.parsed("after").ok().flatten(),
            },
            RoomAction::EndPuzzles => RoomCommand::EndPuzzles(form.parsed("set").ok().flatten()),
            RoomAction::ShowPosition => {
                RoomCommand::ShowPosition(reader.site.games.required_in(form).map_err(Refusal::from), form.clone())
            }
            RoomAction::HidePosition => RoomCommand::HidePosition,
        }
    }
}

/// All the puzzles of the game, the rule and the length that the form asks for.
fn puzzles_in(form: &Fields, reader: &Reader) -> Result<PuzzleChoice, Message> {
    let game_type = reader.site.games.required_in(form)?;
    let shelf = Shelf::for_setup(game_type, form)?;
    let win_in = form.number("win_in", 1..=Puzzle::LONGEST, "puzzles-bad-length")?.unwrap_or(1);
    let numbers = shelf.won_in(win_in).iter().map(|puzzle| puzzle.number).collect();
    Ok(PuzzleChoice { game: game_type.about.slug.to_owned(), win_in, numbers })
}

pub fn table_wish(form: &Fields, reader: &Reader) -> RoomTableWish {
    RoomTableWish {
        game_type: reader.site.games.required_in(form).map_err(Refusal::from),
        fields: form.clone(),
        guest: form.parsed("member").map_err(Refusal::from),
    }
}
