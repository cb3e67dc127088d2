//! The solver's benchmark: each board once with Quadrat and once with the peer, on one thread.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use quadrat::evolomino::Puzzle;

use crate::releases::Release;
use crate::runner::{self, Peer, Run};
use crate::statistics::{figure, maximum, median, megabytes, time};
use xtask::data::{DataArg, read_table};

/// The peer is not run on larger hard boards, where it only meets its cut-off.
const PEER_SIDE: usize = 18;
/// A run that is stopped counts as this long.
pub const CUT_OFF: Duration = Duration::from_secs(20);

struct Board {
    set: &'static str,
    name: String,
    side: usize,
    ours: Run,
    peer: Option<Run>,
}

pub fn run(peer: Option<&Peer>, data: &DataArg) -> Result<()> {
    let quadrat = runner::own_command("time-one")?;
    let mut boards = Vec::new();
    for set in ["paper", "hard", "open"] {
        let rows = read_table(&data.evolomino().join(format!("{set}.tsv")))?;
        eprintln!("{set}: {} boards", rows.len());
        for row in rows {
            let name = format!("{set} {}", row.get("board"));
            let side = row.get("link").parse::<Puzzle>()?.width();
            let ours = runner::run(&quadrat, &row, CUT_OFF).context(name.clone())?;
            ensure!(!ours.was_cut_off, "{name}: Quadrat was cut off");
            let peer = peer.filter(|_| set != "hard" || side <= PEER_SIDE);
            let peer = peer
                .map(|peer| runner::run(peer, &row, CUT_OFF))
                .transpose()
                .context(name.clone())?;
            boards.push(Board { set, name, side, ours, peer });
        }
    }
    if peer.is_some() {
        print_comparison(&boards);
    }
    print_growth(&boards);
    Ok(())
}

/// Each set as one batch, and its two halves. The solver was tuned on the rows with odd numbers.
pub fn beside(ours: &Release, baseline: &Release, data: &DataArg) -> Result<()> {
    println!(
        "\n| Boards | Baseline | Now | Ratio | Tuned half | Other half |\n|---|--:|--:|--:|--:|--:|"
    );
    for set in ["paper", "hard"] {
        let rows = read_table(&data.evolomino().join(format!("{set}.tsv")))?;
        let times = |first: usize, step: usize| {
            let links: Vec<_> =
                rows.iter().skip(first).step_by(step).map(|row| row.get("link")).collect();
            anyhow::Ok((
                baseline.run(&["solve"], &links)?.seconds,
                ours.run(&["solve"], &links)?.seconds,
            ))
        };
        let all = [times(0, 1)?, times(0, 2)?, times(1, 2)?];
        let ratios = all.map(|(old, new)| figure(old / new)).join(" | ");
        println!("| {set} | {} | {} | {ratios} |", time(all[0].0), time(all[0].1));
    }
    Ok(())
}

fn select<'a>(boards: &'a [Board], set: &str, side: Option<usize>) -> Vec<&'a Board> {
    boards
        .iter()
        .filter(|board| board.set == set && side.is_none_or(|side| board.side == side))
        .collect()
}

fn our_times(boards: &[&Board]) -> impl Iterator<Item = f64> {
    boards.iter().map(|board| board.ours.seconds)
}

fn peer_times(boards: &[&Board]) -> impl Iterator<Item = f64> {
    boards.iter().filter_map(|board| Some(board.peer?.seconds))
}

fn print_comparison(boards: &[Board]) {
    println!(
        "| Boards | Measure | Peer | Quadrat | Ratio | Median of ratios |\n|---|---|--:|--:|--:|--:|"
    );
    let line = |label: &str, measure: &str, peer: f64, ours: f64, boards: &[&Board]| {
        println!(
            "| {label} | {measure} | {} | {} | {} | {} |",
            time(peer),
            time(ours),
            figure(peer / ours),
            figure(median(
                peer_times(boards).zip(our_times(boards)).map(|(peer, ours)| peer / ours)
            ))
        );
    };
    let total = |label: &str, boards: &[&Board]| {
        let cut_off =
            boards.iter().filter(|board| board.peer.is_some_and(|run| run.was_cut_off)).count();
        let measure = format!("total of {} (peer cut off on {cut_off})", boards.len());
        line(label, &measure, peer_times(boards).sum(), our_times(boards).sum(), boards);
    };
    total("paper", &select(boards, "paper", None));
    let largest = select(boards, "paper", Some(PEER_SIDE));
    line(
        "paper, 18x18",
        "median",
        median(peer_times(&largest)),
        median(our_times(&largest)),
        &largest,
    );
    let hard = select(boards, "hard", Some(PEER_SIDE));
    total("hard, 18x18", &hard);
    let larger = boards.iter().filter(|board| board.set == "hard" && board.side > PEER_SIDE);
    let slowest = maximum(larger.map(|board| board.ours.seconds));
    line(
        "hard, 24x24 and 30x30",
        "our slowest, against the peer's median on hard 18x18",
        median(peer_times(&hard)),
        slowest,
        &[],
    );
    total("open", &select(boards, "open", None));

    let ratios = boards
        .iter()
        .filter_map(|board| Some((board.peer?.seconds / board.ours.seconds, &board.name)));
    let slower = ratios.clone().filter(|(ratio, _)| *ratio < 1.0).count();
    if let Some((ratio, name)) = ratios.min_by(|a, b| a.0.total_cmp(&b.0)) {
        println!(
            "\nQuadrat is slower than the peer on {slower} boards. The lowest ratio is {}, on {name}.\n",
            figure(ratio)
        );
    }
}

fn print_growth(boards: &[Board]) {
    println!(
        "| Boards | Number | Median | Slowest | Peak memory | Peer's median |\n|---|--:|--:|--:|--:|--:|"
    );
    let line = |label: String, boards: &[&Board]| {
        let memory = maximum(boards.iter().filter_map(|board| Some(board.ours.peak_bytes? as f64)));
        let [middle, slowest, peer] =
            [median(our_times(boards)), maximum(our_times(boards)), median(peer_times(boards))]
                .map(time);
        println!(
            "| {label} | {} | {middle} | {slowest} | {} | {peer} |",
            boards.len(),
            megabytes(memory)
        );
    };
    for set in ["paper", "hard"] {
        let sides: BTreeSet<_> = select(boards, set, None).iter().map(|board| board.side).collect();
        for side in sides.into_iter().filter(|side| side.is_multiple_of(2)) {
            line(format!("{set}, {side}x{side}"), &select(boards, set, Some(side)));
        }
    }
    line("paper, all".to_owned(), &select(boards, "paper", None));
    line("open, all".to_owned(), &select(boards, "open", None));
}
