//! A benchmark's summary as tables and plots.

use std::io::{self, Write};
use std::path::Path;

use quadrat_commands::{Failure, Report};
use quadrat_render::plot::{self, Axis, Panel, Series};
use quadrat_render::{markdown_table, seconds};

use super::journal::Run;
use super::summary::{Line, Summary};
use crate::sink::write_file;

pub fn write_files(summary: &Summary, runs: &[Run], folder: &Path) -> Result<(), Failure> {
    let write = |name: &str, content: io::Result<Vec<u8>>| {
        write_file(&folder.join(name), |sink| sink.write_all(&content?))
    };
    let svg =
        |panels: &[Panel]| plot::svg(panels).map(String::into_bytes).map_err(io::Error::other);
    write("solvers.csv", csv(&summary.solvers))?;
    write("growth.csv", csv(&summary.growth))?;
    write("solved.svg", svg(&[solved_against_time(summary, runs)]))?;
    write("growth.svg", svg(&growth_by_size(summary)))
}

fn csv(lines: &[Line]) -> io::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    lines.iter().try_for_each(|line| table.serialize(line))?;
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn solved_against_time(summary: &Summary, runs: &[Run]) -> Panel {
    let staircase = |line: &Line| {
        let mut times: Vec<_> = runs
            .iter()
            .filter(|run| run.solver == line.solver && run.is_decided())
            .map(|run| run.seconds)
            .collect();
        times.sort_by(f64::total_cmp);
        let steps = (0..)
            .zip(times)
            .flat_map(|(before, time)| [(time, f64::from(before)), (time, f64::from(before + 1))]);
        let points = steps.chain([(summary.time_limit.min(1e6), line.solved as f64)]).collect();
        Series { name: format!("{} ({} of {})", line.solver, line.solved, line.boards), points }
    };
    Panel {
        title: "Boards solved against time".to_owned(),
        x: Axis::Logarithmic("seconds to the first solution"),
        y: Axis::Linear("boards solved"),
        series: summary.solvers.iter().map(staircase).collect(),
        has_dots: false,
    }
}

fn growth_by_size(summary: &Summary) -> [Panel; 2] {
    let series = |name: &str, solver: &str, value: fn(&Line) -> Option<f64>| {
        let lines = summary.growth.iter().filter(|line| line.solver == solver);
        Series {
            name: name.to_owned(),
            points: lines
                .filter_map(|line| Some(((line.cells as f64).sqrt(), value(line)?)))
                .collect(),
        }
    };
    let panel = |title: &str, y, series| Panel {
        title: title.to_owned(),
        x: Axis::Linear("side of the board"),
        y: Axis::Logarithmic(y),
        series,
        has_dots: true,
    };
    let times =
        summary.solvers.iter().map(|line| series(&line.solver, &line.solver, |line| line.median));
    let any = &summary.solvers[0].solver;
    let sizes = vec![
        series("constraints", any, |line| line.median_constraints),
        series("variables", any, |line| line.median_variables),
    ];
    [
        panel("Time to the first solution", "median, in seconds", times.collect()),
        panel("Size of the model", "median", sizes),
    ]
}

impl Report for Summary {
    const COLUMNS: &[&str] = &[
        "size",
        "solver",
        "threads",
        "boards",
        "solved",
        "first_quartile",
        "median",
        "third_quartile",
    ];

    fn records(&self) -> Vec<Vec<String>> {
        let record = |line: &Line| {
            let numbers = [line.threads, line.boards, line.solved].map(|number| number.to_string());
            let times = [line.first_quartile, line.median, line.third_quartile]
                .map(|time| time.map_or(String::new(), |time| time.to_string()));
            [line.size.clone(), line.solver.clone()]
                .into_iter()
                .chain(numbers)
                .chain(times)
                .collect()
        };
        self.solvers.iter().chain(&self.growth).map(record).collect()
    }

    fn text(&self, _name: &str, _columns: usize) -> String {
        let time =
            |time: Option<f64>| time.map_or_else(|| format!("> {} s", self.time_limit), seconds);
        let solver_row = |line: &Line| {
            let counts = [
                line.solver.clone(),
                line.threads.to_string(),
                format!("{} of {}", line.solved, line.boards),
            ];
            counts
                .into_iter()
                .chain([line.first_quartile, line.median, line.third_quartile].map(time))
                .collect()
        };
        let size_row = |lines: &[Line]| {
            let first = &lines[0];
            let model = [first.median_variables, first.median_constraints]
                .map(|size| size.map_or("-".to_owned(), |size| format!("{size:.0}")));
            let median = |all: &Line| {
                lines
                    .iter()
                    .find(|line| line.solver == all.solver)
                    .map_or("-".to_owned(), |line| time(line.median))
            };
            [first.size.clone(), first.boards.to_string()]
                .into_iter()
                .chain(model)
                .chain(self.solvers.iter().map(median))
                .collect()
        };
        let solvers = self.solvers.iter().map(|line| line.solver.as_str());
        let growth_header: Vec<_> =
            ["Size", "Boards", "Variables", "Constraints"].into_iter().chain(solvers).collect();
        format!(
            "Time to the first solution, with a limit of {} s:\n\n{}\nMedians by size:\n\n{}",
            self.time_limit,
            markdown_table(
                &["Solver", "Threads", "Solved", "First quartile", "Median", "Third quartile"],
                self.solvers.iter().map(solver_row)
            ),
            markdown_table(
                &growth_header,
                self.growth.chunk_by(|a, b| a.size == b.size).map(size_row)
            ),
        )
    }

    fn kind(&self) -> &'static str {
        "timed"
    }
}
