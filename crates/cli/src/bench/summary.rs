//! The figures of a benchmark.

use serde::Serialize;

use super::journal::Run;

#[derive(Serialize)]
pub struct Summary {
    pub time_limit: f64,
    /// Each solver over all boards.
    pub solvers: Vec<Line>,
    /// Each solver on each size, from the smallest.
    pub growth: Vec<Line>,
}

/// Times are in seconds. A quartile that falls among the unsolved boards is missing.
#[derive(Serialize)]
pub struct Line {
    /// `10x10`, or `all`.
    pub size: String,
    pub solver: String,
    pub threads: usize,
    pub boards: usize,
    pub solved: usize,
    pub first_quartile: Option<f64>,
    pub median: Option<f64>,
    pub third_quartile: Option<f64>,
    pub median_variables: Option<f64>,
    pub median_constraints: Option<f64>,
    #[serde(skip)]
    pub cells: usize,
}

impl Summary {
    /// `runs` is not empty.
    pub fn of(runs: &[Run]) -> Self {
        let mut solvers = Vec::new();
        for run in runs {
            solvers.extend(Some(&run.solver).filter(|solver| !solvers.contains(solver)));
        }
        let mut sizes: Vec<_> =
            runs.iter().map(|run| (run.width * run.height, run.width, run.height)).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let lines = |size: Option<(usize, usize)>| {
            solvers.iter().filter_map(move |&solver| {
                let is_chosen = |run: &&Run| {
                    run.solver == *solver && size.is_none_or(|size| size == (run.width, run.height))
                };
                Line::of(size, &runs.iter().filter(is_chosen).collect::<Vec<_>>())
            })
        };
        Self {
            time_limit: runs[0].time_limit,
            solvers: lines(None).collect(),
            growth: sizes
                .into_iter()
                .flat_map(|(_, width, height)| lines(Some((width, height))))
                .collect(),
        }
    }
}

impl Line {
    fn of(size: Option<(usize, usize)>, runs: &[&Run]) -> Option<Self> {
        let first = runs.first()?;
        let of = |value: fn(&Run) -> Option<f64>, share| {
            quantile(runs.iter().map(|run| value(run)).collect(), share)
        };
        let time = |share| of(|run| run.is_decided().then_some(run.seconds), share);
        Some(Self {
            size: size.map_or("all".to_owned(), |(width, height)| format!("{width}x{height}")),
            solver: first.solver.clone(),
            threads: first.threads,
            boards: runs.len(),
            solved: runs.iter().filter(|run| run.is_decided()).count(),
            first_quartile: time(0.25),
            median: time(0.5),
            third_quartile: time(0.75),
            median_variables: of(|run| Some(run.variables? as f64), 0.5),
            median_constraints: of(|run| Some(run.constraints? as f64), 0.5),
            cells: size.map_or(0, |(width, height)| width * height),
        })
    }
}

/// Interpolated as R and NumPy do by default. A missing value is larger than all others.
fn quantile(mut values: Vec<Option<f64>>, share: f64) -> Option<f64> {
    values.sort_by(|a, b| a.unwrap_or(f64::INFINITY).total_cmp(&b.unwrap_or(f64::INFINITY)));
    let position = share * (values.len() - 1) as f64;
    let (below, above) = (values[position.floor() as usize]?, values[position.ceil() as usize]?);
    Some(below + (above - below) * position.fract())
}

#[cfg(test)]
mod tests {
    use super::quantile;

    #[test]
    fn unsolved_boards_count_as_the_slowest() {
        let times = vec![Some(4.0), None, Some(1.0), Some(2.0)];
        assert_eq!(
            [0.25, 0.5, 0.75].map(|share| quantile(times.clone(), share)),
            [Some(1.75), Some(3.0), None]
        );
    }
}
