//! A bare HTTP/1.1 client, so that the load generator takes as little of the machine as it can.

use std::{io::Write, net::SocketAddr};

use parlour::{service::Token, table::TableId};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

/// One connection, with the cookie of one visitor.
pub struct Client {
    stream: TcpStream,
    buffer: Vec<u8>,
    cookie: String,
}

impl Client {
    pub async fn connect(address: SocketAddr) -> Client {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Client { stream, buffer: Vec::new(), cookie: Token::random().to_string() }
    }

    pub fn become_a_new_visitor(&mut self) {
        self.cookie = Token::random().to_string();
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
             content-length: {}\r\n\r\n{form}",
            self.cookie,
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
