//! What makes a typed answer right, a slip or wrong.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::forms::{forms, items_between_commas};
use super::letters::{compared, is_point, without_accents};
use super::nearness::is_slipped_letter;
use crate::words::Choice;

/// How an answer went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It was right.
    Right,
    /// It was nearly right, and passes.
    Slip,
    /// It was wrong, or was not given.
    Wrong,
}

impl Choice for Mark {
    const ALL: &'static [Self] = &[Self::Right, Self::Slip, Self::Wrong];

    fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Slip => "slip",
            Self::Wrong => "wrong",
        }
    }
}

/// Whether there is such a thing as a slip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accents {
    /// A missing accent, or one letter of a long word, is a slip.
    #[default]
    Lenient,
    /// It is wrong.
    Strict,
}

impl Choice for Accents {
    const ALL: &'static [Self] = &[Self::Strict, Self::Lenient];

    fn name(self) -> &'static str {
        match self {
            Self::Lenient => "lenient",
            Self::Strict => "strict",
        }
    }
}

/// All that it takes to mark the answers to one prompt.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Key {
    /// The labels that are right. Each may list several answers.
    pub rights: Vec<String>,
    /// The deck's other words that are within a slip of those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lookalikes: Vec<String>,
}

impl Key {
    /// The mark for what was `typed`, and the right form that it passes for, if it passes.
    pub fn mark(&self, typed: &str, accents: Accents) -> (Mark, Option<String>) {
        let forms = self.forms();
        let exact = compared(typed);
        let is_lenient = accents == Accents::Lenient;
        let is_right = |form: &&String| {
            let right = compared(form);
            right == exact
                || differs_by_capitals(typed, form)
                || lists_the_same(typed, form)
                || is_lenient && right.replace(is_point, "") == exact
        };
        if let Some(form) = forms.iter().find(is_right) {
            return (Mark::Right, Some(form.clone()));
        }
        if !is_lenient || self.lookalikes.iter().any(|word| compared(word) == exact) {
            return (Mark::Wrong, None);
        }
        let bare = without_accents(&exact);
        let lacks_accents = |form: &&String| without_accents(&compared(form)) == bare;
        // Without its accent, another word of the deck is still that word.
        let is_other_word = || self.lookalikes.iter().any(|word| lacks_accents(&word));
        let is_nearly = |form: &&String| {
            is_slipped_letter(&bare, form)
                || items_between_commas(form).into_iter().any(|item| compared(item) == exact)
        };
        let mut nearest = forms.iter().find(lacks_accents);
        if nearest.is_none() && !is_other_word() {
            nearest = forms.iter().find(is_nearly);
        }
        (if nearest.is_some() { Mark::Slip } else { Mark::Wrong }, nearest.cloned())
    }

    /// Every right way to type an answer.
    pub(crate) fn forms(&self) -> Vec<String> {
        self.rights.iter().flat_map(|label| forms(label)).collect()
    }
}

/// Capitals lose what small letters keep: `STRASSE` is `Straße`, and `IŞIK` is `ışık`.
fn differs_by_capitals(typed: &str, form: &str) -> bool {
    let in_capitals = |text: &str| compared(&text.to_uppercase());
    let may_have_lost = |text: &str| text.contains("SS") || text.contains('I');
    (may_have_lost(typed) || may_have_lost(form)) && in_capitals(typed) == in_capitals(form)
}

/// Whether it gives several of the meanings of a `label` and nothing else, in any order.
fn lists_the_same(typed: &str, label: &str) -> bool {
    let given: Vec<&str> = typed.split([';', ',', '/']).collect();
    let is_meant = |item: &&str| forms(label).iter().any(|form| compared(form) == compared(item));
    given.len() > 1 && given.iter().all(is_meant)
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::Mark::{Right, Slip, Wrong};
    use super::*;

    fn key(label: &str) -> Key {
        Key { rights: vec![label.into()], lookalikes: Vec::new() }
    }

    #[track_caller]
    fn check(label: &str, cases: &[(&str, Mark)]) {
        for &(typed, mark) in cases {
            assert_eq!(key(label).mark(typed, Accents::Lenient).0, mark, "{typed} for {label}");
        }
    }

    #[test]
    fn case_spacing_form_and_punctuation_never_matter() {
        for (label, typed) in [
            ("ice cream", "  ICEcream "),
            ("café", "cafe\u{301}"),
            ("Straße", "STRASSE"),
            ("ışık", "IŞIK"),
            ("İstanbul", "istanbul"),
            ("οδός", "ΟΔΌΣ"),
            ("l’eau", "l'eau"),
            ("¿Cómo estás?", "cómo estás"),
            ("well-known", "well known"),
            ("カメラ", "ｶﾒﾗ"),
            ("می‌روم", "می روم"),
            ("?", "?"),
            ("～さん", "さん"),
            ("～台", "〜台"),
            ("کتابی", "كتابي"),
        ] {
            assert_eq!(key(label).mark(typed, Accents::Strict).0, Right, "{typed} for {label}");
        }
    }

    #[test]
    fn a_label_may_list_several_answers() {
        check(
            "to run; to race",
            &[("to run", Right), ("to race", Right), ("to race, to run", Right), ("to", Wrong)],
        );
        check("(el) perro", &[("perro", Right), ("el perro", Right), ("(el) perro", Right)]);
        check("(el) perro", &[("el", Wrong), ("la perro", Wrong)]);
        check("colo(u)r (US; UK)", &[("color", Right), ("colour", Right), ("UK", Wrong)]);
        check("he/she", &[("she", Right)]);
        check("el/la estudiante", &[("la estudiante", Right), ("el", Wrong)]);
        check("to see, to look", &[("to look", Slip), ("to see to look", Right)]);
        check("Hello, how are you?", &[("hello", Wrong)]);
    }

    #[test]
    fn a_dictionarys_ending_need_not_be_typed() {
        check("amigo/a", &[("amigo", Right), ("amiga", Right), ("amigo/a", Right), ("a", Wrong)]);
        check("amigos/as", &[("amigas", Right), ("as", Wrong)]);
        check("bueno, -a", &[("bueno", Right), ("buena", Right)]);
        check("profesor/a", &[("profesora", Right)]);
        check("Lehrer/-in", &[("Lehrer", Right), ("Lehrerin", Right), ("in", Wrong)]);
        check("der Hund, -e", &[("der Hund", Right), ("e", Wrong)]);
    }

    #[test]
    fn numbers_and_formulas_are_taken_as_they_stand() {
        check("1/2", &[("1", Wrong), ("1 / 2", Right)]);
        check("3.14", &[("314", Wrong)]);
        check("-5", &[("5", Wrong), ("−5", Right)]);
        check("1234567", &[("1234568", Wrong)]);
        check("km/h", &[("km", Wrong)]);
        check("x(y + 1)", &[("x", Wrong)]);
        check("(a+b)c", &[("a+bc", Wrong), ("(A + B) c", Right)]);
        check("x = y - z", &[("x=yz", Wrong), ("x=y−z", Right)]);
        check("penser à (+ nom)", &[("penser à", Right)]);
    }

    #[test]
    fn accents_go_by_script() {
        check("élève", &[("eleve", Slip), ("élevé", Slip)]);
        check("łódź", &[("lodz", Slip)]);
        check("Straße", &[("strasse", Slip)]);
        check("ёж", &[("еж", Slip)]);
        check("мой", &[("мои", Wrong)]);
        check("がっこう", &[("かっこう", Wrong)]);
        check("किताब", &[("कतब", Wrong)]);
        check("молоко́", &[("молоко", Right)]);
        check("كِتَاب", &[("كتاب", Right)]);
        check("שָׁלוֹם", &[("שלום", Right)]);
    }

    #[test]
    fn one_letter_may_slip_in_a_long_word_only() {
        let slips = ["elephnt", "elephantt", "elephent", "elehpant"].map(|typed| (typed, Slip));
        check("elephant", &slips);
        check("elephant", &[("elefant", Wrong)]);
        check("the cat", &[("the cot", Wrong)]);
        check("le chocolat", &[("la chocolat", Wrong), ("les chocolat", Wrong)]);
        check("le chocolat", &[("le chocolet", Slip)]);
        check("l'hôpital", &[("l'hopitel", Slip), ("lhôpital", Slip)]);
        check("中华人民共和国", &[("中华人民共合国", Wrong)]);
    }

    #[test]
    fn a_slip_is_wrong_if_it_makes_another_word_or_marking_is_strict() {
        let with = |label: &str, other: &str| Key { lookalikes: vec![other.into()], ..key(label) };
        assert_eq!(with("papá", "papa").mark("Papa", Accents::Lenient).0, Wrong);
        assert_eq!(with("caballo", "cabello").mark("cabello", Accents::Lenient).0, Wrong);
        assert_eq!(with("caballo", "cabello").mark("cabalo", Accents::Lenient).0, Slip);
        assert_eq!(with("poisson", "poïson").mark("poison", Accents::Lenient).0, Wrong);
        for typed in ["elephant", "éléphnt"] {
            assert_eq!(key("éléphant").mark(typed, Accents::Strict).0, Wrong);
        }
    }
}
