//! What can be done with the position on the board, besides stepping and clicking.

use super::{addresses::Addresses, study::Study};
use crate::{
    rules::{Fields, Origin},
    store::ListedRoom,
    web::widgets::{FormTarget, HostTools},
};

pub struct Actions {
    /// Switches the analysis on, or off again.
    pub analysing: Option<String>,
    pub playing: Option<Playing>,
    /// The way back from a line.
    pub leaving_line: Option<String>,
    pub turning: Option<String>,
    pub editing: Option<String>,
    pub host_tools: Option<HostTools>,
}

/// There is one way to play at a time.
pub enum Playing {
    /// From before a mistake.
    Again(FormTarget),
    /// The computer keeps its seats, and the visitor has the others.
    FromHere(FormTarget),
    /// The address of the sheet on which the players are chosen.
    WithAnyone(String),
}

impl Actions {
    pub fn new(study: &Study, rooms: &[ListedRoom]) -> Actions {
        let reader = study.screen.reader;
        let about = study.screen.about();
        let place = &study.place;
        let setup = setup_from_here(study);
        let editable = setup.as_ref().filter(|_| study.game().sketching().is_some());
        Actions {
            analysing: study.screen.snapshot.check_analysis().is_ok().then(|| analysing(study)),
            playing: playing(study, setup.as_ref()),
            leaving_line: (!place.line.is_empty()).then(|| study.addresses.of_move(place.shown)),
            turning: study.game().can_be_turned().then(|| study.addresses.turned_round(place.fields())),
            editing: editable.map(|setup| reader.links.editor(about.slug, setup)),
            host_tools: editable
                .and_then(|setup| HostTools::new(reader, rooms, about, setup, study.game().seat_count())),
        }
    }
}

/// `None` unless a game may begin here.
fn setup_from_here(study: &Study) -> Option<Fields> {
    if !study.is_open() || study.game().turn().is_none() {
        return None;
    }
    let setup = study.game().fields_from_here();
    study.screen.table.game_type.set_up(&setup, Origin::Record).ok().map(|_| setup)
}

/// At the end of a game, it is the position before the last move that has something to analyse.
fn analysing(study: &Study) -> String {
    let place = &study.place;
    let other_way = Addresses { is_analysing: !study.addresses.is_analysing, ..study.addresses };
    match place.step {
        _ if study.game().turn().is_some() || study.addresses.is_analysing => other_way.of(place.fields()),
        0 => other_way.of_move(place.shown.saturating_sub(1)),
        step => other_way.of_line(place.shown, &place.line, step - 1),
    }
}

fn playing(study: &Study, setup: Option<&Fields>) -> Option<Playing> {
    let snapshot = study.screen.snapshot;
    let place = &study.place;
    let sheet = setup.map(|setup| study.screen.reader.links.new_game(study.screen.about().slug, setup));
    if !study.has_table() {
        return sheet.map(Playing::WithAnyone);
    }
    if snapshot.keeps_secret() || snapshot.table.is_contested() {
        return None;
    }
    if let Some(number) = mistake_to_retry(study) {
        return Some(Playing::Again(study.addresses.trying_again(number)));
    }
    if snapshot.table.is_only_a_record() && sheet.is_some() {
        return sheet.map(Playing::WithAnyone);
    }
    study.game().turn().map(|_| Playing::FromHere(study.addresses.playing_on(&place.fields())))
}

/// The mistake that is on the board or about to be made, and anywhere else in a review, the worst.
fn mistake_to_retry(study: &Study) -> Option<usize> {
    let review = study.review?;
    let shown = study.place.shown;
    let near = [shown, shown + 1].into_iter().find(|number| review.faults.contains_key(number));
    near.or(review.turning_point).or(review.faults.keys().next().copied())
}
