//! `quadrat serve`, below the browser.

use serde_json::{Value, json};

use crate::run::*;
use crate::server::{Server, reply};

/// No search finds a mate of this in a hurry.
fn endless_request() -> Value {
    json!({"command": "latin extend", "input": quadrat("latin random 19 --seed 1").stdout})
}

#[test]
fn strangers_and_bad_requests_are_refused() {
    let server = Server::start("60");
    let (host, status) = (&server.host, |head: &str, body: &str| reply(server.send(head, body)).0);
    assert_eq!(status(&format!("GET / HTTP/1.1\r\nHost: {host}"), ""), 200);
    assert_eq!(status("GET / HTTP/1.1\r\nHost: example.test", ""), 403);
    assert_eq!(
        status(&format!("POST /api HTTP/1.1\r\nHost: {host}\r\nOrigin: http://example.test"), "{}"),
        403
    );
    assert_eq!(status(&format!("GET /../Cargo.toml HTTP/1.1\r\nHost: {host}"), ""), 404);
    assert_eq!(status(&format!("POST /api HTTP/1.1\r\nHost: {host}"), &" ".repeat(2 << 20)), 413);
    for request in [
        json!([]),
        json!({"command": "latin mols", "order": 9999}),
        json!({"command": "latin mols"}),
        json!({"command": "evolomino solve", "board": {"clues": [], "arrows": []}}),
    ] {
        let (status, error) = reply(server.post(&request));
        assert_eq!((status, &error["status"]), (400, &json!("error")), "{request}");
    }
    let taken = quadrat(&format!("serve --port {}", host.split(':').nth(1).unwrap()));
    assert!(taken.code == 2 && taken.stderr.contains("already in use"), "{}", taken.stderr);
}

#[test]
fn a_long_search_blocks_nothing_and_ends_when_it_is_unwanted_or_out_of_time() {
    let server = Server::start("3600");
    let long = server.post(&endless_request());
    assert_eq!(
        reply(server.post(&json!({"command": "magic check", "input": "294/753/618"}))).1["magic"],
        true
    );
    long.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(reply(long).1["stopped"], "cancelled");
    let hasty = Server::start("0.05");
    assert_eq!(reply(hasty.post(&endless_request())).1["status"], "unknown");
    let trivial = json!({"command": "latin random", "order": 1, "count": u32::MAX});
    let response = crate::server::Response::read(hasty.post(&trivial));
    assert_eq!(response.header("Quadrat-Exit"), Some("3"));
}

#[test]
fn head_gives_the_headers_of_get_and_no_body() {
    let server = Server::start("60");
    let [head, get] = ["HEAD", "GET"].map(|method| {
        crate::server::Response::read(
            server.send(&format!("{method} / HTTP/1.1\r\nHost: {}", server.host), ""),
        )
    });
    assert_eq!((head.status, head.body.len()), (200, 0));
    assert_eq!(head.header("Content-Length"), Some(get.body.len().to_string().as_str()));
}
