//! As much HTTP as one page needs: one request on each connection, within limits of size and time.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use quadrat_commands::request::Reply;

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 1 << 20;
/// What a header cannot hold as it is, besides all that is not ASCII. A browser joins headers with commas.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b',');
/// For a whole request to arrive, and for each part of the reply to be taken.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Request {
    pub method: String,
    pub path: String,
    pub host: Option<String>,
    pub origin: Option<String>,
    /// The name under which the request's progress can be asked for.
    pub watch: Option<String>,
    pub body: Vec<u8>,
}

/// A status, and its cause in words.
pub struct Refusal(pub u16, pub &'static str);

const MALFORMED: Refusal = Refusal(400, "the request is not valid HTTP");

impl Request {
    pub fn read(stream: &mut TcpStream) -> Result<Self, Refusal> {
        let deadline = Instant::now() + PATIENCE;
        let mut bytes = Vec::new();
        let (mut request, body) = loop {
            read_more(stream, &mut bytes, deadline)?;
            if let Some(parsed) = Self::parse(&bytes)? {
                break parsed;
            }
            if bytes.len() > MAX_HEAD_BYTES {
                return Err(Refusal(431, "the request's headers are larger than 16 kB"));
            }
        };
        while bytes.len() < body.end {
            read_more(stream, &mut bytes, deadline)?;
        }
        request.body = bytes[body].to_vec();
        Ok(request)
    }

    /// The request and the place of its body, once its head is whole.
    fn parse(bytes: &[u8]) -> Result<Option<(Self, std::ops::Range<usize>)>, Refusal> {
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut head = httparse::Request::new(&mut headers);
        let httparse::Status::Complete(start) = head.parse(bytes).map_err(|_| MALFORMED)? else {
            return Ok(None);
        };
        let header = |name: &str| {
            let mut values =
                head.headers.iter().filter(|header| header.name.eq_ignore_ascii_case(name));
            let first =
                values.next().map(|header| String::from_utf8_lossy(header.value).into_owned());
            if values.next().is_some() { Err(MALFORMED) } else { Ok(first) }
        };
        if header("transfer-encoding")?.is_some() {
            return Err(Refusal(411, "the request must state its length"));
        }
        let length = header("content-length")?
            .map_or(Ok(0), |length| length.parse::<usize>())
            .map_err(|_| MALFORMED)?;
        if length > MAX_BODY_BYTES {
            return Err(Refusal(413, "the input is larger than 1 MB: use the command line for it"));
        }
        let [method, path] =
            [head.method, head.path].map(|part| part.unwrap_or_default().to_owned());
        Ok(Some((
            Self {
                method,
                path,
                host: header("host")?,
                origin: header("origin")?,
                watch: header("quadrat-watch")?,
                body: Vec::new(),
            },
            start..start + length,
        )))
    }
}

fn read_more(
    stream: &mut TcpStream,
    bytes: &mut Vec<u8>,
    deadline: Instant,
) -> Result<(), Refusal> {
    let mut buffer = [0; 1 << 14];
    let patience = deadline.saturating_duration_since(Instant::now());
    match stream.set_read_timeout(Some(patience)).and_then(|()| stream.read(&mut buffer)) {
        Ok(0) => Err(MALFORMED),
        Ok(length) => {
            bytes.extend_from_slice(&buffer[..length]);
            Ok(())
        }
        Err(_) => Err(Refusal(408, "the request took too long to arrive")),
    }
}

/// The answer to HEAD is that to GET, without its body.
pub fn respond(
    stream: &mut TcpStream,
    status: u16,
    reply: &Reply,
    is_head: bool,
) -> io::Result<()> {
    let notes: String = (reply.notes.iter())
        .map(|note| format!("Quadrat-Note: {}\r\n", utf8_percent_encode(note, ESCAPED)))
        .collect();
    let head = format!(
        "HTTP/1.1 {status} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: close\r\nCache-Control: no-cache\r\n\
         Quadrat-Exit: {}\r\n{notes}\
         X-Content-Type-Options: nosniff\r\nContent-Security-Policy: default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'\r\n\r\n",
        if status == 200 { "OK" } else { "Refused" },
        reply.content_type,
        reply.bytes.len(),
        reply.exit.code()
    );
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all(&[head.as_bytes(), if is_head { &[] } else { &reply.bytes }].concat())
}

/// Closing with bytes unread would reset the connection, and lose the refusal of a large request.
pub fn drain(stream: &mut TcpStream) {
    let deadline = Instant::now() + Duration::from_secs(1);
    let mut bytes = Vec::new();
    while read_more(stream, &mut bytes, deadline).is_ok() {
        bytes.clear();
    }
}

pub fn has_hung_up(stream: &TcpStream) -> bool {
    match stream
        .set_read_timeout(Some(Duration::from_millis(1)))
        .and_then(|()| stream.peek(&mut [0]))
    {
        Ok(length) => length == 0,
        Err(error) => !matches!(
            error.kind(),
            io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut | io::ErrorKind::Interrupted
        ),
    }
}
