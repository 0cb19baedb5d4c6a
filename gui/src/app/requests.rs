//! Does what the screens and the notices ask for.

use parlour_core::GameKind;
use parlour_host::TopFive;
use parlour_host::decks::{StashId, UnsavedDeck};

use super::App;
use super::notices::Offer;
use super::question::Question;
use super::screen::Screen;
use super::stashing::Stashing;
use crate::games;
use crate::screens::decks::{Editor, YourDecks, languages_form, questions};
use crate::screens::game::Exit;
use crate::screens::{Bookmark, DeckPage, DeckRequest, MazeMap, Request, SetUp};
use crate::services::media;
use crate::services::sounds::Cue;

impl App {
    /// Goes to a screen, or to the nearest one that can still be reached.
    pub fn go_to(&mut self, bookmark: Bookmark) {
        let screen = match bookmark {
            Bookmark::Home => Screen::home(),
            Bookmark::Scores => Screen::Scores(TopFive::all(&*self.store.scores)),
            Bookmark::Credits => Screen::Credits,
            #[cfg(not(target_family = "wasm"))]
            Bookmark::Classes => return self.enter_classes(),
            #[cfg(target_family = "wasm")]
            Bookmark::Classes => return self.go_to(Bookmark::Home),
            Bookmark::Homework => return self.enter_homework(None),
            Bookmark::Decks => {
                self.decks.refresh();
                Screen::Decks(YourDecks::new(self.store.library.data_folder().is_some()))
            }
            Bookmark::Deck => {
                self.decks.refresh();
                self.settings.last_choices.exercise.focus = None;
                Screen::Deck(DeckPage::default(), Box::default())
            }
            Bookmark::Editing(stash) => match self.editor_from(stash) {
                Some(editor) => editor,
                None => return self.go_to(Bookmark::Decks),
            },
            Bookmark::SetUp(game) | Bookmark::Dealt(game) => self.screen_before(game),
            Bookmark::Game(save) => {
                // Playing again deals from the game's deck, if that is still in the library.
                self.decks.refresh();
                let game = self.resumed(&save);
                self.notices.unless_failed(game).map_or_else(Screen::home, Screen::Game)
            }
        };
        self.enter(screen);
    }

    /// The screen that a `game` is started from. What cannot be read for it is left out, with a warning.
    fn screen_before(&mut self, game: GameKind) -> Screen {
        match game {
            GameKind::Maze => {
                let progress = self.notices.unless_failed(self.store.scores.maze_progress());
                Screen::Mazes(MazeMap::new(progress.unwrap_or_default()))
            }
            GameKind::Blackjack | GameKind::Drill => {
                let known =
                    self.notices.unless_failed(self.store.answers.learners()).unwrap_or_default();
                let learners = known.into_iter().map(|(learner, _)| learner).collect();
                Screen::SetUp(SetUp::new(GameKind::Blackjack, learners))
            }
            GameKind::Memory
            | GameKind::PacMan
            | GameKind::Match
            | GameKind::Quiz
            | GameKind::Spell => {
                if games::has_decks(game) {
                    self.decks.refresh();
                }
                Screen::SetUp(SetUp::new(game, Vec::new()))
            }
        }
    }

    /// The editor with an edit that was not saved, if its `stash` is still there.
    fn editor_from(&self, stash: StashId) -> Option<Screen> {
        let UnsavedDeck { original, pack, .. } =
            self.store.library.as_mirrored()?.unsaved_deck(stash)?;
        media::offer(&self.ctx, pack.files());
        Some(Screen::Editor(Editor::resuming(&pack, original).into(), Stashing::new(stash)))
    }

    pub(super) fn grant(&mut self, requests: impl IntoIterator<Item = Request>) {
        for request in requests {
            self.grant_one(request);
            self.ctx.request_repaint();
        }
    }

    fn grant_one(&mut self, request: Request) {
        match request {
            Request::GoTo(bookmark) => self.go_to(bookmark),
            Request::OpenSettings => self.are_settings_open = true,
            Request::CloseSettings => self.are_settings_open = false,
            Request::SetPreferences(preferences) => self.settings.preferences = preferences,
            Request::SetLastChoices(choices) => {
                self.settings.last_choices = *choices;
                self.settings.last_choices.follow_gentle_switch();
            }
            Request::Start(game) => self.start(game),
            Request::StartMaze(level) => self.start_maze(level),
            Request::StartDrill(rules, learner) => self.start_drill(rules, learner),
            Request::OpenChart(chart) => self.open_chart(chart),
            Request::StartOnDeck(game) => self.start_on_deck(game),
            Request::LearnWhatIsDue => self.learn_what_is_due(),
            Request::PlayAgain => self.play_again(),
            Request::PlayMemoryAfter => self.play_memory_after(),
            Request::ShowDeckInPlay => {
                if let Screen::Game(game) = &self.screen {
                    let name = game.deck_name().unwrap_or_default().to_owned();
                    self.show_deck(&name);
                }
            }
            Request::Practise => self.practise(),
            Request::DiscardSave(path) => {
                self.notices.unless_failed(self.store.saves.remove(&path));
                if let Screen::Home(_, saves, _) = &mut self.screen {
                    saves.forget();
                }
            }
            Request::ListMoreSaves => {
                if let Screen::Home(_, saves, _) = &mut self.screen {
                    saves.lengthen();
                }
            }
            Request::Sound(cue) => self.play_sound(&cue),
            Request::Announce(sentences) => self.announcement.replace(sentences),
            Request::Inform(sentence) => self.notices.inform(sentence),
            Request::Warn(sentence) => self.notices.warn(sentence),
            Request::TellOfSaving(notice) => self.notices.tell_of_saving(&notice),
            Request::ClearNotices => self.notices.clear_shown(),
            Request::ExportResults(results, kind) => self.export_results(results, kind),
            Request::DeleteHomework(homework) => self.delete_homework(homework),
            Request::Deck(request) => self.grant_for_deck(request),
            Request::HandOutChosenDeck(way) => self.hand_out_chosen_deck(way),
            Request::HandOut(pack, way) => self.ask_about_handout(games::Handout::of(pack), way),
            #[cfg(not(target_family = "wasm"))]
            Request::Class(request) => self.grant_for_class(request),
        }
    }

    fn grant_for_deck(&mut self, request: DeckRequest) {
        match request {
            DeckRequest::Choose(wanted) => self.choose_files(wanted),
            DeckRequest::Paste => self.ask_to_paste(),
            DeckRequest::Record(recorder) => self.sounds.record(recorder),
            DeckRequest::Hear(face) => {
                self.sounds.check(true, None);
                self.play_sound(&Cue::Tile(face));
                if let Some(fault) = self.sounds.fault() {
                    self.notices.warn_of(fault);
                }
            }
            DeckRequest::Edit(pack, name, left_out) => {
                let stashing = Stashing::new(StashId::fresh());
                self.enter(Screen::Editor(Editor::of(&pack, &name, &left_out).into(), stashing));
            }
            DeckRequest::AddPasted(text) => self.paste_into_editor(text),
            DeckRequest::LeaveEditor => {
                self.discard_stash();
                self.go_to(Bookmark::Decks);
            }
            DeckRequest::Keep(deck) => self.keep_or_ask(deck),
            DeckRequest::Show { name, is_kept } => {
                if is_kept {
                    self.decks.catalogue.forget_unkept(&name);
                }
                self.show_deck(&name);
            }
            DeckRequest::PlayUnkept(deck) => self.play_unkept(deck, None),
            DeckRequest::PreviewUnkept => self.preview_unkept(),
            DeckRequest::Export(pack, output) => self.export(pack, output),
            DeckRequest::ExportProgress(kind) => self.export_progress(kind),
            DeckRequest::BackUp => self.back_up(),
            DeckRequest::RestoreBackup => self.choose_backup(),
            DeckRequest::Remove(name) => self.remove_deck(name),
            DeckRequest::Restore(name) => self.restore_deck(name),
            DeckRequest::Tidy => self.find_clutter(),
        }
    }

    fn play_sound(&mut self, cue: &Cue) {
        self.sounds.play(cue, &self.clock);
        if matches!(cue, Cue::Tile(_)) && std::mem::take(&mut self.decks.is_to_offer_languages) {
            self.offer_languages_once();
        }
        self.catch_up_with_sounds();
    }

    /// Does what the button on a notice offers.
    pub(super) fn accept(&mut self, offer: Offer) {
        match offer {
            Offer::Preview if self.can_leave() => self.preview_unkept(),
            Offer::Preview => {}
            Offer::Languages(pack) => {
                self.notices.clear_news();
                self.question = Some(Question::Languages(pack.clone(), pack.deck().languages()));
            }
            Offer::Restore(name) => self.restore_deck(name),
        }
    }

    /// Whether another screen can take this one's place and lose nothing. If not, a game says so.
    pub(super) fn can_leave(&mut self) -> bool {
        if let Screen::Game(game) = &mut self.screen {
            let notice = game.prepare_to_leave(Exit::Screen);
            self.grant(notice);
        }
        !self.has_unsaved_work()
    }

    /// Shows the open question, if there is one, and acts on its answer.
    pub(super) fn show_question(&mut self) {
        match self.question.take() {
            None => {}
            Some(Question::Conflict(conflict, deck)) => {
                match questions::resolve_conflict(&self.ctx, conflict, &deck.name) {
                    None => self.question = Some(Question::Conflict(conflict, deck)),
                    Some(resolution) => self.resolve_conflict(deck, resolution),
                }
            }
            Some(Question::Languages(pack, mut languages)) => {
                match languages_form::ask(&self.ctx, pack.deck().pairs(), &mut languages) {
                    None => self.question = Some(Question::Languages(pack, languages)),
                    Some(true) => self.set_languages(&pack, languages),
                    Some(false) => {}
                }
            }
            Some(Question::Chart(mut dialog)) => {
                let is_closed = dialog.show(&self.ctx);
                self.question = (!is_closed).then_some(Question::Chart(dialog));
            }
            Some(Question::Print(dialog)) => self.show_print_dialog(dialog),
            Some(Question::Share(dialog)) => self.show_share_dialog(dialog),
            Some(Question::Tidy(clutter)) => {
                match questions::confirm_tidying(&self.ctx, &clutter) {
                    None => self.question = Some(Question::Tidy(clutter)),
                    Some(true) => self.delete_clutter(clutter),
                    Some(false) => {}
                }
            }
        }
    }
}
