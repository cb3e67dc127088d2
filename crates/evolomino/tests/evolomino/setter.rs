use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Grade, Grid, Status};
use quadrat_evolomino::{
    AuditStage, Clash, Clue, Puzzle, Recipe, audit, audit_in_stages, census, count, generate,
    repair,
};

use crate::test_boards::{brute_force, clued_cells, planted, seeded, small_boards};

fn solutions(puzzle: &Puzzle, limit: Option<u128>) -> u128 {
    count(puzzle, limit, &Budget::unlimited()).unwrap().count
}

fn without(puzzle: &Puzzle, cells: impl IntoIterator<Item = Cell>) -> Puzzle {
    let mut fewer = puzzle.clone();
    cells.into_iter().for_each(|cell| fewer.set_clue(cell, Clue::Blank).unwrap());
    fewer
}

#[test]
fn an_audit_agrees_with_brute_force() {
    let mut clashes = [0; 2];
    for puzzle in small_boards(31, 200) {
        let (all, link) = (brute_force(&puzzle), puzzle.to_url());
        let audit = audit(&puzzle, &Budget::unlimited()).unwrap();
        let varies = |&cell: &Cell| {
            all.iter().any(|squares| squares[cell]) && all.iter().any(|squares| !squares[cell])
        };
        assert_eq!(
            audit.undecided,
            puzzle.clues().cells().filter(varies).collect::<Vec<_>>(),
            "{link}"
        );
        let changes_nothing = |&cell: &Cell| {
            !all.is_empty() && solutions(&without(&puzzle, [cell]), None) == all.len() as u128
        };
        assert_eq!(
            audit.redundant,
            clued_cells(&puzzle).into_iter().filter(changes_nothing).collect::<Vec<_>>(),
            "{link}"
        );

        let is_slip =
            |&cell: &Cell| all.is_empty() && !brute_force(&without(&puzzle, [cell])).is_empty();
        let slips = Vec::from_iter(clued_cells(&puzzle).into_iter().filter(is_slip));
        assert_eq!(audit.slips, slips, "{link}");

        let Clash { clues, arrows, .. } = audit.clashing;
        assert!(
            audit.complete && all.is_empty() == (clues.is_empty() != arrows.is_empty()),
            "{link}"
        );
        let core =
            without(&puzzle, clued_cells(&puzzle).into_iter().filter(|cell| !clues.contains(cell)));
        let with_arrows = |gone| {
            let all = core.arrows().iter().map(|arrow| arrow.cells().to_vec());
            let kept = all.filter(|cells| arrows.contains(&cells[0]) && Some(cells[0]) != gone);
            Puzzle::new(core.clues().clone(), kept.collect()).unwrap()
        };
        if !clues.is_empty() {
            assert!(
                solutions(&core, Some(1)) == 0
                    && clues.iter().all(|&cell| solutions(&without(&core, [cell]), Some(1)) == 1),
                "{link}"
            );
            clashes[0] += 1;
        } else if !arrows.is_empty() {
            assert!(
                solutions(&with_arrows(None), Some(1)) == 0
                    && arrows.iter().all(|&tail| solutions(&with_arrows(Some(tail)), Some(1)) == 1),
                "{link}"
            );
            clashes[1] += 1;
        }
    }
    assert!(clashes.iter().all(|&seen| seen > 5), "{clashes:?}");
}

fn generated(side: usize, seed: u64) -> Puzzle {
    generate(&Recipe::new(side, side), seed, None, &Budget::unlimited()).unwrap().puzzle
}

fn turned(puzzle: &Puzzle, cell: Cell) -> Puzzle {
    let mut turned = puzzle.clone();
    let clue = if puzzle.clues()[cell] == Clue::Square { Clue::Shaded } else { Clue::Square };
    turned.set_clue(cell, clue).unwrap();
    turned
}

#[test]
fn undecided_cells_are_those_whose_share_is_neither_none_nor_all() {
    let budget = Budget::unlimited();
    for seed in 0..12 {
        let whole = generated(8 + seed as usize % 4, seed);
        let puzzle = without(&whole, clued_cells(&whole).into_iter().step_by(3));
        let shares = census(&puzzle, None, &budget).unwrap().shares(&budget).unwrap();
        let varies = |&cell: &Cell| (1..100).contains(&shares.per_cent(cell));
        let is_idle = |&cell: &Cell| solutions(&turned(&puzzle, cell), Some(1)) == 0;
        let audit = audit(&puzzle, &budget).unwrap();
        assert_eq!(audit.undecided, Vec::from_iter(puzzle.clues().cells().filter(varies)));
        assert_eq!(
            audit.redundant,
            Vec::from_iter(clued_cells(&puzzle).into_iter().filter(is_idle))
        );
    }
}

#[test]
fn the_slips_are_the_clues_without_which_there_is_a_solution() {
    let mut seen = 0;
    for seed in 0..6 {
        let recipe = Recipe::magazine(9, 9, Some(Grade::Easy));
        let whole = generate(&recipe, seed, None, &Budget::unlimited()).unwrap().puzzle;
        let is_shaded = |cell: &Cell| whole.clues()[*cell] == Clue::Shaded;
        for wrong in clued_cells(&whole).into_iter().filter(is_shaded).take(2) {
            let puzzle = turned(&whole, wrong);
            if solutions(&puzzle, Some(1)) == 0 {
                let mends = |&cell: &Cell| solutions(&without(&puzzle, [cell]), Some(1)) == 1;
                let slips = audit(&puzzle, &Budget::unlimited()).unwrap().slips;
                assert_eq!(slips, Vec::from_iter(clued_cells(&puzzle).into_iter().filter(mends)));
                assert!(slips.contains(&wrong));
                seen += 1;
            }
        }
    }
    assert!(seen > 3);
}

#[test]
fn cells_that_only_crossing_blocks_could_reach_are_settled() {
    let arrow = (3..11).map(|column| Cell::new(0, column)).collect();
    // These keep a block from passing round the arrow's tail.
    let clue =
        |cell: Cell| if cell.row == 1 && cell.column < 4 { Clue::Shaded } else { Clue::Blank };
    let puzzle = Puzzle::new(Grid::from_fn(18, 14, clue), vec![arrow]).unwrap();
    let audit = audit(&puzzle, &Budget::unlimited().with_step_limit(30_000_000)).unwrap();
    assert!(audit.complete && !audit.undecided.contains(&Cell::new(0, 17)));
    assert!(audit.undecided.contains(&Cell::new(13, 17)));
}

/// Two squares side by side on the second of three arrows, and clues far from them.
fn with_a_slip() -> Puzzle {
    ". > . > . . O > O > . > . . . > . > .; . # . . . . . . # . # .".parse().unwrap()
}

#[test]
fn a_clash_names_its_arrows_and_is_no_culprit_until_it_is_minimal() {
    let puzzle = with_a_slip();
    let whole = audit(&puzzle, &Budget::unlimited()).unwrap();
    assert_eq!(whole.clashing.clues, [Cell::new(0, 4), Cell::new(0, 5)]);
    assert_eq!(
        (&whole.clashing.involved_arrows[..], &whole.suspects),
        (&[Cell::new(0, 4)][..], &None)
    );
    let stopped = |steps| audit(&puzzle, &Budget::unlimited().with_step_limit(steps)).unwrap();
    let cut_short: Vec<_> =
        (0..).map(|step| stopped(step * step)).take_while(|audit| !audit.complete).collect();
    assert!(cut_short.iter().all(|audit| audit.clashing == Clash::default()));
    let suspects: Vec<_> = cut_short.into_iter().filter_map(|audit| audit.suspects).collect();
    assert!(
        !suspects.is_empty() && suspects.iter().all(|clash| clash.clues.contains(&Cell::new(0, 4)))
    );
}

#[test]
fn an_audit_shows_its_stages_in_order_and_can_be_broken_off() {
    let puzzle: Puzzle = "O > . > O .; # # . .".parse().unwrap();
    let mut seen = Vec::new();
    let whole = audit_in_stages(&puzzle, &Budget::unlimited(), |stage, audit| {
        seen.push((stage, audit.status, audit.undecided.len(), audit.redundant.len()));
        ControlFlow::Continue(())
    });
    assert_eq!(
        seen,
        [
            (AuditStage::Verdict, Status::Multiple, 0, 0),
            (AuditStage::Cells, Status::Multiple, 2, 0)
        ]
    );
    assert_eq!(whole.unwrap().redundant.len(), 3);
    let first =
        audit_in_stages(&puzzle, &Budget::unlimited(), |_, _| ControlFlow::Break(())).unwrap();
    assert_eq!((first.complete, first.stopped, first.undecided), (false, None, Vec::new()));
}

#[test]
fn a_repair_makes_a_board_unique_with_no_clue_to_spare() {
    let mut rng = seeded(32);
    for puzzle in small_boards(32, 60).chain((0..8).map(|_| planted(&mut rng, 9, 8, 0.05).0)) {
        let (repair, link) = (repair(&puzzle, 0, &Budget::unlimited()).unwrap(), puzzle.to_url());
        let Some(mended) = repair.puzzle else {
            assert_eq!((repair.status, solutions(&puzzle, Some(1))), (Status::None, 0));
            continue;
        };
        assert!(repair.minimal && solutions(&mended, Some(2)) == 1, "{link}");
        assert_eq!(without(&mended, repair.added.iter().map(|added| added.cell)), puzzle);
        for added in repair.added {
            assert_eq!(
                (mended.clues()[added.cell], solutions(&without(&mended, [added.cell]), Some(2))),
                (added.clue, 2),
                "{link}"
            );
        }
    }
}
