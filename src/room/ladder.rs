//! Each member's rating at each game for two, by Glicko-2 with one game to a period.

use std::{collections::BTreeMap, sync::Arc};

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{MemberId, Outcome, Room};

const START: Glicko2Rating = Glicko2Rating { rating: 1500.0, deviation: 350.0, volatility: 0.06 };
const TAU: f64 = 0.5;
const PROVISIONAL_ABOVE: f64 = 110.0;

/// By each game's slug. They are shared, because each commit copies the room.
#[derive(Clone, Debug, Default)]
pub(super) struct Ladders(BTreeMap<String, Arc<BTreeMap<MemberId, Rating>>>);

#[derive(Clone, Copy, Debug)]
pub struct Rating {
    glicko: Glicko2Rating,
    pub played: u32,
}

impl Rating {
    const UNRATED: Rating = Rating { glicko: START, played: 0 };
    pub const AT_FIRST: u32 = START.rating as u32;

    pub fn rounded(self) -> u32 {
        self.glicko.rating.round() as u32
    }

    /// Whether it rests on too few games to mean much.
    pub fn is_provisional(self) -> bool {
        self.glicko.deviation > PROVISIONAL_ABOVE
    }
}

impl Ladders {
    /// Gives the two ratings afterwards, in seat order, if the game is one that counts.
    pub fn count(&mut self, outcome: &Outcome) -> Option<[u32; 2]> {
        let members = outcome.rated_pair()?;
        let ladder = Arc::make_mut(self.0.entry(outcome.game.clone()).or_default());
        let [first, second] = members.map(|member| ladder.get(&member).copied().unwrap_or(Rating::UNRATED));
        let for_first = match outcome.winner() {
            Some(winner) if winner == members[0] => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let config = Glicko2Config { tau: TAU, ..Glicko2Config::new() };
        let (new_first, new_second) = glicko2(&first.glicko, &second.glicko, &for_first, &config);
        let after = [
            Rating { glicko: new_first, played: first.played + 1 },
            Rating { glicko: new_second, played: second.played + 1 },
        ];
        ladder.extend(members.into_iter().zip(after));
        Some(after.map(Rating::rounded))
    }
}

impl Room {
    /// The slugs of the games at which anyone has a rating.
    pub fn rated_games(&self) -> impl Iterator<Item = &str> {
        self.ladders.0.keys().map(String::as_str)
    }

    /// Those who have not left, best first.
    pub fn ladder(&self, game: &str) -> Vec<(MemberId, Rating)> {
        let mut rungs = Vec::new();
        for member in self.members() {
            rungs.extend(self.rating(game, member.id).map(|rating| (member.id, rating)));
        }
        rungs.sort_by(|(_, one), (_, other)| other.glicko.rating.total_cmp(&one.glicko.rating));
        rungs
    }

    pub fn rating(&self, game: &str, member: MemberId) -> Option<Rating> {
        self.ladders.0.get(game)?.get(&member).copied()
    }
}
