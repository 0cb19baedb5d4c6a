//! Which columns are the word and its meaning.

use parlour_host::decks::Options;

use super::{check_sure, pairs, read_with};

#[test]
fn what_only_says_more_about_the_word_is_passed_over() {
    check_sure(&[
        (
            "Kind,Kinder,child\nMann,Männer,man\nFrau,Frauen,woman",
            &["Kind|child", "Mann|man", "Frau|woman"],
        ),
        (
            "child,Kinder,das Kind\nman,Männer,der Mann\nwoman,Frauen,die Frau",
            &["child|das Kind", "man|der Mann", "woman|die Frau"],
        ),
        (
            "学习,學習,to study\n电脑,電腦,computer\n书,書,book",
            &["学习|to study", "电脑|computer", "书|book"],
        ),
        (
            "학교,hakgyo,school\n물,mul,water\n친구,chingu,friend\n사과,sagwa,apple\n책,chaek,book\n고양이,goyangi,cat",
            &["학교|school", "물|water", "친구|friend", "사과|apple", "책|book", "고양이|cat"],
        ),
        (
            "Kind,-er,child\nMann,¨-er,man\nFrau,-en,woman",
            &["Kind|child", "Mann|man", "Frau|woman"],
        ),
        (
            "rex,regis,m,king\nmensa,mensae,f,table\nservus,servi,m,slave\ncorpus,corporis,n,body",
            &["rex|king", "mensa|table", "servus|slave", "corpus|body"],
        ),
        ("run,v.,correr\nred,adj.,rojo\ndog,n.,perro", &["run|correr", "red|rojo", "dog|perro"]),
        (
            "run,[rʌn],correr\nred,[red],rojo\ndog,dɒɡ,perro",
            &["run|correr", "red|rojo", "dog|perro"],
        ),
        (
            "run,I run every day.,correr\nred,The car is red.,rojo\ndog,Dogs are kind.,perro",
            &["run|correr", "red|rojo", "dog|perro"],
        ),
        (
            "犬,inu,dog\n学校,gakkou,school\n先生,sensei,teacher",
            &["犬|dog", "学校|school", "先生|teacher"],
        ),
        (
            "ni3 hao3,你好,hello\nxie4xie,谢谢,thanks\nshui3,水,water",
            &["你好|hello", "谢谢|thanks", "水|water"],
        ),
        (
            "学校,學校,xuéxiào,school\n电话,電話,diànhuà,phone\n水,水,shuǐ,water\n朋友,朋友,péngyou,friend",
            &["学校|school", "电话|phone", "水|water", "朋友|friend"],
        ),
        (
            "да,da,yes\nспасибо,spasibo,thanks\nсобака,sobaka,dog\nдом,dom,house\nбиблиотека,biblioteka,library\nкот,kot,tomcat",
            &[
                "да|yes",
                "спасибо|thanks",
                "собака|dog",
                "дом|house",
                "библиотека|library",
                "кот|tomcat",
            ],
        ),
    ]);
}

#[test]
fn headings_tell_in_many_languages() {
    let rows = "\ngo,went,gehen\nsee,saw,sehen\neat,ate,essen";
    for header in [
        "Infinitive,Past simple,Translation",
        "Wort,Stammformen,Bedeutung",
        "Mot,Exemple,Traduction",
        "Слово,Транскрипция,Перевод",
        "単語,読み,意味",
        "Từ vựng,Phiên âm,Nghĩa",
        "English word,My notes on it,German word",
    ] {
        check_sure(&[(&format!("{header}{rows}"), &["go|gehen", "see|sehen", "eat|essen"])]);
    }
}

#[test]
fn a_word_with_no_kanji_is_its_kana() {
    check_sure(&[(
        "犬,いぬ,dog\n,これ,this\n水,みず,water\n,パン,bread",
        &["犬|dog", "これ|this", "水|water", "パン|bread"],
    )]);
}

#[test]
fn an_article_joins_its_noun_wherever_it_stands() {
    let german = &["der Hund|dog", "die Kuh|cow", "das Ei|egg", "der Bär|bear"];
    check_sure(&[
        ("Hund,der,dog\nKuh,die,cow\nEi,das,egg\nBär,der,bear", german),
        ("German,English,Article\nHund,dog,der\nKuh,cow,die\nEi,egg,das\nBär,bear,der", german),
        (
            "English,Article,French\nwater,l',eau\ncat,le,chat\nred,,rouge",
            &["water|l'eau", "cat|le chat", "red|rouge"],
        ),
    ]);
    let with = |columns: &str| {
        let options = Options { columns: columns.parse().ok(), ..Options::default() };
        pairs(&read_with("der,Hund,dog", &options).pack)
    };
    assert_eq!([with("2,3"), with("3,1+2")], [["Hund|dog"], ["dog|der Hund"]]);
}

#[test]
fn a_quiz_gives_each_question_with_its_right_answer() {
    let answers = &["Red fruit?|cherry", "Sour fruit?|lemon", "Long fruit?|banana"];
    let rows = |keys: [&str; 3]| {
        format!(
            "Red fruit?,cherry,kiwi,pear,{}\nSour fruit?,fig,date,lemon,{}\nLong fruit?,plum,banana,lime,{}",
            keys[0], keys[1], keys[2]
        )
    };
    check_sure(&[
        (
            &format!(
                "Question,Option 1,Option 2,Option 3,Correct Answer\n{}",
                rows(["1", "3", "2"])
            ),
            answers,
        ),
        (&format!("question,A,B,C,answer\n{}", rows(["A", "C", "b"])), answers),
        (
            &format!("Frage,Antwort A,Antwort B,Antwort C,Richtig\n{}", rows(["0", "2", "1"])),
            answers,
        ),
        (
            &format!(
                "Question,Option A,Option B,Option C,Answer\n{}",
                rows(["cherry", "lemon", "banana"])
            ),
            answers,
        ),
        (&rows(["A", "C", "B"]), answers),
        (
            "Question,Incorrect Answer 1,Correct Answer\nRed fruit?,kiwi,cherry\nSour fruit?,fig,lemon\nLong fruit?,plum,banana",
            answers,
        ),
    ]);
}
