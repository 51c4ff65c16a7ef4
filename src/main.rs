use std::{
    error::Error,
    io::{self, IsTerminal},
    process::ExitCode,
};

use futures_util::FutureExt;

use parlour::{
    app::{self, Supplies},
    commands,
    config::{Command, Config},
    web::{Qr, Reach},
};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

/// A click makes many small allocations, some of which the store's thread frees.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[actix_web::main]
async fn main() -> ExitCode {
    let config = Config::of_this_process();
    let wanted = Targets::new().with_target("parlour", config.serving.log).with_default(Level::WARN);
    let json_lines = tracing_subscriber::fmt::layer().json().flatten_event(true).with_writer(io::stderr);
    tracing_subscriber::registry().with(json_lines).with(wanted).init();
    let done = match &config.command {
        Some(command) => run(&config, command).await,
        None => serve(&config).await,
    };
    done.map_or_else(
        |error| {
            eprintln!("parlour: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// A command that is stopped is dropped, which lets it remove what it has half written.
async fn run(config: &Config, command: &Command) -> Result<(), Box<dyn Error>> {
    let stop = stop_signal()?;
    tokio::select! {
        done = commands::run(config, command) => done,
        () = stop => Err("stopped before the end; nothing was changed".into()),
    }
}

async fn serve(config: &Config) -> Result<(), Box<dyn Error>> {
    // Each stream is an open file, and the usual soft limit is only 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let stop = stop_signal()?.shared();
    // Starting may wait for another server's migration, and that must not outlast a request to stop.
    let started = tokio::select! {
        started = app::start(config, Supplies::default(), stop.clone()) => started?,
        () = stop => return Ok(()),
    };
    let address = started.reach.origin(None) + started.reach.path();
    println!("Parlour is open at {address}");
    match started.reach {
        Reach::ThisComputer(address) => {
            println!("Only this computer can reach it. For your network, add --listen 0.0.0.0:{}", address.port());
        }
        Reach::ThisNetwork(_) => println!("That address works on this network only."),
        Reach::Public(_) => println!("It listens on http://{}", started.address),
    }
    println!("The games are kept in {}", started.location);
    if config.serving.listen.ip().is_unspecified() && io::stdout().is_terminal() {
        print!("{}", Qr::of(&address).map(|code| code.for_terminal()).unwrap_or_default());
    }
    Ok(started.server.await?)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    const FILE_TOO_LARGE: i32 = 25;
    // Once this signal is caught, a write past a file-size limit fails instead of killing the server.
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
