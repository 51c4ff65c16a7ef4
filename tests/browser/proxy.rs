//! The site under a path, behind nginx with the file from `docs/deploy`.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    process::{Child, Command},
};

use crate::{
    SCRIPTED, Site,
    visitor::{Visitor, eventually},
};

struct Nginx(Child);

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[tokio::test]
#[ignore = "needs Chromium, chromedriver and nginx"]
async fn friends_play_under_a_path_whether_or_not_nginx_strips_it() {
    for strips in ["", "/"] {
        let (folder, address) =
            (tempfile::TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
        let site = Site::with(&[&format!("--public-url=http://{address}/games"), "--trusted-proxy=127.0.0.1"]);
        let documented = include_str!("../../docs/deploy/nginx.conf").rsplit("\n\nserver ").next().unwrap();
        let without_files = documented.lines().filter(|line| !line.contains("ssl_") && !line.contains("_log"));
        let server = Vec::from_iter(without_files).join("\n").replace("443 ssl http2", &address.to_string());
        let server = server.replace("location / ", "location /games/ ");
        let server = server.replace("127.0.0.1:8080", &format!("{}{strips}", site.address));
        let file = folder.path().join("nginx.conf");
        fs::write(
            &file,
            format!("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; server {server} }}"),
        )
        .unwrap();
        let _nginx = Nginx(
            Command::new("nginx").args(["-e", "stderr", "-p"]).arg(folder.path()).arg("-c").arg(file).spawn().unwrap(),
        );
        eventually(async || TcpStream::connect(address).ok()).await;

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
        assert!(host.run(failed).await == 0 && guest.get("/games/metrics").await.text.contains("streams 1\n"));
    }
}
