//! Who may see the owner's pages: a browser that has opened the latest link, and no other.
//!
//! Where a request comes from counts for nothing. Behind a proxy, every one comes from this computer.

use actix_web::{FromRequest, HttpRequest, HttpResponse, dev::Payload, web::Data};
use futures_util::future::LocalBoxFuture;

use super::PATH;
use crate::{
    service::{Owner, Token},
    table::Refusal,
    web::{
        Handled, cookies,
        error::WebError,
        extract::{Form, shared},
        reader::Reader,
        respond,
    },
};

/// The field of the link.
pub const TOKEN: &str = "token";

/// A handler that takes this runs for the owner only.
pub struct AsOwner;

impl FromRequest for AsOwner {
    type Error = WebError;
    type Future = LocalBoxFuture<'static, Result<AsOwner, WebError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            let jar = cookies::read(request.headers());
            let held = cookies::value(&jar, cookies::OWNER).ok_or(Refusal::forbidden("owner-only"))?;
            check(shared::<Owner>(&request)?, held).await.map(|()| AsOwner)
        })
    }
}

/// `site` is the address of the home page.
pub fn owner_link(site: &str, token: Token) -> String {
    format!("{site}{PATH}?{TOKEN}={token}")
}

/// Exchanges the link for a cookie, and takes it out of the address bar.
pub async fn enter(owner: Data<Owner>, reader: Reader, form: Form) -> Handled {
    let token = form.get(TOKEN).unwrap_or_default();
    check(&owner, token).await?;
    let mut response = respond::see_other(&reader.links.page(PATH));
    cookies::set(&mut response, &reader.site.reach, cookies::OWNER, Some(token));
    Ok(response)
}

pub async fn sign_out(reader: Reader) -> HttpResponse {
    let mut response = respond::see_other(&reader.links.page("/"));
    cookies::set(&mut response, &reader.site.reach, cookies::OWNER, None);
    response
}

async fn check(owner: &Owner, token: &str) -> Result<(), WebError> {
    match token.parse() {
        Ok(token) if owner.admits(token).await? => Ok(()),
        _ => Err(Refusal::forbidden("owner-link-ended").into()),
    }
}
