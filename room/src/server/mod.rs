//! The I/O around a [`Room`](crate::Room), on two threads. One has the sockets. The other, the clerk,
//! has the room and its journal, so that waiting for the disk holds no socket up.

mod addresses;
mod allowance;
mod assets;
mod clerk;
mod gate;
mod handle;
mod listener;
mod pages;
mod routes;
mod socket;

pub use handle::{Links, Server};
pub use listener::Listen;
pub(crate) use listener::bind;
