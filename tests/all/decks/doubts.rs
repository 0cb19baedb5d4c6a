//! Saying so when a reading may be wrong.

use encoding_rs::{SHIFT_JIS, WINDOWS_1252};
use parlour_host::decks::Options;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::files::put;
use super::{check_sure, doubts, pairs, read, read_with};

/// Checks that some bytes raise a doubt, and that a reading whose `first` pair is this is on offer,
/// in which that doubt is settled.
#[track_caller]
fn check_offer(bytes: impl AsRef<[u8]>, doubt: &str, first: &str) {
    let reading = read(&bytes);
    assert_has(&doubts(&reading), doubt);
    let mut rivals =
        reading.report.rivals.iter().map(|options: &Options| read_with(&bytes, options));
    let offered = rivals.find(|rival| pairs(&rival.pack).iter().any(|pair| pair == first));
    assert_lacks(&doubts(&offered.expect("that reading is not offered")), doubt);
}

#[test]
fn a_clean_list_raises_none() {
    check_sure(&[
        ("dog\ncat\nhorse\nmouse", &["dog|dog", "cat|cat", "horse|horse", "mouse|mouse"]),
        ("der Hund\ndie Kuh\ndas Ei", &["der Hund|der Hund", "die Kuh|die Kuh", "das Ei|das Ei"]),
        ("Tür,\"door, gate\nportal\"\nBär,bear", &["Tür|door, gate portal", "Bär|bear"]),
        (
            "word,meaning,example,level\ndog,Hund,A big one,A1\ncat,Katze,It purrs,B2",
            &["dog|Hund", "cat|Katze"],
        ),
        ("犬,いぬ\n猫,ねこ\n鳥,とり", &["犬|いぬ", "猫|ねこ", "鳥|とり"]),
        (
            "word,das Wort\nsentence,der Satz\nquestion,die Frage",
            &["word|das Wort", "sentence|der Satz", "question|die Frage"],
        ),
        (
            "noun: a word for a thing\nsimile: a likening",
            &["noun|a word for a thing", "simile|a likening"],
        ),
        (
            "English,German,Level\ndog,Hund,A\ncat,Katze,A\nhen,Huhn,A",
            &["dog|Hund", "cat|Katze", "hen|Huhn"],
        ),
        (
            "# A\ndog\ncat\n# B\nred\ntan\n# C\none\ntwo",
            &["dog|dog", "cat|cat", "red|red", "tan|tan", "one|one", "two|two"],
        ),
        ("France,Paris\nItaly,Rome\nPeru,Lima", &["France|Paris", "Italy|Rome", "Peru|Lima"]),
        (
            "Deutsch,German\ndie Schule,school\ndas Heft,book",
            &["Deutsch|German", "die Schule|school", "das Heft|book"],
        ),
    ]);
}

#[test]
fn a_close_second_is_offered() {
    check_offer("Hund,der - dog\nKuh,die - cow\nEi,das - egg", "another way", "Hund,der|dog");
    check_offer("gato cat\nleon lion\nraton mouse", "another way", "gato|cat");
    check_offer(
        "un chat black cat\npluie light rain\nnuit the night",
        "another way",
        "un chat|black cat",
    );
    assert_has(&doubts(&read("dog\ncat\nhen\n$\nсобака\nкот\nкурица")), "Nothing seems to part");
}

#[test]
fn so_are_columns_of_words_that_are_not_used() {
    check_offer(
        "English,German,French\ndog,Hund,chien\ncat,Katze,chat",
        "with “French” has words too",
        "dog|chien",
    );
    check_offer("red,rouge,cold,froid\nbig,grand,old,vieux", "2 other columns", "cold|froid");
}

#[test]
fn so_is_a_first_row_that_could_be_either() {
    let rows = "\ndog,bark\ncat,purr\ncow,low\nhen,cluck\nbee,buzz\nowl,hoot\nass,bray\nram,bleat";
    check_offer(format!("Animal,Noise{rows}"), "may be a pair: “Animal, Noise”", "Animal|Noise");
    check_offer(
        format!("question,Frage{rows}").replace("Frage", "pregunta"),
        "may be a pair",
        "question|pregunta",
    );
    check_offer("| Dog | Hund |\n|--|--|\n| Cat | Katze |", "may be a pair", "Dog|Hund");
    let reading = read(format!("#separator:comma\nFront,Back{rows}"));
    assert_eq!(pairs(&reading.pack)[0], "Front|Back");
    assert_has(&doubts(&reading), "may be the names of the columns");
}

#[test]
fn so_are_other_code_pages() {
    check_offer(SHIFT_JIS.encode("いぬ;dog\nねこ;cat\nとり;bird").0, "is a guess", "いぬ|dog");
    assert_has(
        &doubts(&read(WINDOWS_1252.encode("Tür,door\nBär,bear").0)),
        "windows-1252 is a guess. Check that “Tür”",
    );
}

#[test]
fn many_rows_that_are_lost_or_cut_are_a_doubt_and_one_is_not() {
    assert_eq!(doubts(&read("dog,Hund\ncat,\nhen,Huhn")), "");
    assert_has(
        &doubts(&read("dog,Hund\ncat,\nowl,\nhen,Huhn")),
        "2 rows are left out. See row 2: the second side is empty: cat.",
    );
    assert_has(
        &doubts(&read("dog,Hund\ncat,Katze,Kater\nowl,Eule\nhen,Huhn,Henne\nbee,Biene")),
        "2 rows have more in them",
    );
    assert_has(
        &doubts(&read("\"Hi,Hallo\ndog,Hund\n5\",Zoll\ncat,Katze\nhen,Huhn")),
        "A quotation mark in row 1",
    );
    assert_has(&doubts(&read("dog,dog.jpg\ncat,cat.jpg")), "were not found beside it");
}

#[test]
fn the_terminal_says_so_before_the_first_board_and_gives_the_flags() {
    let home = Home::default();
    put(&home, "", &[("w.csv", "dog,Hund,chien\ncat,Katze,chat\n".into())]);
    for command in ["memory --deck w.csv", "memory --deck w.csv --json"] {
        let said = home.run(command, "").stderr;
        assert_has(&said, "Check this: The column with “chien” has words too");
        // On Windows a comma is quoted, for PowerShell.
        let said = if cfg!(windows) { said.replace('"', "") } else { said };
        assert_has(&said, "try it with --columns 1,3 or --columns 2,3");
    }
    for command in ["deck import w.csv", "deck print w.csv --to w.html"] {
        assert_has(&home.run(command, "").ok(), "Check this: The column with");
    }
    let count = |flags: &str| {
        home.run(&format!("deck show w.csv --json {flags}"), "").json()[0]["doubts"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!([count(""), count("--columns 1,3")], [1, 0]);
}
