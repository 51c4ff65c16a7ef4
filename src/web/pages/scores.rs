use askama::Template;

use crate::{
    i18n::Language,
    rules::{Day, Fields, Message},
    store::Score,
    web::{Answer, Context, Failure, Reply, parts::Frame},
};

#[derive(Template)]
#[template(path = "pages/scores.html")]
struct ScoresPage<'a> {
    frame: Frame<'a>,
    language: Language,
    lists: Vec<ScoreList>,
    play: String,
    day_before: String,
    day_after: Option<String>,
}

struct ScoreList {
    title: String,
    top: Vec<Score>,
    own_best: Option<String>,
}

pub async fn show(context: &Context) -> Answer {
    let (about, language, parlour) = (context.kind()?.about, context.language, context.parlour());
    let today = parlour.now().day();
    let day = context.parsed::<Day>("day")?.unwrap_or(today);
    let visitor = parlour.visitor_id(context.visitor);
    parlour.end_overdue_games().await?;
    let mut lists = Vec::new();
    for (key, title) in (about.leaderboards)(day) {
        let best = match visitor {
            Some(visitor) => parlour.store.best_score(about.slug, &key, visitor).await?,
            None => None,
        };
        lists.push(ScoreList {
            title: language.say(&title),
            top: parlour.store.top_scores(about.slug, &key, visitor).await?,
            own_best: best.map(|best| language.say(&Message::new("scores-own-best").number("count", best.points))),
        });
    }
    if lists.is_empty() {
        return Err(Failure::NoSuchPage);
    }
    let of_day = |day: Day| context.links.page(&format!("/{}/scores?day={day}", about.slug));
    Reply::html(&ScoresPage {
        frame: Frame::new(context, language.text("scores-title")).about(about),
        language,
        lists,
        play: context.links.game(about.slug, &Fields::default()),
        day_before: of_day(day.plus(-1)),
        day_after: (day < today).then(|| of_day(day.plus(1))),
    })
}
