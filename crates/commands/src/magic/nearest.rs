//! `quadrat magic nearest`.

use quadrat::Error;
use quadrat::magic::{self, Cost, Nearest, Numbers};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::{all_of, pick, say, with_decimal_mark};
use quadrat_render::magic::draw_squares;
use quadrat_render::{cell_names, paragraph};

use super::inputs::SquareArgs;
use super::rules::RuleArgs;
use super::shown::rows;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::report::{Report, Rows};

/// Mend a 3x3 or 4x4 square at least cost
#[derive(clap::Parser)]
#[command(name = "nearest", after_help = "Example:\n  quadrat magic nearest 534/158/642")]
pub struct Args {
    #[command(flatten)]
    squares: SquareArgs,
    #[command(flatten)]
    rules: RuleArgs,
    /// Change the fewest cells, in place of the least sum of differences
    #[arg(long)]
    fewest_changes: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.rules.rules();
        let budget = self.search.budget(context);
        let cost = if self.fewest_changes { Cost::Changes } else { Cost::Differences };
        self.squares.load(context).answer(context, self.search.threads(), |square| {
            Ok(magic::nearest(&square, &rules, cost, &budget)?)
        })
    }
}

impl Report for Nearest {
    fn text(&self, name: &str, columns: usize) -> String {
        let Some(cost) = &self.cost else {
            return headed(
                name,
                pick(
                    "none: these rules allow no magic square.\n",
                    "impossível: essas regras não permitem nenhum quadrado mágico.\n",
                ),
            );
        };
        let cells = all_of(&self.changed);
        let names = cell_names(&self.changed);
        let changes = match self.changed.len() {
            0 => say!("changes nothing", "nada muda"),
            _ => say!("changes {names}", "muda estas casas: {cells}"),
        };
        let cost = with_decimal_mark(cost);
        let remarks = match (self.numbers == Numbers::ANY, self.ties) {
            (true, 1) => {
                pick(" Any numbers are allowed.", " Quaisquer números são permitidos.").to_owned()
            }
            (true, _) => pick(
                " Any numbers are allowed, and other squares are equally near.",
                " Quaisquer números são permitidos, e há outros quadrados igualmente próximos.",
            )
            .to_owned(),
            (false, 1) => String::new(),
            (false, ties) => say!(
                " It is the first of {ties} that are equally near.",
                " É o primeiro de {ties} igualmente próximos."
            ),
        };
        let heading = paragraph(
            &say!(
                "found: the nearest magic square costs {cost}, and {changes}.{remarks}",
                "encontrado: o quadrado mágico mais próximo custa {cost}, e {changes}.{remarks}"
            ),
            columns,
        );
        headed(
            name,
            &(heading
                + &draw_squares(
                    self.square.as_slice(),
                    |cell| self.changed.contains(&cell),
                    columns,
                )),
        )
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(self.square.as_slice()))
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
