//! What loopback hides: a slow connection, and another site that frames this one.

use std::{net::SocketAddr, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy},
    net::{TcpListener, TcpStream},
};

use crate::{SCRIPTED, Site, browser::Browser};

pub async fn serve<F: Future + Send + 'static>(each: impl Fn(TcpStream) -> F + Send + 'static) -> u16
where
    F::Output: Send,
{
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((connection, _)) = listener.accept().await {
            tokio::spawn(each(connection));
        }
    });
    port
}

/// Holds back whatever the browser sends.
pub async fn slow_way_to(site: SocketAddr) -> u16 {
    serve(move |browser| async move {
        let (mut requests, mut to_browser) = browser.into_split();
        let (mut replies, mut to_site) = TcpStream::connect(site).await?.into_split();
        tokio::spawn(async move { copy(&mut replies, &mut to_browser).await });
        let mut buffer = vec![0; 65536];
        while let length @ 1.. = requests.read(&mut buffer).await? {
            tokio::time::sleep(Duration::from_millis(700)).await;
            to_site.write_all(&buffer[..length]).await?;
        }
        std::io::Result::Ok(())
    })
    .await
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn quick_clicks_on_a_slow_connection_all_count_and_a_double_click_acts_once() {
    let site = Site::start();
    let browser =
        SCRIPTED.open(&format!("http://{}:{}/three-in-a-row", crate::LAN_NAME, slow_way_to(site.address).await)).await;
    for (clicks, news) in [("b3 a2 b1 b2", "Red moved"), ("a2 b1 b1", "Player 1 wins!")] {
        click_all_at_once(&browser, &clicks.split(' ').map(|cell| format!("[value={cell}]")).collect::<Vec<_>>()).await;
        browser.sees("#status", news).await;
    }
    assert_eq!(browser.text(".refusal").await, "");
    assert_eq!(site.state(&browser.table().await).await["seq"], 3);

    browser.go(&format!("{}?move=0", browser.client.current_url().await.unwrap())).await;
    click_all_at_once(&browser, &["#next"; 3].map(String::from)).await;
    browser.sees("#status", "Move 3 of 3").await;
}

/// One script makes every click before any reply can arrive.
pub async fn click_all_at_once(browser: &Browser, selectors: &[String]) {
    let script = "for (const selector of arguments[0]) document.querySelector(selector).click()";
    browser.client.execute(script, vec![selectors.into()]).await.unwrap();
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_embed_plays_in_another_sites_small_frame() {
    let site = Site::start();
    let frame = |path| format!("<iframe src='{}' width=300 height=300></iframe>", site.url(path));
    let paths =
        ["/tic-tac-toe?embed=1&seat2=me", "/jewels?embed=1&mode=timed", "/chinese-checkers?embed=1&players=6", "/"];
    let page = paths.map(frame).concat();
    let reply = format!(
        "HTTP/1.1 200 OK\r\ncontent-type: text/html\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{page}",
        page.len()
    );
    let other_site = serve(move |mut connection| {
        let reply = reply.clone();
        async move { connection.read(&mut [0; 4096]).await.and(connection.write_all(reply.as_bytes()).await) }
    });
    let browser = SCRIPTED.open(&format!("http://localhost:{}/", other_site.await)).await;
    for index in 0..3 {
        browser.client.enter_frame(index).await.unwrap();
        let size = browser.run("const page = document.documentElement; return [page.scrollWidth, page.scrollHeight]");
        assert_eq!(size.await, serde_json::json!([300, 300]));
        browser.client.enter_parent_frame().await.unwrap();
    }
    browser.client.enter_frame(3).await.unwrap();
    assert_eq!(browser.text("#status").await, "", "only embeds may be framed");

    browser.client.enter_parent_frame().await.unwrap();
    browser.client.enter_frame(0).await.unwrap();
    browser.play("a1 b1 a2 b2 a3").await;
    browser.sees("#result", "Player 1 wins!").await;
    browser.click("#undo").await;
    browser.sees("#status", "gone back").await;
    browser.click("#new").await;
    browser.sees("#status", "Choose an empty cell").await;
    browser.play("b2").await;
    browser.client.refresh().await.unwrap();
    browser.client.enter_frame(0).await.unwrap();
    browser.sees("#status", "X marked b2").await;
    browser.go(&site.url(&browser.find("a.button").await.attr("href").await.unwrap().unwrap())).await;
    browser.play("c3").await;
    browser.sees("#status", "O marked c3").await;
}
