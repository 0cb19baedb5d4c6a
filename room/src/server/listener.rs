//! Takes a port, and accepts connections on it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use parlour_core::message;
use parlour_core::words::Message;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::gate::{Gate, Permit};

/// A connection that asks for nothing for this long is closed.
const LONGEST_IDLE: Duration = Duration::from_secs(10);
/// So is one that has been fetching files for this long.
const LONGEST_FETCHING: Duration = Duration::from_mins(5);
/// The least that hyper allows, and room for any request that a browser makes.
const LONGEST_REQUEST: usize = 8192;

/// Where a room is to listen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Listen {
    /// `None` is every network that this computer is on, or else wherever the room listened before.
    pub address: Option<IpAddr>,
    /// `None` is the first free one from 7310, or else the one that the room had. 0 is any that is free.
    pub port: Option<u16>,
}

/// Takes the port, so that a failure is known before anything is kept. `before` is where the room
/// listened, if it is being taken up again.
pub(crate) fn bind(
    listen: Listen,
    before: Option<SocketAddr>,
) -> Result<(TcpSocket, SocketAddr), Message> {
    const USUAL_PORTS: std::ops::RangeInclusive<u16> = 7310..=7329;
    let ip =
        listen.address.or(before.map(|socket| socket.ip())).unwrap_or(Ipv4Addr::UNSPECIFIED.into());
    // Any port will do for a room that is taken up, so it has the one that its pupils know.
    let asked = listen.port.filter(|&port| port != 0 || before.is_none());
    let ports =
        asked.or(before.map(|socket| socket.port())).map_or(USUAL_PORTS, |port| port..=port);
    let mut address = SocketAddr::new(ip, *ports.start());
    for port in ports {
        address.set_port(port);
        match bind_to(address) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            Err(error) => {
                return Err(cannot_listen(address, &error));
            }
            Ok(bound) => return Ok(bound),
        }
    }
    Err(message!("room-port-taken", port = address.port().to_string()))
}

pub(super) fn cannot_listen(address: SocketAddr, error: &io::Error) -> Message {
    message!("room-cannot-listen", address = address.to_string(), cause = error.to_string())
}

fn bind_to(address: SocketAddr) -> io::Result<(TcpSocket, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Without this, the port cannot be had again for a minute after a crash. On Windows it would let
    // another program take the port while it is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket, bound))
}

/// Call inside a runtime. After a restart a whole school comes back at once, hence the long queue.
pub(super) fn listen(socket: TcpSocket) -> io::Result<TcpListener> {
    allow_many_files();
    socket.listen(4096)
}

/// A program starts with leave to open 1,024 files on Linux and 256 on macOS, and each socket is one.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let wanted = crate::limits::MOST_CONNECTIONS as u64 + 200;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        if current.is_some_and(|current| current < wanted) {
            let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
            let _ = setrlimit(Resource::Nofile, Rlimit { current, maximum });
        }
    }
}

/// Serves until the clerk has `stopped`, and then gives its last letters a moment to go.
pub(super) async fn serve(
    listener: TcpListener,
    router: Router,
    mut stopped: oneshot::Receiver<()>,
) {
    const MOMENT: Duration = Duration::from_millis(50);
    let gate = Arc::new(Gate::default());
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = &mut stopped => break,
        };
        match accepted {
            Ok((stream, from)) => {
                if let Some(permit) = gate.admit(from.ip()) {
                    tokio::spawn(serve_one(stream, router.clone(), Arc::new(permit)));
                }
            }
            // There are no files left, which passes as connections end.
            Err(_) => sleep(MOMENT).await,
        }
    }
    drop(listener);
    for _ in 0..6 {
        if !gate.is_empty() {
            sleep(MOMENT).await;
        }
    }
}

/// `axum::serve` sets no timer, so a connection that never finished a request would stay for ever.
async fn serve_one(stream: TcpStream, router: Router, permit: Arc<Permit>) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(permit.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_IDLE).max_buf_size(LONGEST_REQUEST);
    let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    let _ = timeout(LONGEST_FETCHING, serving).await;
}
