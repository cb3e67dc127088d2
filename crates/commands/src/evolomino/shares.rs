//! The report of a count with each cell's share.

use quadrat::evolomino::{BigCount, BigUint, Puzzle, Shares, census};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat::{Budget, Error, Stop};
use quadrat_core::{pick, say};
use quadrat_render::evolomino::draw_shares;
use serde::Serialize;

use crate::exit::Exit;
use crate::report::Report;

#[derive(Serialize)]
pub struct WithShares {
    #[serde(flatten)]
    count: BigCount,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Shares>,
    #[serde(skip)]
    puzzle: Puzzle,
    /// Whether shares were asked for, and are not known.
    #[serde(skip)]
    are_missing: bool,
}

impl WithShares {
    /// If only the shares are stopped, the count is both `complete` and `stopped`.
    pub fn count(puzzle: Puzzle, limit: Option<u128>, budget: &Budget) -> Result<Self, Error> {
        let budget = budget.clone().started();
        let census = census(&puzzle, limit, &budget)?;
        let mut count = census.count().clone();
        let cells = match count.complete.then(|| census.shares(&budget)).transpose() {
            Err(Error::Stopped(stop)) => {
                count.stopped = Some(stop);
                None
            }
            other => other?,
        };
        Ok(Self { count, are_missing: cells.is_none(), cells, puzzle })
    }

    pub fn none(puzzle: Puzzle, count: BigCount) -> Self {
        Self { count, cells: None, puzzle, are_missing: false }
    }

    /// A board with no solution has nothing to show.
    fn to_show(&self) -> Option<&Shares> {
        self.cells.as_ref().filter(|shares| shares.total != BigUint::ZERO)
    }
}

impl Report for WithShares {
    const COLUMNS: &[&str] = &["count", "complete", "row", "column", "with_square"];

    fn records(&self) -> Vec<Vec<String>> {
        let count = self.count.records().concat();
        let Some(Shares { cells, .. }) = &self.cells else {
            return vec![[count, vec![String::new(); 3]].concat()];
        };
        let record = |cell: quadrat::Cell| {
            let place = [cell.row + 1, cell.column + 1].map(|number| number.to_string());
            [&count[..], &place, &[cells[cell].to_string()]].concat()
        };
        cells.cells().map(record).collect()
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let table = self.to_show().map(|shares| format!("\n{}", draw_shares(&self.puzzle, shares)));
        self.count.text(name, columns) + &table.unwrap_or_default()
    }

    fn note(&self) -> Option<String> {
        let cause = self.count.stopped.as_ref().map_or(
            pick("the limit was reached", "o limite foi atingido").to_owned(),
            Stop::to_string,
        );
        self.are_missing.then(|| {
            say!(
                "the shares of the cells are not known, since {cause}",
                "as porcentagens das casas não são conhecidas, pois {cause}"
            )
        })
    }

    fn kind(&self) -> &'static str {
        self.count.kind()
    }

    fn exit(&self) -> Exit {
        self.count.exit()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.to_show().map_or(Ok(Sheet::default()), |shares| (&self.puzzle, shares).draw(options))
    }
}
