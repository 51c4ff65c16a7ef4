use std::{cmp::Reverse, ops::RangeInclusive};

use super::star::{CORNER_HOLES, Corner, HOLES, Holes, Hops, LAYOUT, STAR};
use crate::{
    games::simple_moves::{Holding, OnMiss, click_to_shift, shifted, shifting},
    rules::{
        Cell, Click, Diagram, Fields, Layout, Message, Move, Origin, Purpose, Rules, Seat, Selection, Steps, notation,
    },
};

pub(super) const PLAYERS: RangeInclusive<u8> = 2..=6;
/// The seats' corners, for two players up to six.
const CORNERS: [&[usize]; 5] = [&[0, 3], &[0, 2, 4], &[0, 1, 3, 4], &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 4, 5]];
const MOVES_FOR_EACH_PLAYER: usize = 200;
/// A parked marble cannot deny a win, and a lone runner cannot steal one.
const OWN_MARBLES_TO_BE_HOME: usize = 5;

#[derive(Clone, Debug)]
pub struct ChineseCheckers {
    given: Option<Diagram>,
    pub(super) hops: Hops,
    /// In seat order.
    pub(super) armies: Vec<Army>,
    pub(super) moves_made: usize,
    pub(super) to_move: Seat,
    places: Vec<Seat>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Army {
    pub seat: Seat,
    pub marbles: Holes,
    pub target: Corner,
    pub last_move: Option<Journey>,
    /// The number of the move that brought it home.
    pub home_at: Option<usize>,
}

/// A move, with what it takes to draw its path later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Journey {
    pub number: usize,
    pub from: Cell,
    pub to: Cell,
    pub occupied_before: Holes,
}

impl Army {
    /// The sum of its marbles' steps to the tip of their target.
    pub fn distance(&self) -> u64 {
        self.marbles.iter().map(|hole| u64::from(self.target.distance(hole))).sum()
    }
}

pub(super) fn is_home(marbles: Holes, occupied: Holes, target: Holes) -> bool {
    (target - occupied).is_empty() && (target & marbles).size() >= OWN_MARBLES_TO_BE_HOME
}

impl ChineseCheckers {
    pub(super) fn army(&self, seat: Seat) -> &Army {
        &self.armies[seat.index()]
    }

    pub(super) fn occupied(&self) -> Holes {
        self.armies.iter().fold(Holes::default(), |all, army| all | army.marbles)
    }

    pub(super) fn is_out_of_moves(&self) -> bool {
        self.moves_made >= MOVES_FOR_EACH_PLAYER * self.armies.len()
    }

    pub(super) fn owners(&self) -> [Option<Seat>; HOLES] {
        let mut owners = [None; HOLES];
        for army in &self.armies {
            army.marbles.iter().for_each(|hole| owners[hole.index()] = Some(army.seat));
        }
        owners
    }

    fn owner(&self, hole: Cell) -> Option<Seat> {
        self.armies.iter().find(|army| army.marbles.contains(hole)).map(|army| army.seat)
    }

    /// Places the seats that have come home, looking at `mover` first.
    fn place_arrivals(&mut self, mover: Seat) {
        let occupied = self.occupied();
        for seat in mover.round(self.seat_count()) {
            let army = &mut self.armies[seat.index()];
            if army.home_at.is_none() && is_home(army.marbles, occupied, army.target.holes()) {
                army.home_at = Some(self.moves_made);
                self.places.push(seat);
            }
        }
    }

    /// Gives the turn to the first seat from `first` on that can move, or ends the game.
    fn pass_turn(&mut self, first: Seat) {
        let occupied = self.occupied();
        let can_move =
            |army: &Army| army.marbles.iter().any(|hole| !STAR.reachable(hole, occupied, self.hops).is_empty());
        let racing = |seat: &Seat| self.army(*seat).home_at.is_none();
        let mut left: Vec<Seat> = first.round(self.seat_count()).filter(racing).collect();
        let next = left.iter().copied().find(|&seat| can_move(self.army(seat)));
        match next.filter(|_| left.len() > 1 && !self.is_out_of_moves()) {
            Some(next) => self.to_move = next,
            None => {
                left.sort_by_key(|&seat| (self.army(seat).distance(), Reverse(seat)));
                self.places.extend(left);
                self.to_move = first;
            }
        }
    }
}

impl Rules for ChineseCheckers {
    fn set_up(fields: &Fields, _: Origin) -> Result<Self, Message> {
        let players = fields.number("players", PLAYERS, "checkers-bad-players")?.unwrap_or(2);
        let hops = fields.word("hops", "checkers-bad-hops")?.unwrap_or(Hops::Short);
        let given = Diagram::given_in(fields)?;
        if let Some(position) = &given {
            position.check_fits_seats(LAYOUT, players)?;
            position.check_pieces(players, CORNER_HOLES)?;
        }
        let army = |(seat, &corner): (Seat, &usize)| Army {
            seat,
            marbles: given.as_ref().map_or(Corner(corner).holes(), |given| given.cells_of(seat).collect()),
            target: Corner(corner).opposite(),
            last_move: None,
            home_at: None,
        };
        let armies = Seat::all(players).zip(CORNERS[usize::from(players - 2)]).map(army).collect();
        let first = given.as_ref().map_or(Seat::FIRST, |given| given.to_move);
        let mut game = ChineseCheckers { given, hops, armies, moves_made: 0, to_move: first, places: Vec::new() };
        game.place_arrivals(first);
        game.pass_turn(first);
        if game.places.is_empty() { Ok(game) } else { Err(Message::new("position-decided")) }
    }

    fn fields(&self) -> Fields {
        let fields = Fields::default().with("players", self.seat_count()).with_some("position", self.given.as_ref());
        fields.with_some("hops", (self.hops == Hops::Long).then_some(self.hops.as_str()))
    }

    fn fields_for(&self, purpose: Purpose) -> Fields {
        self.fields().with_some("hops", (purpose == Purpose::Form).then_some(self.hops.as_str()))
    }

    /// Also reads a whole chain of hops, such as `q1-o1-m7`, if the marble can go that way.
    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        let plain = notation::plain(text);
        let Some(names) = notation::cell_names(&plain).filter(|names| names.len() > 2) else {
            return LAYOUT.parse_move(text);
        };
        let holes = names.into_iter().map(|name| LAYOUT.parse_cell(name)).collect::<Result<Vec<_>, _>>()?;
        let others = self.occupied() - Holes::of(holes[0]);
        let is_chain = holes.windows(2).all(|hop| STAR.landings(hop[0], others, self.hops).contains(hop[1]));
        if is_chain { Ok(Steps::on([holes[0], holes[holes.len() - 1]])) } else { Err(Message::new("checkers-illegal")) }
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        notation::split_two_cell_moves(list)
    }

    fn layout(&self) -> Layout {
        LAYOUT
    }

    fn seat_count(&self) -> u8 {
        self.armies.len() as u8
    }

    fn position(&self) -> String {
        Diagram::of_seats(LAYOUT, self.owners(), self.to_move).to_string()
    }

    fn turn(&self) -> Option<Seat> {
        (self.places.len() < self.armies.len()).then_some(self.to_move)
    }

    fn places(&self) -> Vec<Seat> {
        self.places.clone()
    }

    fn legal_moves(&self) -> Vec<Move> {
        let occupied = self.occupied();
        let marbles = self.turn().map_or(Holes::default(), |seat| self.army(seat).marbles);
        marbles
            .iter()
            .flat_map(|from| STAR.reachable(from, occupied, self.hops).iter().map(move |to| shifting(from, to)))
            .collect()
    }

    fn steps(&self, legal: Move) -> Steps {
        Steps::on(shifted(legal))
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let Some([from, to]) = attempt.exactly() else { return Err(Message::new("refused-needs-two-cells")) };
        if self.owner(from) != Some(self.to_move) {
            Err(Message::new("refused-not-your-piece"))
        } else if STAR.reachable(from, self.occupied(), self.hops).contains(to) {
            Ok(shifting(from, to))
        } else {
            Err(Message::new("checkers-illegal"))
        }
    }

    fn play(&mut self, legal: Move) {
        let [from, to] = shifted(legal);
        let mover = self.to_move;
        self.moves_made += 1;
        let journey = Journey { number: self.moves_made, from, to, occupied_before: self.occupied() };
        let army = &mut self.armies[mover.index()];
        army.marbles = army.marbles.shifted(from, to);
        army.last_move = Some(journey);
        self.place_arrivals(mover);
        self.pass_turn(mover.next(self.seat_count()));
    }

    fn click(&self, selection: &Selection, cell: Cell) -> Click {
        // The holes are small, so a near miss must not cost the selection.
        click_to_shift(selection, cell, Holding::of(self.owner(cell), self.to_move), OnMiss::KeepSelection)
    }
}
