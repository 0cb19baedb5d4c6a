//! What only Windows does to files.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::time::Duration;

use parlour_tests::Home;

#[test]
fn a_move_is_saved_although_a_virus_scanner_holds_the_save_for_a_moment() {
    const SHARE_READING_ALONE: u32 = 1;
    let home = Home::default();
    let mut game = home.start("pacman --json --save game.json");
    game.reply();
    let save = home.path("game.json");
    let scanner = File::options().read(true).share_mode(SHARE_READING_ALONE).open(&save).unwrap();
    fs::write(home.path("other"), "").unwrap();
    assert!(fs::rename(home.path("other"), &save).is_err(), "the file is held");

    game.send("left");
    std::thread::sleep(Duration::from_millis(300));
    drop(scanner);
    game.reply();
    assert_eq!(home.read_json("game.json")["moves"], serde_json::json!(["left"]));
}

#[test]
fn saving_leaves_no_lock_in_the_users_folder() {
    let home = Home::default();
    home.run("pacman --json --save game.json", "left\nleft\n").ok();
    assert_eq!(home.read_json("game.json")["moves"], serde_json::json!(["left", "left"]));
    assert!(!home.path(".parlour.lock").exists());
}

#[test]
fn a_deck_may_have_a_devices_name_and_a_file_may_not() {
    let home = Home::default();
    for name in ["con", "nul", "aux"] {
        home.run(&format!("deck import - --name {name}"), "Hund,dog\nKatze,cat\n").ok();
        home.run(&format!("deck export {name} --to {name}-words.csv"), "").ok();
        let refused = home.run(&format!("deck export {name} --to {name}.csv"), "");
        assert!(refused.stderr.contains("Windows keeps that name"), "{}", refused.stderr);
    }
}
