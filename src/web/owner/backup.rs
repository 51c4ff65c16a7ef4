//! How the backups stand, and one to download.

use std::io::{self, Read};

use actix_web::{
    HttpResponse,
    body::SizedStream,
    web::{self, Bytes, Data},
};
use futures_util::stream;

use super::{PATH, access::AsOwner};
use crate::{
    i18n::Language,
    rules::{Argument, Message},
    service::Backups,
    store::PartialCopy,
    web::{Handled, Site, reader::Reader, respond},
};

const CHUNK_BYTES: u64 = 256 << 10;

pub struct BackupNotes {
    pub can_download: bool,
    pub failure: Option<String>,
    pub sentences: Vec<String>,
}

impl BackupNotes {
    pub fn of(backups: &Backups, reader: &Reader) -> BackupNotes {
        let language = reader.language;
        let zone = &reader.site.zone;
        let mut sentences = Vec::new();
        match &backups.folder {
            Some(folder) => {
                sentences.push(match backups.newest() {
                    Some(last) => Message::new("owner-backup-last")
                        .digits("time", last.written_at.minute_in(zone))
                        .text("size", size(language, last.bytes)),
                    None => Message::new("owner-backup-none"),
                });
                let path = Argument::Written(folder.path.display().to_string());
                sentences.push(Message::new("owner-backup-folder").number("count", folder.keep).with("folder", path));
            }
            None if backups.can_copy() => sentences.push(Message::new("owner-backup-off").text("flag", "--backup-dir")),
            None => sentences.push(Message::new("owner-backup-postgres")),
        }
        let failure = backups.last_attempt().and_then(|attempt| {
            let message = Message::new("owner-backup-failed").digits("time", attempt.time.minute_in(zone));
            Some(language.say(&message.with("reason", Argument::Written(attempt.failure?))))
        });
        BackupNotes {
            can_download: backups.can_copy(),
            failure,
            sentences: sentences.iter().map(|sentence| language.say(sentence)).collect(),
        }
    }
}

pub fn size(language: Language, bytes: u64) -> String {
    const MEGABYTE: u64 = 1_000_000;
    if bytes < 10 * MEGABYTE {
        language.counting("owner-kilobytes", bytes.div_ceil(1000))
    } else {
        language.counting("owner-megabytes", bytes.div_ceil(MEGABYTE))
    }
}

pub async fn back_up(_: AsOwner, backups: Data<Backups>, reader: Reader) -> HttpResponse {
    backups.take_todays().await;
    respond::see_other(&reader.links.page(PATH))
}

pub async fn download(_: AsOwner, site: Data<Site>, backups: Data<Backups>) -> Handled {
    let copy = backups.copy_to_download().await?;
    let body = SizedStream::new(copy.bytes(), stream::try_unfold(copy, next_chunk));
    let response = HttpResponse::Ok().content_type("application/vnd.sqlite3").body(body);
    Ok(respond::as_attachment(response, &format!("parlour-{}.db", site.commons.clock.today())))
}

/// The copy is dropped, and so removed, at its end or when the browser hangs up.
async fn next_chunk(copy: PartialCopy) -> io::Result<Option<(Bytes, PartialCopy)>> {
    let reading = web::block(move || {
        let mut chunk = Vec::new();
        copy.file().take(CHUNK_BYTES).read_to_end(&mut chunk)?;
        Ok(if chunk.is_empty() { None } else { Some((chunk.into(), copy)) })
    });
    reading.await.map_err(io::Error::other)?
}
