//! Answering an open page with what it lacks, and letting its stream know.

use actix_web::{HttpRequest, HttpResponse, http::StatusCode, web::Data};
use quick_cache::sync::Cache;

use super::{
    TableScreen,
    page::{AddressChange, TableFragment},
};
use crate::{
    service::PageId,
    table::TableId,
    web::{
        Site,
        error::WebError,
        extract::{extractor, site_of},
        parts::Shows,
        respond,
    },
};

const MOST_REMEMBERED: usize = 4096;

/// The page that has sent a request. One that does not say what it shows is sent everything.
pub struct OpenPage {
    site: Data<Site>,
    shows: Option<Shows>,
}

/// What each page shows since its last answer. This only saves bytes and time: a page that is pushed the wrong
/// parts notices, and asks for the right ones.
pub struct Answers(Cache<(TableId, PageId), Shows>);

extractor!(OpenPage, OpenPage::of);

impl OpenPage {
    pub fn of(request: &HttpRequest) -> Result<OpenPage, WebError> {
        let shows = request.headers().get("parlour-shows").and_then(|list| list.to_str().ok()?.parse().ok());
        Ok(OpenPage { site: site_of(request)?.clone(), shows })
    }

    pub fn answer(
        &self,
        status: StatusCode,
        screen: &TableScreen,
        change: AddressChange,
    ) -> askama::Result<HttpResponse> {
        let fragment = TableFragment::new(screen, change, self.shows.as_ref())?;
        let response = respond::text(status, respond::HTML, respond::render(&fragment)?);
        if let Some((page, shows)) = screen.snapshot.visitor.page.zip(fragment.shows) {
            self.site.answers.0.insert((screen.table.id, page), shows);
        }
        Ok(response)
    }
}

impl Default for Answers {
    fn default() -> Answers {
        Answers(Cache::new(MOST_REMEMBERED))
    }
}

impl Answers {
    pub(super) fn take(&self, table: TableId, page: PageId) -> Option<Shows> {
        Some(self.0.remove(&(table, page))?.1)
    }
}
