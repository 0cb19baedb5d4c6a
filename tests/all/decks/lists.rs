//! Text lists as people save them.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use parlour_host::decks::{Options, Setting};
use parlour_host::words::english;
use parlour_tests::assert_has;

use super::{doubts, notes, pairs, read, read_with, refusal};

const ANIMALS: &[&str] = &["dog|Hund", "cat|Katze", "horse|Pferd"];

/// Reports every case that fails, and not only the first.
#[track_caller]
fn check(cases: &[(&str, &[&str])]) {
    let found = cases.iter().map(|&(text, expected)| (text, expected, pairs(&read(text).pack)));
    let wrong: Vec<_> = found.filter(|(_, expected, found)| expected != found).collect();
    assert!(wrong.is_empty(), "text, expected and found: {wrong:#?}");
}

#[track_caller]
fn check_animals(texts: &[&str]) {
    check(&texts.iter().map(|&text| (text, ANIMALS)).collect::<Vec<_>>());
}

#[test]
fn any_usual_separator_and_line_end() {
    for separator in
        [",", ", ", ";", "; ", "\t", "|", " | ", " - ", " – ", " — ", " = ", "=", ": ", " : "]
    {
        for end in ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \n"] {
            let text = ANIMALS.join(end).replace('|', separator);
            check_animals(&[&text, &format!("{text}{end}")]);
            assert_eq!(read(&text).report.skipped, [], "{text:?}");
        }
    }
}

#[test]
fn the_separator_is_the_one_that_splits_most_evenly() {
    check(&[
        ("Hund, der;dog\nKatze, die;cat\n", &["Hund, der|dog", "Katze, die|cat"]),
        ("1,5;anderthalb\n2,5;zweieinhalb\n", &["1,5|anderthalb", "2,5|zweieinhalb"]),
        ("dog,Hund; Köter\ncat,Katze; Mieze\n", &["dog|Hund; Köter", "cat|Katze; Mieze"]),
        ("a;b,x\nc,y\nd,z\ne,w\n", &["a;b|x", "c|y", "d|z", "e|w"]),
        ("Hund, der - dog\nKatze, die - cat\n", &["Hund, der|dog", "Katze, die|cat"]),
        ("5 - 3,2\n9 - 2,7\n", &["5 - 3|2", "9 - 2|7"]),
        ("5 - 3 = 2\n9 - 2 = 7\n", &["5 - 3|2", "9 - 2|7"]),
        ("\"a, b, c\",\"d - e\"\n\"f, g, h\",\"i - j\"\n", &["a, b, c|d - e", "f, g, h|i - j"]),
        ("a,b\tc,d\ne,f\tg,h\n", &["a,b|c,d", "e,f|g,h"]),
        (
            "T-shirt - tee-shirt\nx-ray – radio\nice cream - glace\n",
            &["T-shirt|tee-shirt", "x-ray|radio", "ice cream|glace"],
        ),
        (
            "ice cream\nT-shirt\nHello, world\n",
            &["ice cream|ice cream", "T-shirt|T-shirt", "Hello, world|Hello, world"],
        ),
        ("12:30\n14:00\n", &["12:30|12:30", "14:00|14:00"]),
    ]);
    check_animals(&[
        "dog,Hund;cat,Katze;horse,Pferd;",
        "dog\tHund;cat\tKatze;horse\tPferd",
        "sep=;\ndog;Hund\ncat;Katze\nhorse;Pferd",
    ]);
}

#[test]
fn quotes_count_only_around_a_whole_cell() {
    check(&[
        ("\"a, b\",\"c\nd\"\ne,\"f \"\"g\"\"\"\n", &["a, b|c d", "e|f \"g\""]),
        ("a, \"b, c\"\nd, \"e, f\" \n", &["a|b, c", "d|e, f"]),
        (
            "12\" ruler,Lineal\nsay \"hi\",sag \"hallo\"\n",
            &["12\" ruler|Lineal", "say \"hi\"|sag \"hallo\""],
        ),
        ("\"Hi\" he said,x\ny,z\n", &["\"Hi\" he said|x", "y|z"]),
        ("\"dog,Hund\ncat,Katze\n\"horse\",Pferd\n", &["\"dog|Hund", "cat|Katze", "horse|Pferd"]),
        (
            "\"Paris - France\"\n\"Rome - Italy\"\n",
            &["Paris - France|Paris - France", "Rome - Italy|Rome - Italy"],
        ),
    ]);
}

#[test]
fn a_header_and_whatever_is_above_it_are_not_pairs() {
    let tops = [
        "English,German",
        "ENGLISCH,deutsch",
        "anglais,Francais",
        "word_en,wordDe",
        "Term,Definition (German)",
        "word,translation,times_right,last_seen,box",
        "Week 3\n\nFront,Back",
        "Week 3,\n,\nWort,Bedeutung",
        "Animals, week 3\n\nword,meaning",
        "# Exported today, at noon\n// by hand\nHiragana,English",
        "\n\nAnimals",
    ];
    for top in tops {
        check_animals(&[&format!("{top}\ndog,Hund\ncat,Katze\nhorse,Pferd\n")]);
    }
    check_animals(&[
        "| en | de |\n| --- | --- |\n| dog | Hund |\n| cat | Katze |\n| horse | Pferd |",
    ]);
    check(&[("Words\ndog\ncat\n", &["dog|dog", "cat|cat"])]);
}

#[test]
fn a_first_row_that_only_resembles_a_header_is_a_pair() {
    check(&[
        ("back,Rücken\narm,Arm\n", &["back|Rücken", "arm|Arm"]),
        ("dog,Hund\nword,Wort\n", &["dog|Hund", "word|Wort"]),
        ("dog,Hund\n\nword,Wort\n\ncat,Katze\n", &["dog|Hund", "word|Wort", "cat|Katze"]),
        (
            "English,anglais\nGerman,allemand\nDutch,néerlandais\n",
            &["English|anglais", "German|allemand", "Dutch|néerlandais"],
        ),
        ("no,no\nyes,sí\n", &["no|no", "yes|sí"]),
        ("page,Seite\nbook,Buch\n", &["page|Seite", "book|Buch"]),
        ("a,b\n# of legs,4\n# Pets, part 2\nc,d\n", &["a|b", "# of legs|4", "c|d"]),
        ("#ff0000,red\n#00ff00,green\n", &["#ff0000|red", "#00ff00|green"]),
    ]);
}

#[test]
fn columns_for_keeping_track_are_passed_over() {
    check_animals(&[
        "1,dog,Hund\n2,cat,Katze\n3,horse,Pferd",
        "Zeile,foo,bar\n1,dog,Hund\n2,cat,Katze\n3,horse,Pferd",
        ",foo,bar\n0,dog,Hund\n1,cat,Katze\n2,horse,Pferd",
        "#,word,meaning\n1.,dog,Hund\n2.,cat,Katze\n3.,horse,Pferd",
        "7,dog,Hund\n7,cat,Katze\n11.3,horse,Pferd",
        "1-1,1,dog,Hund\n1-1,2,cat,Katze\n1-2,3,horse,Pferd",
        "2026-01-05,7,dog,Hund\n2026-01-06,2,cat,Katze\n2026-01-09,4,horse,Pferd",
        "A.1,dog,Hund\nA.1,cat,Katze\nB.2,horse,Pferd",
        "Unit 1,dog,Hund\nUnit 1,cat,Katze\nUnit 2,horse,Pferd",
        "w017,dog,Hund\nw003,cat,Katze\nw120,horse,Pferd",
        "id,English,German\nxk,dog,Hund\nqz,cat,Katze\npp,horse,Pferd",
        "dog,,Hund\ncat,,Katze\nhorse,,Pferd",
        "dog,,Hund\ncat,f.,Katze\nhorse,,Pferd",
        "dog,noun,Hund\ncat,noun,Katze\nhorse,noun,Pferd",
        ",dog,Hund,\n,cat,Katze,\n,horse,Pferd,\n,,,",
    ]);
    check(&[
        ("No.,Word\n1,dog\n2,cat\n", &["dog|dog", "cat|cat"]),
        ("Japanese,English,group\n食べる,eat,ru\n見る,see,ru\n", &["食べる|eat", "見る|see"]),
        ("Lesson,German\nfirst,erste\nsecond,zweite\n", &["first|erste", "second|zweite"]),
        ("French,Gender,English\nchien,m,dog\nvache,f,cow\n", &["chien|dog", "vache|cow"]),
        (
            "der,Hund,dog\ndie,Kuh,cow\ndas,Ei,egg\nder,Bär,bear\n",
            &["der Hund|dog", "die Kuh|cow", "das Ei|egg", "der Bär|bear"],
        ),
    ]);
}

#[test]
fn numbers_are_a_side_when_they_are_the_answers() {
    check(&[
        ("1+0,1\n1+1,2\n1+2,3\n", &["1+0|1", "1+1|2", "1+2|3"]),
        ("1,one\n2,two\n3,three\n", &["1|one", "2|two", "3|three"]),
        ("1,2 × 3,6\n2,9-2,7\n3,8 ÷ 2,4\n", &["2 × 3|6", "9-2|7", "8 ÷ 2|4"]),
        ("2+2,4,easy\n7x8,56,hard\n", &["2+2|4", "7x8|56"]),
        ("56,7 x 8,hard\n4,2+2,easy\n", &["56|7 x 8", "4|2+2"]),
        (
            "Question,Answer,Hint\nLegs of a cat,4,count\nDays in a week,7,think\n",
            &["Legs of a cat|4", "Days in a week|7"],
        ),
    ]);
}

#[test]
fn sides_are_trimmed_collapsed_and_composed_and_case_matters() {
    let text = " cafe\u{301} ,black\u{a0} \t coffee\ncafé,black coffee\nCafé,black coffee\n";
    let reading = read(text);
    assert_eq!(pairs(&reading.pack), ["café|black coffee", "Café|black coffee"]);
    assert_eq!(notes(&reading.report.repeats), ["row 2: it repeats row 1"]);
}

#[test]
fn every_row_that_is_not_a_plain_pair_is_accounted_for_by_its_line() {
    let (longest, too_long) = ("é".repeat(200), "é".repeat(201));
    let text = format!(
        "Title\r\nword,meaning\r\n\"a\r\nb\",c\r\n\r\n,d\r\ne,\r\nf,{too_long}\r\n{longest},g\r\nh,i,j\r\nk,l\r\n"
    );
    let reading = read(text);
    assert_eq!(pairs(&reading.pack), ["a b|c", &format!("{longest}|g"), "h|i", "k|l"]);
    let skipped = [
        "row 1: it is above the header: Title",
        "row 6: the first side is empty: d",
        "row 7: the second side is empty: e",
        &format!("row 8: the second side is over 200 characters long: f, {}…", "é".repeat(37)),
    ];
    assert_eq!(notes(&reading.report.skipped), skipped);
    assert_eq!(notes(&reading.report.overfull), ["row 10: it has 3 cells and not 2: j"]);
}

#[test]
fn any_usual_encoding() {
    let legacy: [(&Encoding, &str); 6] = [
        (WINDOWS_1252, "l’été;summer\nvoilà…;there\nœuf;egg"),
        (WINDOWS_1252, "Tür;door\nMädchen;girl\nStraße;street"),
        (WINDOWS_1250, "żółw;turtle\nksiążka;book\nśnieg;snow"),
        (WINDOWS_1251, "собака;dog\nкошка;cat\nлошадь;horse"),
        (SHIFT_JIS, "犬;dog\n猫;cat\n食べる;eat\n飲む;drink\n学校;school\n能力;ability"),
        (GBK, "你好;hello\n谢谢;thanks\n学生;student"),
    ];
    for (encoding, text) in legacy {
        let expected: Vec<_> = text.lines().map(|line| line.replace(';', "|")).collect();
        let marked = format!("\u{feff}{text}");
        let utf_16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let forms: [Vec<u8>; 4] = [
            encoding.encode(text).0.into(),
            marked.clone().into(),
            utf_16(&marked, u16::to_le_bytes),
            utf_16(&marked, u16::to_be_bytes),
        ];
        for bytes in forms {
            assert_eq!(pairs(&read(&bytes).pack), expected, "{bytes:x?}");
        }
    }
}

#[test]
fn a_guessed_code_page_is_always_shown_and_a_known_one_never() {
    let long = "собака;dog\nкошка;cat\nлошадь;horse\n".repeat(500);
    let remarks = |bytes: &[u8], encoding: &str| {
        let options = Options { encoding: encoding.parse().ok(), ..Options::default() };
        doubts(&read_with(bytes, &options))
    };
    assert_has(&remarks(&WINDOWS_1251.encode(&long).0, ""), "windows-1251 is a guess");
    assert_eq!(remarks(&WINDOWS_1251.encode(&long).0, "cp1251"), "");
    assert_eq!(remarks(long.as_bytes(), ""), "");
}

#[test]
fn a_list_with_too_little_to_judge_by_says_what_was_guessed_and_reads_once_that_is_put_right() {
    let lists = [
        (WINDOWS_1251, "да;yes\nнет;no"),
        (SHIFT_JIS, "あ;a\nい;i\nう;u"),
        (SHIFT_JIS, "いぬ;dog\nねこ;cat\n能力;ability"),
        (SHIFT_JIS, "いぬ;dog\nねこ;cat\nとり;bird"),
        (GBK, "水;water\n火;fire\n山;hill\n人;person"),
    ];
    for (encoding, text) in lists {
        let bytes = encoding.encode(text).0;
        assert_has(&doubts(&read(&bytes)), "is a guess");
        let options = Options { encoding: encoding.name().parse().ok(), ..Options::default() };
        let expected: Vec<_> = text.lines().map(|line| line.replace(';', "|")).collect();
        assert_eq!(pairs(&read_with(&bytes, &options).pack), expected);
    }
}

#[test]
fn utf_16_without_a_mark_asks_for_its_encoding_and_then_reads() {
    for text in ["dog;Hund\ncat;Katze\nhorse;Pferd", "собака;dog\nкошка;cat", "いぬ;dog\nねこ;cat"]
    {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, encoding) in [(little, "utf-16le"), (big, "utf-16be")] {
            assert_has(&refusal(&bytes), "--encoding utf-16le or utf-16be");
            let options = Options { encoding: encoding.parse().ok(), ..Options::default() };
            let expected: Vec<_> = text.lines().map(|line| line.replace(';', "|")).collect();
            assert_eq!(pairs(&read_with(&bytes, &options).pack), expected);
        }
    }
}

#[test]
fn in_a_known_encoding_one_stray_byte_costs_only_its_row() {
    let bytes = ["été,summer\nhiver,winter\nforêt,forest\n".as_bytes(), b"th\xe9,tea\n"].concat();
    let reading =
        read_with(bytes, &Options { encoding: "utf-8".parse().ok(), ..Options::default() });
    assert_eq!(pairs(&reading.pack), ["été|summer", "hiver|winter", "forêt|forest"]);
    assert_eq!(notes(&reading.report.skipped), ["row 4: it is not UTF-8 text"]);
}

#[test]
fn every_guess_can_be_overruled() {
    let with = |text: &[u8], set: fn(&mut Options)| {
        let mut options = Options::default();
        set(&mut options);
        pairs(&read_with(text, &options).pack)
    };
    let table = b"word,Wort,x\na,b,c\n";
    assert_eq!(with(table, |o| o.header = Some(false)), ["word|Wort", "a|b"]);
    assert_eq!(with(b"Title\nfoo,bar\na,b\n", |o| o.header = Some(true)), ["a|b"]);
    assert_eq!(with(table, |o| o.columns = "3, WORD".parse().ok()), ["c|a"]);
    assert_eq!(with(table, |o| o.columns = "b".parse().ok()), ["b|b"]);
    assert_eq!(with(b"a,b\nc,d", |o| o.separator = "none".parse().ok()), ["a,b|a,b", "c,d|c,d"]);
    assert_eq!(with(b"\xe4,b", |o| o.encoding = "cp1251".parse().ok()), ["д|b"]);
    assert_eq!(with(b"a<br>b\tc", |o| o.html = Some(false)), ["a<br>b|c"]);
    let quizlet = |o: &mut Options| {
        (o.separator, o.row_separator) = ("<>".parse().ok(), r"\n\n".parse().ok());
    };
    assert_eq!(with(b"a, b<>c\r\nd\r\n\r\ne<>f\r\n\r\n", quizlet), ["a, b|c d", "e|f"]);
}

#[test]
fn the_report_names_every_guess() {
    let report = read(WINDOWS_1252.encode("Nr;Wort;Bedeutung\n1;Tür;door\n2;Bär;bear").0).report;
    let settings = [Setting::Encoding, Setting::Separator, Setting::Header, Setting::Columns];
    let values = [
        "windows-1252",
        "semicolon",
        "yes, row 1 (Nr, Wort, Bedeutung)",
        "2 (Wort) and 3 (Bedeutung), of 3",
    ];
    assert_eq!(settings.map(|setting| english(report.finding(setting).unwrap())), values);
}

#[test]
fn an_anki_text_export_with_or_without_its_top_lines() {
    check_animals(&[
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n\"a#b\"\tBasic\t<b>dog</b>\tHund&nbsp;\tx\nqq\tOther\tcat\t<div>Katze</div>\ty\nzz\tMore\thorse[sound:h.mp3]\tPferd<img src=h.jpg>\tz",
        "#separator:Space\n#columns:Tags Front Back\n#tags column:1\na dog Hund\nb cat Katze\nc horse Pferd",
        "#separator::\n#html:false\ndog:Hund\ncat:Katze\n\"horse[sound:h.mp3]\":Pferd",
        "dog\t<i>Hund</i>\ncat<br>\tKatze\nhorse\tPferd [sound:h.mp3]",
    ]);
    check(&[
        (
            "#html:true\na<br>b<div>c</div>d\t[x] &lt;y&gt; caf&eacute;<style>p{}</style>\nun<b>do</b>\t1 < 2",
            &["a b c d|[x] <y> café", "undo|1 < 2"],
        ),
        ("#html:false\n<b>\tbold\n&amp;\tand", &["<b>|bold", "&amp;|and"]),
        ("<br>\tline break\n<p>\tparagraph", &["<br>|line break", "<p>|paragraph"]),
        ("<b>x</b>,y\n<img src=a>,z", &["<b>x</b>|y", "<img src=a>|z"]),
    ]);
    let reading = read("#separator:tab\n#html:true\na\tb\nc\t<img src=\"c.jpg\">\nd\te");
    assert_eq!(notes(&reading.report.skipped), ["row 4: c.jpg: there is no such file: c"]);
}

#[test]
fn a_list_copied_from_a_document() {
    check_animals(&[
        "Animals\n1. dog - Hund\n2. cat - Katze\n3. horse - Pferd",
        "• dog – Hund\n• cat – Katze\n• horse – Pferd",
        "- dog: Hund\n- cat: Katze\n- horse: Pferd",
        "dog -> Hund\ncat -> Katze\nhorse -> Pferd",
        "dog\t\tHund\ncat\t\t\tKatze\nhorse\tPferd",
        "```csv\ndog,Hund\ncat,Katze\nhorse,Pferd\n```",
    ]);
    check(&[(
        "1. Mai - May Day\n3. Oktober - Unity\n6. Januar - Kings",
        &["1. Mai|May Day", "3. Oktober|Unity", "6. Januar|Kings"],
    )]);
}

#[test]
fn a_row_is_not_cut_inside_the_name_of_a_file() {
    check(&[
        ("dog_1.png,Hund\ncat_2.png,Katze\n", &["dog_1.png|Hund", "cat_2.png|Katze"]),
        ("IMG-01.jpg;Ada\nIMG-02.jpg;Ben\n", &["IMG-01.jpg|Ada", "IMG-02.jpg|Ben"]),
    ]);
}
