//! A lesson, from joining to playing the missed pairs again.

use std::collections::HashSet;

use parlour_tests::room::Hosted;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::{Value, json};

use super::{home_with_words, labels, names_in, play_through, results, room_of_words};

#[test]
fn a_class_plays_a_quiz_and_then_the_pairs_that_it_missed() {
    let (home, room) = room_of_words("--activity quiz");
    let (code, address) = (room.link("code"), room.address());
    assert_eq!(room.link("join"), format!("http://{address}/{code}"));
    assert_eq!(room.link("socket"), format!("ws://{address}/ws/{code}"));
    let mut teacher = room.teacher();
    let [mut ana, mut bo] = ["Ana", "Bo"].map(|name| room.join(name).0);
    assert_eq!(ana.latest["room"]["phase"], "waiting");
    assert_has(&ana.refused("choose 1"), "not been started");

    assert_eq!(teacher.ok("start")["room"]["phase"], "playing");
    assert_eq!(ana.read().unwrap()["view"]["total"], 5);
    assert_eq!(ana.pushed.len(), 1);
    play_through(&mut ana, &["Pferd", "Vogel"]);
    assert_eq!(ana.latest["summary"], "3 of 5 right first time.");
    play_through(&mut bo, &["Vogel"]);
    let (mut late, _) = room.join("Cy");
    assert_eq!(late.latest["view"]["done"], 0);
    let live = teacher.until(|told| told["room"]["headline"] == "Quiz: 2 of 3 finished");
    assert_eq!(live["room"]["pupils"][0]["done"], 5);

    let missed = &teacher.ok("end")["room"]["missed"];
    assert_eq!(
        json!([missed[0]["a"], missed[0]["missed"], missed[1]["a"], missed[2]]),
        json!(["Vogel", 2, "Pferd", null])
    );
    assert_has(&late.refused("choose 1"), "has ended");
    teacher.ok("activity spell");
    assert_eq!(teacher.ok("again")["room"]["activity"], "spell");
    let mut again = play_through(&mut late, &[]);
    again.sort();
    assert_eq!(again, ["Pferd", "Vogel"]);

    teacher.ok("close");
    assert_eq!(ana.until(|told| told["farewell"] == "closed")["pushed"], true);
    let address = room.address().to_owned();
    assert_eq!(room.program.finish().status, 0);
    assert!(std::net::TcpStream::connect(address).is_err());
    let totals = |pupil: &Value| json!([pupil["name"], pupil["right"], pupil["wrong"]]);
    let pupils: Vec<_> = results(&home)["pupils"].as_array().unwrap().iter().map(totals).collect();
    assert_eq!(json!(pupils), json!([["Ana", 5, 2], ["Bo", 5, 1], ["Cy", 2, 0]]));
}

#[test]
fn missed_pairs_come_again_the_way_round_that_they_were_missed() {
    let (_home, room) = room_of_words("--activity spell --ask both");
    let mut teacher = room.teacher();
    let (mut ana, _) = room.join("Ana");
    let mut skip_through = |order| {
        teacher.ok(order);
        let (mut told, mut prompts) = (ana.ok("look"), HashSet::new());
        while told["over"] == false {
            prompts.insert(told["view"]["prompt"]["label"].to_string());
            told = ana.ok("skip");
        }
        teacher.ok("end");
        prompts
    };
    for _ in 0..5 {
        assert_eq!(skip_through("start"), skip_through("again"));
    }
}

#[test]
fn a_lesson_is_played_alone_and_a_synonym_from_another_is_right() {
    let home = Home::default();
    let list =
        "English,German,Lesson\ncar,Auto,One\nhouse,Haus,One\ncar,Wagen,Two\ntree,Baum,Two\n";
    std::fs::write(home.path("list.csv"), list).unwrap();
    let room = Hosted::open(&home, "list.csv --lesson One --activity spell");
    room.teacher().ok("start");
    let (mut ana, _) = room.join("Ana");
    while ana.ok("look")["over"] == false {
        let is_car = ana.latest["view"]["prompt"]["label"] == "car";
        ana.ok(if is_car { "answer Wagen" } else { "answer Haus" });
    }
    assert_eq!(ana.latest["summary"], "2 of 2 right first time.");
}

#[test]
fn a_joining_whose_reply_was_lost_can_be_sent_again() {
    let (_home, room) = room_of_words("");
    let join = |word: &str| {
        room.connect().ok(&format!("join-once {} Sam", word.repeat(32)))["room"]["name"].clone()
    };
    assert_eq!(["a", "a", "b"].map(join), ["Sam", "Sam", "Sam 2"]);
    room.connect().refused("join-once 1 Sam");
}

#[test]
fn everybody_has_the_same_pairs_in_an_order_of_their_own() {
    let home = Home::default();
    let room = Hosted::open(&home, "french --activity match --seed 1");
    room.teacher().ok("start");
    let (mut orders, mut sets) = (HashSet::new(), HashSet::new());
    for _ in 0..5 {
        let (pupil, _) = room.join("Sam");
        let mut tiles: Vec<String> =
            labels(&pupil.latest["view"]["tiles"]).into_iter().map(Into::into).collect();
        orders.insert(tiles.clone());
        tiles.sort();
        sets.insert(tiles);
    }
    assert_eq!((orders.len(), sets.len()), (5, 1));
}

#[test]
fn a_reply_has_every_field_that_the_json_protocol_has() {
    fn assert_fields(of_room: &Value, of_terminal: &Value) {
        match of_terminal {
            Value::Object(fields) => {
                fields.iter().for_each(|(name, field)| assert_fields(&of_room[name], field));
            }
            Value::Array(items) => {
                assert_fields(&of_room[0], items.first().unwrap_or(&Value::Null));
            }
            leaf => assert!(leaf.is_null() || !of_room.is_null(), "nothing stands for {leaf}"),
        }
    }
    for (game, command) in
        [("memory", "flip 1 1"), ("match", "pick 1"), ("quiz", "skip"), ("spell", "answer x")]
    {
        let (home, room) = room_of_words(&format!("--activity {game}"));
        room.teacher().ok("start");
        let alone = home.run(&format!("{game} --deck words.csv --json"), format!("{command}\n"));
        let alone = serde_json::from_str(alone.stdout.lines().nth(1).unwrap()).unwrap();
        assert_fields(&room.join("Ana").0.ok(command), &alone);
    }
}

#[test]
fn misses_in_memory_are_not_counted_against_words() {
    let (home, room) = room_of_words("");
    let mut teacher = room.teacher();
    teacher.ok("start");
    let (mut ana, _) = room.join("Ana");
    // Of any three tiles, the first is not the partner of both the others.
    for command in ["flip 1 1", "flip 1 2", "flip 1 1", "flip 1 3"] {
        ana.try_ask(command);
    }
    let over = teacher.ok("end");
    assert_eq!(over["room"]["missed"], json!([]));
    assert_has(&teacher.refused("again"), "no pair was missed");
    let results = results(&home);
    assert!(results["rounds"][0]["pupils"][0]["guesses"].as_u64() >= Some(1));
    assert_eq!(json!([results["pupils"][0]["wrong"], results["pairs"]]), json!([0, []]));
}

#[test]
fn she_removes_locks_and_gives_out_names_and_namesakes_both_get_in() {
    let (home, room) = room_of_words("--activity spell");
    let mut teacher = room.teacher();
    let [(mut sam, sam_token), (mut other, other_token)] =
        ["Sam", " sam"].map(|name| room.join(name));
    assert_eq!(names_in(&teacher.ok("start")["room"]["pupils"]), ["Sam", "sam 2"]);
    other.ok("skip");
    teacher.ok("remove SAM 2");
    other.until(|told| told["farewell"] == "removed");
    assert_eq!(other.read(), None);
    assert_has(&room.connect().refused(&format!("rejoin {other_token}")), "does not know you");
    assert_has(&teacher.refused("remove Nobody"), "no pupil called \"Nobody\"");

    teacher.ok("lock");
    assert_has(&room.connect().refused("join Late"), "locked");
    room.rejoin(&sam_token);
    sam.until(|told| told["farewell"] == "replaced");
    teacher.ok("unlock");
    assert_has(&room.connect().refused("join \u{200b}"), "give your name");

    let projected = teacher.ok("nicknames on").to_string();
    assert_lacks(&projected, "Sam");
    let nickname = room.connect().ok("join")["room"]["name"].clone();
    assert_eq!(names_in(&results(&home)["pupils"]), ["Sam", nickname.as_str().unwrap()]);
    assert_eq!(results(&home)["pairs"], json!([]));
}

#[test]
fn marks_are_projected_only_on_the_leader_board() {
    let (_home, room) = room_of_words("--activity spell");
    let mut teacher = room.teacher();
    teacher.ok("start");
    for (name, unknown) in [("Ana", &["Hund"][..]), ("Bo", &[]), ("Cy", &["Fisch"])] {
        play_through(&mut room.join(name).0, unknown);
    }
    let projected = teacher.ok("look")["room"].clone();
    assert_eq!(projected["leaders"], json!([]));
    let ana = projected["pupils"][0].as_object().unwrap();
    assert!(ana.keys().eq(["done", "has_turn", "name", "present", "total"]));
    assert_lacks(&projected.to_string(), room.link("teacher_token"));
    let place = |rank, name, score| json!({ "rank": rank, "name": name, "score": score });
    assert_eq!(
        teacher.ok("leaders on")["room"]["leaders"],
        json!([place(1, "Bo", 5), place(2, "Ana", 4), place(2, "Cy", 4)])
    );
}

#[test]
fn the_terminal_shows_the_way_in_and_never_the_token_unasked() {
    let home = home_with_words();
    let mut program = home.start("host words.csv --activity quiz --listen 127.0.0.1 --port 0");
    let shown = program.read_through("or help:");
    assert_has(&shown, "██ ▄▄▄▄▄ █");
    let words: Vec<&str> = shown.split_whitespace().collect();
    let (address, code) = (words[1], words[6]);
    program.send("link");
    assert_lacks(&program.read_through("link show"), "#");
    program.send("link show");
    program.read_through("/teacher#");
    let token = program.read_through("\n");
    assert_lacks(&shown, token.trim());

    let links = json!({ "code": code, "join": format!("http://{address}/{code}") });
    let mut room = Hosted { program, links };
    let (mut pupil, _) = room.join("A\u{1b}[2Jna");
    assert_has(&room.program.read_through("[2Jna"), "A [2Jna");
    room.program.send("sart\ntips\nstart");
    pupil.until(|told| told["view"].is_object());
    let shown = room.program.read_through("Quiz: 0 of 1 finished");
    assert_has(&shown, "That is not something that a room does");
    assert_has(&shown, "hotspot");
    room.program.send("close");
    assert_has(&room.program.finish().stdout, "The room is closed.");
}

#[test]
fn what_cannot_be_hosted_is_refused_and_leaves_nothing() {
    let home = home_with_words();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let refusal = |arguments: &str, status| {
        home.run(&format!("host --listen 127.0.0.1 {arguments}"), "").failed(status)
    };
    assert_has(&refusal(&format!("french --port {port}"), 1), &format!("is using port {port}"));
    assert_has(&refusal("", 1), "there is no unfinished room");
    assert_has(&refusal("--activity quiz", 2), "<DECK>");
    assert_has(&refusal("french --lesson 9", 2), "lesson");
    assert_has(&refusal("french --rows 1-1", 2), "pair");
    assert!(!home.path("data/rooms").exists());
}
