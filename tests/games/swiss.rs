//! A round's pairing against the best of all that there are, which small fields allow to be listed.

use parlour::{
    room::{
        MemberId,
        swiss_pairing::{Player, pair},
    },
    rules::{Random, Seat},
};
use rand::RngExt;

use crate::random;

/// How a pairing breaks each rule, the weightiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    /// How many should have had the bye sooner.
    passed_over: usize,
    unfair_seats: usize,
    squared_differences: u64,
}

fn field(count: u32, random: &mut Random) -> Vec<Player> {
    let mut players: Vec<Player> = (1..=count).map(|id| Player::new(MemberId(id))).collect();
    let met_in_ten = random.random_range(0..8);
    for index in 0..players.len() {
        for earlier in 0..index {
            if random.random_ratio(met_in_ten, 10) {
                let [one, other] = players.get_disjoint_mut([index, earlier]).unwrap();
                one.met.push(other.member);
                other.met.push(one.member);
            }
        }
        let player = &mut players[index];
        player.points = random.random_range(0..9);
        player.place = 9 - player.points as usize;
        player.byes = random.random_ratio(1, 4).into();
        player.is_latecomer = random.random_ratio(1, 5);
        player.seats = (0..random.random_range(0..5)).map(|_| Seat::at(random.random_range(0..2)).unwrap()).collect();
    }
    players
}

fn is_unfair(player: &Player, seat: Seat) -> bool {
    let seats = [&player.seats[..], &[seat]].concat();
    let firsts = seats.iter().filter(|&&seat| seat == Seat::FIRST).count();
    seats.ends_with(&[seat; 3]) || (2 * firsts).abs_diff(seats.len()) > 2
}

fn with_game(mut faults: Faults, first: &Player, second: &Player) -> Faults {
    faults.unfair_seats += usize::from(is_unfair(first, Seat::FIRST)) + usize::from(is_unfair(second, Seat::SECOND));
    faults.squared_differences += first.points.abs_diff(second.points).pow(2);
    faults
}

fn of_bye(everyone: &[Player], bye: &Player) -> Faults {
    let turn = |player: &Player| (player.byes, player.is_latecomer, player.points);
    Faults { passed_over: everyone.iter().filter(|other| turn(other) < turn(bye)).count(), ..Faults::default() }
}

fn least_for_games(left: &[&Player], faults: Faults) -> Option<Faults> {
    let Some((one, others)) = left.split_first() else { return Some(faults) };
    let mut found = Vec::new();
    for other in others.iter().filter(|other| !one.met.contains(&other.member)) {
        let rest: Vec<&Player> = others.iter().copied().filter(|player| player.member != other.member).collect();
        found.extend(least_for_games(&rest, with_game(faults, one, other)));
        found.extend(least_for_games(&rest, with_game(faults, other, one)));
    }
    found.into_iter().min()
}

fn least(players: &[Player]) -> Option<Faults> {
    if players.len().is_multiple_of(2) {
        return least_for_games(&Vec::from_iter(players), Faults::default());
    }
    let without = |bye: &Player| Vec::from_iter(players.iter().filter(|player| player.member != bye.member));
    players.iter().filter_map(|bye| least_for_games(&without(bye), of_bye(players, bye))).min()
}

#[test]
fn no_pairing_keeps_the_rules_better() {
    let mut impossible = 0;
    for seed in 0..1500 {
        let players = field(2 + seed as u32 % 8, &mut random(seed));
        let player = |id: MemberId| players.iter().find(|player| player.member == id).unwrap();
        let found = pair(&players).map(|round| {
            let mut placed: Vec<MemberId> = round.games.iter().flatten().copied().chain(round.bye).collect();
            placed.sort();
            assert_eq!(placed, Vec::from_iter(players.iter().map(|player| player.member)));
            let mut faults = round.bye.map(|bye| of_bye(&players, player(bye))).unwrap_or_default();
            for [first, second] in round.games {
                assert!(!player(first).met.contains(&second), "two meet again");
                faults = with_game(faults, player(first), player(second));
            }
            faults
        });
        assert_eq!(found, least(&players), "seed {seed}");
        impossible += usize::from(found.is_none());
    }
    assert!((50..750).contains(&impossible), "{impossible}");
}
