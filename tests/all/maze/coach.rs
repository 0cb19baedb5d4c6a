//! Hints and the review of a maze.

use parlour_core::maze::{Command, Level, Maze, Setup};
use parlour_core::{Coach, Game, Rng, Seed};
use parlour_host::words::english;
use parlour_tests::assert_has;

use super::{follow_hints, play, table};

/// Open enough, and with enough cookies and ghosts, for the exact search to give up.
const VAST: [&str; 23] = [
    "#######################",
    "#   # # #O  #E O      #",
    "# # # ### # # # ### # #",
    "#            P# # #O C#",
    "# # # # # # ### ### # #",
    "#       # #    O#   # #",
    "# ### # ### ####### # #",
    "#       #O          #O#",
    "########### # # # ### #",
    "# # # #   # #O        #",
    "# ### # # # # # # # # #",
    "#  O  #     # #   #  O#",
    "# ### # # # # # ### # #",
    "#     #    O       R  #",
    "# # # # ### ### # # # #",
    "# #       #   #       #",
    "### # ### # # # # # # #",
    "#   # # #        O    #",
    "# # ### # # # ### #####",
    "#           # # #O    #",
    "# # # # # # # ####### #",
    "# #            H      #",
    "#######################",
];

#[test]
fn hints_win_from_wherever_random_steps_have_led() {
    let (mut rng, mut undone) = (Rng::new(Seed(1)), 0);
    for level in Level::all() {
        let mut table = table(Setup::of(level));
        for _ in 0..12 {
            let mut steps = Maze::legal(table.view());
            steps.retain(|command| matches!(command, Command::Go(_)));
            if !steps.is_empty() {
                table.play(*rng.pick(&steps)).unwrap();
            }
        }
        undone += usize::from(table.hint(None).is_ok_and(|hint| hint.best == Command::Undo));
        follow_hints(&mut table);
        assert!(table.view().board.is_won(), "level {level}");
    }
    assert!(undone > 0);
}

#[test]
fn a_hint_knows_a_dead_end_before_he_is_caught_in_it() {
    let picture = [
        "###########",
        "#  C     H#",
        "### ### # #",
        "#O#       #",
        "# # ##### #",
        "#         #",
        "###########",
    ];
    let mut table = table(Setup::drawn(&picture));
    play(&mut table, "left right left");
    assert_eq!(table.view().board.caught_by(), None);
    assert_eq!(
        english(table.hint(None).unwrap().sentence()),
        "Undo. There is no way to win from here."
    );
}

#[test]
fn the_review_names_the_step_that_lost_par() {
    let mut table = table(Setup::of(Level::FIRST));
    play(&mut table, "right left undo right right left right down left left left");
    let review = Maze::review(table.replay().unwrap());
    assert_eq!(
        (review.steps, review.par, review.stars.count(), review.lost_par_at),
        (9, 7, 2, Some(4))
    );
    assert_eq!(english(review.route_in_words()), "right×3, down, left×3");
    assert_eq!(
        english(Maze::verdict(&review)),
        "Par is 7, the fewest steps possible. You were 2 over par. Par went out of reach at step 4."
    );
}

#[test]
fn a_par_that_is_not_proven_says_so_everywhere() {
    let mut table = table(Setup::drawn(&VAST));
    assert!(!table.view().par_is_exact);
    assert_eq!(english(table.view().par_heading()), "Par (best found)");
    assert_has(&english(table.hint(None).unwrap().sentence()), "The best route found takes");
    assert_eq!(follow_hints(&mut table).len(), table.view().par);
    assert_has(
        &english(Maze::verdict(&Maze::review(table.replay().unwrap()))),
        "the best route found",
    );
}
