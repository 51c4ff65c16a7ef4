//! A browser without a screen: it keeps cookies, and follows no redirect.

use std::{collections::BTreeMap, io::Read, net::SocketAddr, sync::Arc, time::Duration};

use reqwest::{Client, Method, RequestBuilder, cookie::Jar, header::HeaderMap, redirect::Policy};
use scraper::{Html, Selector};
use serde_json::Value;

#[derive(Clone)]
pub struct Visitor {
    pub address: SocketAddr,
    client: Client,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// As it was sent.
    pub bytes: usize,
}

/// With what has arrived of the next event.
pub struct Stream(reqwest::Response, Vec<u8>);

impl Visitor {
    pub fn at(address: SocketAddr) -> Visitor {
        // Without a pool, no request lands on a connection to a server that has since stopped.
        let client = Client::builder().no_proxy().redirect(Policy::none()).pool_max_idle_per_host(0);
        Visitor {
            address,
            client: client.cookie_provider(Arc::new(Jar::default())).build().unwrap(),
            headers: Vec::new(),
        }
    }

    /// The same visitor, sending one more header.
    pub fn sending(&self, name: &'static str, value: &str) -> Visitor {
        let mut same = self.clone();
        same.headers.push((name, value.to_owned()));
        same
    }

    pub fn htmx(&self) -> Visitor {
        self.sending("hx-request", "true").sending("hx-request-type", "partial")
    }

    /// Opens a link as a browser's address bar does.
    pub async fn navigate(&self, link: &str) -> Page {
        let path = link.split_once(&self.address.to_string()).map_or(link, |(_, path)| path);
        self.sending("accept", "text/html").get(path).await
    }

    /// The same visitor at another server. Cookies go by host and not by port.
    pub fn via(&self, address: SocketAddr) -> Visitor {
        Visitor { address, ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.client.request(method, format!("http://{}{path}", self.address));
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub async fn get(&self, path: &str) -> Page {
        Page::of(self.request(Method::GET, path)).await.unwrap()
    }

    pub async fn try_post(&self, path: &str, form: &str) -> reqwest::Result<Page> {
        let request = self.request(Method::POST, path).header("content-type", "application/x-www-form-urlencoded");
        Page::of(request.body(form.to_owned())).await
    }

    pub async fn post(&self, path: &str, form: &str) -> Page {
        self.try_post(path, form).await.unwrap()
    }

    /// A POST that has to succeed. Gives the address that it leads to.
    pub async fn act(&self, path: &str, form: &str) -> String {
        let page = self.post(path, form).await;
        assert_eq!(page.status, 303, "{path} {form}: {}", page.status_line());
        page.header("location").to_owned()
    }

    /// Loads a page and presses one of its buttons.
    pub async fn press(&self, path: &str, button: &str) -> String {
        let (action, fields) = self.get(path).await.form_of(button);
        self.act(&action, &fields).await
    }

    /// Loads a new-game sheet, changes some of its fields, and presses Start.
    pub async fn try_start(&self, sheet: &str, changes: &str) -> Page {
        let (action, fields) = self.get(sheet).await.filled_sheet(changes);
        self.post(&action, &fields).await
    }

    /// Gives the table that Start leads to.
    pub async fn start(&self, sheet: &str, changes: &str) -> String {
        let page = self.try_start(sheet, changes).await;
        assert_eq!(page.status, 303, "{sheet} {changes}: {}", page.status_line());
        page.header("location").trim_end_matches("#invitation").to_owned()
    }

    /// Follows "New game" on a page, and then presses Start.
    pub async fn start_from(&self, path: &str, changes: &str) -> String {
        self.start(&self.get(path).await.one("#new", "href"), changes).await
    }

    /// The addresses in the visitor's list of games.
    pub async fn listed(&self) -> Vec<String> {
        self.get("/t/mine").await.all("#tables .listed a", "href")
    }

    pub async fn play(&self, table: &str, moves: &str) {
        for written in moves.split_whitespace() {
            self.act(table, &format!("move={written}")).await;
        }
    }

    pub async fn state(&self, table: &str) -> Value {
        serde_json::from_str(&self.get(&format!("{table}/state")).await.text).unwrap()
    }

    /// One of the figures at `/metrics`, without the prefix of its name.
    pub async fn metric(&self, name: &str) -> u64 {
        let text = self.get("/metrics").await.text;
        let prefix = format!("parlour_{name} ");
        text.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
    }

    pub async fn moves(&self, table: &str) -> Vec<String> {
        serde_json::from_value(self.state(table).await["moves"].take()).unwrap()
    }

    /// Plays the first legal move until the game is over.
    pub async fn finish(&self, table: &str) -> Value {
        loop {
            let state = self.state(table).await;
            match state["legal"][0].as_str() {
                Some(legal) => self.play(table, legal).await,
                None => return state,
            }
        }
    }

    pub async fn state_once(&self, table: &str, holds: impl Fn(&Value) -> bool) -> Value {
        eventually(async || Some(self.state(table).await).filter(&holds)).await
    }

    pub async fn listen(&self, place: &str) -> Stream {
        self.stream(&format!("{place}/events")).await
    }

    /// Listens as a page does, and is sent what it draws.
    pub async fn stream(&self, address: &str) -> Stream {
        Stream(self.request(Method::GET, address).send().await.unwrap().error_for_status().unwrap(), Vec::new())
    }
}

/// Waits for something that another thread or process does. The limit only ends a test that hangs.
pub async fn eventually<T>(mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    for _ in 0..2000 {
        if let Some(found) = attempt().await {
            return found;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("it never happened");
}

impl Stream {
    /// The next `seq`, or `None` once the stream has ended.
    pub async fn next(&mut self) -> Option<u64> {
        Some(self.data().await?.parse().unwrap())
    }

    pub async fn next_drawn(&mut self) -> Page {
        let text = self.data().await.unwrap();
        Page { status: 200, headers: HeaderMap::new(), bytes: text.len(), text }
    }

    async fn data(&mut self) -> Option<String> {
        loop {
            while let Some(end) = self.1.windows(2).position(|pair| pair == b"\n\n") {
                let event = String::from_utf8(self.1.drain(..end + 2).collect()).unwrap();
                if let Some((_, data)) = event.split_once("data: ") {
                    return Some(data.trim().to_owned());
                }
            }
            let chunk = self.chunk().await?;
            self.1.extend(chunk);
        }
    }

    /// As it was sent.
    pub async fn chunk(&mut self) -> Option<Vec<u8>> {
        Some(tokio::time::timeout(Duration::from_secs(20), self.0.chunk()).await.unwrap().ok()??.into())
    }
}

impl Page {
    pub async fn of(request: RequestBuilder) -> reqwest::Result<Page> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let body = response.bytes().await?;
        let mut text = String::new();
        match headers.get("content-encoding") {
            Some(encoding) if encoding == "gzip" => {
                drop(flate2::read::GzDecoder::new(&body[..]).read_to_string(&mut text))
            }
            _ => text = String::from_utf8_lossy(&body).into(),
        }
        Ok(Page { status, headers, text, bytes: body.len() })
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// For each match, an attribute, or with `""` the text.
    pub fn all(&self, selector: &str, attribute: &str) -> Vec<String> {
        let read = |element: scraper::ElementRef| match attribute {
            "" => element
                .text()
                .collect::<String>()
                .replace(['\u{2068}', '\u{2069}'], "")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            name => element.attr(name).unwrap_or_default().to_owned(),
        };
        Html::parse_document(&self.text).select(&Selector::parse(selector).unwrap()).map(read).collect()
    }

    pub fn one(&self, selector: &str, attribute: &str) -> String {
        self.all(selector, attribute).into_iter().next().unwrap_or_else(|| panic!("no {selector} in {}", self.text))
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector, "").is_empty()
    }

    /// The hashes of the parts that it holds, by their ids.
    pub fn parts(&self) -> BTreeMap<String, String> {
        BTreeMap::from_iter(self.all("[data-part]", "id").into_iter().zip(self.all("[data-part]", "data-part")))
    }

    pub fn status_line(&self) -> String {
        self.all("#status, hx-partial[hx-target='#status']", "").concat()
    }

    /// The address and the hidden fields of the form that holds `button`.
    pub fn form_of(&self, button: &str) -> (String, String) {
        let form = format!("form:has({button})");
        let hidden = |attribute| self.all(&format!("{form} [type=hidden]"), attribute);
        let pairs = hidden("name").into_iter().zip(hidden("value"));
        (self.one(&form, "action"), form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish())
    }

    /// What a browser would send of the new-game sheet after `changes`.
    pub fn filled_sheet(&self, changes: &str) -> (String, String) {
        let inputs = "#sheet input:is([checked], :not([type=radio], [type=checkbox]))";
        let mut fields = BTreeMap::from_iter(self.all(inputs, "name").into_iter().zip(self.all(inputs, "value")));
        for name in self.all("#sheet select", "name") {
            let chosen = format!("#sheet [name={name}] [selected]");
            let value = Some(self.one(&chosen, "value")).filter(|value| !value.is_empty());
            fields.insert(name, value.unwrap_or_else(|| self.one(&chosen, "")));
        }
        for (name, value) in form_urlencoded::parse(changes.as_bytes()).into_owned() {
            assert!(self.has(&format!("#sheet [name={name}]")), "the sheet has no field {name}");
            fields.insert(name, value);
        }
        (self.one("#sheet", "action"), form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish())
    }

    /// A fragment's forms have no `seq`, which the page's script adds.
    pub fn board_form(&self) -> (String, String) {
        let (action, fields) = self.form_of(".cells, #cover");
        if self.has("#board [name=seq]") {
            return (action, fields);
        }
        (action, format!("{fields}&seq={}", self.one("#live", "data-seq")))
    }

    #[track_caller]
    pub fn assert_says(&self, status: u16, words: &str) {
        let line = self.status_line();
        assert!(
            self.status == status && line.contains(words),
            "wanted {status} {words:?}, got {} {line:?}",
            self.status
        );
    }
}
