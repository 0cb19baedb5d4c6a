//! What a wrong play is told, and what the hint says of the chart.

use parlour_core::blackjack::{Blackjack, Odds, Row, Setup, Soft17, TableRules, Terms};
use parlour_core::{Origin, Seed, Table};
use parlour_host::words::english;
use parlour_tests::{Home, assert_has};

/// A corrected game that has dealt a `stack`, in the order of the deal, and had some `commands`.
fn table(rules: TableRules, stack: &str, commands: &[&str]) -> Table<Blackjack> {
    let stack = stack.split(' ').map(|card| card.parse().unwrap()).collect();
    let setup =
        Setup::new(Terms { rules, ..Terms::default() }, Seed(1)).stacked(stack).correcting(true);
    let mut table = Table::new(setup, Origin::default()).unwrap();
    for command in ["bet 10"].iter().chain(commands) {
        table.play(command.parse().unwrap()).unwrap();
        while table.step().is_some() {}
    }
    table
}

fn correction(stack: &str, commands: &[&str]) -> Option<String> {
    table(TableRules::default(), stack, commands).view().correction_in_words().map(english)
}

fn rules_of_thumb(rules: TableRules) -> String {
    let chart = Odds::new(rules).unwrap().survey().chart;
    let cells = Row::all().flat_map(Row::cells);
    let mut lines: Vec<String> =
        cells.map(|cell| english(chart.rule_of_thumb(cell, chart.advice(cell).best))).collect();
    lines.dedup();
    lines.join("\n")
}

#[test]
fn each_table_has_rules_of_its_own() {
    let other = TableRules { soft17: Soft17::Hit, surrender: true, ..TableRules::default() };
    insta::assert_snapshot!([TableRules::default(), other].map(rules_of_thumb).join("\n\n"));
}

/// The exact values are -0.534676 for a hit and -0.540954 for standing.
#[test]
fn a_wrong_play_gets_its_cost_and_its_rule() {
    assert_eq!(
        correction("10S KD 6H 8C", &["stand"]).unwrap(),
        "With hard 16 against 10 you should hit, not stand. The mistake costs 0.6% of the bet on average. \
         Hard 13 to 16: stand against 2 to 6, otherwise hit."
    );
    assert_has(
        &correction("10S AD 9H 8C", &["insure"]).unwrap(),
        "on average. Never take insurance.",
    );
}

#[test]
fn a_hand_that_cannot_double_gets_the_rule_for_that() {
    let told = correction("AS 4D 2H 8C 5C 2C", &["hit", "hit"]).unwrap();
    assert_has(&told, "With soft 18 against 4 you should stand, not hit.");
    assert_has(&told, "Soft 18, if you cannot double: stand against 2 to 8, otherwise hit.");
}

#[test]
fn neither_the_charts_play_nor_a_better_one_is_corrected() {
    for last in ["hit", "stand"] {
        assert_eq!(correction("7S 10D 5H 8C 4C 2C", &["hit", last]), None);
    }
    assert_eq!(correction("10S KD 6H 8C", &["stand", "bet 10"]), None);
}

#[test]
fn the_hint_says_where_the_exact_cards_disagree_with_the_chart() {
    let remark = |stack, commands| {
        english(table(TableRules::default(), stack, commands).hint(None).unwrap().remark().unwrap())
    };
    assert_eq!(
        remark("7S 10D 5H 8C 4C", &["hit"]),
        "The chart says to hit with hard 16 against 10, but with these exact cards it is better to stand."
    );
    assert_eq!(remark("10S 10D 6H 8C", &[]), "The chart agrees: with hard 16 against 10, hit.");
}

#[test]
fn corrections_make_a_game_unranked_and_only_they_change_the_format_of_its_save() {
    let home = Home::default();
    let played =
        home.run("blackjack --correct --save corrected.json", "10\nn\ns\n".repeat(60)).ok();
    assert_has(&played, "corrections were turned on");
    home.run("blackjack --save plain.json", "").ok();
    assert_eq!(
        ["plain.json", "corrected.json"].map(|save| home.read_json(save)["format"].take()),
        [1, 2]
    );
    assert_eq!(home.read_json("plain.json")["setup"].get("corrected"), None);
}
