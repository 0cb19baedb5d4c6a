//! The numbered levels, and the maze of the day.

use std::collections::BTreeSet;

use parlour_core::maze::{Date, Level, Maze, Progress, Setup, Stars};
use parlour_core::{Game, Playable};

use super::{follow_hints, table};

/// The par of a `level` with some of its picture changed, unless that cannot be won.
fn par_with(level: Level, change: impl Fn(&str) -> String) -> Option<usize> {
    let picture = Setup::of(level).picture.iter().map(|line| change(line)).collect();
    Maze::start(&Setup { level: None, picture }).ok().map(|game| game.view().par)
}

#[test]
fn every_level_is_won_in_exactly_its_par_and_the_map_knows_that_par() {
    assert!(Level::all().count() >= 30);
    assert!(Level::chapters().into_iter().flat_map(|(_, levels)| levels).eq(Level::all()));
    for level in Level::all() {
        let mut table = table(Setup::of(level));
        let (steps, view) = (follow_hints(&mut table).len(), table.view());
        assert!(view.par_is_exact && view.board.is_won() && steps == view.par, "level {level}");

        let score = Maze::score(view).unwrap();
        let stars_for = |steps| {
            let mut progress = Progress::default();
            progress.note(&score.category, steps);
            progress.stars(level).map(Stars::count)
        };
        assert_eq!(
            [stars_for(score.value), stars_for(score.value + 1)],
            [Some(3), Some(2)],
            "level {level}"
        );
    }
}

#[test]
fn every_ghost_tunnel_and_pellet_of_a_level_matters() {
    for level in Level::all() {
        let (par, drawn) = (par_with(level, str::to_owned), Setup::of(level).picture);
        for ghost in
            ['P', 'p', 'R', 'H', 'E'].into_iter().filter(|&ghost| drawn.concat().contains(ghost))
        {
            assert!(
                par_with(level, |line| line.replace(ghost, " ")) < par,
                "{ghost} in level {level}"
            );
        }
        let is_worse = |other: Option<usize>| other.is_none() || other > par;
        if drawn.concat().contains('*') {
            assert!(is_worse(par_with(level, |line| line.replace('*', " "))), "level {level}");
        }
        if drawn.iter().any(|line| line.starts_with(' ')) {
            assert!(
                is_worse(par_with(level, |line| format!("#{}#", &line[1..line.len() - 1]))),
                "level {level}"
            );
        }
    }
}

#[test]
fn each_idea_comes_by_itself_with_a_note_and_the_chapters_get_harder() {
    let mut met = BTreeSet::new();
    for level in Level::all() {
        let picture = Setup::of(level).picture;
        let mut ideas: Vec<char> = picture
            .concat()
            .to_uppercase()
            .matches(['P', 'R', 'H', 'E', '*'])
            .flat_map(str::chars)
            .collect();
        ideas.extend(picture.iter().any(|line| line.starts_with(' ')).then_some('>'));
        let new = ideas.into_iter().filter(|&idea| met.insert(idea)).count();
        assert!(new == 0 || new == 1 && level.idea().is_some(), "level {level}");
    }
    assert_eq!(met.len(), 6);

    let mut easier_par = 0;
    for (ghosts, (_, levels)) in (1..).zip(Level::chapters()) {
        let views: Vec<_> =
            levels.iter().map(|&level| table(Setup::of(level)).view().clone()).collect();
        assert!(
            views.iter().all(|view| view.board.cast().len() == ghosts
                || ghosts == 1 && view.board.cast().is_empty())
        );
        let par = views.iter().map(|view| view.par).sum::<usize>() / views.len();
        assert!(par > easier_par + 5);
        easier_par = par;
    }
}

#[test]
fn each_day_has_a_maze_of_its_own_with_an_exact_par() {
    let mut pictures = BTreeSet::new();
    for date in (1..=31).filter_map(|day| Date::new(2028, 2, day)) {
        let setup = Setup::of(Level::of_the_day(date));
        let mut table = table(setup.clone());
        assert_eq!(follow_hints(&mut table).len(), table.view().par);
        assert!(table.view().par_is_exact && table.view().par >= 20, "{date}");
        pictures.insert(setup.picture);
    }
    assert_eq!(pictures.len(), 29);
}

/// Scores and stars go by a maze's name, so every release has to give it the same picture.
#[test]
fn the_mazes_are_pinned() {
    insta::assert_snapshot!(Setup::of("2027-01-02".parse().unwrap()).picture.join("|\n"));
    let days = (1..=31).filter_map(|day| Date::new(2027, 3, day)).map(Level::of_the_day);
    let text: String =
        Level::all().chain(days).flat_map(|level| Setup::of(level).picture).collect();
    let checksum =
        text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 2_720_138_380);
}

#[test]
fn stars_go_by_par_and_a_quarter_over_it() {
    let stars = |par, steps: [usize; 4]| steps.map(|steps| Stars::earned(steps, par).count());
    assert_eq!(stars(40, [40, 41, 50, 51]), [3, 2, 2, 1]);
    assert_eq!(stars(7, [7, 8, 9, 10]), [3, 2, 2, 1]);
}
