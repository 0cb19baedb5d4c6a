//! Whatever pupils and their teacher do, in whatever order.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use parlour_core::deck::Deck;
use parlour_host::decks::unwatched;
use parlour_room::limits::{AWAY_BEFORE_PASSING, MOST_MOVES, MOST_PUPILS};
use parlour_room::{Connection, Room, RoomPlan};
use parlour_tests::{assert_has, assert_lacks, room_laws};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        20 => "[0-7]#[0-9]",
        3 => "[0-7](join (Ana|ana|Bo|Ana 2|)|#back|#drop)",
        2 => "[0-7](answer (back|front|bak)[0-5]|pass|look|quit|hint|overrule|start|end|lock|remove Ana|results)",
        1 => "[0-7]\\PC{0,20}",
        2 => "T(end\nTactivity (memory|match|quiz|spell|shared)\nTstart|end\nTagain)",
        1 => "T(lock|unlock|remove (Ana|Bo)|pass|pass Bo|pairs [0-9]|ask (a|b|both)|nicknames (on|off)|leaders on)",
        1 => "K\n0#back\n1#back\n2#back",
    ]
}

#[test]
fn a_room_keeps_its_laws() {
    let (moves, script) = (Cell::new(0), prop::collection::vec(line(), 0..120));
    let outcome = TestRunner::new(crate::seeded(150)).run(&script, |lines| {
        let script = format!("0join Ana\n1join Bo\n2join Cy\nTstart\n{}", lines.join("\n"));
        moves.set(moves.get() + room_laws::run(&script));
        Ok(())
    });
    outcome.unwrap();
    assert!(moves.get() > 1000, "only {} moves were made", moves.get());
}

fn room() -> Room {
    let plan = RoomPlan::of(Arc::new(Deck::built_in("french").unwrap().into()));
    Room::replay(plan.prepare(&unwatched).unwrap().opening, &[])
}

fn reply(room: &mut Room, from: usize, text: &str, now: Duration) -> String {
    drop(room.take_mail());
    room.receive(Connection(from as u64), text, now);
    room.take_mail().letters.remove(0).json
}

#[test]
fn the_pupil_after_the_last_that_fits_is_refused_until_somebody_is_removed() {
    let mut room = room();
    for pupil in 0..MOST_PUPILS {
        assert_lacks(&reply(&mut room, pupil, &format!("join p{pupil}"), Duration::ZERO), "error");
    }
    assert_has(&reply(&mut room, MOST_PUPILS, "join Late", Duration::ZERO), "the room is full");
    room.order("remove p7".parse().unwrap()).unwrap();
    assert_has(&reply(&mut room, MOST_PUPILS, "join Late", Duration::ZERO), "token");
}

#[test]
fn a_board_takes_only_so_many_moves() {
    let mut room = room();
    for order in ["activity match", "pairs 2", "start"] {
        room.order(order.parse().unwrap()).unwrap();
    }
    reply(&mut room, 0, "join Ana", Duration::ZERO);
    for _ in 0..MOST_MOVES {
        assert_lacks(&reply(&mut room, 0, "pick 1", Duration::ZERO), "error");
    }
    assert_has(&reply(&mut room, 0, "pick 1", Duration::ZERO), "at most 10000 moves");
}

#[test]
fn a_pupil_can_pass_the_turn_only_of_one_who_has_been_away_a_while() {
    let (mut room, start) = (room(), Duration::from_mins(1));
    reply(&mut room, 0, "join Ana", start);
    reply(&mut room, 1, "join Bo", start);
    for order in ["activity shared", "start"] {
        room.order(order.parse().unwrap()).unwrap();
    }
    assert_has(&reply(&mut room, 1, "pass", start), "no such turn");
    room.leave(Connection(0), start);
    assert_has(&reply(&mut room, 1, "pass", start + AWAY_BEFORE_PASSING / 2), "no such turn");
    assert_has(&reply(&mut room, 1, "pass", start + AWAY_BEFORE_PASSING), r#""turn":1"#);
}

#[test]
fn coming_and_going_cannot_fill_the_queue_of_a_board_mate() {
    let mut room = room();
    let joined: serde_json::Value =
        serde_json::from_str(&reply(&mut room, 0, "join Ana", Duration::ZERO)).unwrap();
    reply(&mut room, 1, "join Bo", Duration::ZERO);
    for order in ["activity shared", "start"] {
        room.order(order.parse().unwrap()).unwrap();
    }
    for connection in (2..100).map(Connection) {
        room.receive(
            connection,
            &format!("rejoin {}", joined["token"].as_str().unwrap()),
            Duration::ZERO,
        );
        room.leave(connection, Duration::ZERO);
    }
    assert_eq!(
        room.take_mail().letters.iter().filter(|letter| letter.to == Connection(1)).count(),
        1
    );
}
