use super::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

#[test]
fn trace_narrates_with_boards_and_ends_on_the_grid() {
    let words =
        ["try b3, reject b3: a4 attacks it along a diagonal", "4 [Q] x  x  x", "0100\n0001\n1000\n0010"];
    run("trace 4").says(0, &words);
    run("trace --summary --format json")
        .prints("{\"n\":8,\"tried\":876,\"placed\":113,\"removed\":105,\"solutions\":\"1\"}\n");
    run("trace 4 --format json")
        .says(0, &[r#"{"step":"reject","square":"a3","attacker":"a4","line":"column"}"#]);
    run("trace 4 --format svg").says(0, &["2. place c3: dead end"]);
    run("trace 33").refuses("limited to n = 32");
    run("trace 8 --all --format svg").refuses("300 queens placed");
    run("trace 30 --summary --time-limit 10ms").says(3, &["unfinished"]);
}

struct Server(Child, String);

impl Server {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        let mut child = command
            .args(["play", "--no-open", "--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, url.trim_start_matches("http://").trim_end_matches('/').into())
    }

    fn status(&self, headers: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        // The server may hang up on a body that it refuses.
        write!(stream, "POST /ask HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .ok();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn the_server_answers_only_its_own_page() {
    let server = Server::start();
    let (host, body) = (format!("Host: {}", server.1), r#"{"ask":"board","n":4}"#);
    assert_eq!(server.status(&format!("{host}\r\nOrigin: http://{}", server.1), body), "200");
    assert_eq!(server.status("Host: other.example", body), "403");
    assert_eq!(server.status(&format!("{host}\r\nOrigin: http://other.example"), body), "403");
    assert_eq!(server.status(&host, &" ".repeat((8 << 20) + 1)), "413");
}

#[test]
fn the_server_hangs_up_on_headers_that_never_end() {
    let server = Server::start();
    let mut stream = TcpStream::connect(&server.1).unwrap();
    stream.write_all(b"POST /ask HTTP/1.1\r\nHost: ").unwrap();
    stream.set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
    stream.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_busy_port_is_explained() {
    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    run(&format!("play --no-open --port {}", busy.local_addr().unwrap().port())).refuses("is in use");
}
