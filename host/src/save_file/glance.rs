//! Tells a finished game from the summary at the end of its save, which takes no replay.
//!
//! This knows only the layout that Parlour itself writes, and a save's moves overrule its summary.
//! So it serves to pass over old games in a list, and for nothing else. The save of a game that it
//! does not know is replayed like any other, so a new game need not be added here.

/// How many bytes from the end of a save to try, in turn. Most summaries fit in the first.
pub const SUMMARY_BYTES: [usize; 2] = [8 << 10, 128 << 10];

/// Whether the summary in the `end` of a save is that of a finished game, if it is all there.
pub fn says_finished(end: &[u8]) -> Option<bool> {
    // The end of a file may start in the middle of a character.
    let start = end.iter().position(u8::is_ascii)?;
    let (before, summary) = str::from_utf8(&end[start..]).ok()?.split_once("\n  \"summary\": {")?;
    Some(if summary.starts_with("\n    \"board\"") {
        summary.ends_with("\n  }\n}\n") && !summary.contains("\"*\"")
    } else if summary.starts_with("\n    \"round\"") {
        before.ends_with("\"settle\"\n  ],") && summary.ends_with("\"turn\": null\n  }\n}\n")
    } else if summary.starts_with("\n    \"done\"") || summary.starts_with("\n    \"steps\"") {
        summary.ends_with("\"over\": true\n  }\n}\n")
    } else {
        summary.ends_with("\"cookies_left\": 0\n  }\n}\n")
    })
}
