//! Plays Memory with perfect recall through the JSON protocol.
//!
//! Its arguments are the command that starts a game, such as `parlour memory --json`.

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let program = arguments.next().ok_or("give the command that starts a game")?;
    let mut game = Command::new(program)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut commands = game.stdin.take().ok_or("no standard input")?;
    let replies = BufReader::new(game.stdout.take().ok_or("no standard output")?);

    // The key of each tile seen so far, by the command that flips it.
    let mut keys = HashMap::new();
    // The key of this turn's first tile.
    let mut wanted = None;

    for line in replies.lines() {
        let reply: Value = serde_json::from_str(&line?)?;
        for event in reply["events"].as_array().into_iter().flatten() {
            wanted = event["key"].as_u64().filter(|_| event["type"] == "flipped");
            if let Some(key) = wanted {
                keys.insert(format!("flip {} {}", event["row"], event["column"]), key);
            }
        }
        if reply["over"] == true {
            println!("Done in {} guesses.", reply["view"]["guesses"]);
            break;
        }

        let legal = || reply["legal"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let with_key =
            |key| legal().filter(|&flip| keys.get(flip) == Some(&key)).collect::<Vec<_>>();
        let known = match wanted {
            Some(key) => with_key(key).pop(),
            None => keys.values().find_map(|&key| with_key(key).get(1).copied()),
        };
        let new = || legal().find(|&flip| !keys.contains_key(flip));
        writeln!(commands, "{}", known.or_else(new).ok_or("no tile to flip")?)?;
    }
    game.wait()?;
    Ok(())
}
