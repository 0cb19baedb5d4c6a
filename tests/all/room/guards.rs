//! Pupils will try things.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{fs, thread};

use parlour_core::deck::Deck;
use parlour_host::Store;
use parlour_host::decks::unwatched;
use parlour_room::limits::{LONGEST_MESSAGE, MESSAGES, PENALTY};
use parlour_room::{Listen, RoomPlan};
use parlour_tests::room::{Client, Hosted};
use parlour_tests::{Home, assert_has};
use tungstenite::Message;

use super::room_of_words;

#[test]
fn a_pupil_cannot_act_for_the_teacher_or_mark_their_own_answer() {
    let (_home, room) = room_of_words("--activity spell");
    let (mut ana, _) = room.join("Ana");
    room.join("Bo");
    for order in [
        "start",
        "end",
        "lock",
        "close",
        "again",
        "remove Bo",
        "pass Bo",
        "results",
        "results xlsx",
        "leaders on",
    ] {
        assert_has(&ana.refused(order), "only the teacher");
        assert_has(&room.connect().refused(order), "send \"join\"");
    }
    assert_has(&ana.refused(&format!("rejoin {}", room.link("teacher_token"))), "joined already");
    assert_has(&ana.refused("join Twice"), "joined already");
    room.teacher().ok("start");
    ana.ok("answer nonsense");
    assert_has(&ana.refused("overrule"), "cannot be overruled");
    ana.refused("hint");
}

#[test]
fn a_wrong_code_or_token_waits_and_the_right_one_still_gets_in() {
    let (_home, room) = room_of_words("");
    let slowed = |attempt: &dyn Fn()| {
        let began = Instant::now();
        attempt();
        assert!(began.elapsed() >= PENALTY);
    };
    slowed(&|| assert_eq!(room.try_connect("/ws/000000", None).err(), Some(404)));
    slowed(&|| assert_eq!(room.get("/000000").0, 404));
    slowed(&|| drop(room.connect().refused("rejoin 0123456789abcdef0123456789abcdef")));

    let (ana, token) = room.join("Ana");
    let with_badge = format!("/ws/000000?{}", ana.latest["badge"].as_str().unwrap());
    room.try_connect(&with_badge, None).unwrap().ok(&format!("rejoin {token}"));
    while_others(60, || assert_eq!(room.get("/000001").0, 404), || drop(room.join("Bo")));
}

/// Does some `work` while so many threads do a `nuisance` over and over, once each has done it.
fn while_others(count: usize, nuisance: impl Fn() + Sync, work: impl FnOnce()) {
    let (is_done, (has_begun, begun)) = (AtomicBool::new(false), std::sync::mpsc::channel());
    thread::scope(|scope| {
        for has_begun in vec![has_begun; count] {
            let (nuisance, is_done) = (&nuisance, &is_done);
            scope.spawn(move || {
                nuisance();
                drop(has_begun);
                while !is_done.load(Ordering::Relaxed) {
                    nuisance();
                }
            });
        }
        let _: Result<(), _> = begun.recv();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        is_done.store(true, Ordering::Relaxed);
        outcome.unwrap();
    });
}

#[test]
fn a_ticket_lets_the_teacher_in_once() {
    let (home, deck) = (Home::default(), Deck::built_in("french").unwrap());
    let prepared = RoomPlan::of(Arc::new(deck.into())).prepare(&unwatched).unwrap();
    let listen = Listen { address: Some([127, 0, 0, 1].into()), port: Some(0) };
    let server = prepared.open(&Store::in_folder(home.path("data")), listen, || ()).unwrap();
    let (link, room) = (server.ticket().unwrap(), server.overview());
    let greeting = format!("rejoin {}", link.split_once('#').unwrap().1);
    let connect =
        || Client::open(&room.invitation.address, &format!("/ws/{}", room.code), None).unwrap();
    assert_eq!(connect().ok(&greeting)["token"], server.links().teacher_token);
    connect().refused(&greeting);
}

#[test]
fn a_socket_from_another_site_s_page_is_refused() {
    let (_home, room) = room_of_words("");
    let (path, address) = (format!("/ws/{}", room.link("code")), room.address());
    for origin in [
        "http://other.example",
        "null",
        "http://127.0.0.1:1",
        &format!("http://{address}.other.example"),
    ] {
        assert_eq!(room.try_connect(&path, Some(origin)).err(), Some(403), "{origin}");
    }
    room.try_connect(&path, Some(&format!("http://{address}"))).unwrap().ok("join Ana");
}

#[test]
fn only_the_room_s_own_files_are_served() {
    let (_home, room) = room_of_words("");
    let code = room.link("code");
    let paths = [
        format!("/media/{code}/../journal.jsonl"),
        format!("/media/{code}/..%2Fjournal.jsonl"),
        format!("/media/{code}/{}", "0".repeat(32)),
        format!("/media/{code}/{}", room.link("teacher_token")),
        "/page/..%2F..%2Fwords.csv".into(),
        "/page/types.d.ts".into(),
        "/words.csv".into(),
    ];
    for path in paths {
        assert_eq!(room.get(&path).0, 404, "{path}");
    }
    let (status, head, _) = room.get(&format!("/{code}"));
    assert_eq!(status, 200);
    assert_has(&head, "content-security-policy: default-src 'self'");
}

#[test]
fn a_message_that_is_too_long_or_not_text_is_refused_and_ends_its_connection() {
    let (_home, room) = room_of_words("");
    assert_has(&room.connect().refused(&"x".repeat(LONGEST_MESSAGE)), "send \"join\"");
    for message in [Message::text("x".repeat(LONGEST_MESSAGE + 1)), Message::binary(vec![1])] {
        let mut client = room.connect();
        client.socket.send(message).unwrap();
        assert_has(&client.read().unwrap().to_string(), "at most 4096 bytes");
        assert_eq!(client.read(), None);
    }
}

#[test]
fn a_flood_is_refused_and_another_pupil_plays_on_through_it() {
    let (_home, room) = room_of_words("--activity spell");
    room.teacher().ok("start");
    let _idle: Vec<_> = (0..50).map(|_| room.stream()).collect();
    let flood = || {
        let (mut flooder, _) = room.join("Flooder");
        let mut replies = std::iter::from_fn(|| flooder.try_ask("look")).take(100_000);
        let refusal = replies.find(|reply| reply["error"].is_string()).unwrap();
        assert_has(&refusal.to_string(), "more than 50 messages a second");
        assert_eq!(flooder.read(), None);
    };
    while_others(2, flood, || {
        assert_eq!(super::play_through(&mut room.join("Ana").0, &[]).len(), 5);
    });
}

#[test]
fn a_device_that_never_reads_is_dropped_and_holds_nobody_up() {
    // Each view is some 35 KB, so that a few hundred are more than the system will buffer.
    let (home, long) = (Home::default(), "語".repeat(190));
    let rows: Vec<_> = (0..30).map(|row| format!("{row}a{long},{row}b{long}")).collect();
    fs::write(home.path("long.csv"), rows.join("\n")).unwrap();
    let room = Hosted::open(&home, "long.csv --activity match --pairs 30");
    let mut teacher = room.teacher();
    teacher.ok("start");
    let (mut deaf, _) = room.join("Deaf");
    teacher.until(|told| told["room"]["pupils"][0]["present"] == true);
    for _ in 1..MESSAGES.at_once {
        deaf.socket.send(Message::text("look")).unwrap();
    }
    let (mut ana, _) = room.join("Ana");
    while teacher.ok("look")["room"]["pupils"][0]["present"] == true {
        ana.ok("pick 1");
        assert!(ana.pushed.len() + teacher.pushed.len() < 150, "it is never dropped");
        thread::sleep(std::time::Duration::from_millis(200));
    }
}
