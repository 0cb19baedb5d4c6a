//! Memory by turns, on boards that pupils share.

use parlour_tests::assert_has;
use serde_json::json;

use super::room_of_words;

#[test]
fn they_take_turns_and_see_each_other_s_moves() {
    let (_home, room) = room_of_words("--activity shared");
    let mut teacher = room.teacher();
    let (mut ana, _) = room.join("Ana");
    assert_has(&teacher.refused("start"), "it takes two");
    let (mut bo, _) = room.join("Bo");
    teacher.ok("start");
    assert_has(&bo.refused("flip 1 1"), "not your turn");
    assert_eq!(bo.latest["legal"], json!([]));

    let flipped = ana.ok("flip 1 1");
    let seen = bo.read().unwrap();
    assert_eq!((&seen["view"], &seen["events"]), (&flipped["view"], &flipped["events"]));
    let (cy, _) = room.join("Cy");
    assert_eq!(
        json!([cy.latest["seat"], cy.latest["view"]["names"]]),
        json!([2, ["Ana", "Bo", "Cy"]])
    );

    // She goes with one tile up, which is turned down again for the next player.
    assert_has(&teacher.refused("pass"), "no such turn");
    drop(ana);
    bo.until(|told| told["away"][0] == true);
    teacher.ok("pass");
    let passed = bo.until(|told| told["view"]["turn"] == 1);
    assert_eq!(passed["view"]["tiles"][0]["state"], "down");

    teacher.ok("remove Bo");
    teacher.ok("pass Cy");
    teacher.ok("pass");
    let pupils = &teacher.ok("look")["room"]["pupils"];
    assert_eq!(json!([pupils[1]["name"], pupils[1]["has_turn"]]), json!(["Cy", true]));
}

#[test]
fn a_larger_class_is_split_into_even_boards() {
    let (_home, room) = room_of_words("--activity shared");
    let mut pupils: Vec<_> = (0..13).map(|_| room.join("Sam").0).collect();
    room.teacher().ok("start");
    let mut sizes: Vec<_> =
        pupils.iter_mut().map(|pupil| pupil.ok("look")["away"].as_array().unwrap().len()).collect();
    sizes.sort_unstable();
    assert_eq!(sizes, [4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5]);
}
