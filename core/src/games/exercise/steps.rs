//! What a step puts before the player.

use alloc::string::String;
use alloc::vec::Vec;

use super::setup::{Question, Step};
use super::{Challenge, Prompt, Tile, TileState};
use crate::deck::{Face, FaceKind};
use crate::marking::{Accents, Key, Mark, compared, difference, forms};

impl Step {
    /// `returns` has how often each question has come back, and `letters` those of each side.
    pub(super) fn challenge(
        &self,
        questions: &[Question],
        returns: &[usize],
        letters: &[String; 2],
    ) -> Challenge {
        match *self {
            Self::Meet(index) => {
                let Question { prompt, answer, .. } = &questions[index];
                Challenge::Meet { pair: [prompt.clone(), answer.clone()] }
            }
            Self::Match([ref prompts, ref answers]) => {
                let prompts = prompts.iter().map(|&index| &questions[index].prompt);
                let answers = answers.iter().map(|&index| &questions[index].answer);
                let open = |face: &Face| Tile { face: face.clone(), state: TileState::Open };
                Challenge::Match { tiles: prompts.chain(answers).map(open).collect() }
            }
            Self::Quiz(index) => {
                let question = &questions[index];
                Challenge::Quiz {
                    prompt: question.shown(),
                    choices: question.choices(returns[index]).0,
                }
            }
            Self::Spell(index) => {
                let question = &questions[index];
                let letters = letters[question.ask.other() as usize].clone();
                let language = question.answer.language().filter(|language| language.is_spoken());
                Challenge::Spell { prompt: question.shown(), letters, language }
            }
        }
    }
}

impl Question {
    /// The prompt, without any caption that is the answer.
    fn shown(&self) -> Prompt {
        let face = self.prompt.clone();
        let is_label_secret =
            !face.is_text() && compared(face.label()) == compared(self.answer.label());
        if is_label_secret && face.kind().is_picture() {
            let silent = face.known_by(FaceKind::Picture).with_sound(None);
            return Prompt { face: silent, is_label_secret };
        }
        Prompt { face, is_label_secret }
    }

    /// The choices of a quiz, and the index of the right one. They move round each time that the
    /// question `returns`, so that its place cannot be learned in place of its answer.
    pub(super) fn choices(&self, returns: usize) -> (Vec<Face>, usize) {
        let mut choices = self.decoys.clone();
        choices.insert(self.slot, as_a_choice(&self.answer));
        // A patch of colour among the choices would only have to be matched with the prompt's.
        if matches!(self.prompt.kind(), FaceKind::Colour(_))
            && self.answer.kind() == self.prompt.kind()
        {
            choices = choices.into_iter().map(|choice| choice.known_by(FaceKind::Text)).collect();
        }
        let count = choices.len();
        choices.rotate_right(returns % count);
        (choices, (self.slot + returns) % count)
    }

    /// The mark for what was `typed`, and the right form that is nearest to it.
    pub(super) fn mark(&self, typed: &str, accents: Accents) -> (Mark, String) {
        let mut key = Key::clone(&self.key);
        key.rights.insert(0, self.answer.label().into());
        key.rights.extend(self.answer.reading().map(String::from));
        let (mark, passes_for) = key.mark(typed, accents);
        let changes =
            |form: &String| difference(typed, form).iter().filter(|at| at.differs).count();
        let nearest = || forms(self.answer.label()).into_iter().min_by_key(changes);
        (mark, passes_for.or_else(nearest).unwrap_or_default())
    }
}

/// A choice is silent unless it is a sound. So the others' recordings need not be dealt, and having
/// one does not single the answer out.
pub(super) fn as_a_choice(face: &Face) -> Face {
    if face.kind() == FaceKind::Sound { face.clone() } else { face.clone().with_sound(None) }
}
