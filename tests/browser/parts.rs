//! A page that is built from parts equals the page that is loaded afresh, whatever is lost on the way.

use parlour::{games, rules::Random};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    SCRIPTED, Site,
    browser::Browser,
    visitor::{Visitor, eventually},
};

const STEPS: usize = 30;

/// Makes the link unreliable as the test says in `window.mishap`, and counts what comes in parts.
const MISHAPS: &str = "const realFetch = fetch, RealSource = EventSource;
    Object.assign(window, { mishap: '', partsSeen: 0, pushesKept: [] });
    const takes = (name) => mishap === name && !(mishap = '');
    window.fetch = async (address, request) => {
        const response = await realFetch(address, request);
        if (request?.method !== 'POST') return response;
        if (takes('lost answer')) throw new TypeError('lost');
        if (takes('late answer')) await new Promise((release) => window.release = release);
        return response;
    };
    window.EventSource = class extends RealSource {
        addEventListener(name, listener) {
            super.addEventListener(name, (event) => {
                if (name === 'drawn' && takes('lost push')) return;
                if (name === 'drawn' && takes('late push')) return pushesKept.push(() => listener(event));
                listener(event);
                if (name === 'drawn') pushesKept.splice(0).forEach((deliver) => deliver());
            });
        }
    };
    document.addEventListener('htmx:before:swap', ({ detail }) => partsSeen += detail.ctx.text.includes('<!--sum'))";

/// Gives `null` if the page equals one that is loaded afresh, and else both. What is animated depends on the `seq`
/// that was seen before, so each recent one is tried. Left out are what only scripts add, what only a page without
/// them needs, and a refusal, which only the refused click is told.
const DIFFERENCE: &str = "const done = arguments[0];
    const isRefused = document.querySelector('#status .refusal');
    const text = (page) => {
        const table = page.getElementById('table').cloneNode(true);
        table.querySelectorAll('noscript, [name=seq], #kept, #to-next').forEach((unscripted) => unscripted.remove());
        // A marble that is on its way keeps its hops until the next of its colour moves.
        table.querySelectorAll('.hop, .slide').forEach((hop) => hop.replaceWith(...hop.childNodes));
        if (isRefused) table.querySelector('#status').remove();
        const write = (node) => node.nodeType === Node.TEXT_NODE ? node.data.replace(/\\s/g, '')
            : node.nodeType !== Node.ELEMENT_NODE ? ''
            : `<${node.namespaceURI.slice(-4)} ${node.localName} ${[...node.attributes]
                .filter(({ name, value }) => value && !/^(data-(part|sound|htmx.*)|tabindex|autofocus|aria-description)$/.test(name))
                .map(({ name, value }) => `${name}=${value}`).sort()}>${[...node.childNodes].map(write).join('')}</>`;
        return write(table);
    };
    (async () => {
        const { poll, seq } = document.getElementById('live').dataset;
        let afresh;
        for (let seen = Math.max(seq - 8, 0); seen <= seq; seen++) {
            const html = await (await fetch(`${poll}?seq=${seen}`)).text();
            afresh = text(new DOMParser().parseFromString(html, 'text/html'));
            if (afresh === text(document)) return null;
        }
        return [text(document), afresh];
    })().then(done)";

struct Players {
    browser: Browser,
    /// The browser's own visitor, on another device.
    twin: Visitor,
    /// In a game for one, the twin.
    friend: Visitor,
    table: String,
}

impl Players {
    async fn of(site: &Site, slug: &str, is_for_one: bool) -> Players {
        let cookie = format!("parlour={}", "7".repeat(32));
        let twin = Visitor::at(site.address).sending("cookie", &cookie);
        let browser = SCRIPTED.open(&site.url("/import")).await;
        browser.run(&format!("document.cookie = '{cookie}'")).await;
        let setup = if is_for_one { "gems=power&seed=3" } else { "seat2=friend&name=Ann" };
        let table = twin.htmx().post(&format!("/{slug}"), setup).await.header("hx-push-url").to_owned();
        let friend = if is_for_one { twin.clone() } else { Visitor::at(site.address) };
        if !is_for_one {
            friend.htmx().post(&format!("{table}/join"), "name=Bea").await;
        }
        browser.go(&site.url(&table)).await;
        browser.run(MISHAPS).await;
        // A tab that is hidden and shown again opens a new stream, which is then the unreliable one.
        let reconnect = "for (const value of [true, false]) {
            Object.defineProperty(document, 'hidden', { value, configurable: true });
            document.dispatchEvent(new Event('visibilitychange'));
        }";
        browser.run(reconnect).await;
        Players { browser, twin, friend, table }
    }

    async fn arrange(&self, mishap: &str) {
        self.browser.client.execute("mishap ||= arguments[0]", vec![json!(mishap)]).await.unwrap();
    }

    async fn click(&self, written: &str) {
        // A click on the same cell again, after a quick undo, would be taken for a double tap.
        let script = "for (const cell of arguments[0].match(/[a-t]\\d+/g))
            document.getElementById('board').requestSubmit(document.querySelector(`[value=${cell}]`))";
        self.browser.client.execute(script, vec![json!(written)]).await.unwrap();
    }

    /// One move or one undo, by whoever can make it.
    async fn act(&self, mishap: &str, random: &mut Random) {
        let state = &self.twin.state(&self.table).await;
        self.arrange(mishap).await;
        let Players { twin, friend, table, .. } = self;
        let post = async |visitor: &Visitor, rest: &str, form: &str| {
            visitor.htmx().post(&format!("{table}{rest}"), form).await
        };
        let Some(legal) = state["legal"].as_array().unwrap().choose(random).filter(|_| random.random_ratio(5, 6))
        else {
            post(twin, "/undo", "ask=1").await;
            post(friend, "/agree", "").await;
            return;
        };
        let written = legal.as_str().unwrap();
        if state["turn"] == 2 {
            post(friend, "", &format!("move={written}")).await;
        } else if random.random_ratio(1, 4) {
            post(twin, "", &format!("move={written}")).await;
        } else {
            self.settle().await;
            self.arrange(mishap).await;
            self.click(written).await;
            self.move_is_stored(state).await;
        }
    }

    async fn move_is_stored(&self, before: &Value) {
        let is_stored = async || {
            let now = self.twin.state(&self.table).await;
            // The first of a move's two clicks may be the one whose answer is late.
            if now["seq"] == before["seq"] {
                self.browser.run("window.release?.()").await;
            }
            (now["seq"] != before["seq"]).then_some(())
        };
        eventually(is_stored).await;
    }

    /// Ends every mishap, and lets the page ask as it would at its next check.
    async fn settle(&self) {
        let seq = self.twin.state(&self.table).await["seq"].to_string();
        let script = "mishap = ''; window.release?.(); pushesKept.splice(0).forEach((deliver) => deliver());
            if (document.querySelector('[aria-busy]')) return null;
            const shown = document.getElementById('live').dataset.seq;
            if (shown !== arguments[0]) dispatchEvent(new Event('online'));
            return shown";
        let shown = async || self.browser.client.execute(script, vec![json!(seq)]).await.unwrap();
        eventually(async || (shown().await == seq).then_some(())).await;
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn in_every_game_the_page_built_from_parts_equals_the_page_loaded_afresh() {
    let site = Site::start();
    for (seed, game_type) in (0..).zip(&games::ALL) {
        let about = game_type.about;
        let random = &mut Random::seed_from_u64(seed);
        let players = Players::of(&site, about.slug, about.most_seats == 1).await;
        for step in 0..STEPS {
            let mishap = *["", "", "lost push", "late push", "late answer", "lost answer"].choose(random).unwrap();
            eprintln!("waiting at {}, step {step}, with {mishap:?}", about.slug);
            // What follows a mishap at once crosses it, or builds on what never came.
            players.act(mishap, random).await;
            for _ in 0..random.random_range(0..=2) {
                players.act("", random).await;
            }
            players.settle().await;
            let difference = players.browser.client.execute_async(DIFFERENCE, Vec::new()).await.unwrap();
            assert_eq!(difference[0], difference[1],);
        }
        assert!(players.browser.run("return partsSeen").await.as_u64().unwrap() > 5, "{}", about.slug);
    }
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn an_error_in_the_status_line_goes_with_the_next_answer() {
    let site = Site::start();
    let browser = SCRIPTED.open(&site.url("/tic-tac-toe?seat2=me")).await;
    browser.play("b2").await;
    let renaming = format!("{}/name", browser.table().await);
    let post = "htmx.ajax('POST', arguments[0], { source: '#play', values: { name1: arguments[1] } })";
    for (address, name, shows) in [
        (&*renaming, "Ann", "#table:not(:has(.refusal))"),
        ("/nowhere", "", ".refusal"),
        (&renaming, "Anna", "#table:not(:has(.refusal))"),
    ] {
        browser.client.execute(post, vec![json!(address), json!(name)]).await.unwrap();
        browser.sees("#seats", name).await;
        browser.find(shows).await;
    }
}
