use std::{error::Error, io, process::ExitCode};

use futures_util::FutureExt;

use parlour::{
    app::{self, StartError, Supplies},
    commands,
    config::{Command, Config},
    window,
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
        started = app::start(config, Supplies::default(), stop.clone()) => started,
        () = stop => return Ok(()),
    };
    if matches!(started, Err(StartError::PortInUse(_))) && window::is_running_already(config) {
        return window::answer_second_start(config).await;
    }
    let started = started?;
    window::say_where(config, &started);
    // The site is worth serving even while the disk is full, and no link can be stored.
    if config.serving.open
        && let Err(error) = window::open_owners_page(&started.owner, &started.reach).await
    {
        println!("The owner's page cannot be opened: {error}");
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

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut closing_of_the_window = ctrl_close()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = closing_of_the_window.recv() => {}
        }
    })
}
