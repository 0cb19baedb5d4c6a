//! Anki's cards as Anki shows them.

use parlour_tests::assert_has;
use rusqlite::{Connection, MAIN_DB};
use serde_json::json;

use super::files::zip;
use super::{check_sure, doubts, lessons, pairs, read};

/// A package with one kind of note, and each note in a deck.
fn package(fields: &[&str], [front, back]: [&str; 2], notes: &[(&str, &str)]) -> Vec<u8> {
    let mut database = Connection::open_in_memory().unwrap();
    let tables = "CREATE TABLE col (models, decks); CREATE TABLE notes (id, mid, flds, tags); CREATE TABLE cards (nid, did, odid, ord)";
    database.execute_batch(tables).unwrap();
    let fields: Vec<_> = fields.iter().map(|name| json!({"name": name})).collect();
    let models = json!({"7": {"flds": fields, "tmpls": [{"qfmt": front, "afmt": back}]}});
    let mut decks = serde_json::Map::new();
    for (id, (deck, note)) in (1_i64..).zip(notes) {
        decks.insert(id.to_string(), json!({"name": deck}));
        database
            .execute("INSERT INTO notes VALUES (?, 7, ?, '')", (id, note.replace('|', "\x1f")))
            .unwrap();
        database.execute("INSERT INTO cards VALUES (?1, ?1, 0, 0)", [id]).unwrap();
    }
    database
        .execute("INSERT INTO col VALUES (?, ?)", [models.to_string(), json!(decks).to_string()])
        .unwrap();
    zip(&[("collection.anki2", database.serialize(MAIN_DB).unwrap().to_vec())])
}

#[test]
fn the_sides_are_what_the_first_template_shows_and_the_lessons_are_the_subdecks() {
    let fields = ["Meaning", "Link", "Sound", "Word", "Hint"];
    let notes = [
        ("Tiere::Farm", "cow|a b|[sound:k.mp3]|Kuh|moos"),
        ("Tiere::Zoo::Cats", "lion|c d|[sound:l.mp3]|Löwe|roars"),
    ];
    for template in [
        [
            "{{hint:Hint}}<a href='x/{{Link}}'>{{#Word}}{{Word}}{{/Word}}</a>",
            "{{FrontSide}}{{Sound}}{{ Meaning }}",
        ],
        ["<script>f({{Link}})</script>{{text:Word}} {{type:Meaning}}", "{{Hint}}"],
    ] {
        let reading = read(package(&fields, template, &notes));
        assert_eq!(pairs(&reading.pack), ["Kuh|cow", "Löwe|lion"]);
        assert_eq!(lessons(&reading.pack), ["Farm: Kuh", "Zoo / Cats: Löwe"]);
        assert_eq!(doubts(&reading), "");
    }
}

#[test]
fn each_cloze_is_a_gap_and_its_answer() {
    let note = "{{c1::Bees}} make {{c2::<b>honey</b>::a food}} in {{c1::hives}}.";
    let expected = ["[…] make honey in […].|Bees, hives", "Bees make [a food] in hives.|honey"];
    let in_package =
        read(package(&["Text"], ["{{cloze:Text}}", "{{cloze:Text}}"], &[("Default", note)]));
    assert_eq!(pairs(&in_package.pack), expected);
    check_sure(&[
        (&format!("#separator:tab\n#html:true\n{note}\tan extra"), &expected),
        ("#html:true\n{{c1::a {{c2::b}}}} c\t", &["[…] c|a b", "a […] c|b"]),
    ]);
}

#[test]
fn a_text_export_has_no_comments_but_its_own() {
    check_sure(&[
        (
            "#separator:tab\n// note\tC++\n\"# note\"\tshell\n# a comment\n-- note\tSQL",
            &["// note|C++", "# note|shell", "-- note|SQL"],
        ),
        ("// note\tC++\n-- note\tSQL", &["// note|C++", "-- note|SQL"]),
    ]);
}

#[test]
fn a_long_back_is_its_first_line_or_sentence() {
    let more = "And so on, and so on. ".repeat(10);
    let text = format!(
        "#html:true\none\tfirst line<br>{more}\ntwo\tIt is e.g. Dr. Who here. {more}\nthree\tThey are:<br>{more}\n{more}\tfour"
    );
    let reading = read(text);
    assert_eq!(pairs(&reading.pack), ["one|first line", "two|It is e.g. Dr. Who here."]);
    assert_has(&parlour_host::words::english(&reading.report.remarks[0]), "2 long answers are cut");
}

#[test]
fn meaning_survives_and_a_formula_that_cannot_is_a_doubt() {
    check_sure(&[(
        "#html:true\nion\tSO<sub>4</sub><sup>2-</sup>\npower\t2<sup>q+1</sup>\nhill\t<ruby>山<rp>(</rp><rt>やま</ruby>です\n\
         I am\t 私[わたし]は 学生[がくせい]\nshown\t<div hidden><div>a</div>b</div>c [d]\nroot\t<anki-mathjax>\\sqrt{x}</anki-mathjax>",
        &["ion|SO₄²⁻", "power|2^(q+1)", "hill|山です", "I am|私は学生", "shown|c [d]", "root|√x"],
    )]);
    assert_has(
        &doubts(&read("#html:true\nmatrix\t\\[\\begin{bmatrix}1\\end{bmatrix}\\]\none\teins")),
        "A formula is too intricate",
    );
}
