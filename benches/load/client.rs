//! A bare HTTP/1.1 client, so that the load generator takes as little of the machine as it can.

use std::{io::Write, net::SocketAddr};

use parlour::{service::Token, table::TableId};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

/// One connection, with the cookie of one visitor.
pub struct Client {
    address: SocketAddr,
    stream: TcpStream,
    buffer: Vec<u8>,
    cookie: String,
    /// Whether it accepts gzip, as a browser does.
    pub takes_gzip: bool,
    /// The hashes of the parts that its page shows, if it says.
    pub shows: Option<String>,
    /// The number that its page goes by.
    page: u32,
}

impl Client {
    pub async fn connect(address: SocketAddr) -> Client {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Client {
            address,
            stream,
            buffer: Vec::new(),
            cookie: Token::random().to_string(),
            takes_gzip: false,
            shows: None,
            page: rand::random(),
        }
    }

    pub fn become_a_new_visitor(&mut self) {
        self.cookie = Token::random().to_string();
    }

    /// Besides the visitor's.
    pub fn hold_cookie(&mut self, name_and_value: &str) {
        self.cookie = format!("{}; {name_and_value}", self.cookie);
    }

    pub async fn get(&mut self, path: &str) {
        self.send("GET", path, "").await;
        self.read_reply().await;
    }

    pub async fn post(&mut self, path: &str, form: &str) {
        self.send("POST", path, form).await;
        self.read_reply().await;
    }

    /// Opens a table as a board's first click does, and gives its path.
    pub async fn open(&mut self, game: &str, form: &str) -> String {
        let id = TableId::random();
        self.post(game, &format!("table={id}&{form}")).await;
        format!("/t/{id}")
    }

    /// Turns this connection into the table's event stream.
    pub async fn listen(&mut self, table: &str) {
        self.send("GET", &format!("{table}/events"), "").await;
        self.await_event().await;
    }

    /// A second connection of the same page, which is pushed what `address` draws.
    pub async fn open_stream(&self, address: &str) -> Client {
        let other = Client::connect(self.address).await;
        let mut stream = Client { cookie: self.cookie.clone(), takes_gzip: true, page: self.page, ..other };
        stream.send("GET", &format!("{address}&page={}", self.page), "").await;
        stream.await_push().await;
        stream
    }

    /// Gives the number of bytes that came. Each compressed push ends with an empty block, and then its chunk ends.
    pub async fn await_push(&mut self) -> usize {
        self.buffer.clear();
        while !self.buffer.ends_with(b"\0\0\xff\xff\r\n") {
            self.read_more().await;
        }
        self.buffer.len()
    }

    /// What the last push said. Each can be unpacked by itself, once the first one's headers are passed over.
    pub fn pushed_text(&self) -> String {
        let after = |bytes: &'_ [u8], mark: &[u8]| {
            bytes.windows(mark.len()).position(|word| word == mark).map(|at| at + mark.len())
        };
        let mut rest = &self.buffer
            [if self.buffer.starts_with(b"HTTP") { after(&self.buffer, b"\r\n\r\n").unwrap() } else { 0 }..];
        let mut text = Vec::new();
        while let Ok(httparse::Status::Complete((start, length))) = httparse::parse_chunk_size(rest)
            && let Some(chunk) = rest.get(start..start + length as usize)
        {
            let packed = if chunk.starts_with(b"\x1f\x8b") { &chunk[10..] } else { chunk };
            // A stream that goes on has no last block, which the decoder takes for an error.
            let _ = std::io::Read::read_to_end(&mut flate2::read::DeflateDecoder::new(packed), &mut text);
            rest = rest.get(start + chunk.len() + 2..).unwrap_or_default();
        }
        String::from_utf8_lossy(&text).into()
    }

    /// The body of the last reply.
    pub fn answered_text(&self) -> String {
        let head = self.buffer.windows(4).position(|word| word == b"\r\n\r\n").unwrap();
        let body = &self.buffer[head + 4..];
        if body.starts_with(b"\x1f\x8b") {
            std::io::read_to_string(flate2::read::GzDecoder::new(body)).unwrap()
        } else {
            String::from_utf8_lossy(body).into()
        }
    }

    pub fn pushed_link(&self, attribute: &str) -> Option<String> {
        Some(self.pushed_text().split_once(&format!("{attribute}=\""))?.1.split('"').next()?.to_owned())
    }

    pub fn has_in_reply(&self, word: &str) -> bool {
        String::from_utf8_lossy(&self.buffer).contains(word)
    }

    /// The server closes a connection that has been idle.
    pub async fn reconnect(&mut self) {
        self.stream = Client::connect(self.address).await.stream;
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.answered_text()).unwrap()
    }

    pub async fn await_event(&mut self) {
        self.buffer.clear();
        while !self.buffer.windows(5).any(|word| word == b"data:") {
            self.read_more().await;
        }
    }

    async fn send(&mut self, method: &str, path: &str, form: &str) {
        self.buffer.clear();
        write!(
            self.buffer,
            "{method} {path} HTTP/1.1\r\nhost: bench\r\ncookie: parlour={}\r\naccept-language: en-GB,en;q=0.9\r\n\
             hx-request: true\r\nhx-request-type: partial\r\ncontent-type: application/x-www-form-urlencoded\r\n\
             {}{}parlour-page: {}\r\ncontent-length: {}\r\n\r\n{form}",
            self.cookie,
            if self.takes_gzip { "accept-encoding: gzip, deflate, br\r\n" } else { "" },
            self.shows.as_ref().map_or(String::new(), |shows| format!("parlour-shows: {shows}\r\n")),
            self.page,
            form.len()
        )
        .unwrap();
        self.stream.write_all(&self.buffer).await.unwrap();
    }

    async fn read_reply(&mut self) {
        self.buffer.clear();
        let length = loop {
            self.read_more().await;
            let mut headers = [httparse::EMPTY_HEADER; 24];
            let mut reply = httparse::Response::new(&mut headers);
            if let httparse::Status::Complete(head) = reply.parse(&self.buffer).unwrap() {
                assert!(matches!(reply.code, Some(200 | 204)), "{}", String::from_utf8_lossy(&self.buffer));
                let length = reply.headers.iter().find(|header| header.name == "content-length");
                break head + length.map_or(0, |header| str::from_utf8(header.value).unwrap().parse().unwrap());
            }
        };
        while self.buffer.len() < length {
            self.read_more().await;
        }
    }

    async fn read_more(&mut self) {
        self.buffer.reserve(1024);
        assert!(self.stream.read_buf(&mut self.buffer).await.unwrap() > 0, "the server hung up");
    }
}
