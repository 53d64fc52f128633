//! A running `polytile serve`, and the least of HTTP that it takes to talk to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub struct Served {
    pub process: Child,
    /// `127.0.0.1:PORT`.
    pub host: String,
}

impl Served {
    pub fn start(flags: &str) -> Served {
        Served::of(env!("CARGO_BIN_EXE_polytile").as_ref(), flags)
    }

    pub fn of(program: &Path, flags: &str) -> Served {
        let mut command = Command::new(program);
        command.args(["serve", "--port", "0", "-q"]).args(flags.split_whitespace());
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let host = url.trim().trim_start_matches("http://").trim_end_matches('/').to_owned();
        Served { process, host }
    }

    /// In HTTP/1.0, whose responses end when the connection does.
    pub fn send(&self, target: &str, headers: &str, body: &str) -> TcpStream {
        let mut connection = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request =
            format!("{target} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n{body}");
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }

    /// The whole response to a request from the server's own page.
    pub fn ask(&self, target: &str, body: &str) -> String {
        response(self.send(target, &format!("Host: {}\r\n", self.host), body))
    }
}

pub fn response(mut connection: TcpStream) -> String {
    let mut text = String::new();
    connection.read_to_string(&mut text).unwrap();
    text
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
