//! From a room's forms to commands.

use strum::VariantNames;

use crate::{
    room::PlanWish,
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
        }
    }
}

pub fn table_wish(form: &Fields, reader: &Reader) -> RoomTableWish {
    RoomTableWish {
        game_type: reader.site.games.required_in(form).map_err(Refusal::from),
        fields: form.clone(),
        guest: form.parsed("member").map_err(Refusal::from),
    }
}
