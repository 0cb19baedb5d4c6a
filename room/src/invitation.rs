//! How pupils find a room.

use std::net::{IpAddr, SocketAddr};

use parlour_host::Qr;
use serde::Serialize;

use crate::secrets::Code;

/// What goes on the projector.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Invitation {
    /// The link that leads straight into the room.
    pub join: String,
    /// What to type in a browser, which then asks for the code: `192.168.1.20:7310`.
    pub address: String,
    /// The same on this computer's other networks.
    pub other_addresses: Vec<String>,
    /// Whether only this computer can reach it.
    pub is_local: bool,
    /// The link's QR code.
    pub qr: Qr,
}

impl Invitation {
    /// The first of the `addresses` is the likeliest to work.
    pub(crate) fn new(addresses: &[IpAddr], port: u16, code: Code) -> Self {
        let mut written = addresses.iter().map(|&ip| SocketAddr::new(ip, port).to_string());
        let address = written.next().unwrap_or_default();
        let join = format!("http://{address}/{code}");
        let is_local = addresses.iter().all(IpAddr::is_loopback);
        let qr = Qr::of(&join).expect("an address is short");
        Self { qr, join, address, other_addresses: written.collect(), is_local }
    }
}
