//! `parlour resume`.

use std::path::Path;

use parlour_host::Save;

use crate::games::{self, PresenterVisitor};
use crate::play::{Launcher, Presenter};
use crate::terminal::Failure;

/// Goes on with the game in `file`, or else with the newest unfinished one.
pub(crate) fn run(launcher: &mut Launcher, file: Option<&Path>, json: bool) -> Result<(), Failure> {
    const NONE: &str = "there is no unfinished game; run parlour to start one";
    let file = match file {
        Some(file) => file.into(),
        None => launcher.unfinished().next().ok_or_else(|| Failure::Failed(NONE.into()))?.path,
    };
    let save = Save::read(&launcher.store, &file)?;
    games::visit(save.game(), Resume { launcher, save, json })
}

struct Resume<'a> {
    launcher: &'a mut Launcher,
    save: Save,
    json: bool,
}

impl PresenterVisitor for Resume<'_> {
    type Output = Result<(), Failure>;

    fn visit<P: Presenter>(self) -> Self::Output {
        let sitting = self.save.resume(&self.launcher.store)?;
        self.launcher.play::<P>(sitting, self.json).map(drop)
    }
}
