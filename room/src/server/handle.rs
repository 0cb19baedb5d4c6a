//! What the program that serves a room has of it.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::{Journal, Results, RoomLock};
use serde::Serialize;
use tokio::net::TcpSocket;
use tokio::runtime::Builder;
use tokio::sync::oneshot;

use super::assets::Assets;
use super::clerk::{Clerk, Input};
use super::listener;
use super::routes::{Site, router};
use crate::class::{Opening, Record};
use crate::command::Order;
use crate::room::Room;
use crate::secrets::Secret;
use crate::telling::Overview;

/// A room that is listening. Dropping this stops it without closing it, so that it can be taken up again.
pub struct Server {
    clerk: Sender<Input>,
    news: Arc<Mutex<News>>,
    secret: Secret,
    socket: SocketAddr,
    threads: Vec<JoinHandle<()>>,
}

struct News {
    overview: Arc<Overview>,
    ending: Option<Result<(), Message>>,
}

/// The ways into a room. Two of them are the teacher's own, and must not be projected.
#[derive(Serialize)]
pub struct Links {
    /// The six digits.
    pub code: String,
    /// The pupils' page.
    pub join: String,
    /// The teacher's page, with her token.
    pub teacher: String,
    /// That token.
    pub teacher_token: String,
    /// The socket, for programs.
    pub socket: String,
}

fn read(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    /// Serves the room that an `opening` and its `records` make, on a `socket` that is bound. `wake` is
    /// called from another thread whenever there is a new overview, or an ending.
    pub(crate) fn start(
        (opening, records): (Opening, &[Record]),
        (lock, journal): (RoomLock, Journal),
        (socket, address): (TcpSocket, SocketAddr),
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, Message> {
        let failed = |error| listener::cannot_listen(address, &error);
        // The blocking threads run speech programs and decode sounds.
        let runtime = Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(2)
            .build()
            .map_err(failed)?;
        let secret = opening.secret;
        let listener = runtime.block_on(async { listener::listen(socket) }).map_err(failed)?;
        let (clerk_post, inputs) = mpsc::channel();
        let assets = Assets::new(&opening, lock.folder.clone());
        let router =
            router(Site { secret, locale: opening.locale, assets, clerk: clerk_post.clone() });

        let clerk = Clerk::new(Room::replay(opening, records), address, secret.code());
        let news = Arc::new(Mutex::new(News { overview: clerk.overview().into(), ending: None }));
        let (published, (has_stopped, stopped)) = (news.clone(), oneshot::channel());
        let sockets = thread::Builder::new().name("sockets".into()).spawn(move || {
            runtime.block_on(listener::serve(listener, router, stopped));
            runtime.shutdown_background();
        });
        let sockets = sockets.map_err(failed)?;
        let clerk = thread::Builder::new().name("clerk".into()).spawn(move || {
            let ending = clerk.run(&inputs, (lock, journal), |overview| {
                read(&published).overview = overview.into();
                wake();
            });
            read(&published).ending = Some(ending);
            let _ = has_stopped.send(());
            wake();
        });
        let clerk = clerk.map_err(failed)?;
        Ok(Self { clerk: clerk_post, news, secret, socket: address, threads: vec![clerk, sockets] })
    }

    /// The room as it was a moment ago, or after the last order.
    pub fn overview(&self) -> Arc<Overview> {
        read(&self.news).overview.clone()
    }

    /// Once it has stopped listening, whether that is because it was closed, or else what went wrong.
    pub fn ending(&self) -> Option<Result<(), Message>> {
        read(&self.news).ending.clone()
    }

    /// Carries out an `order`, and waits until that is on the disk.
    pub fn order(&self, order: Order) -> Result<(), Message> {
        self.ask(|asker| Input::Order(order, asker))?
    }

    /// How everybody has done so far.
    pub fn results(&self) -> Result<Results, Message> {
        self.ask(Input::Results)
    }

    fn ask<T>(&self, question: impl FnOnce(Sender<T>) -> Input) -> Result<T, Message> {
        let (asker, answer) = mpsc::channel();
        let _ = self.clerk.send(question(asker));
        answer.recv().map_err(|_| message!("room-stopped"))
    }

    /// The ways in.
    pub fn links(&self) -> Links {
        let Overview { code, invitation, .. } = &*self.overview();
        let (address, token) = (&invitation.address, self.secret.teacher_token());
        Links {
            code: code.clone(),
            join: invitation.join.clone(),
            teacher: format!("{}/teacher#{token}", invitation.join),
            teacher_token: token.to_string(),
            socket: format!("ws://{address}/ws/{code}"),
        }
    }

    /// A link to the teacher's page for a browser on this computer, which works only once.
    pub fn ticket(&self) -> Result<String, Message> {
        let (ticket, mut address) = (Secret::fresh()?.token("ticket"), self.socket);
        let _ = self.clerk.send(Input::AcceptOnce(ticket));
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Ok(format!("http://{address}/{}/teacher#{ticket}", self.secret.code()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.clerk.send(Input::Stop);
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}
