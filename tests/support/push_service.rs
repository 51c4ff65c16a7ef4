//! A push service on loopback, and the browser behind it, which has the keys of RFC 8291's example.

use std::{
    collections::{BTreeMap, VecDeque},
    net::SocketAddr,
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};
use web_push_native::p256::SecretKey;

use crate::visitor::eventually;

pub const P256DH: &str = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
pub const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";
const PRIVATE_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";

#[derive(Clone)]
pub struct PushService {
    address: SocketAddr,
    received: Arc<Mutex<Vec<Push>>>,
    /// What follows "HTTP/1.1" in the next answers. `None` never answers. After these, it is 201.
    answers: Arc<Mutex<VecDeque<Option<String>>>>,
}

#[derive(Clone, Debug)]
pub struct Push {
    pub path: String,
    pub headers: BTreeMap<String, String>,
    pub message: Value,
}

pub fn decoded(text: &str) -> Vec<u8> {
    BASE64.decode(text).unwrap()
}

pub fn decrypted(body: Vec<u8>) -> String {
    let key = SecretKey::from_slice(&decoded(PRIVATE_KEY)).unwrap();
    let auth: [u8; 16] = decoded(AUTH).try_into().unwrap();
    String::from_utf8(web_push_native::decrypt(body, &key, &auth.into()).unwrap()).unwrap()
}

impl PushService {
    pub async fn start() -> PushService {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let service =
            PushService { address: listener.local_addr().unwrap(), received: Arc::default(), answers: Arc::default() };
        let serving = service.clone();
        tokio::spawn(async move {
            while let Ok((connection, _)) = listener.accept().await {
                tokio::spawn(serving.clone().serve(connection));
            }
        });
        service
    }

    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn flag(&self) -> String {
        format!("--push-origins={}", self.origin())
    }

    /// The fields of a subscription at `/name`.
    pub fn subscription(&self, name: &str) -> String {
        format!("endpoint={}/{name}&p256dh={P256DH}&auth={AUTH}", self.origin())
    }

    pub fn answer_next(&self, answer: Option<&str>) {
        self.answers.lock().push_back(answer.map(str::to_owned));
    }

    pub fn received(&self) -> Vec<Push> {
        self.received.lock().clone()
    }

    /// Waits for the push with this number, from 1.
    pub async fn push(&self, number: usize) -> Push {
        eventually(async || self.received().get(number - 1).cloned()).await
    }

    async fn serve(self, mut connection: TcpStream) {
        let mut bytes = Vec::new();
        let push = loop {
            if connection.read_buf(&mut bytes).await.unwrap_or(0) == 0 {
                return;
            }
            if let Some(push) = whole_push(&bytes) {
                break push;
            }
        };
        let answer = self.answers.lock().pop_front().unwrap_or(Some("201 Created".to_owned()));
        self.received.lock().push(push);
        let Some(answer) = answer else { return std::future::pending().await };
        let answer = format!("HTTP/1.1 {answer}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n");
        let _ = connection.write_all(answer.as_bytes()).await;
    }
}

fn whole_push(bytes: &[u8]) -> Option<Push> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut request = httparse::Request::new(&mut headers);
    let httparse::Status::Complete(start) = request.parse(bytes).unwrap() else { return None };
    let text =
        |header: &httparse::Header| (header.name.to_lowercase(), String::from_utf8_lossy(header.value).into_owned());
    let headers: BTreeMap<String, String> = request.headers.iter().map(text).collect();
    let body = bytes.get(start..start + headers["content-length"].parse::<usize>().unwrap())?;
    let message = decrypted(body.to_vec()).replace(['\u{2068}', '\u{2069}'], "");
    Some(Push { path: request.path?.to_owned(), headers, message: serde_json::from_str(&message).unwrap() })
}
