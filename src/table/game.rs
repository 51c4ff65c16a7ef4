//! The one place where a game's type is erased.

use std::fmt::Debug;

use crate::{
    rules::{Bot, Fields, Message, Origin},
    view::{About, Appearance},
};

/// Any game in progress.
pub trait Game: Bot + Appearance + Debug + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn Game>;
}

impl<G: Bot + Appearance + Debug + Clone + Send + Sync + 'static> Game for G {
    fn boxed_clone(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Game> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}

type Started = Result<Box<dyn Game>, Message>;

/// An entry in the list of games.
#[derive(Debug)]
pub struct GameType {
    pub about: &'static About,
    set_up: fn(&Fields, Origin) -> Started,
}

impl GameType {
    pub const fn of<G: Game + 'static>(about: &'static About) -> GameType {
        GameType { about, set_up: |fields, source| Ok(Box::new(G::set_up(fields, source)?)) }
    }

    pub fn set_up(&self, fields: &Fields, source: Origin) -> Started {
        (self.set_up)(fields, source)
    }
}
