//! Pairing the largest Swiss that a room can hold, without a server.

use std::time::{Duration, Instant};

use parlour::{
    room::{
        MemberId, Room, Rounds,
        swiss_pairing::{Player, pair},
    },
    rules::{Random, Seat},
};
use rand::{RngExt, SeedableRng};

pub fn largest_swiss() {
    for count in [Room::MOST_MEMBERS - 1, Room::MOST_MEMBERS] {
        let mut random = Random::seed_from_u64(1);
        let mut players: Vec<Player> = (0..count as u32).map(|id| Player::new(MemberId(id))).collect();
        let slowest = Rounds::ALLOWED.map(|_| play_round(&mut players, &mut random)).max().unwrap();
        println!("the slowest round of a Swiss for {count}: {:.2} of a second (target 1)", slowest.as_secs_f64());
    }
}

/// Gives the time that the pairing took.
fn play_round(players: &mut [Player], random: &mut Random) -> Duration {
    let start = Instant::now();
    let round = pair(players).unwrap();
    let taken = start.elapsed();
    for [first, second] in round.games {
        let points = random.random_range(0..=2);
        for (member, opponent, seat, points) in
            [(first, second, Seat::FIRST, points), (second, first, Seat::SECOND, 2 - points)]
        {
            let player = &mut players[member.0 as usize];
            player.met.push(opponent);
            player.seats.push(seat);
            player.points += points;
        }
    }
    if let Some(bye) = round.bye {
        players[bye.0 as usize].points += 2;
        players[bye.0 as usize].byes += 1;
    }
    let points: Vec<u64> = players.iter().map(|player| player.points).collect();
    for player in players {
        player.place = 1 + points.iter().filter(|&&other| other > player.points).count();
    }
    taken
}
