//! Everyone who has ever joined a room. Finding those who are still there does not go over the others.

use std::{collections::BTreeSet, sync::Arc};

use foldhash::HashMap;

use super::{Member, MemberId};
use crate::table::{Name, Person};

#[derive(Clone, Debug, Default)]
pub(super) struct Roll {
    /// In the order of their ids.
    everyone: Vec<Member>,
    present: BTreeSet<MemberId>,
    by_person: HashMap<Person, MemberId>,
}

impl Roll {
    pub fn everyone(&self) -> &[Member] {
        &self.everyone
    }

    pub fn present(&self) -> impl ExactSizeIterator<Item = &Member> {
        self.present.iter().map(|id| &self.everyone[id.0 as usize - 1])
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.everyone.get((id.0 as usize).checked_sub(1)?)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.everyone.get_mut((id.0 as usize).checked_sub(1)?)
    }

    /// `None` once they have left.
    pub fn id_of(&self, person: Person) -> Option<MemberId> {
        self.by_person.get(&person).copied()
    }

    pub fn next_id(&self) -> MemberId {
        MemberId(self.everyone.len() as u32 + 1)
    }

    /// Whether anyone but `owner` has a name that looks like this one.
    pub fn has_lookalike(&self, name: &Name, owner: MemberId) -> bool {
        let others = self.present.iter().filter(|&&id| id != owner);
        others.filter_map(|&id| self.get(id)?.name.as_ref()).any(|taken| taken.look().is_like(name.look()))
    }

    pub fn add(&mut self, person: Person) {
        let id = self.next_id();
        self.everyone.push(Member {
            id,
            person,
            name: None,
            has_left: false,
            on_break_since: None,
            beaten: Arc::default(),
        });
        self.present.insert(id);
        self.by_person.insert(person, id);
    }

    pub fn rename(&mut self, id: MemberId, name: Option<Name>) -> Option<()> {
        self.get_mut(id)?.name = name;
        Some(())
    }

    pub fn mark_as_left(&mut self, id: MemberId) -> Option<()> {
        let member = self.get_mut(id)?;
        member.has_left = true;
        let person = member.person;
        self.present.remove(&id);
        self.by_person.remove(&person);
        Some(())
    }
}
