//! The house edge and the chart of a table, which come from the same sums.

use super::total::ranks;
use crate::blackjack::{Chart, Odds};

/// The table as a whole.
#[derive(serde::Serialize)]
pub struct Survey {
    /// What best play by exact cards loses from a fresh shoe, as a fraction of the first bet.
    pub house_edge: f64,
    /// Best play by totals.
    pub chart: Chart,
}

impl Odds {
    /// The house edge and the chart, from the values of every hand.
    pub fn survey(&self) -> Survey {
        let (chart, mut house_edge) = (Chart::new(self.rules), 0.0);
        for upcard in ranks() {
            let openings = self.openings(upcard);
            let winnings: f64 = openings.iter().map(|opening| opening.share).sum();
            house_edge -= self.chance_of_upcard(upcard) * winnings;
            chart.fill(upcard, &openings);
        }
        Survey { house_edge, chart }
    }
}
