//! The program on a real pseudo-terminal, watched through a terminal emulator.

use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::sys::termios::LocalFlags;
use parlour_tests::{Home, PARLOUR, assert_has, assert_lacks};
use pty_process::blocking::Pty;

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
/// Only ever reached by a test that is failing.
const PATIENCE: Duration = Duration::from_mins(1);

struct Terminal {
    pty: std::sync::Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    raw: Vec<u8>,
    home: Home,
}

impl Terminal {
    /// Runs `parlour` in a window of 80 by 24.
    fn run(arguments: &str, environment: &[(&str, &str)]) -> Self {
        let home = Home::default();
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        // Tests that are run in the background ignore Ctrl-C, and on Linux Parlour would follow suit.
        let reset = cfg!(target_os = "linux").then_some("--default-signal");
        let command = pty_process::blocking::Command::new("/usr/bin/env")
            .args(reset)
            .arg(&*PARLOUR)
            .args(arguments.split_whitespace())
            .env("PARLOUR_HOME", home.path("data"))
            .env("TERM", "xterm-256color")
            .env_remove("NO_COLOR")
            .envs(environment.iter().copied());
        let child = command.spawn(pts).unwrap();

        let pty = std::sync::Arc::new(pty);
        let (sender, output) = mpsc::channel();
        let reader = pty.clone();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(read @ 1..) = (&*reader).read(&mut buffer) {
                let _ = sender.send(buffer[..read].to_vec());
            }
        });
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 1000);
        Self { pty, child, output, emulator, raw: Vec::new(), home }
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until `text` is on the screen, and returns the screen.
    #[track_caller]
    fn see(&mut self, text: &str) -> String {
        self.until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    fn until(&mut self, condition: impl Fn(&vt100::Screen) -> bool) -> String {
        while !condition(self.emulator.screen()) {
            assert!(self.receive(), "still waiting at:\n{}", self.emulator.screen().contents());
        }
        self.emulator.screen().contents()
    }

    fn receive(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { return false };
        self.emulator.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Whether the terminal echoes what is typed, and waits for Enter.
    fn takes_lines(&self) -> bool {
        let modes = nix::sys::termios::tcgetattr(&*self.pty).unwrap().local_flags;
        modes.contains(LocalFlags::ICANON | LocalFlags::ECHO)
    }

    /// Does what Ctrl-Z and `fg` do, and checks that the shell gets an ordinary terminal meanwhile.
    fn stop_and_go_on(&mut self) {
        self.signal("TSTP");
        self.until(|screen| !screen.alternate_screen());
        assert!(self.takes_lines());
        // The program stops just after it has drawn, so one signal to go on might come too soon.
        let bytes = std::iter::repeat_with(|| {
            self.signal("CONT");
            self.output.recv_timeout(Duration::from_millis(50))
        });
        let bytes = bytes.take(1000).find_map(Result::ok).unwrap();
        self.emulator.process(&bytes);
    }

    /// Waits for the end, and checks that the terminal is as it was found, with no history.
    #[track_caller]
    fn ends_restored(&mut self) -> ExitStatus {
        while self.receive() {}
        let screen = self.emulator.screen_mut();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        screen.set_scrollback(usize::MAX);
        assert_eq!(screen.scrollback(), 0);
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn in_a_maze_one_key_is_one_step_and_being_caught_offers_a_way_back() {
    let mut terminal = Terminal::run("pacman --maze 4", &[]);
    terminal.see("Steps: 0   Par: 10");
    terminal.see("Arrows step");
    terminal.keys(UP).see("Steps: 1");
    terminal.keys(&[UP, RIGHT, RIGHT].concat()).see("You met Pacer head on!");
    terminal.see("Press u to undo that step, or r to retry.");
    terminal.keys("U").see("Arrows step");
    terminal.keys("r").see("Steps: 0");
    terminal.keys("help\n").see("Eat every cookie. Par is");
    assert_lacks(&terminal.see("Arrows step"), "not ranked");
    terminal.keys("?").see("The best route takes 10 steps");
    terminal.keys("q").see("Saved. To go on: parlour resume");
    assert!(terminal.ends_restored().success() && terminal.takes_lines());
}

#[test]
fn the_next_level_is_one_enter_away_and_gets_none_of_the_last_ones_keys() {
    let mut terminal = Terminal::run("pacman --maze 1", &[]);
    terminal.see("Arrows step");
    terminal
        .keys(&[&RIGHT.repeat(3), "\x1b[B", &"\x1b[D".repeat(3), RIGHT, "?"].concat())
        .see("Play level 2?");
    terminal.keys("\n").see("Level 2   Steps: 0");
    terminal.see("Arrows step");
    assert_lacks(&terminal.keys(UP).see("Steps: 1"), "not ranked");
}

#[test]
fn a_maze_gives_the_keyboard_back_however_it_is_ended() {
    for ending in [CTRL_C, CTRL_D, "TERM"] {
        let mut terminal = Terminal::run("pacman --maze 1", &[]);
        terminal.see("Arrows step");
        assert!(!terminal.takes_lines());
        if ending == "TERM" {
            terminal.signal(ending);
        } else {
            terminal.keys(ending);
        }
        assert_eq!(terminal.ends_restored().success(), ending == CTRL_D);
        assert!(terminal.takes_lines(), "after {ending:?}");
    }
}

#[test]
fn a_low_window_still_reaches_every_row_of_the_chart() {
    let mut terminal = Terminal::run("drill --hands 3 --seed 1", &[]);
    terminal.see("Your move");
    terminal.pty.resize(pty_process::Size::new(14, 80)).unwrap();
    terminal.keys("c\n").see("hard 11");
    for row in ["hard 19", "hard 20", "soft 20", "pair 9", "pair A"] {
        assert_lacks(&terminal.keys("c\n").see(row), "a taller window");
    }
}

#[test]
fn each_half_of_the_chart_fits_the_window_and_leads_back_to_the_game() {
    let mut terminal = Terminal::run("drill --seed 1 --surrender", &[]);
    terminal.see("Your move");
    let first = terminal.keys("c\n").see("turns over");
    let other = if first.contains("hard 4") { "pair A" } else { "hard 20" };
    terminal.keys("c\n").see(other);
    for sheet in [first, terminal.see("turns over")] {
        assert!(sheet.starts_with("Your chart"));
        assert_lacks(&sheet, "a taller window");
    }
    terminal.keys("\n").see("Hand 1 of 20");
}

#[test]
fn a_miss_stays_until_enter_and_then_is_gone() {
    let mut terminal = Terminal::run("memory --seed 1 --deck french --pairs 3", &[]);
    terminal.see("Row of the first");
    terminal.keys("1 1\n").see("Row of the second");
    assert_eq!(terminal.keys("1 2\n").see("Press Enter").matches('[').count(), 2);
    assert!(terminal.emulator.screen().alternate_screen());

    let screen = terminal.keys("\n").until(|screen| screen.contents().ends_with("tile (1-2): "));
    assert_eq!(screen.matches('*').count(), 6);
    assert_lacks(&screen, "turned up");
    assert_lacks(&screen, "No match");
    assert!(terminal.keys("quit\n").ends_restored().success());
    assert_eq!(terminal.see(""), "Saved. To go on: parlour resume");
}

#[test]
fn every_way_out_restores_the_terminal() {
    type WayOut = fn(&mut Terminal);
    let ways: [(WayOut, Option<i32>); 4] = [
        (|terminal| _ = terminal.keys(CTRL_D), None),
        (|terminal| _ = terminal.keys(CTRL_C), Some(2)),
        (|terminal| terminal.signal("HUP"), Some(1)),
        (|terminal| terminal.signal("TERM"), Some(15)),
    ];
    for (leave, signal) in ways {
        let mut terminal = Terminal::run("memory", &[]);
        terminal.see("Row of the first");
        terminal.keys("1 1\n").see("Row of the second");
        leave(&mut terminal);
        assert_eq!(terminal.ends_restored().signal(), signal);
        assert_lacks(&terminal.see(""), "*");
    }
}

#[test]
fn suspending_gives_the_terminal_back_and_going_on_redraws() {
    let mut terminal = Terminal::run("memory", &[]);
    terminal.see("Row of the first");
    terminal.stop_and_go_on();
    assert_eq!(terminal.see("Row of the first").matches('*').count(), 16);
}

#[test]
fn a_maze_that_is_stopped_takes_single_keys_again_when_it_goes_on() {
    let mut terminal = Terminal::run("pacman --maze 1", &[]);
    terminal.see("Arrows step");
    terminal.stop_and_go_on();
    terminal.see("Arrows step");
    terminal.keys(RIGHT).see("Steps: 1");
}

#[test]
fn the_result_stays_on_the_screen() {
    let mut terminal = Terminal::run("memory --seed 1 --size 2x2", &[]);
    terminal.see("Row of the first");
    assert!(terminal.keys("1 1\n2 1\n1 2\n2 2\n").ends_restored().success());
    assert_has(&terminal.see("Top five"), "All 2 pairs found in 2 guesses.");
}

#[test]
fn each_computer_flip_is_shown_and_its_miss_waits() {
    let mut terminal = Terminal::run("memory --seed 1 --pairs 30 --computer easy", &[]);
    terminal.keys("1 1\n1 2\n\n\n");
    assert_eq!(terminal.see("Easy computer turned up").matches('[').count(), 1);
    assert_eq!(terminal.see("Press Enter").matches('[').count(), 2);
    terminal.keys("quit\n").ends_restored();
    let save = terminal.home.read_json(&terminal.home.saves()[0]);
    assert_eq!(save["summary"]["turn"], 1, "the early Enter did not turn the miss back");
}

#[test]
fn the_largest_board_fits_the_smallest_usual_window() {
    let mut terminal = Terminal::run("memory --size 20x20", &[]);
    terminal.see("Row of the first");
    assert_eq!(terminal.keys("20\n").see("Column of the first").matches('*').count(), 400);
    assert_has(&terminal.keys("20\n").see("Row of the second"), "[");
}

#[test]
fn a_full_blackjack_table_shows_the_hand_to_play_and_everybodys_chips() {
    let tens = ["10S", "JH", "QD", "KC"].repeat(5).join(",");
    let stack = format!("KS,9S,9H,9D,9C,6C,KH,9S,9H,9D,9C,7D,{tens}");
    let mut terminal = Terminal::run(&format!("blackjack --computers 4 --stack {stack}"), &[]);
    let screen = terminal.keys("10\np\np\np\ns\ns\ns\n").see("Your move on hand 4");
    for part in ["6♣ ??", "< to play", "Computer 4    990", "stop at 20"] {
        assert_has(&screen, part);
    }
}

#[test]
fn a_grid_larger_than_the_window_follows_pac_man() {
    let mut terminal = Terminal::run("pacman --size 100x100 --seed 1", &[]);
    let across = "4 ".repeat(99);
    let is_at_the_far_edge = |line: &str| line.starts_with('┊') && line.ends_with("< │");
    terminal.keys(&format!("2 {across} 2 {across}\n"));
    let screen = terminal.until(|screen| screen.contents().lines().any(is_at_the_far_edge));
    assert_has(&screen, "Commands: 200");
}

#[test]
fn enter_during_the_dealers_turn_does_not_bet_again() {
    let mut terminal = Terminal::run("blackjack --stack KS,9S,7H,KH", &[]);
    terminal.keys("500\ns\n\n\n").see("Enter bets 500");
    terminal.keys("quit\n").ends_restored();
    assert_has(&terminal.see(""), "500 chips");
}

#[test]
fn a_dumb_terminal_has_the_miss_pushed_away() {
    let mut terminal = Terminal::run("memory --seed 1", &[("TERM", "dumb")]);
    terminal.keys("1 1\n1 2\n").see("Press Enter");
    let screen =
        terminal.keys("\n").until(|screen| screen.contents().ends_with("first tile (1-4): "));
    assert_eq!(screen.matches('*').count(), 16, "{screen}");
    assert!(!terminal.raw.contains(&0x1b));
}

#[test]
fn an_answer_typed_ahead_on_a_dumb_terminal_still_ends_its_prompt() {
    let mut terminal =
        Terminal::run("memory --seed 1 --pairs 30 --computer easy", &[("TERM", "dumb")]);
    let screen = terminal.keys("1 1\n1 2\n\nquit\n").see("Saved.");
    assert!(screen.lines().any(|line| line.starts_with("Saved.")), "{screen}");
}

#[test]
fn colour_is_used_unless_it_is_declined() {
    for (environment, has_colour) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
        let mut terminal = Terminal::run("memory", environment);
        terminal.see("Row of the first");
        assert_eq!(String::from_utf8_lossy(&terminal.raw).contains("\x1b[1m"), has_colour);
    }
}

/// The stand-in has a voice for Spanish, which notes what it is given and then fails.
#[cfg(target_os = "linux")]
#[test]
fn words_reach_the_speech_program_as_text_and_each_problem_is_told_once() {
    const STAND_IN: &str = r#"#!/bin/sh
[ "$1" = --voices ] && echo ' 5 es --/M Spanish roa/es' && exit
echo "$*" >> "$0.arguments"
read -r words
printf '%s\n' "$words" >> "$0.input"
exit 1
"#;
    let folder = Home::default();
    let path = |name: &str| folder.path(name).display().to_string();
    std::fs::write(path("espeak-ng"), STAND_IN).unwrap();
    std::fs::set_permissions(path("espeak-ng"), PermissionsExt::from_mode(0o755)).unwrap();
    std::fs::write(
        path("list.csv"),
        "Spanish,Welsh\n\"-w a $(b) [[c]]\",un\n\"-w d `e` <f/>\",dau\n",
    )
    .unwrap();
    let arguments =
        format!("memory --deck {} --halves --save {}", path("list.csv"), path("game.json"));
    let mut terminal = Terminal::run(&arguments, &[("PATH", &path(""))]);
    terminal.see("Pairs: 0 of 2");
    let moves = parlour_tests::memory::solution(&folder.read_json("game.json"), 0);
    terminal.keys(&moves).see("Your name");
    terminal.keys("\n");
    while terminal.receive() {}

    // Notes that were on the page are printed again once it has closed.
    let printed = String::from_utf8_lossy(&terminal.raw);
    let printed = printed.rsplit("\x1b[?1049l").next().unwrap();
    assert_eq!(printed.matches("There is no voice for Welsh").count(), 1);
    assert_eq!(printed.matches("The voice for Spanish did not work").count(), 1);
    let input = std::fs::read_to_string(path("espeak-ng.input")).unwrap();
    assert_has(&input, "-w a $(b)   c\n");
    assert_has(&input, "-w d `e`  f/\n");
    assert_lacks(&std::fs::read_to_string(path("espeak-ng.arguments")).unwrap(), "-w a");
}
