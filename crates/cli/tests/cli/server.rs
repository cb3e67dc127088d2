//! A running `quadrat serve`, and its replies.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::Value;

use crate::run::command_of;

pub struct Server {
    child: Child,
    pub host: String,
}

impl Server {
    pub fn start(time_limit: &str) -> Self {
        let mut child =
            command_of("serve", &["--port", "0", "--time-limit", time_limit]).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            child,
            host: address.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned(),
        }
    }

    pub fn send(&self, head: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream
    }

    pub fn post(&self, request: &Value) -> TcpStream {
        self.send(
            &format!("POST /api HTTP/1.1\r\nHost: {0}\r\nOrigin: http://{0}", self.host),
            &request.to_string(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub struct Response {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let body =
            bytes.split_off(bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4);
        let head = String::from_utf8(bytes).unwrap();
        Self { status: head[9..12].parse().unwrap(), head, body }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Vec<Value> {
        let text = std::str::from_utf8(&self.body).unwrap();
        text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// The status, and the body if it is one JSON value.
pub fn reply(stream: TcpStream) -> (u16, Value) {
    let response = Response::read(stream);
    (response.status, serde_json::from_slice(&response.body).unwrap_or_default())
}
