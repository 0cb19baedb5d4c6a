use parlour_core::pacman::{Cell, Command, Density, Event, PacMan, Setup, View};
use parlour_core::words::Choice;
use parlour_core::{Rng, Size};
use serde::Deserialize;
use serde_json::Value;

super::laws!(PacMan);

impl super::Subject for PacMan {
    const HAS_SECRETS: bool = false;

    /// There are no computers, but a person who plays at random clears so small a grid too.
    fn deal(rng: &mut Rng, _: bool) -> Setup {
        let [rows, columns] = [[1, 2, 4], [2, 3, 4]].map(|sides| *rng.pick(&sides));
        let density = Density::new(*rng.pick(&[10, 50, 100])).unwrap();
        Setup::scatter(Size { rows, columns }, density, rng).unwrap()
    }

    fn commands() -> Vec<Command> {
        Command::ALL.into()
    }

    fn rearrange(_: &mut Value, _: &[Event], _: &mut Rng) {}

    fn assert_conserved(setup: &Value, events: &[Event], view: &View) {
        let cookies = Setup::deserialize(setup).unwrap().cookies;
        let (eaten, left): (Vec<_>, Vec<_>) =
            cookies.into_iter().partition(|&cookie| events.contains(&Event::Moved(cookie)));
        let cells = view.size.positions().zip(&view.cells);
        let on_the_grid = cells.filter_map(|(at, cell)| (*cell == Cell::Cookie).then_some(at));
        assert_eq!(on_the_grid.collect::<Vec<_>>(), left);
        assert_eq!((view.cookies_eaten, view.cookies_left), (eaten.len(), left.len()));
    }
}
