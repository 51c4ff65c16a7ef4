use super::{Action, TableScreen, ending};
use crate::{rules::Message, web::widgets::Button};

/// How the game went for the reader, why, and what to do next. It takes the place of the status line.
pub struct ResultCard {
    /// The art of the piece that the headline is about.
    pub piece: Option<&'static str>,
    pub headline: String,
    pub note: Option<String>,
    /// Whether the reader has something to celebrate.
    pub is_festive: bool,
    /// The whole card presses it.
    pub again: Option<Button>,
}

impl ResultCard {
    /// Those who play on for the places get theirs when they have one, and an open question comes first.
    pub fn is_shown(screen: &TableScreen) -> bool {
        let table = screen.table;
        let has_a_place = screen.belongs() && !table.plays_on_for_a_place(screen.person);
        (table.is_over() || table.is_decided() && has_a_place) && table.proposal.is_none()
    }

    pub fn new(screen: &TableScreen) -> Option<ResultCard> {
        if !ResultCard::is_shown(screen) {
            return None;
        }
        let table = screen.table;
        let language = screen.language;
        let is_played_by_reader = |seat| screen.person.is_some() && table.played_by(seat).owner() == screen.person;
        let has_friend_gone_on = table.next.is_some() && table.has_seated_others(screen.person) && screen.belongs();
        let note = if has_friend_gone_on {
            Some(Message::new("card-next-begun"))
        } else {
            ending::challenge_result(screen).or_else(|| ending::own_place(screen)).or_else(|| ending::cause(screen))
        };
        let label = if table.next.is_some() { "action-next" } else { "action-again" };
        Some(ResultCard {
            piece: table.winner().and_then(|winner| screen.piece(winner)),
            headline: language.say(&ending::result(screen)?),
            note: note.map(|note| language.say(&note)),
            is_festive: table.winner().is_some_and(is_played_by_reader),
            again: screen.can_play_again().then(|| Button::new("again", label, screen.form(Action::Again)).primary()),
        })
    }
}
