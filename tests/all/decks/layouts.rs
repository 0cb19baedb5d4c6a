//! The ways in which people set a list out.

use parlour_host::decks::Options;
use parlour_tests::assert_has;

use super::{check_sure, doubts, lessons, notes, pairs, read, read_with};

const PETS: &[&str] = &["el perro|dog", "la gata|cat", "el pez rojo|gold fish", "la vaca|cow"];

#[track_caller]
fn check_pets(spell: &[fn(usize, &str, &str) -> String]) {
    let text = |spell: &fn(usize, &str, &str) -> String| -> String {
        let sides = PETS.iter().map(|pair| pair.split_once('|').unwrap());
        (0..)
            .zip(sides)
            .map(|(place, (word, meaning))| spell(place, word, meaning) + "\n")
            .collect()
    };
    let texts: Vec<String> = spell.iter().map(text).collect();
    check_sure(&texts.iter().map(|text| (text.as_str(), PETS)).collect::<Vec<_>>());
}

#[test]
fn any_mark_that_every_line_has_is_a_separator() {
    for mark in [
        " ~ ", "~", "#", " # ", "---", "--", "::", " <> ", " == ", "@", " / ", " → ", "—", " >> ",
        ":", "$$", "   ", "\u{3000}", "：", " ; ",
    ] {
        check_sure(&[(&PETS.join("\n").replace('|', mark), PETS)]);
    }
}

#[test]
fn a_hurried_hand_is_forgiven() {
    check_pets(&[
        |place, word, meaning| format!("{word}{}{meaning}", [" - ", "- ", " -", " – "][place]),
        |place, word, meaning| format!("{word}{}{meaning}", " ".repeat(2 + place)),
        |_, word, meaning| format!("{word:.<24}{meaning}"),
        |_, word, meaning| format!("{word} …………… {meaning}"),
        |_, word, meaning| format!("{word} ({meaning})"),
        |_, word, meaning| format!("{word} [{meaning}],"),
    ]);
}

#[test]
fn bullets_and_numbers_are_left_out_wherever_they_start() {
    check_pets(&[
        |place, word, meaning| format!("{}. {word} - {meaning}", place + 98),
        |place, word, meaning| format!("{}){word} = {meaning}", place % 2 + 1),
        |place, word, meaning| format!("{}.\t{word} - {meaning}", place + 1),
        |place, word, meaning| format!("({}) {word},{meaning}", place + 1),
        |place, word, meaning| format!("{}) {word} ~ {meaning}", ['a', 'b', 'c', 'd'][place]),
        |_, word, meaning| format!("•{word}\t{meaning}"),
    ]);
    check_sure(&[
        ("1 Uhr - one\n2 Uhr - two\n3 Uhr - three", &["1 Uhr|one", "2 Uhr|two", "3 Uhr|three"]),
        ("1 x 7 = 7\n2 x 7 = 14\n3 x 7 = 21", &["1 x 7|7", "2 x 7|14", "3 x 7|21"]),
        ("-ing: gerund\n-ed: past\n-ly: adverb", &["-ing|gerund", "-ed|past", "-ly|adverb"]),
        (
            "-Maze: mê cung\n- Graph: đồ thị\n-Node: nút",
            &["Maze|mê cung", "Graph|đồ thị", "Node|nút"],
        ),
    ]);
    check_sure(&[
        (
            "1 km = 1000 m\n1 kg = 1000 g\n1 day = 24 hours",
            &["1 km|1000 m", "1 kg|1000 g", "1 day|24 hours"],
        ),
        ("1 o'clock,ein Uhr\n2 o'clock,zwei Uhr", &["1 o'clock|ein Uhr", "2 o'clock|zwei Uhr"]),
    ]);
    for (text, first, doubt) in [
        ("1 perro - dog\n2 gata - cat", "perro|dog", "numbers at the start"),
        ("-ectomy,removal\n-ology,study of", "-ectomy|removal", "hyphens at the start"),
    ] {
        assert_eq!(pairs(&read(text).pack)[0], first);
        assert_has(&doubts(&read(text)), doubt);
    }
    let keeping = Options { bullets: Some(false), ..Options::default() };
    assert_eq!(pairs(&read_with("1. a - b\n2. c - d", &keeping).pack), ["1. a|b", "2. c|d"]);
}

#[test]
fn a_pair_may_take_several_lines() {
    check_pets(&[
        |_, word, meaning| format!("{word}\n{meaning}\n"),
        |_, word, meaning| format!("{word}\r\n{meaning}\r\n \r\n"),
        |_, word, meaning| format!("Q: {word}\nA: {meaning}"),
        |place, word, meaning| format!("Frage {place}: {word}\n\nAntwort: {meaning}\n"),
        |place, word, meaning| format!("{}. Q. {word}\nA. {meaning}\n", place + 1),
        |_, word, meaning| {
            format!("Word: {word}\nExample: Mira {word} aquí.\nMeaning: {meaning}\n")
        },
        |_, word, meaning| format!("## {word}\n\n{meaning}\n"),
        |_, word, meaning| format!("Q: {word} A: {meaning}"),
        |place, word, meaning| format!("{}. {word}\nAnswer: {meaning}\n", place + 1),
        |_, word, meaning| format!("START\nFront: {word}\nBack: {meaning}\nEND"),
        |_, word, meaning| format!("- {word}\n  - {meaning}"),
        |_, word, meaning| format!("- [ ] {word} :: {meaning}"),
    ]);
    check_sure(&[
        (
            "犬\ndog\n猫\ncat\n鳥\nbird\n馬\nhorse\n魚\nfish",
            &["犬|dog", "猫|cat", "鳥|bird", "馬|horse", "魚|fish"],
        ),
        ("Q: Why?\nA: One,\nand two.\nQ: How?\nA: So.", &["Why?|One, and two.", "How?|So."]),
    ]);
}

#[test]
fn a_change_of_script_parts_the_sides_either_way_round() {
    check_sure(&[
        (
            "собака dog\nдоброе утро good morning\nкот cat",
            &["собака|dog", "доброе утро|good morning", "кот|cat"],
        ),
        (
            "apple苹果\nT-shirt T恤\ngo (v.) 去，走",
            &["apple|苹果", "T-shirt|T恤", "go (v.)|去，走"],
        ),
        (
            "学习 xuéxí to study\n你好 nǐ hǎo hello\n水 shuǐ water",
            &["学习|to study", "你好|hello", "水|water"],
        ),
        ("book كتاب\nice cream مثلجات\npen قلم", &["book|كتاب", "ice cream|مثلجات", "pen|قلم"]),
    ]);
}

#[test]
fn a_definition_keeps_its_commas_and_its_lines() {
    check_sure(&[
        (
            "pan,flat, round pot\ncup,for tea\njug,for milk, or water",
            &["pan|flat, round pot", "cup|for tea", "jug|for milk, or water"],
        ),
        (
            "pan,is flat\nand round;cup,holds tea;jug,holds milk;mug,is a big cup",
            &["pan|is flat and round", "cup|holds tea", "jug|holds milk", "mug|is a big cup"],
        ),
        ("a: one: first\nb: two\nc: three", &["a|one: first", "b|two", "c|three"]),
    ]);
    let wrapped = read("pan,is flat\nand round\ncup,holds tea\njug,holds milk");
    assert_eq!(pairs(&wrapped.pack), ["pan|is flat and round", "cup|holds tea", "jug|holds milk"]);
    assert_has(&doubts(&wrapped), "joined to the line above it: “is flat and round”");
}

#[test]
fn several_pairs_may_stand_in_one_row() {
    let in_columns = &["el perro|dog", "la gata|cat", "el pez|fish", "la vaca|cow", "el oso|bear"];
    check_sure(&[
        (
            "Español,Inglés,Español,Inglés\nel perro,dog,la vaca,cow\nla gata,cat,el oso,bear\nel pez,fish,,",
            in_columns,
        ),
        (
            "Nr,Wort,Bedeutung,Nr,Wort,Bedeutung\n1,el perro,dog,4,la vaca,cow\n2,la gata,cat,5,el oso,bear\n3,el pez,fish,,,",
            in_columns,
        ),
        ("el perro,dog,,la vaca,cow\nla gata,cat,,el oso,bear\nel pez,fish,,,", in_columns),
    ]);
    let bare = read("犬,dog,牛,cow\n猫,cat,熊,bear\n魚,fish,馬,horse\n鳥,bird,豚,pig");
    assert_eq!((bare.pack.deck().pairs().len(), doubts(&bare).as_str()), (8, ""));
    let asked = Options { columns: "1,2,4,3".parse().ok(), ..Options::default() };
    assert_eq!(pairs(&read_with("a,b,c,d", &asked).pack), ["a|b", "d|c"]);
}

#[test]
fn a_worksheets_furniture_is_accounted_for_and_is_no_loss() {
    let reading = read(
        "Name: ________   Date: ________\n\nUnit 1 - Pets\nperro - dog\ngata - cat\n-----\n\n\
         FARM\nvaca - cow\noveja\ncerdo - pig\n\n== Sea ==\npez - fish\nfoca - seal",
    );
    assert_eq!(
        lessons(&reading.pack),
        ["Unit 1: Pets: perro, gata", "FARM: vaca, cerdo", "Sea: pez, foca"]
    );
    assert_has(&notes(&reading.report.skipped)[0], "row 1: it is a line to fill in: Name");
    let lost: Vec<_> = reading.report.losses().cloned().collect();
    assert_eq!(notes(&lost), ["row 10: the second side is empty: oveja"]);
    check_sure(&[(
        "The ___ is red,apple\nName a ___ fruit,sour\nA ____,lemon",
        &["The ___ is red|apple", "Name a ___ fruit|sour", "A ____|lemon"],
    )]);
}

#[test]
fn what_stands_above_and_below_the_pairs_is_not_dealt() {
    let list = PETS.join("\n").replace('|', ";");
    for (above, below) in [
        ("Teacher;Mrs Hill\nClass;7B\n\n", ""),
        ("Year 7\nLearn these, please!\n\n", "\n\nGood luck!"),
        ("", "\n\nTotal words;4"),
        ("Name:;Date:\n", "\nScore: ___/4;Signed: ______"),
        ("LOS ANIMALES;ANIMALS\n", ""),
    ] {
        check_sure(&[(&format!("{above}{list}{below}"), PETS)]);
    }
    check_sure(&[(
        "My name ___ Tom.;is\nI ___ ten.;am",
        &["My name ___ Tom.|is", "I ___ ten.|am"],
    )]);
}

#[test]
fn a_heading_puts_no_alternate_line_out_of_step() {
    let words = "el perro\ndog\nla gata\ncat\nel pez\nfish\nla vaca\ncow";
    let reading = read(format!("Animals\n{words}\nMore\n{}", words.replace('\n', "s\n")));
    assert_eq!(lessons(&reading.pack)[1], "More: el perros, la gatas, el pezs, la vacas");
    assert_eq!(pairs(&reading.pack)[3], "la vaca|cow");
}

#[test]
fn words_may_run_across_two_rows() {
    let reading = read("uno,dos,tres,cuatro,cinco,seis\none,two,three,four,five,six");
    assert_eq!(pairs(&reading.pack)[5], "seis|six");
    assert_has(&doubts(&reading), "run across two rows");
}

#[test]
fn no_regular_step_hides_a_column() {
    for step in [2, 3, 5, 7, 10, 40] {
        let row = |n: usize| {
            if n.is_multiple_of(step) {
                format!("Gruppe {n},\n")
            } else {
                format!("Haus{n},house{n}\n")
            }
        };
        let reading = read((0..2100).map(row).collect::<String>());
        assert_eq!(pairs(&reading.pack).len(), 2100 - 2100_usize.div_ceil(step), "{step}");
        assert_eq!(
            (pairs(&reading.pack)[0].as_str(), doubts(&reading).as_str()),
            ("Haus1|house1", "")
        );
    }
}
