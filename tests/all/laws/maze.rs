use parlour_core::Rng;
use parlour_core::maze::{Command, Event, Maze, Setup, View};
use serde_json::Value;

super::laws!(Maze);

impl super::Subject for Maze {
    const HAS_SECRETS: bool = false;

    /// Small enough for somebody who steps, undoes and retries at random to clear.
    fn deal(rng: &mut Rng, _: bool) -> Setup {
        let pictures: [&[&str]; 3] = [
            &["#######", "#C   O#", "# # # #", "#O   P#", "#######"],
            &["#######", " C * H ", "### # #", "#O   R#", "#######"],
            &["### ###", "#E   O#", "# # # #", "#  C *#", "### ###"],
        ];
        Setup::drawn(pictures[rng.below(pictures.len())])
    }

    fn commands() -> Vec<Command> {
        Command::all().collect()
    }

    fn rearrange(_: &mut Value, _: &[Event], _: &mut Rng) {}

    fn assert_conserved(setup: &Value, events: &[Event], view: &View) {
        let mut steps: Vec<Vec<Event>> = Vec::new();
        for &event in events {
            match event {
                Event::Moved(_) => steps.push(Vec::new()),
                Event::Undone => drop(steps.pop()),
                Event::Retried => steps.clear(),
                _ => steps.last_mut().unwrap().push(event),
            }
        }
        assert_eq!(view.steps(), steps.len());
        let drawn = |symbols: &[char]| setup["picture"].to_string().matches(symbols).count();
        let count = |is_it: fn(&&Event) -> bool| steps.iter().flatten().filter(is_it).count();
        let board = &view.board;
        assert_eq!(
            board.cookies().len() + count(|event| matches!(event, Event::Ate(_))),
            drawn(&['O'])
        );
        assert_eq!(
            board.pellets().len() + count(|event| matches!(event, Event::AtePellet(_))),
            drawn(&['*'])
        );
        let eaten = count(|event| matches!(event, Event::AteGhost { .. }));
        assert_eq!(board.ghosts().len() + eaten, drawn(&['P', 'R', 'H', 'E']));
    }
}
