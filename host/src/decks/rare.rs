//! The readers that a page fetches only when a file needs them. Natively they are plain calls.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Fault;

/// A reader whose library is too large for the page to bring at first.
pub(super) trait RareReader: Serialize + DeserializeOwned {
    /// What the page asks for it by.
    #[cfg(target_family = "wasm")]
    const NAME: &str;

    type Output: Serialize + DeserializeOwned;

    fn read(self, bytes: &[u8]) -> Self::Output;

    /// Reads some `bytes`, here or in the page's second program.
    #[cfg(not(target_family = "wasm"))]
    fn run(self, bytes: &[u8]) -> Result<Self::Output, Fault> {
        let read = super::containment::contained(|| self.read(bytes));
        read.map_err(Fault::damaged(super::FileKind::Any))
    }

    /// Reads some `bytes`, here or in the page's second program.
    #[cfg(target_family = "wasm")]
    fn run(self, bytes: &[u8]) -> Result<Self::Output, Fault> {
        let damaged = || Fault::damaged(super::FileKind::Any);
        let settings = serde_json::to_string(&self).map_err(damaged())?;
        let output = super::fetched::read_rare(Self::NAME, &settings, bytes)?;
        serde_json::from_str(&output).map_err(damaged())
    }

    /// The other end of [`Self::run`], if this is the reader with that `name`.
    #[cfg(target_family = "wasm")]
    fn serve(name: &str, settings: &str, bytes: &[u8]) -> Option<String> {
        let reader: Self = serde_json::from_str(settings).ok().filter(|_| name == Self::NAME)?;
        serde_json::to_string(&reader.read(bytes)).ok()
    }
}
