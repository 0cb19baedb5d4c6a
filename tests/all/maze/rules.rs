//! Each ghost's rule, and what happens when Pac-Man meets one.

use parlour_core::maze::{Event, Ghost, Level, Maze, Setup};
use parlour_core::{Game, Position, Rng, Seed, Table};
use parlour_host::words::english;

use super::{play, table};

/// Where the only ghost is after each of some `commands`, as its row and its column: `12`.
fn path(picture: &[&str], commands: &str) -> Vec<u16> {
    let mut table = table(Setup::drawn(picture));
    let step = |command| {
        play(&mut table, command);
        let Position { row, column } = table.view().board.ghosts()[0].position;
        10 * row + column
    };
    commands.split(' ').map(step).collect()
}

fn refusal(table: &mut Table<Maze>, command: &str) -> String {
    english(table.play(command.parse().unwrap()).unwrap_err())
}

const TO_AND_FRO: &str = "right left right left right left";

#[test]
fn pacer_turns_back_at_a_wall_and_takes_no_turning() {
    let across = ["#######", "#P    #", "### ###", "#     #", "#######", "#C   O#", "#######"];
    assert_eq!(path(&across, TO_AND_FRO), [12, 13, 12, 11, 12, 13]);
    let upright = across.map(|line| line.replace("P  ", "  p"));
    assert_eq!(path(&upright.each_ref().map(String::as_str), "right left right"), [22, 12, 22]);
}

#[test]
fn rover_keeps_the_wall_on_its_right() {
    let picture = ["#######", "#R    #", "### ###", "#     #", "#######", "#C   O#", "#######"];
    assert_eq!(
        path(&picture, &format!("{TO_AND_FRO} right left")),
        [12, 22, 21, 22, 23, 22, 12, 13]
    );
}

#[test]
fn hunter_takes_the_shortest_way_but_no_tunnel() {
    let picture = ["###########", " H         ", "# ####### #", "#O       C#", "###########"];
    assert_eq!(path(&picture, "up down"), [12, 13]);
    let mut table = table(Setup::drawn(&picture));
    assert_eq!(play(&mut table, "up right"), [Event::Moved(Position { row: 1, column: 1 })]);
}

#[test]
fn echo_repeats_the_last_step_unless_a_wall_is_there() {
    let picture = ["#########", "#E  #   #", "#########", "#C     O#", "#########"];
    assert_eq!(path(&picture, "right right left right"), [11, 12, 12, 11]);
}

#[test]
fn a_ghost_catches_him_in_its_next_cell_or_head_on_but_not_from_behind() {
    let caught = Event::Caught { ghost: Ghost::Pacer };
    let ring =
        |top| table(Setup::drawn(&["#########", top, "# ##### #", "#      O#", "#########"]));
    for (top, how) in [("#P   C  #", "Pacer caught you!"), ("#P C    #", "You met Pacer head on!")]
    {
        let mut table = ring(top);
        assert!(play(&mut table, "left").contains(&caught));
        assert_eq!(table.view().capture().map(english).as_deref(), Some(how));
    }
    assert!(!play(&mut ring("#C P    #"), "right").contains(&caught));
}

#[test]
fn the_last_cookie_does_not_save_him_and_only_going_back_is_left() {
    let mut table =
        table(Setup::drawn(&["#########", "#P O C  #", "# ##### #", "#       #", "#########"]));
    let opening = table.view().clone();
    assert_eq!(refusal(&mut table, "undo"), "there is no step to take back");
    assert_eq!(refusal(&mut table, "up"), "there is a wall that way");
    play(&mut table, "left");
    assert_eq!((table.view().board.cookies().len(), table.view().stars()), (1, None));
    assert_eq!(refusal(&mut table, "right"), "Pacer has caught you, so undo or retry");
    play(&mut table, "undo");
    assert_eq!(*table.view(), opening);
    play(&mut table, "right down left retry");
    assert_eq!(*table.view(), opening);
}

#[test]
fn a_pellet_freezes_the_ghosts_for_five_steps_in_which_they_are_eaten() {
    let picture = ["###############", "#C *       H O#", "###############"];
    assert_eq!(
        path(&picture, "right left right left right left right"),
        [15, 15, 15, 15, 15, 15, 14]
    );
    let mut table = table(Setup::drawn(&picture));
    let last_chance = play(&mut table, "right left right right right right");
    assert!(last_chance.contains(&Event::AteGhost { ghost: Ghost::Hunter }));
    assert_eq!((table.view().board.ghosts().len(), table.view().board.power()), (0, 0));
}

#[test]
fn every_ghost_takes_the_step_that_was_shown_whatever_he_does() {
    let mut rng = Rng::new(Seed(1));
    for level in Level::all() {
        let mut table = table(Setup::of(level));
        for _ in 0..200 {
            let (before, mut legal) = (table.view().board.ghosts(), Maze::legal(table.view()));
            legal.retain(|command| command.to_string() != "retry");
            if legal.is_empty() {
                break;
            }
            let events = table.play(*rng.pick(&legal)).unwrap();
            if matches!(events, [Event::Moved(_), ..]) && table.view().board.caught_by().is_none() {
                for now in table.view().board.ghosts() {
                    assert!(
                        before
                            .iter()
                            .any(|seen| (seen.ghost, seen.next) == (now.ghost, now.position))
                    );
                }
            }
        }
    }
}

#[test]
fn a_picture_that_is_no_game_says_why() {
    let cases: [(&[&str], &str); 7] = [
        (&[], "a maze is drawn in an odd number of lines, from 3 to 23"),
        (&["#####", "#C O#", "####"], "a maze is drawn in an odd number"),
        (&["#####", "#C C#", "#####"], "\"C\" does not belong at row 2, column 4"),
        (&["#####", "#CéO#", "#####"], "\"é\" does not belong at row 2, column 3"),
        (&["#####", "#C  #", "#####"], "a maze needs Pac-Man and a cookie"),
        (&["#####", "#C#O#", "#####"], "that maze cannot be won"),
        (&["#######", "#C H O#", "#######"], "that maze cannot be won"),
    ];
    for (picture, why) in cases {
        let error = english(Maze::start(&Setup::drawn(picture)).err().unwrap());
        assert!(error.starts_with(why), "{error}");
    }
}
