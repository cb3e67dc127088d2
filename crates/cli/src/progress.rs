//! A progress bar on standard error, for work that takes a while.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quadrat::Progress;
use quadrat_commands::ProgressDisplay;
use quadrat_core::{counted, pick, say};

/// Work that is over sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(400);

/// It shows only on a terminal, and clears itself when it is dropped.
pub struct DelayedBar {
    items: usize,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl DelayedBar {
    pub fn new(items: usize) -> Self {
        Self { items, started: Instant::now(), bar: None }
    }
}

impl ProgressDisplay for DelayedBar {
    fn update(&mut self, done: usize, progress: &Progress) {
        let elapsed = self.started.elapsed();
        if elapsed < QUIET_TIME {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| new_bar(self.items).with_elapsed(elapsed));
        bar.set_position(done as u64);
        let so_far = [
            (progress.cases(), pick(["case", "cases"], ["caso", "casos"])),
            (progress.found(), pick(["solution", "solutions"], ["solução", "soluções"])),
        ];
        let tally = so_far.into_iter().find(|&(number, _)| number > 0);
        let tally =
            tally.map(|(number, noun)| say!("({} so far)", "({} até aqui)", counted(number, noun)));
        let percent = (100.0 * progress.share()) as u8;
        let share = (self.items == 1 && percent > 0).then(|| format!("{percent}%"));
        bar.set_message(Vec::from_iter(share.into_iter().chain(tally)).join(" "));
    }

    fn suspend(&self, write: &mut dyn FnMut()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn new_bar(items: usize) -> ProgressBar {
    let template = if items > 1 {
        "{bar:30} {pos}/{len} {elapsed} {msg}"
    } else {
        pick("{spinner} working for {elapsed} {msg}", "{spinner} trabalhando há {elapsed} {msg}")
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(Some(items as u64), ProgressDrawTarget::stderr())
        .with_style(style)
}
