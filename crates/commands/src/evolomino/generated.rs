//! What `generate` and `carve` share: the options for taking clues away, and the report.

use crate::book::proof_note;
use crate::report::Report;
use quadrat::evolomino::{Carver, Clue, Generated};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat::{Error, Grade};
use quadrat_core::{pick, say};
use quadrat_render::evolomino::draw_board;

#[derive(clap::Args)]
pub struct CarverArgs {
    /// Keep a clue whose check takes more steps of search than this
    #[arg(long, value_name = "N", default_value_t = Carver::default().steps_per_clue)]
    steps_per_clue: u64,
}

impl CarverArgs {
    pub fn carver(&self, grade: Option<Grade>) -> Carver {
        let mut carver = Carver::default();
        carver.grade = grade;
        carver.steps_per_clue = self.steps_per_clue;
        carver
    }
}

impl Report for Generated {
    const COLUMNS: &[&str] = &["url", "solution", "seed", "grade", "minimal"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![vec![
            self.puzzle.to_url(),
            self.solution.to_string(),
            self.seed.to_string(),
            self.grade.name().to_owned(),
            self.minimal.to_string(),
        ]]
    }

    /// The picture is in comments, so that a file of these is a batch of links.
    fn text(&self, _name: &str, _columns: usize) -> String {
        let picture: String = draw_board(&self.puzzle.clone().into())
            .lines()
            .map(|line| format!("#{}{line}\n", if line.is_empty() { "" } else { " " }))
            .collect();
        let minimal = if self.minimal {
            pick("every clue is needed", "todas as pistas são necessárias")
        } else {
            pick("some clues may be redundant", "algumas pistas podem ser dispensáveis")
        };
        say!(
            "{}\n# {}, difficulty {}, seed {}; {minimal}\n#\n{picture}",
            "{}\n# {}, dificuldade {}, semente {}; {minimal}\n#\n{picture}",
            self.puzzle.to_url(),
            self.grade.label(),
            self.difficulty,
            self.seed
        )
    }

    fn kind(&self) -> &'static str {
        self.grade.label()
    }

    fn note(&self) -> Option<String> {
        let mut arrow_cells = self.puzzle.arrows().iter().flat_map(|arrow| arrow.cells());
        let shaded = arrow_cells.find(|&&cell| self.puzzle.clues()[cell] == Clue::Shaded)?;
        Some(say!(
            "the arrow cell at {shaded} has to be shaded, which links allow but puzz.link's editor does not",
            "a casa de seta da {shaded} tem de ser sombreada, o que os links permitem, mas o editor do puzz.link não"
        ))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let note = proof_note(Some(self.difficulty), Some(self.seed), &self.puzzle.to_url());
        Ok(self.draw(options)?.noted(note))
    }
}
