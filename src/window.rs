//! What the program says to whoever has started it, and opening their browser.

use std::{
    error::Error,
    io::{self, IsTerminal},
    thread::{self, JoinHandle},
};

use crate::{
    app::{Started, Supplies, open_parlour},
    commands::check_health,
    config::Config,
    service::{Owner, ServiceError},
    store,
    web::{Extent, Qr, Reach, owner_link},
};

pub fn say_where(config: &Config, started: &Started) {
    let reach = &started.reach;
    println!("Parlour is open at {}", reach.address());
    match reach.extent() {
        Extent::ThisComputer(_) if reach.listens_everywhere() => {
            println!("Only this computer can reach it, because it is on no network.");
        }
        Extent::ThisComputer(address) => {
            println!("Only this computer can reach it. For your network, add --listen 0.0.0.0:{}", address.port());
        }
        Extent::ThisNetwork(_) => println!("That address works on this network only."),
        Extent::Public(_) => println!("It listens on http://{}", started.address),
    }
    println!("The games are kept in {}", started.location);
    // The older windows of Windows would show the codes for black and white as text.
    let can_draw = cfg!(unix) && io::stdout().is_terminal();
    if config.serving.open {
        println!("Leave this window open while people play. Closing it stops Parlour.");
    } else if reach.listens_everywhere() && can_draw {
        print!("{}", Qr::of(&reach.address()).map(|code| code.for_terminal()).unwrap_or_default());
    }
}

/// It has a thread of its own, because a browser that runs in the terminal is waited for.
pub async fn open_owners_page(owner: &Owner, reach: &Reach) -> Result<JoinHandle<()>, ServiceError> {
    let link = owner_link(&reach.own_address(), owner.make_link().await?);
    Ok(thread::spawn(move || match webbrowser::open(&link) {
        Ok(()) => println!("The owner's page opens in your browser."),
        Err(_) => println!("No browser could be opened. The owner's page is at this private link:\n{link}"),
    }))
}

/// Whether the port is taken by a server on this very database.
pub fn is_running_already(config: &Config) -> bool {
    check_health(config.serving.listen).is_ok() && store::is_in_use(config.database.as_ref())
}

/// Someone who double-clicks again has most likely lost the owner's page, so they get it back.
pub async fn answer_second_start(config: &Config) -> Result<(), Box<dyn Error>> {
    // Opening the database of an older server would migrate it under that one's feet.
    if store::outdated_format(config.database.as_ref()).is_some() {
        return Err("an older version is running already, in another window. Close that one first.".into());
    }
    if !config.serving.open {
        return Err(
            format!("cannot listen on {}, because Parlour is running there already", config.serving.listen).into()
        );
    }
    println!("Parlour is running already, in another window. You can close this one.");
    let (parlour, _) = open_parlour(config, Supplies::default()).await?;
    let reach = Reach::new(config.serving.listen, config.serving.public_url.clone());
    let _ = open_owners_page(&parlour.owner, &reach).await?.join();
    Ok(())
}
