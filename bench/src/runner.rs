//! Runs a solver on one input, in a process of its own. Quadrat and its peer go the same way.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use quadrat::evolomino::{Puzzle, Solution, check, read_answer, solve};
use quadrat::{Budget, Goal};
use serde::{Deserialize, Serialize};
use wait_timeout::ChildExt;

use xtask::data::{Answer, Row};

/// The line that a solver prints.
#[derive(Deserialize, Serialize)]
struct Reply {
    #[serde(flatten)]
    answer: Answer,
    /// The time of the search alone. Without it, the whole process is timed.
    seconds: Option<f64>,
    peak_bytes: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub seconds: f64,
    pub was_cut_off: bool,
    pub peak_bytes: Option<u64>,
}

/// A program with its first arguments.
#[derive(Clone)]
pub struct Peer(Vec<String>);

impl std::str::FromStr for Peer {
    type Err = shell_words::ParseError;

    fn from_str(command: &str) -> Result<Self, Self::Err> {
        shell_words::split(command).map(Self)
    }
}

/// What a program printed, on both streams, and how long its whole process took.
pub struct Printed {
    pub text: String,
    pub seconds: f64,
}

impl Peer {
    pub fn of(program: &Path) -> Self {
        Self(vec![program.display().to_string()])
    }
    /// `None` if it was cut off.
    pub fn run(
        &self,
        arguments: &[&str],
        input: &str,
        cut_off: Duration,
    ) -> Result<Option<Printed>> {
        let (program, first_arguments) = self.0.split_first().context("the command is empty")?;
        let (mut stdin, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let started = Instant::now();
        let mut child = Command::new(program)
            .args(first_arguments)
            .args(arguments)
            .stdin(stdin)
            .stdout(output.try_clone()?)
            .stderr(output.try_clone()?)
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let Some(status) = child.wait_timeout(cut_off)? else {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        };
        let seconds = started.elapsed().as_secs_f64();
        output.rewind()?;
        let text = std::io::read_to_string(output)?;
        ensure!(!text.is_empty(), "{program} printed nothing, and ended with {status}");
        Ok(Some(Printed { text, seconds }))
    }
}

/// Runs `peer` with the row's link as its last argument, and validates its answer.
pub fn run(peer: &Peer, row: &Row, cut_off: Duration) -> Result<Run> {
    let Some(Printed { text, seconds: elapsed }) = peer.run(&[row.get("link")], "", cut_off)?
    else {
        return Ok(Run { seconds: cut_off.as_secs_f64(), was_cut_off: true, peak_bytes: None });
    };
    let program = &peer.0[0];
    let reply: Reply =
        serde_json::from_str(&text).with_context(|| format!("{program} printed {text:?}"))?;
    validate(&reply.answer, row).with_context(|| format!("{program} is wrong"))?;
    Ok(Run {
        seconds: reply.seconds.unwrap_or(elapsed),
        was_cut_off: false,
        peak_bytes: reply.peak_bytes,
    })
}

/// Holds an answer against the table's row, and each solution against the rules.
fn validate(answer: &Answer, row: &Row) -> Result<()> {
    let puzzle: Puzzle = row.get("link").parse()?;
    for text in answer.solutions.iter().map(|rows| rows.join("/")) {
        ensure!(check(&puzzle, &read_answer(&text, &puzzle)?)?.valid, "{text} breaks a rule");
    }
    answer.compare(row)
}

/// The command that has Quadrat answer as a peer does.
pub fn own_command(task: &str) -> Result<Peer> {
    Ok(Peer(vec![std::env::current_exe()?.display().to_string(), task.to_owned()]))
}

pub fn time_one(link: &str) -> Result<()> {
    let puzzle: Puzzle = link.parse()?;
    let started = Instant::now();
    let verdict = solve(&puzzle, Goal::Uniqueness, &Budget::unlimited())?;
    let seconds = Some(started.elapsed().as_secs_f64());
    let solutions = verdict.solutions.iter().map(Solution::rows).collect();
    let answer = Answer { status: verdict.status.name().to_owned(), solutions };
    println!("{}", serde_json::to_string(&Reply { answer, seconds, peak_bytes: peak_bytes() })?);
    Ok(())
}

/// The most resident memory that this process has had. Only Linux tells.
pub fn peak_bytes() -> Option<u64> {
    peak_bytes_of("self")
}

/// Runs a command, and looks at its peak memory every few milliseconds.
pub fn watch_memory(command: &mut Command) -> Result<f64> {
    let (mut child, mut peak) = (command.spawn().context("cannot start the command")?, f64::NAN);
    loop {
        peak = peak_bytes_of(&child.id().to_string()).map_or(peak, |bytes| bytes as f64);
        if let Some(status) = child.wait_timeout(Duration::from_millis(5))? {
            ensure!(status.success(), "the command ended with {status}");
            return Ok(peak);
        }
    }
}

fn peak_bytes_of(process: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(1024 * line.trim().trim_end_matches(" kB").parse::<u64>().ok()?)
}
