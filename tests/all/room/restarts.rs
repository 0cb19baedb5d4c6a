//! Nothing that has been acknowledged is lost.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use parlour_tests::room::Hosted;
use parlour_tests::{Home, assert_has};

use super::{play_through, results, room_of_words};

fn journal(home: &Home) -> PathBuf {
    let mut rooms: Vec<_> =
        fs::read_dir(home.path("data/rooms")).unwrap().map(|room| room.unwrap().path()).collect();
    rooms.sort();
    rooms[0].join("journal.jsonl")
}

#[test]
fn a_killed_room_goes_on_with_the_same_links_and_games_even_without_its_deck() {
    let (home, room) = room_of_words("--activity spell");
    room.teacher().ok("start");
    let (mut ana, token) = room.join("Ana");
    let before = ana.ok("skip")["view"].clone();
    assert_has(&home.run("host", "").failed(1), "no unfinished room");
    let Hosted { program, links } = room;
    drop(program);
    fs::remove_file(home.path("words.csv")).unwrap();

    let room = Hosted::open(&home, "");
    assert_eq!(room.links, links);
    let mut ana = room.rejoin(&token);
    assert_eq!(ana.latest["view"], before);
    play_through(&mut ana, &[]);
    assert_eq!(ana.latest["summary"], "4 of 5 right first time.");
}

#[test]
fn a_kill_in_the_thick_of_play_loses_no_answer_that_had_its_reply() {
    let home = Home::default();
    let mut room = Hosted::open(&home, "times-tables --activity spell --pairs 50");
    room.teacher().ok("start");
    let tokens: Vec<String> = (0..6).map(|number| room.join(&format!("p{number}")).1).collect();
    let mut kept = vec![0; tokens.len()];
    for _ in 0..3 {
        let all = AtomicUsize::new(0);
        let acknowledged: Vec<u64> = thread::scope(|scope| {
            let play = |token: &String| {
                let (mut pupil, all) = (room.rejoin(token), &all);
                scope.spawn(move || {
                    let replies = std::iter::from_fn(|| {
                        pupil.try_ask("skip").filter(|reply| reply["error"].is_null())
                    });
                    replies.take(45).inspect(|_| _ = all.fetch_add(1, Ordering::Relaxed)).count()
                        as u64
                })
            };
            let playing: Vec<_> = tokens.iter().map(play).collect();
            while all.load(Ordering::Relaxed) < 150
                && !playing.iter().all(thread::ScopedJoinHandle::is_finished)
            {
                thread::yield_now();
            }
            drop(room);
            playing.into_iter().map(|pupil| pupil.join().unwrap()).collect()
        });
        let results = results(&home);
        for (place, acknowledged) in acknowledged.into_iter().enumerate() {
            let now = results["pupils"][place]["wrong"].as_u64().unwrap();
            // The move that was on its way may have been kept too.
            assert!((acknowledged..=acknowledged + 1).contains(&(now - kept[place])));
            kept[place] = now;
        }
        room = Hosted::open(&home, "");
    }
    assert!(kept.iter().sum::<u64>() >= 450);
}

#[test]
fn a_line_that_was_cut_short_is_dropped_and_a_damaged_one_is_reported_and_kept() {
    let (home, room) = room_of_words("--activity spell");
    room.teacher().ok("start");
    let (mut ana, token) = room.join("Ana");
    ana.ok("skip");
    drop(room);
    let add = |text: &str| {
        File::options().append(true).open(journal(&home)).unwrap().write_all(text.as_bytes())
    };
    add(r#"{"moved":[0,"sk"#).unwrap();
    Hosted::open(&home, "").rejoin(&token).ok("skip");
    assert_eq!(results(&home)["pupils"][0]["wrong"], 2);

    add("\0\0\0\n{\"moved\":[0,\"skip\"]}\n").unwrap();
    assert_has(&home.run("results", "").stderr, "Line 7 of ");
    let damaged = fs::read(journal(&home)).unwrap();
    Hosted::open(&home, "").rejoin(&token).ok("skip");
    assert_eq!(results(&home)["pupils"][0]["wrong"], 3);
    assert_eq!(fs::read(journal(&home).with_file_name("damaged/1.jsonl")).unwrap(), damaged);
}

#[test]
fn a_room_that_was_moved_to_another_port_stays_there_and_a_new_one_mentions_it() {
    let (home, room) = room_of_words("");
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    drop(room);
    let moved = home.start(&format!("host --port {} --json", free.port())).reply();
    assert_has(moved["join"].as_str().unwrap(), &free.to_string());
    assert_eq!(Hosted::open(&home, "").links, moved);

    let next = Hosted::open(&home, "french");
    next.teacher().ok("close");
    assert_has(
        &next.program.finish().stderr,
        &format!("Room {} is unfinished", moved["code"].as_str().unwrap()),
    );
}

#[test]
fn a_room_that_was_left_a_day_ago_is_closed_by_the_next_and_keeps_its_results() {
    let (home, room) = room_of_words("--activity spell");
    room.teacher().ok("start");
    play_through(&mut room.join("Ana").0, &["Hund"]);
    let (code, before, journal) = (room.link("code").to_owned(), results(&home), journal(&home));
    drop(room);
    let yesterday = SystemTime::now() - Duration::from_hours(25);
    File::options().write(true).open(&journal).unwrap().set_modified(yesterday).unwrap();
    let _next = Hosted::open(&home, "french");
    assert!(!journal.exists());
    assert_eq!(home.run(&format!("results --room {code} --json"), "").json(), [before]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_room_whose_disk_is_full_stops_and_acknowledges_nothing_more() {
    let (home, room) = room_of_words("--activity match");
    room.teacher().ok("start");
    let (_, token) = room.join("Ana");
    let links = room.links.clone();
    drop(room);
    // The limit is in blocks of 512 bytes. With its signal ignored, passing it is an error.
    let blocks = journal(&home).metadata().unwrap().len() / 512 + 2;
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" host --json");
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", &script]).arg(&*parlour_tests::PARLOUR);
    let mut program = home.start_command(limited);
    assert_eq!(program.reply(), links);
    let room = Hosted { program, links };
    let mut ana = room.rejoin(&token);
    let acknowledged = std::iter::from_fn(|| ana.try_ask("pick 1")).take(200).count();
    let ended = room.program.finish();
    assert_eq!(ended.status, 1);
    assert_has(&ended.stderr, "the room has stopped, since it cannot write");
    assert_eq!(
        fs::read_to_string(journal(&home)).unwrap().matches("pick 1\"]}\n").count(),
        acknowledged
    );
}
