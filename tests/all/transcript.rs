//! A piped game as it would look to the person typing it.

use parlour_tests::Home;

/// Plays `answers`, separated by `|`, and writes each after the prompt that took it.
pub(crate) fn transcript(home: &Home, arguments: &str, answers: &str) -> String {
    let output = home.run(arguments, answers.replace('|', "\n") + "\n").ok();
    let mut answers = answers.split('|');
    let mut lines = vec![format!("$ parlour {arguments}")];
    for line in output.lines() {
        // Only a prompt ends in a space.
        lines.push(match line.ends_with(' ').then(|| answers.next()) {
            Some(Some("")) => format!("{line}⏎"),
            Some(Some(answer)) => format!("{line}{answer}"),
            Some(None) => format!("{line}(end of input)"),
            None => line.into(),
        });
    }
    assert_eq!(answers.next(), None, "an answer was never asked for:\n{}", lines.join("\n"));
    lines.join("\n").replace(&parlour_host::today().to_string(), "YYYY-MM-DD")
}
