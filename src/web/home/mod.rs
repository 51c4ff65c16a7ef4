//! The home page: what waits for the visitor, every game, today's challenges, their rooms, and a board to click.

mod offers;

use actix_web::web::Data;
use askama::Template;
use offers::{ChallengeLine, Tile};

use super::table::{Previews, TablePage, TableScreen};
use crate::{
    i18n::Language,
    rules::Fields,
    service::{Lists, Opener, Puzzles, Scores, ServiceError, Visitor, Watching},
    store::{TableFilter, Waiting},
    table::{RoomId, TableId},
    web::{
        Handled,
        extract::{Form, Skip},
        me,
        new_game::{Remembered, SentInvitation},
        reader::Reader,
        respond,
        room::signing_in::key_in,
        tables::TableList,
        widgets::{Frame, RoomList, WaitingGame},
    },
};

#[derive(Template)]
#[template(path = "home/page.html")]
struct HomePage<'a> {
    frame: Frame<'a>,
    language: Language,
    waiting: Vec<WaitingGame>,
    waiting_count: usize,
    /// They wait for an answer, or have ended unseen.
    news: Vec<WaitingGame>,
    invitation: Option<SentInvitation>,
    tiles: Vec<Tile>,
    challenges: Vec<ChallengeLine>,
    rooms: Option<RoomList>,
    board_name: &'static str,
    page: TablePage<'a>,
    /// Only for an address with `skip`.
    tables: Option<TableList>,
    /// What "Delete everything" has just done, as message ids.
    forgotten: Vec<&'static str>,
    /// Whether the site holds anything of this browser's.
    is_known: bool,
}

#[derive(Template)]
#[template(path = "home/find.html")]
struct FindPage<'a> {
    frame: Frame<'a>,
    language: Language,
}

pub async fn show(
    (opener, lists, scores, watching): (Data<Opener>, Data<Lists>, Data<Scores>, Data<Watching>),
    puzzles: Data<Puzzles>,
    (reader, visitor, remembered): (Reader, Visitor, Remembered),
    form: Form,
    Skip(skip): Skip,
) -> Handled {
    let language = reader.language;
    let games = reader.site.games.0;
    let game_type = &games[0];
    let fields =
        if reader.links.embed { Fields::default() } else { remembered.quick_setup(game_type.about, reader.language) };
    let fields = fields.with_some("name", reader.remembered_name());
    let snapshot = Previews { opener: &opener, reader: &reader, visitor, game_type }.of(&fields).await?;
    let screen = TableScreen::of_preview(&reader, &snapshot, fields);
    let page = TablePage::new(&screen)?;
    if reader.links.embed {
        return respond::page(&page);
    }
    let waiting = lists.listing(visitor, TableFilter::Waiting, 0, offers::MOST_WAITING).await?;
    let news = lists.news(visitor, offers::MOST_WAITING).await?;
    let mut challenges: Vec<_> =
        scores.challenges(visitor).await?.iter().map(|challenge| ChallengeLine::new(&reader, challenge)).collect();
    if puzzles.games().next().is_some() {
        challenges.push(ChallengeLine::of_puzzles(&reader, puzzles.streak(visitor).await?));
    }
    let tables = match skip {
        Some(skip) => Some(TableList::load(&lists, &reader, visitor, None, skip.into()).await?),
        None => None,
    };
    let mut frame = Frame::new(&reader, language.text("site-tagline"), "/").about(game_type.about).with_sheet("home");
    frame.description = language.text("site-description").to_owned();
    respond::page(&HomePage {
        frame: frame.counting(&lists.waiting(visitor, Waiting::WithOtherPeople).await?),
        language,
        waiting: offers::waiting_games(&reader, &waiting),
        waiting_count: lists.count_waiting(visitor).await?,
        news: news.iter().map(|entry| offers::waiting_game(&reader, entry)).collect(),
        invitation: SentInvitation::find(&watching, &remembered, &reader, visitor).await,
        tiles: games.iter().map(|game_type| Tile::new(&reader, game_type.about, &remembered)).collect(),
        challenges,
        rooms: RoomList::new(&reader, reader.call.rooms.clone()),
        board_name: language.text(game_type.about.name),
        page,
        tables,
        forgotten: me::notes_on_forgetting(&form, visitor),
        is_known: visitor.cookie.is_some(),
    })
}

/// Goes to the table or room whose code was typed, or whose link was pasted. Without one, it asks.
pub async fn find(reader: Reader, form: Form) -> Handled {
    let Some(typed) = form.get("id") else {
        let frame = Frame::new(&reader, reader.language.text("home-find"), "/t").with_sheet("pages");
        return respond::page(&FindPage { frame, language: reader.language });
    };
    let table = TableId::typed_or_pasted(typed).map(|id| reader.links.table(id, ""));
    // A card's link still works when it is pasted here, after the site's address has changed.
    let card = key_in(typed).map_or(String::new(), |key| format!("?key={key}"));
    let address = table.or_else(|| Some(reader.links.room(RoomId::typed_or_pasted(typed)?, &card)));
    Ok(respond::see_other(&address.ok_or(ServiceError::NoSuchTable)?))
}
