//! Word, OpenDocument and Markdown.

use parlour_tests::assert_has;

use super::files::zip;
use super::{check_sure, doubts, lessons, pairs, read};

pub(crate) fn docx(body: &str) -> Vec<u8> {
    let styles =
        r#"<w:styles><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style></w:styles>"#;
    zip(&[
        ("word/document.xml", format!("<w:document><w:body>{body}</w:body></w:document>").into()),
        ("word/styles.xml", styles.into()),
    ])
}

fn paragraph(text: &str) -> String {
    format!("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", text.replace('\t', "</w:t><w:tab/><w:t>"))
}

fn heading(text: &str) -> String {
    paragraph(text).replace(
        "<w:p>",
        r#"<w:p><w:pPr><w:pStyle w:val="Titre1"/><w:tabs><w:tab/></w:tabs></w:pPr>"#,
    )
}

pub(crate) fn table(rows: &[&str]) -> String {
    let cell = |cell: &str| {
        format!("<w:tc>{}</w:tc>", cell.split('\n').map(paragraph).collect::<String>())
    };
    let row = |row: &&str| format!("<w:tr>{}</w:tr>", row.split('|').map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn tables_and_lists_under_headings_are_one_deck_and_prose_is_no_part_of_it() {
    let body = [
        paragraph("Learn these by Friday, please. There will be a test."),
        heading("Farm"),
        table(&["English|German", "cow|Kuh", "hen|Huhn"]),
        paragraph("Zoo"),
        table(&["English|German", "lion|Löwe", "bear|Bär"]),
        heading("Sea"),
        paragraph("whale\tWal"),
        paragraph("seal\tRobbe"),
        paragraph("eel\tAal"),
    ];
    let reading = read(docx(&body.concat()));
    assert_eq!(
        lessons(&reading.pack),
        ["Farm: cow, hen", "Farm / Zoo: lion, bear", "Sea: whale, seal, eel"]
    );
    assert_eq!((reading.pack.deck().pairs().len(), doubts(&reading).as_str()), (7, ""));
}

#[test]
fn a_cell_may_hold_a_whole_column() {
    let reading = read(docx(&table(&["cow\nhen\npig\ngoat|Kuh\nHuhn\nSchwein\nZiege"])));
    assert_eq!(pairs(&reading.pack), ["cow|Kuh", "hen|Huhn", "pig|Schwein", "goat|Ziege"]);
}

#[test]
fn a_cell_may_hold_a_whole_pair() {
    let one_column = read(docx(&table(&["cow - Kuh", "hen - Huhn", "pig - Schwein"])));
    assert_eq!(
        (pairs(&one_column.pack)[2].as_str(), doubts(&one_column).as_str()),
        ("pig|Schwein", "")
    );
    let two_columns = read(docx(&table(&["cow: Kuh|hen: Huhn", "pig: Schwein|goat: Ziege"])));
    assert_eq!(pairs(&two_columns.pack), ["cow|Kuh", "hen|Huhn", "pig|Schwein", "goat|Ziege"]);
    assert_has(&doubts(&two_columns), "Each cell was taken for a whole pair");
    let forms = read(docx(&table(&["go, went|gehen, ging", "see, saw|sehen, sah"])));
    assert_eq!(pairs(&forms.pack)[0], "go, went|gehen, ging");
}

#[test]
fn word_shows_what_is_raised_and_not_what_is_hidden_or_deleted() {
    let runs = r#"10</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>secret</w:t></w:r><w:del><w:r><w:t>old</w:t></w:r></w:del><w:r><w:t>"#;
    let ruby = "</w:t><w:ruby><w:rt><w:r><w:t>やま</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>山</w:t></w:r></w:rubyBase></w:ruby><w:t>";
    let reading = read(docx(&table(&[
        &format!("a thousand|{}", runs.replace('\n', "")),
        &format!("hill|{ruby}"),
    ])));
    assert_eq!(pairs(&reading.pack), ["a thousand|10³", "hill|山"]);

    let fraction = "</w:t><m:oMath><m:f><m:num><m:t>1</m:t></m:num><m:den><m:t>x</m:t></m:den></m:f></m:oMath><w:t>";
    assert_has(
        &doubts(&read(docx(&table(&[&format!("inverse|{fraction}"), "one|eins"])))),
        "“1/x”",
    );
}

#[test]
fn an_opendocument_list() {
    let content = r#"<office:automatic-styles><style:style style:name="T1"><style:text-properties style:text-position="sub 58%"/></style:style></office:automatic-styles>
        <text:h text:outline-level="1">Gases</text:h><text:list><text:list-item><text:p>oxygen = O<text:span text:style-name="T1">2</text:span></text:p></text:list-item>
        <text:list-item><text:p>neon<text:note><text:p>a note</text:p></text:note> = Ne</text:p></text:list-item></text:list>
        <text:h text:outline-level="1">Metals</text:h><text:p>iron = Fe<text:line-break/>gold = Au</text:p>"#;
    let reading = read(zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.text".into()),
        ("content.xml", content.into()),
    ]));
    assert_eq!(pairs(&reading.pack), ["oxygen|O₂", "neon|Ne", "iron|Fe", "gold|Au"]);
    assert_eq!(lessons(&reading.pack), ["Gases: oxygen, neon", "Metals: iron, gold"]);
}

#[test]
fn markdown_loses_its_marks_and_nothing_else() {
    let animals = &["dog|Hund", "cat|Katze", "horse|Pferd"];
    check_sure(&[
        (
            "---\ntitle: Pets\ntags: a, b\n---\n# Pets\n\n* `dog`: [Hund](a.html)\n* `cat`: _Katze_\n* `horse`: Pferd",
            animals,
        ),
        ("**dog** Hund\n\n**cat** Katze\n\n**horse** Pferd", animals),
        ("- **dog** `Hund` \n- **cat** `Katze`\n- **horse** _Pferd_", animals),
        (
            "Some words.\n\nPet | Tier\n--|:-:\ndog | Hund\ncat | **Katze**\n\nMore:\n\nPet | Tier\n--|--\nhorse | Pferd",
            animals,
        ),
        ("| | |\n|--|--|\n|dog|Hund|\n|cat|Katze|\n|horse|Pferd|", animals),
        (
            "|Q|A|\n|--|--|\n|water|H<sub>2</sub>O|\n|area|$\\pi r^2$|\n|either|a \\| b|",
            &["water|H₂O", "area|π r²", "either|a | b"],
        ),
        (
            "|Q|A|\n|--|--|\n|prices|$5-$10|\n|product|2*3*4|\n|type|List<T>|",
            &["prices|$5-$10", "product|2*3*4", "type|List<T>"],
        ),
        (
            "__init__,constructor\n__str__,string form",
            &["__init__|constructor", "__str__|string form"],
        ),
        // Neither a comment nor a star makes a list Markdown.
        ("# Sums\n2*3,6\n4*5*1,20", &["2*3|6", "4*5*1|20"]),
    ]);
    let reading =
        read("# Pets\n\n| Pet | Tier |\n|--|--|\n| dog | Hund |\n| cat | |\n| hen | Huhn |");
    assert_eq!(super::notes(&reading.report.skipped), ["row 6: the second side is empty: cat"]);
}
