//! Tests of how much work the search does. They count nodes, which do not vary as time does.

use core::ops::ControlFlow;

use super::{Candidates, Search, baseline, run_fastest};
use crate::{Board, boards};

/// Returns the number of nodes that a board takes, after checking that both builds agree on it.
fn nodes_for(board: &[u8; 81]) -> u64 {
    let start = Candidates::of(&Board::from_text(board).unwrap());
    let [fastest, baseline] = [run_fastest, baseline::run].map(|run| {
        let each = &mut |_: &Candidates| ControlFlow::Continue(());
        let mut search = Search::new(2, each);
        run(&mut search, &start);
        (search.found, search.nodes)
    });
    assert_eq!(fastest, baseline);
    let (_, nodes) = fastest;
    nodes
}

#[test]
fn the_worst_boards_get_no_worse() {
    for (board, _, nodes) in boards::worst_for_the_solver() {
        let taken = nodes_for(&board);
        assert!(taken <= nodes, "{taken} nodes for {}", board.escape_ascii());
    }
}

#[test]
fn no_shuffled_board_takes_more_nodes_than_the_worst() {
    let mut rng = fastrand::Rng::with_seed(5);
    let (.., nodes) = boards::worst_for_the_solver().next().unwrap();
    for (board, ..) in boards::worst_for_the_solver() {
        for _ in 0..20 {
            let board = boards::shuffled(&board, &mut rng);
            assert!(nodes_for(&board) <= nodes, "{}", board.escape_ascii());
        }
    }
}

#[test]
fn an_easy_puzzle_needs_no_guess() {
    assert_eq!(nodes_for(&boards::PUZZLE), 1);
}
