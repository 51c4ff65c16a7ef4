use std::{error::Error, io, process::ExitCode};

use parlour::{app, commands, config::Config, service::system_clock, web::Reach};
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
        Some(command) => commands::run(&config, command).await,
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

async fn serve(config: &Config) -> Result<(), Box<dyn Error>> {
    // Each stream is an open file, and the usual soft limit is only 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let started = app::start(config, system_clock(), stop_signal()?).await?;
    println!("Parlour is open at {}", started.reach.origin(None));
    match started.reach {
        Reach::ThisComputer(address) => {
            println!("Only this computer can reach it. For your network, add --listen 0.0.0.0:{}", address.port());
        }
        Reach::ThisNetwork(_) => println!("That address works on this network only."),
        Reach::Public(_) => println!("It listens on http://{}", started.address),
    }
    println!("The games are kept in {}", started.location);
    Ok(started.server.await?)
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    const FILE_TOO_LARGE: i32 = 25;
    // Once this signal is caught, a write past a file-size limit fails instead of killing the server.
    drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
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
