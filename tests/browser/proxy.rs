//! The site behind nginx and Caddy, with the files from `docs/deploy`.

use std::{
    fs,
    io::{self, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::{
    SCRIPTED, Site,
    visitor::{Visitor, eventually},
};

/// With the folder that holds its configuration.
struct Proxy(Child, #[allow(dead_code, reason = "it is deleted when dropped")] TempDir);

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Proxy {
    /// Without TLS. `upstream` is where it passes on what is under `path`.
    async fn nginx(address: SocketAddr, path: &str, upstream: &str) -> Proxy {
        let documented = include_str!("../../docs/deploy/nginx.conf").rsplit("\n\nserver ").next().unwrap();
        let without_files = documented.lines().filter(|line| !line.contains("ssl_") && !line.contains("_log"));
        let server = Vec::from_iter(without_files).join("\n").replace("443 ssl http2", &address.to_string());
        let server = server.replace("location / ", &format!("location {path}/ ")).replace("127.0.0.1:8080", upstream);
        let whole =
            format!("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; server {server} }}");
        Proxy::start(address, &whole, Command::new("nginx").args(["-e", "stderr", "-p", ".", "-c", "file"])).await
    }

    async fn caddy(address: SocketAddr, upstream: &str) -> Proxy {
        let site = include_str!("../../docs/deploy/Caddyfile").replace("127.0.0.1:8080", upstream);
        let site = site.replace("games.example.org {", &format!("http://{address} {{\nbind {}", address.ip()));
        let mut command = Command::new("caddy");
        command.args(["run", "--adapter", "caddyfile", "--config", "file"]).stderr(Stdio::null());
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, ".")));
        Proxy::start(address, &format!("{{\nadmin off\n}}\n{site}"), &mut command).await
    }

    async fn start(address: SocketAddr, configuration: &str, command: &mut Command) -> Proxy {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("file"), configuration).unwrap();
        let proxy = Proxy(command.current_dir(&folder).spawn().unwrap(), folder);
        eventually(async || TcpStream::connect(address).ok()).await;
        proxy
    }
}

fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

/// A client library would tidy the path before sending it.
fn raw_answer(address: SocketAddr, path: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n").unwrap();
    io::read_to_string(stream).unwrap()
}

#[tokio::test]
#[ignore = "needs nginx and Caddy"]
async fn both_proxies_pass_on_moves_and_long_records_and_no_spelling_reaches_the_metrics() {
    for is_caddy in [false, true] {
        let address = free_address();
        let site = Site::with(&[&format!("--public-url=http://{address}"), "--trusted-proxy=127.0.0.1"]);
        let upstream = site.address.to_string();
        let _proxy =
            if is_caddy { Proxy::caddy(address, &upstream).await } else { Proxy::nginx(address, "", &upstream).await };
        for path in [
            "/metrics",
            "/metrics/",
            "/metrics.",
            "//metrics",
            "/metrics?",
            "/metrics%2E",
            "/metrics/..",
            "/%6detrics/..",
        ] {
            assert!(raw_answer(site.address, path).contains("parlour_streams"), "{path}");
            assert!(!raw_answer(address, path).contains("parlour_streams"), "{path}, Caddy: {is_caddy}");
        }
        let visitor = Visitor::at(address);
        let table = visitor.act("/tic-tac-toe", "seat2=me").await;
        let mut stream = visitor.listen(&table).await;
        assert_eq!(stream.next().await, Some(0));
        visitor.play(&table, "b2").await;
        assert_eq!(stream.next().await, Some(1));
        let longest_record = format!("record=1. e4 e5{}", "%20".repeat(2_000_000));
        assert_eq!(visitor.post("/import", &longest_record).await.status, 303, "Caddy: {is_caddy}");
    }
}

#[tokio::test]
#[ignore = "needs Chromium, chromedriver and nginx"]
async fn friends_play_under_a_path_whether_or_not_nginx_strips_it() {
    for strips in ["", "/"] {
        let address = free_address();
        let site = Site::with(&[&format!("--public-url=http://{address}/games"), "--trusted-proxy=127.0.0.1"]);
        let _nginx = Proxy::nginx(address, "/games", &format!("{}{strips}", site.address)).await;

        let host = SCRIPTED.open(&format!("http://{address}/games/")).await;
        host.click("#games [href*=gomoku]").await;
        host.sees("h1", "Gomoku").await;
        host.invite().await;
        let link = host.find("#invite-link").await.prop("value").await.unwrap().unwrap();
        let (guest, table) = (Visitor::at(address), link.strip_prefix(&format!("http://{address}")).unwrap());
        guest.act(&format!("{table}/join"), "").await;
        host.sees("#status", "has joined").await;
        host.play("h8").await;
        guest.play(table, "h9").await;
        host.sees("#status", "White stone on h9").await;
        let failed = "return performance.getEntriesByType('resource').filter(({ responseStatus }) => responseStatus >= 400).length";
        assert!(host.run(failed).await == 0 && guest.via(site.address).metric("streams").await == 1);
        assert_eq!(guest.get("/games/metrics").await.status, 404);
    }
}
