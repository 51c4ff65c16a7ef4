//! Everyone who has ever joined a room. Finding those who are still there does not go over the others.

use std::{collections::BTreeSet, sync::Arc};

use foldhash::HashMap;

use super::{Member, MemberId};
use crate::{
    rules::Time,
    table::{Name, Person},
};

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

    pub fn next_ids(&self) -> impl Iterator<Item = MemberId> + use<> {
        (self.next_id().0..).map(MemberId)
    }

    /// Those whose name looks like this one.
    pub fn lookalikes(&self, name: &Name) -> impl Iterator<Item = MemberId> {
        let is_alike = |member: &&Member| member.name.as_ref().is_some_and(|taken| taken.look().is_like(name.look()));
        self.present().filter(is_alike).map(|member| member.id)
    }

    pub fn add(&mut self, person: Person, time: Time) {
        let id = self.next_id();
        self.everyone.push(Member {
            id,
            person,
            name: None,
            joined_at: time,
            has_left: false,
            was_removed: false,
            on_break_since: None,
            break_began_in_tournament: false,
            missed_game_at: None,
            beaten: Arc::default(),
        });
        self.present.insert(id);
        self.by_person.insert(person, id);
    }

    pub fn rename(&mut self, id: MemberId, name: Option<Name>) -> Option<()> {
        self.get_mut(id)?.name = name;
        Some(())
    }

    pub fn end_breaks_of_earlier_tournaments(&mut self) {
        for member in self.everyone.iter_mut().filter(|member| member.break_began_in_tournament) {
            member.on_break_since = None;
        }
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
