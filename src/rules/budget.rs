use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

/// How much a search may do: nodes in tests, which must repeat, and time in play.
#[derive(Clone, Debug)]
pub struct Budget {
    limit: Limit,
    nodes: u64,
    least_nodes: u64,
    /// The count at which it ends, whatever the limit.
    last_node: u64,
    next_check: u64,
    depth: i32,
    exhausted: bool,
    waiting: Option<Arc<AtomicUsize>>,
}

#[derive(Clone, Copy, Debug)]
enum Limit {
    Nodes(u64),
    Time { start: Instant, length: Duration },
}

impl Budget {
    /// Reading the clock costs as much as several nodes.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub fn nodes(nodes: u64) -> Budget {
        Budget::new(Limit::Nodes(nodes))
    }

    /// The time runs from now.
    pub fn time(length: Duration) -> Budget {
        Budget::new(Limit::Time { start: Instant::now(), length })
    }

    pub fn unlimited() -> Budget {
        Budget::nodes(u64::MAX)
    }

    fn new(limit: Limit) -> Budget {
        Budget {
            limit,
            nodes: 0,
            least_nodes: 0,
            last_node: u64::MAX,
            next_check: 0,
            depth: 0,
            exhausted: false,
            waiting: None,
        }
    }

    /// Shares the time with however many searches are `waiting` at each moment.
    pub fn shared_with(self, waiting: Arc<AtomicUsize>) -> Budget {
        Budget { waiting: Some(waiting), ..self }
    }

    /// Allows this many nodes, whatever the limit.
    pub fn guarantee(&mut self, nodes: u64) {
        self.least_nodes = nodes;
    }

    /// Counts one node. False once the search must stop.
    #[inline]
    pub fn spend(&mut self) -> bool {
        self.spend_many(1)
    }

    #[inline]
    pub fn spend_many(&mut self, nodes: u64) -> bool {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + Self::NODES_BETWEEN_CHECKS;
            self.exhausted |= self.nodes >= self.least_nodes && self.used() >= 1.0;
            self.exhausted |= self.nodes >= self.last_node;
        }
        !self.exhausted
    }

    pub fn is_timed(&self) -> bool {
        matches!(self.limit, Limit::Time { .. })
    }

    /// `None` if it is time that is limited.
    pub fn most_nodes(&self) -> Option<u64> {
        if let Limit::Nodes(limit) = self.limit { Some(limit) } else { None }
    }

    /// Notes how many plies a search has finished, for the benchmarks.
    pub fn reach(&mut self, depth: i32) {
        self.depth = self.depth.max(depth);
    }

    pub fn depth_reached(&self) -> i32 {
        self.depth
    }

    pub fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    pub fn nodes_spent(&self) -> u64 {
        self.nodes
    }

    /// The fraction that is gone.
    pub fn used(&self) -> f64 {
        match self.limit {
            Limit::Nodes(limit) => (self.nodes + 1) as f64 / limit.max(1) as f64,
            Limit::Time { start, length } => {
                let sharers = 1 + self.waiting.as_ref().map_or(0, |waiting| waiting.load(Ordering::Relaxed));
                start.elapsed().as_secs_f64() * sharers as f64 / length.as_secs_f64().max(1e-9)
            }
        }
    }

    /// Runs `search` for at most so many more nodes.
    pub fn within<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut part = Budget { last_node: self.nodes.saturating_add(nodes), ..self.clone() };
        let found = search(&mut part);
        self.spend_many(part.nodes - self.nodes);
        found
    }

    /// Runs `search` on `fraction` of what is left.
    pub fn lend<T>(&mut self, fraction: f64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let share = (1.0 - self.used()).max(0.0) * fraction;
        let mut part = match self.limit {
            Limit::Nodes(limit) => Budget::nodes((limit as f64 * share) as u64),
            Limit::Time { length, .. } => Budget::time(length.mul_f64(share)),
        };
        part.waiting.clone_from(&self.waiting);
        let found = search(&mut part);
        self.nodes += part.nodes;
        self.reach(part.depth);
        found
    }
}
