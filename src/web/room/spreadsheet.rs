//! A tournament's standings as CSV.

use actix_web::web::Data;

use super::screen::RoomScreen;
use crate::{
    room::{Halves, Tournament},
    rules::Message,
    service::{Rooms, Visitor},
    table::RoomId,
    web::{Handled, extract::Form, reader::Reader, respond},
};

/// Without it, a spreadsheet reads the file in the computer's old local encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADINGS: [&str; 6] = [
    "scores-place",
    "scores-name",
    "tournament-points",
    "tournament-played",
    "tournament-tiebreak",
    "tournament-second-tiebreak",
];

/// Excel splits at a semicolon wherever the decimal mark is a comma.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Separator {
    Comma,
    Semicolon,
}

pub async fn results(rooms: Data<Rooms>, reader: Reader, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    let tournament = snapshot.room.find_tournament(form.parsed("tournament")?)?;
    let separator = form.parsed("separator")?.unwrap_or(Separator::Comma);
    let sheet = sheet(RoomScreen::new(&reader, &snapshot), tournament, separator);
    Ok(respond::download("text/csv; charset=utf-8", &format!("results-{id}-{}.csv", tournament.number), sheet))
}

/// The address of the download that suits the reader's language, and then the label and the address of the other.
pub fn links(screen: RoomScreen, tournament: &Tournament) -> (String, String, String) {
    let commas = screen.link(&format!("/results.csv?tournament={}", tournament.number));
    let semicolons = screen.link(&format!("/results.csv?tournament={}&separator=semicolon", tournament.number));
    let label = |id| screen.language.say(&Message::new(id));
    if screen.language.has_decimal_comma() {
        (semicolons, label("tournament-with-commas"), commas)
    } else {
        (commas, label("tournament-with-semicolons"), semicolons)
    }
}

fn sheet(screen: RoomScreen, tournament: &Tournament, separator: Separator) -> String {
    let tiebreaks = tournament.tiebreaks().len().max(1);
    let heading = |id: &&'static str| {
        let text = screen.language.text(id);
        if text.contains([',', ';', '"']) { quoted(text) } else { text.to_owned() }
    };
    let mut rows: Vec<Vec<String>> = vec![HEADINGS[..4 + tiebreaks].iter().map(heading).collect()];
    for standing in screen.room.standings_of(tournament).iter() {
        let name = quoted(&as_text(screen.name_of(standing.member)));
        let mut row = vec![standing.place.to_string(), name, standing.points.to_string(), standing.played.to_string()];
        row.extend(standing.tiebreaks[..tiebreaks].iter().map(|&halves| separator.number(halves)));
        rows.push(row);
    }
    let lines = rows.iter().map(|row| row.join(separator.as_str()) + "\r\n");
    [BYTE_ORDER_MARK.to_owned()].into_iter().chain(lines).collect()
}

impl Separator {
    fn as_str(self) -> &'static str {
        if self == Separator::Comma { "," } else { ";" }
    }

    fn number(self, halves: Halves) -> String {
        let half = match self {
            _ if !halves.has_half() => "",
            Separator::Comma => ".5",
            Separator::Semicolon => ",5",
        };
        format!("{}{half}", halves.whole())
    }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    [if is_formula { "'" } else { "" }, name].concat()
}
