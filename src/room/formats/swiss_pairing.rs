//! Pairing one round of a Swiss.
//!
//! Each player is a node of a graph, and two who have not met have an edge. With an odd number there is one more
//! node, and whoever is matched with it has the bye. Every rule is a cost on the edges, and each outweighs all that
//! the lesser rules could add up to. So the cheapest matching that leaves nobody out keeps them in their order.

use std::{cmp::Reverse, convert::Infallible};

use rustworkx_core::{
    max_weight_matching::max_weight_matching,
    petgraph::graph::{NodeIndex, UnGraph},
};

use crate::{room::MemberId, rules::Seat};

/// What each rule costs, from the lightest. 250 games with a difference of 30 points add up to less than 2^20.
const UNWISHED_SEAT: i128 = 1;
const SQUARED_DIFFERENCE: i128 = 1 << 20;
const UNFAIR_SEAT: i128 = 1 << 40;
const LATER_IN_LINE_FOR_THE_BYE: i128 = 1 << 60;
/// The library finds the heaviest matching, so each edge weighs this less its cost.
const FREE: i128 = 1 << 80;

const MOST_RUNNING: usize = 2;
const MOST_IMBALANCE: usize = 2;

#[derive(Clone, Debug)]
pub struct Player {
    pub member: MemberId,
    pub points: u64,
    /// In the standings, from 1.
    pub place: usize,
    /// The seats that they have played, in order.
    pub seats: Vec<Seat>,
    pub met: Vec<MemberId>,
    pub byes: u32,
    pub is_latecomer: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    /// Each in seat order. The leaders' comes first.
    pub games: Vec<[MemberId; 2]>,
    pub bye: Option<MemberId>,
}

impl Player {
    pub fn new(member: MemberId) -> Player {
        Player { member, points: 0, place: 1, seats: Vec::new(), met: Vec::new(), byes: 0, is_latecomer: false }
    }

    /// The least has the bye, if the others can then be paired.
    fn claim_to_play(&self) -> (u32, bool, Reverse<usize>) {
        (self.byes, self.is_latecomer, Reverse(self.place))
    }

    fn cost_of(&self, seat: Seat) -> i128 {
        let same = self.seats.iter().filter(|&&earlier| earlier == seat).count();
        let other = self.seats.len() - same;
        let running = self.seats.iter().rev().take_while(|&&earlier| earlier == seat).count();
        let is_unfair = running >= MOST_RUNNING || (same + 1).abs_diff(other) > MOST_IMBALANCE;
        let is_unwished = same > other || same == other && running > 0;
        UNFAIR_SEAT * i128::from(is_unfair) + UNWISHED_SEAT * i128::from(is_unwished)
    }
}

/// `None` if there are fewer than two, or they cannot all be paired without two meeting again.
pub fn pair(players: &[Player]) -> Option<Round> {
    if players.len() < 2 {
        return None;
    }
    let nodes = players.len().next_multiple_of(2);
    let graph = graph_of(players, nodes);
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(FREE - edge.weight()), false);
    if 2 * matching.len() < nodes {
        return None;
    }
    let mut games = Vec::new();
    let mut bye = None;
    for (one, other) in matching {
        match players.get(one.max(other)) {
            Some(later) => games.push(seated(&players[one.min(other)], later).0),
            None => bye = Some(players[one.min(other)].member),
        }
    }
    games.sort_by_key(|[first, second]| (first.place.min(second.place), first.place.max(second.place), first.member));
    Some(Round { games: games.into_iter().map(|game| game.map(|player| player.member)).collect(), bye })
}

fn graph_of(players: &[Player], nodes: usize) -> UnGraph<(), i128> {
    let mut graph = UnGraph::with_capacity(nodes, nodes * nodes / 2);
    let nodes: Vec<NodeIndex> = (0..nodes).map(|_| graph.add_node(())).collect();
    for (index, one) in players.iter().enumerate() {
        for (other_index, other) in players.iter().enumerate().skip(index + 1) {
            if !one.met.contains(&other.member) {
                let difference = i128::from(one.points.abs_diff(other.points));
                let cost = seated(one, other).1 + SQUARED_DIFFERENCE * difference * difference;
                graph.add_edge(nodes[index], nodes[other_index], cost);
            }
        }
        if let Some(&bye) = nodes.get(players.len()) {
            let ahead = players.iter().filter(|other| other.claim_to_play() < one.claim_to_play()).count();
            graph.add_edge(nodes[index], bye, LATER_IN_LINE_FOR_THE_BYE * ahead as i128);
        }
    }
    graph
}

/// The two in the seats that cost least, and that cost.
fn seated<'a>(one: &'a Player, other: &'a Player) -> ([&'a Player; 2], i128) {
    let as_given = one.cost_of(Seat::FIRST) + other.cost_of(Seat::SECOND);
    let swapped = other.cost_of(Seat::FIRST) + one.cost_of(Seat::SECOND);
    if as_given <= swapped { ([one, other], as_given) } else { ([other, one], swapped) }
}
