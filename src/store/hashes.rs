//! What the store holds in place of cookies and links. Nothing can be opened with any of it.

use serde::{Deserialize, Serialize};

/// The hash of a cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BrowserId(pub u128);

/// The hash of a visitor's token. That is their cookie, unless a link has made their browser someone else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VisitorId(pub u128);

/// One of a visitor's browsers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Device {
    pub visitor: VisitorId,
    pub browser: BrowserId,
}

/// The hash of a link for another device.
#[derive(Clone, Copy, Debug)]
pub struct LinkId(pub u128);

/// A visitor's token, encrypted under a cookie or a link.
#[derive(Clone, Copy, Debug)]
pub struct Sealed(pub u128);
