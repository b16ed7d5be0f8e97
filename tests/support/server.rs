//! A web server on the loopback address, in place of those that tests must not call.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    /// As they were sent, with their escapes.
    pub parameters: HashMap<String, String>,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
}

#[derive(Clone, Debug)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// The connection closes after so many bytes of the body.
    pub cut_at: Option<usize>,
}

impl Response {
    pub fn ok(body: impl Into<Vec<u8>>) -> Response {
        Response {
            body: body.into(),
            ..Response::empty(200)
        }
    }

    pub fn empty(status: u16) -> Response {
        Response {
            status,
            headers: Vec::new(),
            body: Vec::new(),
            cut_at: None,
        }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Response {
        self.headers.push((name, value.to_string()));
        self
    }

    fn bytes(&self) -> Vec<u8> {
        let mut head = format!("HTTP/1.1 {} Status\r\nConnection: close\r\n", self.status);
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        head += &format!("Content-Length: {}\r\n\r\n", self.body.len());
        [
            head.as_bytes(),
            &self.body[..self.cut_at.unwrap_or(self.body.len())],
        ]
        .concat()
    }
}

/// Serves what `answer` has for each path until the process ends, and returns its origin.
pub fn serve(answer: impl Fn(&str) -> Option<Vec<u8>> + Send + 'static) -> String {
    respond(move |request| answer(&request.path).map_or(Response::empty(404), Response::ok))
}

/// The same with every detail of the reply.
pub fn respond(answer: impl Fn(&Request) -> Response + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            if let Some(request) = read_request(&stream) {
                stream.write_all(&answer(&request).bytes()).ok();
            }
        }
    });
    origin
}

/// An origin at which nothing answers.
pub fn dead_origin() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    // Keeping the port means that no other test's server can get it.
    std::thread::spawn(move || listener.incoming().for_each(drop));
    origin
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
    let first = lines.next()?;
    let target = first.split(' ').nth(1)?;
    let (path, query) = target.split_once('?').unwrap_or((target, ""));
    let mut request = Request {
        path: path.into(),
        parameters: HashMap::new(),
        headers: HashMap::new(),
    };
    for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        request.parameters.insert(name.into(), value.into());
    }
    for line in lines.take_while(|line| !line.is_empty()) {
        let (name, value) = line.split_once(": ")?;
        request.headers.insert(name.to_lowercase(), value.into());
    }
    Some(request)
}
