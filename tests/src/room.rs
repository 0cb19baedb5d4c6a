//! A room that the real program serves on loopback, and clients of it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use crate::{Home, Running};

/// A test that has waited this long for a message has failed.
const PATIENCE: Duration = Duration::from_secs(30);

/// A running `parlour host --json`. Dropping it kills it without warning.
pub struct Hosted {
    /// The program.
    pub program: Running,
    /// The line that it printed.
    pub links: Value,
}

impl Hosted {
    /// Opens a room. With no deck among the `arguments`, it takes one up.
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut program =
            home.start(&format!("host {arguments} --listen 127.0.0.1 --port 0 --json"));
        Self { links: program.reply(), program }
    }

    /// One of its links.
    pub fn link(&self, name: &str) -> &str {
        self.links[name].as_str().unwrap()
    }

    /// Its address and port.
    pub fn address(&self) -> &str {
        self.link("join").split('/').nth(2).unwrap()
    }

    /// A socket at a `path`, from a page of this `origin`, or else the status that it was refused with.
    pub fn try_connect(&self, path: &str, origin: Option<&str>) -> Result<Client, u16> {
        Client::open(self.address(), path, origin)
    }

    /// A bare connection.
    pub fn stream(&self) -> TcpStream {
        stream_to(self.address())
    }

    /// A socket that has sent nothing yet.
    pub fn connect(&self) -> Client {
        self.try_connect(&format!("/ws/{}", self.link("code")), None).unwrap()
    }

    /// A pupil who has joined, and their token.
    pub fn join(&self, name: &str) -> (Client, String) {
        let mut pupil = self.connect();
        let token = pupil.ok(&format!("join {name}"))["token"].as_str().unwrap().into();
        (pupil, token)
    }

    /// Somebody who has come back with a `token`.
    pub fn rejoin(&self, token: &str) -> Client {
        let mut client = self.connect();
        client.ok(&format!("rejoin {token}"));
        client
    }

    /// The teacher.
    pub fn teacher(&self) -> Client {
        self.rejoin(self.link("teacher_token"))
    }

    /// The status, the headers and the body at a `path`, which is sent just as it is.
    pub fn get(&self, path: &str) -> (u16, String, Vec<u8>) {
        let (mut stream, mut response) = (self.stream(), Vec::new());
        write!(
            stream,
            "GET {path} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n\r\n",
            self.address()
        )
        .unwrap();
        stream.read_to_end(&mut response).unwrap();
        let end = response.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(response[..end].into()).unwrap();
        (head[9..12].parse().unwrap(), head, response[end + 4..].into())
    }
}

fn stream_to(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// One socket.
pub struct Client {
    /// For sending what no page would.
    pub socket: WebSocket<TcpStream>,
    /// The messages that nobody asked for, as far as they have been read.
    pub pushed: Vec<Value>,
    /// The last message of either kind.
    pub latest: Value,
}

impl Client {
    /// Like [`Hosted::try_connect`], for a room at any `address`.
    pub fn open(address: &str, path: &str, origin: Option<&str>) -> Result<Self, u16> {
        let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
        if let Some(origin) = origin {
            request.headers_mut().insert("origin", origin.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match tungstenite::client::client_with_config(request, stream_to(address), Some(config)) {
            Ok((socket, _)) => Ok(Self { socket, pushed: Vec::new(), latest: Value::Null }),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(other) => panic!("{other}"),
        }
    }
    /// The next message, or `None` once the room has hung up.
    pub fn read(&mut self) -> Option<Value> {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    self.latest = serde_json::from_str(&text).unwrap();
                    if self.latest["pushed"] == true {
                        self.pushed.push(self.latest.clone());
                    }
                    return Some(self.latest.clone());
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("nothing came after {}", self.latest)
                }
                Err(_) => return None,
            }
        }
    }

    /// Sends a command, and returns its reply, or `None` if the room hangs up first.
    pub fn try_ask(&mut self, command: &str) -> Option<Value> {
        self.socket.send(Message::text(command)).ok()?;
        std::iter::from_fn(|| self.read()).find(|told| told["pushed"] != true)
    }

    /// The reply to a command that has to be accepted.
    #[track_caller]
    pub fn ok(&mut self, command: &str) -> Value {
        let reply = self.try_ask(command).unwrap();
        assert!(reply["error"].is_null(), "{command}: {reply}");
        reply
    }

    /// The error for a command that has to be refused.
    #[track_caller]
    pub fn refused(&mut self, command: &str) -> String {
        let reply = self.try_ask(command).unwrap();
        reply["error"].as_str().unwrap_or_else(|| panic!("{command}: {reply}")).into()
    }

    /// Reads until a message passes a test, and returns it.
    pub fn until(&mut self, passes: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.read()).find(passes).unwrap()
    }
}
