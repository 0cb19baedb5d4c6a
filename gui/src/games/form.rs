//! What the window has to know in order to set a game up.

use eframe::egui::Ui;
use parlour_core::words::Message;
use parlour_host::Chance;
use parlour_host::decks::Catalogue;

use super::{DealOf, Scene};

/// The choices for one game. They are among the settings, so they are remembered.
pub(crate) trait Form: 'static {
    type Scene: Scene;

    /// Whether the game is played with a deck, which may be one of the player's own.
    const HAS_DECKS: bool = false;

    /// Whether its table can be practised at, in a drill.
    const HAS_DRILL: bool = false;

    /// `is_loading` is whether more `decks` may be on their way.
    fn show(&mut self, ui: &mut Ui, decks: &Catalogue, is_loading: bool);

    /// The game that the choices make, in a phrase, or why they make none. It is asked for at every
    /// frame, so it deals nothing.
    fn summary(&self, decks: &Catalogue) -> Result<Message, Message>;

    /// Deals the game that the choices make.
    fn deal(&self, decks: &Catalogue, chance: Chance) -> DealOf<<Self::Scene as Scene>::Game>;
}
