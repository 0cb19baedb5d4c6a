//! Saving and resuming. Seed 1 deals `2 8 4 2 / 5 3 4 7 / 6 8 7 1 / 5 6 1 3`.

use std::fs;
use std::io::Write;
use std::time::SystemTime;

use parlour_host::save_file::LARGEST_BYTES;
use parlour_tests::memory::solution;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::{Value, json};

/// `game.json`, after a match, a miss and one more flip.
fn under_way() -> Home {
    let home = Home::default();
    home.run("memory --seed 1 --save game.json", "1 1\n1 4\n1 2\n1 3\n\n2 1\n").ok();
    home
}

fn resumed_view(home: &Home) -> Value {
    home.run("resume game.json --json", "").json().remove(0)["view"].take()
}

fn swap_tiles(home: &Home, a: usize, b: usize) {
    home.edit_json("game.json", |save| save["setup"]["tiles"].as_array_mut().unwrap().swap(a, b));
}

#[test]
fn the_summary_is_for_people_and_is_not_believed() {
    let home = under_way();
    let summary = &home.read_json("game.json")["summary"];
    assert_eq!(summary["board"][0], json!(["2", "*", "*", "2"]));
    assert_eq!([&summary["guesses"], &summary["matched_tiles"], &summary["turn"]], [2, 2, 0]);
    home.edit_json("game.json", |save| save["summary"] = json!({"guesses": 0}));
    assert_eq!(resumed_view(&home)["guesses"], 2);
}

#[test]
fn each_game_gets_a_file_of_its_own_at_its_first_move() {
    let home = Home::default();
    home.run("memory", "quit\n").ok();
    assert_eq!(home.saves().len(), 0);
    for _ in 0..2 {
        assert_has(&home.run("memory --seed 1", "1 1\n").ok(), "To go on: parlour resume\n");
    }
    assert_eq!(home.saves().len(), 2);
}

#[test]
fn resume_passes_over_finished_and_damaged_games() {
    let home = Home::default();
    assert_has(&home.run("resume", "").failed(1), "there is no unfinished game");
    home.run("memory --deck toys", "1 1\n").ok();
    home.run("memory --deck animals", "1 1\n").ok();
    home.run("memory --size 2x2 --seed 1", "1 1\n2 1\n1 2\n2 2\n").ok();
    let mut broken = fs::File::create(home.path("data/saves/broken.json")).unwrap();
    broken.write_all(b"{").unwrap();
    broken.set_modified(SystemTime::now()).unwrap();

    let run = home.run("resume", "");
    assert_has(&run.stdout, "Deck: animals");
    assert_has(&run.stderr, "broken.json: it is cut off");
}

#[test]
fn a_killed_game_has_every_move_that_it_showed() {
    let home = Home::default();
    let mut game = home.start("memory --seed 1");
    game.send("2 3");
    game.read_through("You turned up 4");
    drop(game);

    let mut game = home.start("resume");
    assert_has(&game.read_through("Row of the second tile"), "[4]");
    game.send("1 1");
    game.read_through("No match");
    drop(game);

    assert_has(&home.run("resume", "").ok(), "No match: 4 and 2.\nPress Enter");
}

#[test]
fn tiles_that_were_never_flipped_may_be_swapped() {
    let home = under_way();
    swap_tiles(&home, 12, 15);
    assert_has(&home.run("resume game.json", "4 4\n").ok(), "A match!");
}

#[test]
fn an_edit_that_contradicts_the_moves_is_refused_by_move() {
    for (a, b, message) in [
        (3, 15, r#"move 3, "flip 1 2", cannot be played: the last two tiles did not match"#),
        (4, 15, r#"move 6, "flip 2 1", cannot be played: it showed something else"#),
        (2, 15, r#"move 4, "flip 1 3", cannot be played: it showed something else"#),
        (2, 9, r#"move 5, "turn-back", cannot be played: there is no missed pair"#),
    ] {
        let home = under_way();
        swap_tiles(&home, a, b);
        assert_has(&home.run("resume game.json", "").failed(1), message);
    }
}

#[test]
fn faces_cannot_be_swapped_without_their_keys() {
    let home = under_way();
    home.edit_json("game.json", |save| {
        let tiles = &mut save["setup"]["tiles"];
        (tiles[14]["face"], tiles[15]["face"]) =
            (tiles[15]["face"].take(), tiles[14]["face"].take());
    });
    assert_has(&home.run("resume game.json", "").failed(1), "show \"1\" have different keys");
}

#[test]
fn a_save_reads_the_same_from_any_editor() {
    let home = under_way();
    let view = resumed_view(&home);
    let text = fs::read_to_string(home.path("game.json")).unwrap();
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r").replace("  ", "\t").into_bytes(),
    ] {
        fs::write(home.path("game.json"), bytes).unwrap();
        assert_eq!(resumed_view(&home), view);
    }
}

#[test]
fn the_shortest_save_plays_and_is_not_ranked() {
    let home = Home::default();
    let tiles = [0, 1, 1, 0]
        .map(|key| json!({"key": key, "face": {"kind": "text", "label": key.to_string()}}));
    let save = json!({"format": 1, "game": "memory", "setup": {"columns": 2, "tiles": tiles}, "moves": []});
    fs::write(home.path("game.json"), save.to_string()).unwrap();
    assert_has(
        &home.run("resume game.json", solution(&save, 0)).ok(),
        "not ranked: its save was written by hand",
    );
}

#[test]
fn a_bad_file_is_named_explained_and_left_alone() {
    let home = under_way();
    let good = fs::read_to_string(home.path("game.json")).unwrap();
    let edited = |from: &str, to: &str| good.replacen(from, to, 1).into_bytes();
    let (before, after) = good.split_once("numbers").unwrap();
    for (bytes, fault) in [
        (Vec::new(), "it is empty"),
        (good.lines().take(20).collect::<Vec<_>>().join("\n").into(), "it is cut off at line 20"),
        (b"{\"format\": 1, \"game\": \"\xc3".to_vec(), "it is cut off at line 1"),
        (b"%PDF-1.7\xff".to_vec(), "this starts with %PDF-1.7"),
        (b"{\"name\": \"other\"}".to_vec(), "it has no \"format\""),
        (edited("\"seats\"", "\"seat\""), "unknown field `seat`"),
        (
            edited("\"columns\": 4", "\"columns\": 4.0"),
            "expected a whole number up to 65535 at line 12",
        ),
        ([before.as_bytes(), b"caf\xe9", after.as_bytes()].concat(), "line 8 is not UTF-8"),
        (b"{\"format\": 3, \"game\": [\"anything\"]}".to_vec(), "newer format 3"),
        (edited("memory", "chess"), "no game called \"chess\""),
        (edited("}},", "}}"), "expected `,` or `]` at line 15"),
        (edited("\"key\": 7", "\"key\": 6"), "key 6 is on 3 tiles"),
        (edited("\"columns\": 4", "\"columns\": 0"), "16 tiles cannot fill 0 columns"),
        (edited("flip 1 4", "flop\\u001b"), "move 2, \"flop\u{fffd}\""),
        (vec![b' '; LARGEST_BYTES + 1], "too large: a save holds at most 16 MiB"),
    ] {
        fs::write(home.path("bad.json"), &bytes).unwrap();
        let message = home.run("resume bad.json", "1 1\n").failed(1);
        assert_has(&message, "bad.json");
        assert_has(&message, fault);
        assert!(fs::read(home.path("bad.json")).unwrap() == bytes, "{fault}");
    }
    assert_has(&home.run("resume missing.json", "").failed(1), "cannot read missing.json");
    assert_has(&home.run("resume .", "").failed(1), "it is a folder");
}

#[cfg(unix)]
#[test]
fn the_way_back_can_be_pasted_into_a_shell() {
    assert_has(&Home::default().run("memory --save it's;$on", "").ok(), r"resume 'it'\''s;$on'");
}

#[test]
fn save_refuses_a_file_that_exists() {
    let home = under_way();
    let before = home.read_json("game.json");
    assert_has(&home.run("memory --save game.json", "1 1\n").failed(1), "game.json already exists");
    assert_eq!(home.read_json("game.json"), before);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_once_and_goes_on() {
    let home = Home::default();
    fs::write(home.path("data"), "a file where the folder should be").unwrap();
    for arguments in ["", "--save nowhere/game.json"] {
        let run = home.run(&format!("memory --seed 1 {arguments}"), "1 1\n1 4\n");
        assert_eq!((run.status, run.stderr.matches("not being saved").count()), (0, 1), "{run:?}");
        assert_lacks(&run.stderr, ".tmp");
        assert_has(&run.stdout, "A match!");
        assert_has(&run.stdout, "This game could not be saved.");
    }
}

#[test]
fn a_file_changed_during_play_is_kept_and_so_is_the_game() {
    let home = under_way();
    let mut first = home.start("resume game.json --json");
    first.reply();
    home.run("resume game.json", "4 1\n").ok();
    first.send("flip 4 4");
    first.reply();

    assert_eq!(home.read_json("game.json")["moves"][6], "flip 4 1");
    assert_eq!(home.read_json(&home.saves()[0])["moves"][6], "flip 4 4");
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_link_and_respects_read_only() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = under_way();
    symlink("game.json", home.path("link.json")).unwrap();
    home.run("resume link.json", "4 1\n").ok();
    assert_eq!(home.read_json("game.json")["summary"]["matched_tiles"], 4);

    fs::set_permissions(home.path("game.json"), fs::Permissions::from_mode(0o444)).unwrap();
    assert_has(&home.run("resume game.json", "4 4\n").stderr, "game.json: it is read-only");
}

#[test]
fn an_old_unfinished_game_is_found_behind_many_finished_ones() {
    let home = Home::default();
    home.run("pacman --size 4x4", "left\n").ok();
    home.run("memory --pairs 2 --save game.json", "").ok();
    home.run("resume game.json", parlour_tests::memory::solution(&home.read_json("game.json"), 0))
        .ok();
    let finished = std::fs::read(home.path("game.json")).unwrap();
    for number in 0..40 {
        std::fs::write(home.path(format!("data/saves/{number}.json")), &finished).unwrap();
    }
    assert_has(&home.run("", "quit\n").ok(), "4x4");
}
