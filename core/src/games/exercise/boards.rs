//! Shares some pairs out among boards, so that each has one right answer on its own board.

use alloc::vec;
use alloc::vec::Vec;

use super::lexicon::{Lexicon, Rights};
use crate::deck::{Deck, Side};

/// All of some `places` in a `deck`, on boards of even size that have at `most` so many. Pairs that
/// could be taken for each other are never on the same one.
pub(crate) fn into_boards(deck: &Deck, places: &[usize], most: usize) -> Vec<Vec<usize>> {
    let lexicon = Lexicon::of(deck);
    let rights: Vec<[Rights; 2]> =
        places.iter().map(|&place| Side::BOTH.map(|side| lexicon.rights(place, side))).collect();
    let clash = |one: usize, other: usize| {
        rights[one].iter().any(|rights| lexicon.is_among(places[other], rights))
    };
    let mut count = places.len().div_ceil(most);
    loop {
        if let Some(boards) = fill(count, most, places.len(), clash) {
            let in_the_deck = |board: Vec<usize>| board.into_iter().map(|at| places[at]).collect();
            return boards.into_iter().map(in_the_deck).collect();
        }
        // With a board for each pair it cannot fail, and the steps grow so that this is soon reached.
        count = (count + 1 + count / 8).min(places.len());
    }
}

/// Puts each of so many `pairs` on the emptiest of `count` boards that can take it.
fn fill(
    count: usize,
    most: usize,
    pairs: usize,
    clash: impl Fn(usize, usize) -> bool,
) -> Option<Vec<Vec<usize>>> {
    let mut boards = vec![Vec::new(); count];
    for pair in 0..pairs {
        boards.sort_by_cached_key(Vec::len);
        let can_take = |board: &&mut Vec<usize>| {
            board.len() < most && !board.iter().any(|&other| clash(other, pair))
        };
        boards.iter_mut().find(can_take)?.push(pair);
    }
    boards.reverse();
    Some(boards)
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;
    use crate::deck::Face;

    fn sizes(answers: &[&str], most: usize) -> Vec<usize> {
        let pair =
            |(at, answer): (usize, &&str)| [format!("{at}"), (*answer).into()].map(Face::text);
        let deck = Deck::new("", answers.iter().enumerate().map(pair).collect());
        let all: Vec<usize> = (0..answers.len()).collect();
        let boards = into_boards(&deck, &all, most);
        for board in &boards {
            let mut on_it: Vec<_> = board.iter().map(|&place| answers[place]).collect();
            on_it.sort_unstable();
            assert!(on_it.windows(2).all(|two| two[0] != two[1]), "{on_it:?}");
        }
        let mut placed = boards.concat();
        placed.sort_unstable();
        assert_eq!(placed, all);
        let mut sizes: Vec<usize> = boards.iter().map(Vec::len).collect();
        sizes.sort_unstable();
        sizes
    }

    #[test]
    fn every_pair_is_on_a_board_of_even_size_where_it_has_one_answer() {
        assert_eq!(sizes(&["a", "b", "c", "d", "e", "f", "g"], 6), [3, 4]);
        assert_eq!(sizes(&["a", "b", "c", "d", "e", "a"], 6), [3, 3]);
        assert_eq!(sizes(&["der", "der", "die", "das", "die", "das"], 6), [3, 3]);
        assert_eq!(sizes(&["a", "a", "a"], 6), [1, 1, 1]);
        assert_eq!(sizes(&[], 6), [0; 0]);
    }
}
