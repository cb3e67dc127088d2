//! `quadrat serve`: the browser app, for this computer alone.

mod http;
mod watches;

use std::io::{self, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use quadrat::{Budget, CancelToken};
use quadrat_commands::request::{self, Reply};
use quadrat_commands::{Exit, Failure, seconds};
use quadrat_core::{pick, say};

use self::http::{Refusal, Request};
use crate::terminal::note;

/// Each has a thread. A browser opens about six.
const MAX_CONNECTIONS: usize = 64;
const PROGRESS: &str = "/progress/";
const LOOK_FOR_HANG_UP: Duration = Duration::from_millis(25);

/// Start the browser app, on this computer alone
#[derive(clap::Parser)]
#[command(name = "serve", after_help = "Example:\n  quadrat serve --port 0")]
pub struct Args {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7823)]
    port: u16,
    /// Give up on a request after this long
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    time_limit: Duration,
}

pub fn run(args: &Args, as_json: bool) -> Result<Exit, Failure> {
    let cannot_listen = |error: io::Error| {
        let cause = if error.kind() == io::ErrorKind::AddrInUse {
            pick("it is already in use", "ela já está em uso").to_owned()
        } else {
            error.kind().to_string()
        };
        Failure::new(say!(
            "cannot listen on port {}: {cause}; give another with --port, or --port 0 for any free one",
            "não é possível usar a porta {}: {cause}; indique outra com --port, ou --port 0 para qualquer uma livre",
            args.port
        ))
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).map_err(cannot_listen)?;
    let port = listener.local_addr().map_err(cannot_listen)?.port();
    let address = format!("http://127.0.0.1:{port}/");
    // Nobody may be reading, and the server goes on.
    let _ = writeln!(
        io::stdout(),
        "{}",
        if as_json { serde_json::json!({"address": address}).to_string() } else { address }
    );
    note(pick(
        "Open that address in a browser. Ctrl-C stops the app.",
        "Abra esse endereço num navegador. Ctrl-C encerra o aplicativo.",
    ));
    let open = Arc::new(());
    let time_limit = args.time_limit;
    for mut stream in listener.incoming().flatten() {
        if Arc::strong_count(&open) > MAX_CONNECTIONS {
            let _ = http::respond(
                &mut stream,
                503,
                &Reply::refusal(&Failure::new("the app is busy: try again in a moment")),
                false,
            );
            continue;
        }
        let counted = open.clone();
        let _ = std::thread::Builder::new().spawn(move || {
            let request = Request::read(&mut stream);
            let is_head = request.as_ref().is_ok_and(|request| request.method == "HEAD");
            let (status, reply) = match request
                .and_then(|request| route(&request, &stream, port, time_limit))
            {
                Ok(reply) => (if reply.is_refusal { 400 } else { 200 }, reply),
                Err(Refusal(status, message)) => (status, Reply::refusal(&Failure::new(message))),
            };
            let _ = http::respond(&mut stream, status, &reply, is_head)
                .and_then(|()| stream.shutdown(Shutdown::Write));
            http::drain(&mut stream);
            drop(counted);
        });
    }
    Ok(Exit::Yes)
}

fn route(
    request: &Request,
    stream: &TcpStream,
    port: u16,
    time_limit: Duration,
) -> Result<Reply, Refusal> {
    // Another site can make a browser send requests here, but not under our name.
    let is_ours = |host: &str| {
        let name = host.strip_suffix(&format!(":{port}")).or((port == 80).then_some(host));
        name.is_some_and(|name| name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
    };
    let is_our_page = |origin: &str| origin.strip_prefix("http://").is_some_and(is_ours);
    if !request.host.as_deref().is_some_and(is_ours)
        || !request.origin.as_deref().is_none_or(is_our_page)
    {
        return Err(Refusal(403, "the app answers only its own pages, at 127.0.0.1 or localhost"));
    }
    match (request.method.as_str(), request.path.split('?').next().unwrap_or_default()) {
        ("POST", "/api") => answer_while_wanted(request, stream, time_limit),
        ("GET", path) if path.starts_with(PROGRESS) => {
            Ok(Reply::of("json", watches::progress_of(&path[PROGRESS.len()..]).into()))
        }
        ("GET" | "HEAD", path) => {
            let (extension, text) =
                quadrat_app::file(path).ok_or(Refusal(404, "there is no such page"))?;
            Ok(Reply::of(extension, text.into()))
        }
        _ => Err(Refusal(405, "the app takes GET or HEAD for its pages, and POST at /api")),
    }
}

/// The page cancels a stale search by closing its connection.
fn answer_while_wanted(
    request: &Request,
    stream: &TcpStream,
    time_limit: Duration,
) -> Result<Reply, Refusal> {
    let cancel = &CancelToken::new();
    let watch = watches::start(request.watch.as_deref());
    let limits = match Instant::now().checked_add(time_limit) {
        Some(deadline) => Budget::unlimited().with_deadline(deadline),
        None => Budget::unlimited(),
    };
    let (sender, replies) = mpsc::channel();
    std::thread::scope(|scope| {
        let search = std::thread::Builder::new().spawn_scoped(scope, move || {
            sender.send(request::answer_watched(&request.body, &limits, cancel, &watch)).is_ok()
        });
        let reply = loop {
            match replies.recv_timeout(LOOK_FOR_HANG_UP) {
                Err(RecvTimeoutError::Timeout) if http::has_hung_up(stream) => cancel.cancel(),
                Err(RecvTimeoutError::Timeout) => {}
                ended => break ended,
            }
        };
        let _ = search.map(std::thread::ScopedJoinHandle::join);
        reply.map_err(|_| Refusal(500, "the search failed, which is a fault in Quadrat"))
    })
}
