//! A room as JSON.

use actix_web::{HttpResponse, web::Data};
use serde_json::{Value, json};

use crate::{
    room::{Member, PuzzleSet, Room, Tournament, TournamentGame, Tries},
    service::{RoomSnapshot, Rooms, Visitor},
    table::{Cause, Name, RoomId},
    web::{Handled, error::WebError, extract::Form},
};

pub struct State(Value);

pub async fn state(rooms: Data<Rooms>, visitor: Visitor, id: RoomId, form: Form) -> Handled {
    let snapshot = rooms.view(id, visitor).await?;
    Ok(HttpResponse::Ok().json(State::of(&rooms, &snapshot, form.parsed("tournament")?)?.0))
}

impl State {
    pub fn answer(rooms: &Rooms, snapshot: &RoomSnapshot) -> Handled {
        Ok(HttpResponse::Ok().json(State::of(rooms, snapshot, None)?.0))
    }

    pub fn answer_on_opening(rooms: &Rooms, snapshot: &RoomSnapshot) -> Handled {
        let State(mut state) = State::of(rooms, snapshot, None)?;
        state["id"] = json!(snapshot.room.id);
        Ok(HttpResponse::Created().json(state))
    }

    /// `number` picks a tournament other than the latest.
    fn of(rooms: &Rooms, snapshot: &RoomSnapshot, number: Option<u32>) -> Result<State, WebError> {
        let room = &snapshot.room;
        let mut members = Vec::new();
        for member in room.members() {
            let mut entry = json!({ "id": member.id, "name": Name::or_blank(member.name.as_ref()) });
            if snapshot.is_host() {
                entry["pin"] =
                    json!(rooms.card_of(snapshot, member).and_then(|card| card.pin).map(|pin| pin.to_string()));
            }
            members.push(entry);
        }
        let shown = if number.is_some() { Some(room.find_tournament(number)?) } else { room.tournament.as_ref() };
        Ok(State(json!({
            "seq": room.seq,
            "members": members,
            "me": snapshot.member().map(|member| member.id),
            "table": snapshot.tournament_table(),
            "tournament": shown.map(|shown| tournament(room, shown)),
            "tournaments": room.tournaments().map(outline).collect::<Vec<_>>(),
            "ratings": if snapshot.sees_ratings() { ratings(room) } else { Vec::new() },
            "puzzles": room.puzzle_sets.last().map(|set| puzzles(snapshot, set)),
        })))
    }
}

fn outline(tournament: &Tournament) -> Value {
    let plan = &tournament.plan;
    json!({ "number": tournament.number, "format": plan.format, "game": plan.game, "over": tournament.is_over() })
}

fn tournament(room: &Room, tournament: &Tournament) -> Value {
    let mut whole = outline(tournament);
    let standings = room.standings_of(tournament);
    let standings = standings.iter();
    whole["standings"] = standings
        .map(|row| json!({ "member": row.member, "points": row.points, "played": row.played, "place": row.place }))
        .collect();
    whole["games"] = tournament.games.iter().map(game).collect();
    let walkovers = tournament.walkovers.iter();
    whole["walkovers"] =
        walkovers.map(|walkover| json!({ "members": walkover.members, "winner": walkover.winner })).collect();
    if let Some(rounds) = tournament.plan.rounds {
        whole["round"] = tournament.round.into();
        whole["rounds"] = rounds.count.into();
        whole["ended_early"] = tournament.has_ended_early.into();
        whole["byes"] = tournament.byes.iter().map(|bye| json!({ "round": bye.round, "member": bye.member })).collect();
    }
    whole
}

fn game(game: &TournamentGame) -> Value {
    let mut entry = json!({
        "table": game.pairing.table,
        "members": game.pairing.members().collect::<Vec<_>>(),
        "over": game.is_over(),
        "winner": game.winner,
        "ending": game.cause.map(Cause::as_str),
    });
    if game.round > 0 {
        entry["round"] = game.round.into();
    }
    entry
}

fn ratings(room: &Room) -> Vec<Value> {
    let mut ratings = Vec::new();
    for game in room.rated_games() {
        for (member, rating) in room.ladder(game) {
            ratings.push(json!({
                "game": game,
                "member": member,
                "rating": rating.rounded(),
                "played": rating.played,
                "provisional": rating.is_provisional(),
            }));
        }
    }
    ratings
}

/// The host is told of everyone's tries, and a member only of their own.
fn puzzles(snapshot: &RoomSnapshot, set: &PuzzleSet) -> Value {
    let is_told_of = |member: &&Member| snapshot.is_host() || snapshot.person == Some(member.person);
    let mut results = Vec::new();
    for member in snapshot.room.members().filter(is_told_of) {
        for &number in &set.choice.numbers {
            let tries = set.tries(member.id, number);
            if tries != Tries::default() {
                results.push(json!({
                    "member": member.id,
                    "puzzle": number,
                    "tries": tries.count(),
                    "solved": tries.is_solved,
                    "hint": tries.had_hint,
                }));
            }
        }
    }
    let choice = &set.choice;
    json!({ "game": choice.game, "win_in": choice.win_in, "numbers": choice.numbers, "over": set.is_over, "results": results })
}
