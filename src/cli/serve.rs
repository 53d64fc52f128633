use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use super::work_args::{bytes, seconds};
use super::{Console, Destination, Exit};
use crate::runtime::{Error, Result};
use crate::server::{self, Limits};

pub(super) const ABOUT: &str = "Open a web page on which to draw a board and watch it tiled";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = "Examples:\n  polytile serve\n  polytile serve --port 0 --time-limit 600")]
pub(super) struct ServeArgs {
    /// Listen on this port, to this computer alone; 0 takes a free one
    #[arg(long, default_value_t = 8453)]
    port: u16,

    /// Use at most this many threads for a job [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    threads: Option<u32>,

    /// Stop a job after this long, undecided
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "120")]
    time_limit: Duration,

    /// Keep a job within this much memory
    #[arg(long, value_name = "SIZE", value_parser = bytes, default_value = "1G")]
    memory_limit: u64,

    /// Print only the page's address
    #[arg(short, long)]
    quiet: bool,
}

impl ServeArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).map_err(|error| {
            let port = self.port;
            match error.kind() {
                ErrorKind::AddrInUse => {
                    Error::input(format!("port {port} is in use; --port 0 takes a free one"))
                }
                _ => Error::from(error).within(format_args!("port {port}")),
            }
        })?;
        let address = listener.local_addr()?;
        Destination::Stdout.write(|out| Ok(writeln!(out, "http://{address}/")?))?;
        Console::new(self.quiet).say("Open that address in a browser. Ctrl-C stops the server.");
        let threads = self.threads.unwrap_or(0) as usize;
        server::serve(
            listener,
            Limits { time: self.time_limit, memory: self.memory_limit, threads },
        )?;
        Ok(Exit::DONE)
    }
}
