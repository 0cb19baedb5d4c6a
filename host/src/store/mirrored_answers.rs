//! The log of a page: files of answers beside its decks, in `IndexedDB`.
//!
//! Each tab writes only files of its own, so two tabs never change the same one. A file is written
//! again as it grows, until it is full.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use parlour_core::learning::{QuestionId, Recall};
use parlour_core::words::Worded;

use super::Answers;
use crate::decks::{Library, limits};
use crate::schedule::{Answer, Batch, Learner, recall_of};
use crate::{FileAction, StoreError, StoreNotice, StoreNotices};

const FOLDER: &str = "answers/";
/// How many answers a file gathers, one at a time, before the next is begun.
const FULL: usize = 200;

pub(super) struct MirroredAnswers {
    library: Library,
    notices: StoreNotices,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The size of each file when it was last read. They only grow.
    read: HashMap<String, u64>,
    /// In the order that they were first met in.
    logs: Vec<Log>,
    /// The file that this tab is adding to, and what is in it.
    open: Option<(String, Batch)>,
}

/// All that one learner has answered.
#[derive(Default)]
struct Log {
    learner: Learner,
    decks: Vec<String>,
    histories: HashMap<QuestionId, Vec<Answer>>,
    /// A question is taken out when it gets an answer, and put back when it is next wanted.
    recalls: HashMap<QuestionId, Recall>,
}

impl State {
    fn log_of(&mut self, learner: &Learner) -> Option<&mut Log> {
        self.logs.iter_mut().find(|log| log.learner == *learner)
    }

    /// Returns the part of the `batch` that was new.
    fn take_in(&mut self, Batch { learner, mut decks, mut answers }: Batch) -> Batch {
        let place = self.logs.iter().position(|log| log.learner == learner).unwrap_or_else(|| {
            self.logs.push(Log { learner: learner.clone(), ..Log::default() });
            self.logs.len() - 1
        });
        let log = &mut self.logs[place];
        decks.retain(|deck| !log.decks.contains(deck));
        log.decks.extend(decks.clone());
        answers.retain(|answer| {
            let history = log.histories.entry(answer.evidence.question).or_default();
            let Err(place) = history.binary_search_by_key(&answer.order(), Answer::order) else {
                return false;
            };
            history.insert(place, answer.clone());
            log.recalls.remove(&answer.evidence.question);
            true
        });
        Batch { learner, decks, answers }
    }
}

impl MirroredAnswers {
    pub(super) fn beside(library: Library, notices: StoreNotices) -> Self {
        Self { library, notices, state: Mutex::default() }
    }

    /// The state, with whatever this tab or another has written since it was last looked at.
    fn current(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        for (name, file) in
            self.library.as_mirrored().map(|all| all.under(FOLDER)).unwrap_or_default()
        {
            if state.read.get(&name) == Some(&file.size()) {
                continue;
            }
            // Nobody can move a damaged file aside in a browser, so it must not stop the others.
            let bytes = file.read(limits::UNPACKED).map_err(|fault| fault.message());
            match bytes.and_then(|bytes| Batch::parse(&bytes).map_err(|fault| fault.message())) {
                Ok(batch) => drop(state.take_in(batch)),
                Err(why) => self.notices.post(StoreNotice::AnswersPassedOver(why)),
            }
            state.read.insert(name, file.size());
        }
        state
    }
}

impl Answers for MirroredAnswers {
    fn add(&self, batch: &Batch) -> Result<(), StoreError> {
        let mut state = self.current();
        let fresh_name = getrandom::u64().map(|number| format!("{FOLDER}{number:016x}.json"));
        let fresh_name = fresh_name.map_err(|error| error.to_string());
        let fresh_name =
            fresh_name.map_err(StoreError::during(FileAction::RecordAnswer, FOLDER.as_ref()))?;
        let new = state.take_in(batch.clone());
        if new.answers.is_empty() && new.decks.is_empty() {
            return Ok(());
        }
        state.open.take_if(|(_, open)| open.learner != new.learner || open.answers.len() >= FULL);
        let empty = Batch { learner: new.learner, ..Batch::default() };
        let (name, open) = state.open.get_or_insert((fresh_name, empty));
        open.decks.extend(new.decks);
        open.answers.extend(new.answers);
        let (name, bytes) = (name.clone(), open.to_bytes());
        state.read.insert(name.clone(), bytes.len() as u64);
        if let Some(files) = self.library.as_mirrored() {
            files.write([(name, bytes.into())].into());
        }
        Ok(())
    }

    fn learners(&self) -> Result<Vec<(Learner, Vec<String>)>, StoreError> {
        Ok(self.current().logs.iter().map(|log| (log.learner.clone(), log.decks.clone())).collect())
    }

    fn recalls(&self, learner: &Learner) -> Result<HashMap<QuestionId, Recall>, StoreError> {
        let mut state = self.current();
        let Some(Log { histories, recalls, .. }) = state.log_of(learner) else {
            return Ok(HashMap::new());
        };
        for (question, history) in histories {
            if !recalls.contains_key(question) {
                recalls.extend(recall_of(history).map(|recall| (*question, recall)));
            }
        }
        Ok(recalls.clone())
    }

    fn histories(
        &self,
        learner: &Learner,
        questions: &[QuestionId],
        visit: &mut dyn FnMut(&[Answer]),
    ) -> Result<(), StoreError> {
        let mut state = self.current();
        let log = state.log_of(learner).map(|log| &*log);
        for question in questions {
            visit(log.and_then(|log| log.histories.get(question)).map_or(&[], Vec::as_slice));
        }
        Ok(())
    }
}
