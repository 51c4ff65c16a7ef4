//! A tournament's games, a line each.

use askama::Template;

use super::{RoomAction, screen::RoomScreen};
use crate::{
    i18n::Language,
    room::{MemberId, Tournament, TournamentGame, Walkover},
    rules::{Argument, Message},
    table::{Cause, GameResult},
    web::widgets::FormTarget,
};

#[derive(Template)]
#[template(path = "room/games.html")]
pub struct GameList<'a> {
    language: Language,
    lines: Vec<Line<'a>>,
    /// The sentence about whoever has the round's bye.
    bye: Option<String>,
}

struct Line<'a> {
    first: &'a str,
    second: Option<&'a str>,
    /// A dash while it is in play.
    score: String,
    /// A walkover that never had a table has none.
    address: Option<String>,
    /// A message id.
    manner: Option<&'static str>,
    /// For the host: the form, and the label and the field `winner` of each button.
    deciding: Option<(FormTarget, Vec<(String, String)>)>,
}

impl<'a> GameList<'a> {
    pub fn of_round(screen: RoomScreen<'a>, tournament: &Tournament, round: u8) -> GameList<'a> {
        let bye = tournament.byes.iter().find(|bye| bye.round == round);
        let sentence = |member| screen.language.say(&naming(screen, "tournament-bye", member));
        let games = tournament.games.iter().filter(|game| game.round == round);
        GameList { bye: bye.map(|bye| sentence(bye.member)), ..GameList::of(screen, games) }
    }

    pub fn of<'t>(screen: RoomScreen<'a>, games: impl Iterator<Item = &'t TournamentGame>) -> GameList<'a> {
        GameList { language: screen.language, lines: games.map(|game| line(screen, game)).collect(), bye: None }
    }

    pub fn and_walkovers(mut self, screen: RoomScreen<'a>, walkovers: &[Walkover]) -> GameList<'a> {
        for &Walkover { members, winner } in walkovers {
            let [first, second] = members.map(|member| if winner == Some(member) { GameResult::WIN_POINTS } else { 0 });
            self.lines.push(Line {
                first: screen.name_of(members[0]),
                second: Some(screen.name_of(members[1])),
                score: format!("{first} : {second}"),
                address: None,
                manner: Some("result-walkover"),
                deciding: None,
            });
        }
        self
    }

    /// For a projector, on which the host's browser must offer the class nothing.
    pub fn without_controls(mut self) -> GameList<'a> {
        for line in &mut self.lines {
            line.deciding = None;
            line.address = None;
        }
        self
    }
}

/// How a game ended, as a message id, if that was not by its moves.
pub fn manner(cause: Cause, seat_count: usize) -> Option<&'static str> {
    match cause {
        Cause::Absent(_) => Some("result-walkover"),
        // A try at a board for one counts with the score that it has when its time is up.
        _ if seat_count == 1 => None,
        Cause::OutOfTime(_) => Some("result-on-time"),
        Cause::Decided(_) => Some("result-decided"),
        Cause::Stopped => Some("result-stopped"),
        Cause::Rules | Cause::Resigned(_) | Cause::Agreed => None,
    }
}

fn line<'a>(screen: RoomScreen<'a>, game: &TournamentGame) -> Line<'a> {
    let pairing = game.pairing;
    let may_decide = screen.snapshot.is_host() && !game.is_over() && pairing.second.is_some();
    let deciding = may_decide.then(|| {
        let win =
            |member: MemberId| (screen.language.say(&naming(screen, "tournament-wins", member)), member.to_string());
        let draw = (screen.language.text("tournament-a-draw").to_owned(), String::new());
        let form = screen.form(RoomAction::Decide).with("table", pairing.table).with("quietly", 1);
        (form, pairing.members().map(win).chain([draw]).collect())
    });
    Line {
        first: screen.name_of(pairing.first),
        second: pairing.second.map(|second| screen.name_of(second)),
        score: match (game.points, pairing.second) {
            (None, _) => "–".to_owned(),
            (Some([score, _]), None) => screen.language.number(score),
            (Some([first, second]), Some(_)) => format!("{first} : {second}"),
        },
        address: Some(screen.reader.links.other_table(pairing.table)),
        manner: game.cause.and_then(|cause| manner(cause, pairing.members().count())),
        deciding,
    }
}

fn naming(screen: RoomScreen, id: &'static str, member: MemberId) -> Message {
    Message::new(id).with("name", Argument::Written(screen.name_of(member).to_owned()))
}
