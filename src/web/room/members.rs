//! The list of a room's members.
//!
//! Every open page is sent its list again at every change. So a large room's is cut short, or the
//! cost of a change would grow with the square of the members. The host's is always whole.

use askama::Template;

use super::screen::RoomScreen;
use crate::{i18n::Language, room::Member, rules::Message};

const MOST_LISTED: usize = 50;
/// While a tournament runs, changes come all the time, and a longer list is left out.
const MOST_LISTED_IN_TOURNAMENT: usize = 40;

#[derive(Template)]
#[template(path = "room/members.html")]
pub struct MemberList<'a> {
    language: Language,
    heading: String,
    members: Vec<ListedMember<'a>>,
    /// The address of the whole list, if this is not it.
    everyone: Option<String>,
}

struct ListedMember<'a> {
    name: &'a str,
    address: Option<String>,
    is_here: bool,
    /// Message ids.
    notes: Vec<&'static str>,
}

impl<'a> MemberList<'a> {
    pub fn whole(screen: RoomScreen<'a>) -> MemberList<'a> {
        MemberList::of(screen, screen.room.members().collect())
    }

    pub fn for_lobby(screen: RoomScreen<'a>) -> MemberList<'a> {
        let room = screen.room;
        let is_in_tournament = room.running_tournament().is_some();
        let most = if is_in_tournament { MOST_LISTED_IN_TOURNAMENT } else { MOST_LISTED };
        if screen.snapshot.is_host() || room.members().len() <= most {
            return MemberList::whole(screen);
        }
        if is_in_tournament {
            return MemberList::of(screen, Vec::new());
        }
        // The reader comes first, and then those whom they could play now.
        let own_id = screen.own_id();
        let others = || room.members().filter(|member| Some(member.id) != own_id);
        let here = others().filter(|member| is_here(screen, member));
        let away = others().filter(|member| !is_here(screen, member));
        MemberList::of(screen, screen.snapshot.member().into_iter().chain(here).chain(away).take(most).collect())
    }

    fn of(screen: RoomScreen<'a>, listed: Vec<&Member>) -> MemberList<'a> {
        let total = screen.room.members().len();
        let here = screen.room.members().filter(|member| is_here(screen, member)).count();
        MemberList {
            language: screen.language,
            heading: screen.language.say(&Message::new("room-here").number("number", here).number("total", total)),
            everyone: (listed.len() < total).then(|| screen.link("/everyone#members")),
            members: listed.into_iter().map(|member| listed_member(screen, member)).collect(),
        }
    }
}

fn is_here(screen: RoomScreen, member: &Member) -> bool {
    Some(member.person) == screen.snapshot.person || screen.snapshot.activity.here.contains(&member.person)
}

fn listed_member<'a>(screen: RoomScreen<'a>, member: &Member) -> ListedMember<'a> {
    let is_own = Some(member.id) == screen.own_id();
    let mut notes = Vec::new();
    if is_own {
        notes.push("role-you");
    }
    if screen.room.is_sitting_out(member) {
        notes.push("room-on-break");
    }
    let address = match screen.snapshot.card {
        Some(_) => Some(screen.member_link(member.id)),
        None if member.person == screen.room.host => None,
        None => Some(screen.sign_in_link(member.id)),
    };
    ListedMember { name: screen.name_of(member.id), address, is_here: is_here(screen, member), notes }
}
