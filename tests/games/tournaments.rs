//! Seeded simulations of each format, with late joins, breaks, absences and removals. Time is only a number here.

use std::collections::{BTreeMap, BTreeSet};

use parlour::{
    room::{Format, MemberId, Outcome, Pairing, PlanWish, Presence, Room, RoomEvent},
    rules::{Fields, Random, Seat, Time},
    table::{Cause, GameResult, Name, Person, RoomId, StoredEvent, TableId},
};
use rand::{RngExt, seq::IteratorRandom};

use crate::random;

const HOST: Option<Person> = Some(Person(0));

struct Simulation {
    room: Room,
    log: Vec<StoredEvent>,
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
            log: Vec::new(),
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
        let wish = PlanWish::read(&Fields::parse(format!("format={}&minutes=10&rounds=5", format.as_str())));
        let plan = wish.for_game(&all.room, &all.presence(), "any", Fields::default(), format.terms().seats).unwrap();
        all.apply(all.room.start(HOST, plan).unwrap());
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

    fn presence(&self) -> Presence {
        self.room.members().map(|member| member.person).collect()
    }

    /// As a server does that has been killed: it has only the log.
    fn restart(&mut self) {
        self.room = Room::open(RoomId::from_bits(1), Person(0), Time(0));
        for stored in &self.log {
            self.room.replay(stored).unwrap();
        }
    }

    fn apply(&mut self, events: Vec<RoomEvent>) {
        for event in events {
            let stored = event.to_stored(self.now).unwrap();
            self.room.replay(&stored).unwrap();
            self.log.push(stored);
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
                .join(Person(self.joined), Name::parse(&format!("Player {}", self.joined)).unwrap())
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
            20 => self.restart(),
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
            self.apply(vec![RoomEvent::Outcome(Outcome::new(pairing.table, "any".into(), members, result))]);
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

    /// `swiss.rs` checks who meets whom.
    fn check_round(&mut self, bye: Option<MemberId>, games: usize) {
        assert!(self.in_play().is_empty(), "a round begins before the last is over");
        assert_eq!(2 * games + usize::from(bye.is_some()), self.free().len(), "someone is left out");
        assert!(self.room.tournament.as_ref().unwrap().round < 5);
        if let Some(member) = bye {
            *self.points.entry(member).or_default() += 2;
        }
    }

    fn pair(&mut self) {
        let mut bits = self.begun.len() as u64..;
        let waited = |all: &Simulation, member| all.now.since(all.free_since[&member]);
        let due = self.room.due(self.now, &self.presence(), || TableId::from_bits(bits.next().unwrap()));
        if let Some(&RoomEvent::Round(bye)) = due.first() {
            self.check_round(bye, due.len() - 1);
        }
        for event in due {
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
                    (Format::RoundRobin | Format::Swiss, Some(second)) => !self.have_met(first, second),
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
                let walkovers = &done.room.tournament.as_ref().unwrap().walkovers;
                let missed = walkovers.iter().filter(|walkover| walkover.members.contains(&row.member)).count();
                let given = walkovers.iter().filter(|walkover| walkover.winner == Some(row.member)).count();
                assert_eq!((row.played as usize, row.points), (played + missed, won + 2 * given as u64));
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

#[test]
fn a_swiss_of_24_keeps_the_seats_fair_and_one_of_four_ends_when_all_have_met() {
    for seed in 0..20 {
        let done = Simulation::run(Format::Swiss, 23 + seed % 2, seed, false);
        let tournament = done.room.tournament.as_ref().unwrap();
        assert_eq!((tournament.round, tournament.has_ended_early), (5, false));
        let with_a_bye = BTreeSet::from_iter(tournament.byes.iter().map(|bye| bye.member));
        assert_eq!(with_a_bye.len(), if seed % 2 == 0 { 5 } else { 0 });
        for member in done.room.members() {
            let games = done.begun.iter().filter(|game| game.members().any(|id| id == member.id));
            let starts: Vec<bool> = games.map(|game| game.first == member.id).collect();
            assert!(starts.windows(3).all(|three| three.contains(&true) && three.contains(&false)));
            assert!((2 * done.first_moves(member.id)).abs_diff(starts.len()) <= 2);
        }
    }
    let small = Simulation::run(Format::Swiss, 4, 0, false);
    assert_eq!((small.begun.len(), small.room.tournament.unwrap().has_ended_early), (6, true));
}
