//! A real browser behind WebDriver.

use std::{
    cell::RefCell,
    env,
    net::TcpListener,
    process::{Child, Command, Stdio},
};

use fantoccini::{
    Client, ClientBuilder, Locator,
    actions::{InputSource, KeyAction, KeyActions},
    elements::Element,
    key::Key,
};
use hyper_util::client::legacy::connect::HttpConnector;
use scraper::{Html, Selector};
use serde_json::{Value, json};

use crate::visitor::eventually;

/// Chromium maps this to 127.0.0.1, and so treats the site as it would on a home network.
pub const LAN_NAME: &str = "parlour.test";

const DOUBLE_TAP: std::time::Duration = std::time::Duration::from_millis(500);
const MOST_TAB_STOPS: usize = 100;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub engine: Engine,
    pub no_script: bool,
    /// 360 px wide, with touch.
    pub phone: bool,
    pub dark: bool,
    pub language: Option<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Engine {
    #[default]
    Chromium,
    Firefox,
    WebKit,
}

pub struct Browser {
    pub client: Client,
    driver: Child,
    port: u16,
    session: String,
    last_cell: RefCell<String>,
}

/// The selector of a cell on which a move can begin.
pub fn playable(cell: &str) -> String {
    format!(".playable[value={cell}], .hinted[value={cell}], .open ~ .cells :not([data-taken])[value={cell}]")
}

impl Options {
    fn chromium(self) -> Value {
        let mut arguments = Vec::from(
            [
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--no-proxy-server",
                "--window-size=1280,900",
            ]
            .map(String::from),
        );
        arguments.push(format!("--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"));
        arguments.push(format!("--blink-settings=preferredColorScheme={}", u8::from(!self.dark)));
        // Chromium refuses to run its sandbox as root.
        let is_root = Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n");
        arguments.extend(is_root.then(|| "--no-sandbox".into()));
        let mut options = json!({ "args": arguments, "prefs": {
            "intl.accept_languages": self.language.unwrap_or("en"),
            "profile.cookie_controls_mode": 1,
            "profile.managed_default_content_settings.javascript": if self.no_script { 2 } else { 1 },
        }});
        if self.phone {
            options["mobileEmulation"] = json!({ "deviceMetrics": { "width": 360, "height": 640, "touch": true } });
        }
        json!({ "goog:chromeOptions": options })
    }

    pub async fn open(self, url: &str) -> Browser {
        let (program, capabilities) = match self.engine {
            Engine::Chromium => ("chromedriver", self.chromium()),
            Engine::Firefox => ("geckodriver", json!({ "moz:firefoxOptions": { "args": ["-headless"] } })),
            Engine::WebKit => ("WebKitWebDriver", json!({})),
        };
        assert!(self.engine != Engine::WebKit || env::var_os("DISPLAY").is_some(), "WebKit needs xvfb-run");
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let driver =
            Command::new(program).arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let driver = driver.unwrap_or_else(|error| panic!("{program}: {error}"));
        eventually(async || std::net::TcpStream::connect(("127.0.0.1", port)).ok()).await;
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let client = builder.connect(&format!("http://127.0.0.1:{port}")).await.unwrap();
        let browser = Browser {
            session: client.session_id().await.unwrap().unwrap(),
            client,
            driver,
            port,
            last_cell: RefCell::default(),
        };
        browser.go(url).await;
        browser
    }
}

impl Browser {
    pub async fn go(&self, url: &str) {
        self.client.goto(url).await.unwrap();
    }

    pub async fn find(&self, selector: &str) -> Element {
        eventually(async || self.client.find(Locator::Css(selector)).await.ok()).await
    }

    /// Tries until the element is there and takes the click.
    pub async fn click(&self, selector: &str) {
        eprintln!("clicking {selector}");
        // The page takes a quick second press on the same spot for the rest of a double tap.
        let cell = selector.rsplit("value=").next().unwrap_or_default();
        if self.last_cell.replace(cell.to_owned()) == cell || !selector.starts_with('.') {
            tokio::time::sleep(DOUBLE_TAP).await;
        }
        eventually(async || self.client.find(Locator::Css(selector)).await.ok()?.click().await.ok()).await;
    }

    /// From a table's page to a game that waits for a friend.
    pub async fn invite(&self) {
        for control in ["#new", "[name=who][value=friend]", "#start"] {
            self.click(control).await;
        }
        self.find("#invitation").await;
    }

    /// Clicks a move's cells, each once the page offers it.
    pub async fn play(&self, moves: &str) {
        for written in moves.split_whitespace() {
            let (from, to) = written.split_once('-').unzip();
            self.click(&playable(from.unwrap_or(written))).await;
            if let Some(to) = to {
                self.click(&format!(".reachable[value={to}]")).await;
            }
            let pending = if to.is_some() { ".reachable".to_owned() } else { playable(written) };
            self.find(&format!("#board:not(:has({pending}))")).await;
        }
    }

    /// Reads from the page's source, which works with JavaScript off and never goes stale.
    pub async fn text(&self, selector: &str) -> String {
        let page = Html::parse_document(&self.client.source().await.unwrap_or_default());
        let found =
            page.select(&Selector::parse(selector).unwrap()).flat_map(|element| element.text()).collect::<String>();
        found.replace(['\u{2068}', '\u{2069}'], "").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub async fn sees(&self, selector: &str, words: &str) {
        eprintln!("waiting for {words:?} in {selector}");
        eventually(async || self.text(selector).await.contains(words).then_some(())).await;
    }

    pub async fn run(&self, script: &str) -> Value {
        self.client.execute(script, Vec::new()).await.unwrap()
    }

    /// A command of Chromium's DevTools protocol.
    pub async fn command(&self, name: &str, parameters: Value) {
        let address = format!("http://127.0.0.1:{}/session/{}/goog/cdp/execute", self.port, self.session);
        let request = reqwest::Client::builder().no_proxy().build().unwrap().post(address);
        request.json(&json!({ "cmd": name, "params": parameters })).send().await.unwrap().error_for_status().unwrap();
    }

    pub async fn value(&self, selector: &str) -> String {
        self.find(selector).await.prop("value").await.unwrap().unwrap()
    }

    pub async fn press(&self, keys: &str) {
        for key in keys.chars() {
            self.client.active_element().await.unwrap().send_keys(&key.to_string()).await.unwrap();
        }
    }

    /// Presses a key wherever the focus is. Unlike `press`, it never gives the focus to anything.
    async fn strike(&self, key: Key) {
        let value = key.into();
        let stroke = KeyActions::new("keys".into()).then(KeyAction::Down { value }).then(KeyAction::Up { value });
        self.client.perform_actions(stroke).await.unwrap();
    }

    /// Presses Tab until the element has the focus.
    pub async fn tab_to(&self, selector: &str) {
        eprintln!("tabbing to {selector}");
        self.find(selector).await;
        for _ in 0..MOST_TAB_STOPS {
            if self.client.find(Locator::Css(&format!("{selector}:focus"))).await.is_ok() {
                return;
            }
            self.strike(Key::Tab).await;
        }
        panic!("Tab never reaches {selector}");
    }

    /// Does by keyboard what `click` does.
    pub async fn enter(&self, selector: &str) {
        tokio::time::sleep(DOUBLE_TAP).await;
        self.tab_to(selector).await;
        self.strike(Key::Enter).await;
    }

    /// The path of the table in the address bar.
    pub async fn table(&self) -> String {
        let path = async || Some(self.client.current_url().await.ok()?.path().to_owned());
        eventually(async || path().await.filter(|path| path.starts_with("/t/"))).await
    }
}

/// Ends the session by hand, because a failed test cannot await and must leave no browser behind.
impl Drop for Browser {
    fn drop(&mut self) {
        use std::io::{Read, Write};
        if let Ok(mut driver) = std::net::TcpStream::connect(("127.0.0.1", self.port)) {
            let _ =
                write!(driver, "DELETE /session/{} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\r\n", self.session, self.port);
            let _ = driver.set_read_timeout(Some(std::time::Duration::from_secs(10)));
            let _ = driver.read(&mut [0; 64]);
        }
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
