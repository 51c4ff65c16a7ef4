//! Seeded simulations of each format, with late joins, breaks, absences and removals. Time is only a number here.

use std::collections::{BTreeMap, BTreeSet};

use parlour::{
    room::{Format, MemberId, Outcome, Pairing, Plan, Room, RoomEvent},
    rules::{Fields, Random, Seat, Time},
    table::{Cause, GameResult, Name, Person, RoomId, TableId},
};
use rand::{RngExt, seq::IteratorRandom};

use crate::random;

const HOST: Option<Person> = Some(Person(0));

struct Simulation {
    room: Room,
    format: Format,
    now: Time,
    random: Random,
    joined: u128,
    begun: Vec<Pairing>,
    /// When each member last became free, and whom they last met.
    free_since: BTreeMap<MemberId, Time>,
    last_met: BTreeMap<MemberId, MemberId>,
    points: BTreeMap<MemberId, u64>,
    /// Whether people come, go, and fail to turn up.
    is_restless: bool,
    /// Those who did not turn up for a game, and have not said since that they are back.
    absent: BTreeSet<MemberId>,
    absences: usize,
}

impl Simulation {
    /// Plays a whole tournament, checking every pairing as it is made.
    fn run(format: Format, members: u64, seed: u64, is_restless: bool) -> Simulation {
        let (room, random) = (Room::open(RoomId::from_bits(1), Person(0), Time(0)), random(seed));
        let (free_since, last_met, points) = Default::default();
        let mut all = Simulation {
            room,
            format,
            now: Time(0),
            random,
            joined: 0,
            begun: Vec::new(),
            free_since,
            last_met,
            points,
            is_restless,
            absent: BTreeSet::new(),
            absences: 0,
        };
        (0..members).for_each(|_| all.join());
        let millis = (format != Format::RoundRobin).then_some(600_000);
        all.apply(
            all.room.start(HOST, Plan { format, millis, game: "any".into(), fields: Fields::default() }).unwrap(),
        );
        while all.room.is_busy() {
            assert!(all.now < Time(4 * 3_600_000), "the tournament hangs");
            all.now = all.now.plus(1000);
            if is_restless {
                all.come_and_go();
            }
            all.end_games();
            all.pair();
        }
        all
    }

    fn apply(&mut self, events: Vec<RoomEvent>) {
        for event in events {
            self.room.replay(&event.to_stored(self.now).unwrap()).unwrap();
            if let RoomEvent::Join(member, _) | RoomEvent::Back(member) = event {
                self.free_since.insert(member, self.now);
                self.absent.remove(&member);
            }
        }
    }

    fn join(&mut self) {
        self.joined += 1;
        self.apply(
            self.room
                .join(Person(self.joined), Name::parse(&"x".repeat(self.joined as usize % 20 + 1)).unwrap())
                .unwrap_or_default(),
        );
    }

    fn come_and_go(&mut self) {
        let Some(member) = self.room.members().choose(&mut self.random).cloned() else { return };
        match self.random.random_range(0..200) {
            0..2 => self.join(),
            2 => self.apply(self.room.remove(HOST, Some(member.id)).unwrap()),
            3..7 => self.apply(self.room.take_break(Some(member.person)).unwrap()),
            7..20 => self.apply(self.room.join(member.person, None).unwrap()),
            _ => {}
        }
    }

    fn in_play(&self) -> Vec<Pairing> {
        self.room.tournament.iter().flat_map(|tournament| tournament.games_in_play()).collect()
    }

    fn end_games(&mut self) {
        for pairing in self.in_play() {
            if !self.random.random_ratio(1, 25) {
                continue;
            }
            let members: Vec<_> = pairing.members().collect();
            let absent = Seat::at(self.random.random_range(0..members.len())).filter(|_| self.is_restless);
            let absent = absent.filter(|_| self.random.random_ratio(1, 6));
            let winner = absent.map(Seat::opponent).or(Seat::all(2).nth(self.random.random_range(0..3)));
            let cause = absent.map_or(Cause::Rules, Cause::Absent);
            let score = if absent.is_some() { 0 } else { 700 };
            let result = match pairing.second {
                Some(_) => {
                    GameResult::between(2, &Vec::from_iter(winner.into_iter().flat_map(|seat| seat.round(2))), cause)
                }
                None => GameResult::alone(score, cause),
            };
            for (seat, &member) in Seat::all(2).zip(&members) {
                *self.points.entry(member).or_default() += match winner {
                    _ if pairing.second.is_none() => score,
                    None => 1,
                    Some(winner) => 2 * u64::from(winner == seat),
                };
                self.free_since.insert(member, self.now);
            }
            if let Some(seat) = absent {
                self.absent.insert(members[seat.index()]);
                self.absences += 1;
            }
            let members = members.into_iter().map(Some).collect();
            self.apply(vec![RoomEvent::Outcome(Outcome { table: pairing.table, game: "any".into(), members, result })]);
        }
    }

    fn free(&self) -> Vec<MemberId> {
        let playing: Vec<_> = self.in_play().into_iter().flat_map(Pairing::members).collect();
        self.room
            .members()
            .filter(|member| member.on_break_since.is_none() && !playing.contains(&member.id))
            .map(|member| member.id)
            .collect()
    }

    fn have_just_met(&self, one: MemberId, other: MemberId) -> bool {
        self.last_met.get(&one) == Some(&other) || self.last_met.get(&other) == Some(&one)
    }

    fn have_met(&self, one: MemberId, other: MemberId) -> bool {
        self.begun.iter().any(|game| BTreeSet::from_iter(game.members()) == BTreeSet::from([one, other]))
    }

    fn first_moves(&self, member: MemberId) -> usize {
        self.begun.iter().filter(|game| game.first == member).count()
    }

    fn pair(&mut self) {
        let mut bits = self.begun.len() as u64..;
        let waited = |all: &Simulation, member| all.now.since(all.free_since[&member]);
        for event in self.room.due(self.now, || TableId::from_bits(bits.next().unwrap())) {
            if let RoomEvent::Pair(pairing @ Pairing { first, second, .. }) = event {
                assert!(
                    pairing.members().all(|member| self.free().contains(&member)),
                    "someone is paired who is not free"
                );
                assert!(pairing.members().all(|member| !self.absent.contains(&member)), "an absentee is paired");
                let taking_part = self.room.members().filter(|member| member.on_break_since.is_none()).count();
                assert!(match (self.format, second) {
                    (Format::Arena, Some(second)) => {
                        let may_meet = !self.have_just_met(first, second)
                            || taking_part == 2
                            || waited(self, first).min(waited(self, second)) >= 30_000;
                        may_meet && self.first_moves(first) <= self.first_moves(second) && self.now < Time(600_000)
                    }
                    (Format::RoundRobin, Some(second)) => !self.have_met(first, second),
                    (Format::SameBoard, None) => self.first_moves(first) == 0,
                    _ => false,
                });
                self.last_met.extend(second.into_iter().flat_map(|second| [(first, second), (second, first)]));
                self.begun.push(pairing);
            }
            self.apply(vec![event]);
        }
        let overdue: Vec<_> = self.free().into_iter().filter(|&member| waited(self, member) >= 10_000).collect();
        let could_play =
            overdue.iter().any(|&one| overdue.iter().any(|&other| one != other && !self.have_just_met(one, other)));
        assert!(!(could_play && self.format == Format::Arena && self.now < Time(600_000)), "two are left waiting");
    }
}

#[test]
fn every_pairing_keeps_the_rules_however_people_come_and_go() {
    let mut absences = 0;
    for seed in 0..60 {
        for &format in Format::ALL {
            let done = Simulation::run(format, 2 + seed % 11, seed, true);
            absences += done.absences;
            let standings = done.room.standings();
            assert!(standings.is_sorted_by(|one, next| one.points >= next.points && one.place <= next.place));
            for row in standings {
                let (played, won) = (
                    done.begun.iter().filter(|game| game.members().any(|id| id == row.member)).count(),
                    done.points.get(&row.member).copied().unwrap_or(0),
                );
                // Only a round robin gives points for games that were forfeited.
                assert!(
                    row.played as usize == played
                        && (row.points == won || format == Format::RoundRobin && row.points > won)
                );
            }
        }
    }
    assert!(absences > 200, "{absences}");
}

#[test]
fn in_a_round_robin_all_meet_once_and_start_half_their_games() {
    for members in 2..=16 {
        let done = Simulation::run(Format::RoundRobin, members, members, false);
        assert_eq!(done.begun.len() as u64, members * (members - 1) / 2);
        assert!(
            done.room.members().all(|member| (2 * done.first_moves(member.id)).abs_diff(members as usize - 1) <= 1)
        );
    }
}

#[test]
fn of_an_odd_number_nobody_is_left_out_again_and_again() {
    for seed in 0..20 {
        let done = Simulation::run(Format::Arena, 3 + 2 * (seed % 3), seed, false);
        let played = || done.room.standings().iter().map(|row| row.played);
        assert!(2 * played().min().unwrap() >= played().max().unwrap(), "seed {seed}");
    }
}
