//! Findings as steps, in English or Portuguese.

use quadrat_core::{Cell, Grade, all_of, capitalised, one_of, pick, say};

use super::board::{Board, Exclusion, Mark};
use super::finding::{Finding, Need, Subset, SubsetKind};
use super::{Candidates, Case, Entry, Step, Technique};
use crate::completion::Line;
use crate::{Partial, Symbols};

/// Tells what is found on `board`, which is how far `puzzle` has come.
pub(super) struct Narrator<'a> {
    pub(super) puzzle: &'a [Partial],
    pub(super) board: &'a Board,
}

impl Narrator<'_> {
    pub(super) fn step(&self, finding: &Finding) -> Step {
        let (technique, square, clause) = match finding {
            Finding::Single(Need::Cell(square, cell), marks) => {
                (Technique::OnlySymbol, Some(*square), self.only_symbol(*cell, marks[0]))
            }
            Finding::Single(need, marks) => {
                (Technique::OnlyPlace, square_of(*need), self.only_place(*need, marks[0].cell))
            }
            Finding::DeadEnd(need) => {
                (Technique::Contradiction, square_of(*need), self.dead_end(*need))
            }
            Finding::Subset { subset, struck } => {
                let technique = match (subset.kind, subset.cells.len()) {
                    (SubsetKind::XWing(_), _) => Technique::XWing,
                    (_, 2) => Technique::Pair,
                    _ => Technique::Triple,
                };
                (technique, Some(subset.square), self.subset(subset, struck))
            }
            Finding::Cases { refuted, left } => {
                (Technique::Cases, Some(refuted[0].0.square), self.cases(refuted[0].0, *left))
            }
            Finding::Search(mark) => {
                let (name, cell) = (self.name(*mark), mark.cell);
                let clause = say!(
                    "no short argument is known here. A search shows that {cell} has {name}",
                    "não se conhece um argumento curto aqui. Uma busca mostra que na {cell} vai {name}"
                );
                (Technique::Search, Some(mark.square), clause)
            }
        };
        let mut step = Step::new(technique, finding.grade(), self.sentence(square, &clause));
        step.placed = finding.placed().iter().map(|&mark| self.entry(mark)).collect();
        self.add_evidence(finding, &mut step);
        step
    }

    /// The last step for a puzzle with several answers, of which two have these marks in one cell.
    pub(super) fn choice(&self, marks: [Mark; 2]) -> Step {
        let ([one, other], cell) = (marks.map(|mark| self.name(mark)), marks[0].cell);
        let clause = say!(
            "there is more than one answer: {cell} can have {one}, and it can have {other}",
            "há mais de uma resposta: na {cell} pode ir {one} e pode ir {other}"
        );
        let text = self.sentence(Some(marks[0].square), &clause);
        Step { evidence: vec![cell], ..Step::new(Technique::Choice, Grade::Expert, text) }
    }

    /// In a set, it starts with the square that it is about.
    pub(super) fn sentence(&self, square: Option<usize>, clause: &str) -> String {
        match square.and_then(|square| self.number(square)) {
            Some(number) => say!("Square {number}: {clause}.", "Quadrado {number}: {clause}."),
            None => capitalised(clause) + ".",
        }
    }

    fn add_evidence(&self, finding: &Finding, step: &mut Step) {
        match finding {
            Finding::Single(need, _) | Finding::DeadEnd(need) => {
                let grounds = need.grounds(self.board).into_iter();
                step.evidence = match self.last_blank_of(finding) {
                    Some(line) => line
                        .cells(self.board.order)
                        .filter(|&cell| cell != step.placed[0].cell)
                        .collect(),
                    None => grounds.map(|(_, cell)| cell).collect(),
                };
            }
            Finding::Subset { subset, struck } => {
                step.evidence.clone_from(&subset.cells);
                step.struck = struck.iter().map(|&mark| self.entry(mark)).collect();
                // What a subset leaves out of its lines is part of the argument.
                let lines = match subset.kind {
                    SubsetKind::Naked(line) | SubsetKind::Hidden(line) => vec![line],
                    SubsetKind::XWing(lines) => lines[..2].to_vec(),
                };
                let blanks =
                    lines.into_iter().flat_map(|line| self.board.blanks_of(subset.square, line));
                let mut cells: Vec<_> = blanks.chain(struck.iter().map(|mark| mark.cell)).collect();
                cells.sort_unstable();
                cells.dedup();
                step.candidates =
                    cells.into_iter().map(|cell| self.candidates(subset.square, cell)).collect();
            }
            Finding::Cases { refuted, .. } => {
                let Mark { square, cell, .. } = refuted[0].0;
                step.evidence = vec![cell];
                step.candidates = vec![self.candidates(square, cell)];
                step.cases =
                    refuted.iter().map(|(mark, findings)| self.case(*mark, findings)).collect();
            }
            Finding::Search(_) => {}
        }
        step.evidence.sort_unstable();
        step.evidence.dedup();
    }

    /// The line that a cell's only symbol finishes, which is the plainest reason of all.
    pub(super) fn last_blank_of(&self, finding: &Finding) -> Option<Line> {
        let Finding::Single(Need::Cell(square, cell), _) = *finding else { return None };
        self.finished_by(square, cell)
    }

    fn finished_by(&self, square: usize, cell: Cell) -> Option<Line> {
        Line::through(cell)
            .into_iter()
            .find(|&line| self.board.blanks_of(square, line).count() == 1)
    }

    fn only_symbol(&self, cell: Cell, mark: Mark) -> String {
        let name = self.name(mark);
        match self.finished_by(mark.square, cell).map(|line| (line, line.crossing(cell))) {
            Some((line, crossing)) => say!(
                "{line} lacks only {name}, which goes in {crossing}",
                "na {line} só falta {name}, que vai na {crossing}"
            ),
            None => say!(
                "{cell} can only have {name}, as {}",
                "na {cell} só pode ir {name}, pois {}",
                self.barred_symbols(mark.square, cell)
            ),
        }
    }

    fn only_place(&self, need: Need, cell: Cell) -> String {
        match need {
            Need::Place(square, line, symbol) => {
                let (name, crossing) = (self.symbol(square, symbol), line.crossing(cell));
                say!(
                    "in {line}, {name} can only go in {crossing}, as {}",
                    "na {line}, {name} só pode ir na {crossing}, pois {}",
                    self.barred_places(square, line, symbol)
                )
            }
            _ => say!(
                "{} must be somewhere, and only {cell} can still take both",
                "{} tem de aparecer, e só a {cell} ainda aceita os dois",
                self.pair(need)
            ),
        }
    }

    fn dead_end(&self, need: Need) -> String {
        match need {
            Need::Cell(square, cell) => say!(
                "no symbol is left for {cell}, as {}",
                "não sobra símbolo para a {cell}, pois {}",
                self.barred_symbols(square, cell)
            ),
            Need::Place(square, line, symbol) => say!(
                "{line} has no place left for {}, as {}",
                "na {line} não sobra lugar para {}, pois {}",
                self.symbol(square, symbol),
                self.barred_places(square, line, symbol)
            ),
            Need::Pair(..) => {
                say!("no cell is left for {}", "não sobra casa para {}", self.pair(need))
            }
        }
    }

    fn pair(&self, need: Need) -> String {
        let Need::Pair(squares, symbols) = need else { return String::new() };
        let [first, second] = [0, 1].map(|at| self.symbol(squares[at], symbols[at]));
        let [one, other] = squares.map(|square| square + 1);
        say!(
            "the pair of {first} in square {one} and {second} in square {other}",
            "o par de {first} no quadrado {one} com {second} no quadrado {other}"
        )
    }

    /// Why a blank cannot have the symbols that it cannot.
    fn barred_symbols(&self, square: usize, cell: Cell) -> String {
        let marks = (0..self.board.order).map(|symbol| Mark { square, cell, symbol });
        let [row, column, pair, struck] = self.by_bar(marks, |mark| self.name(mark).to_owned());
        let clauses = [
            (&row, say!("its row has {}", "a linha já tem {}", all_of(&row))),
            (&column, say!("its column has {}", "a coluna já tem {}", all_of(&column))),
            (&pair, say!("{} would repeat a pair", "{} repetiria um par", one_of(&pair))),
            (
                &struck,
                say!(
                    "an earlier step ruled out {}",
                    "um passo anterior excluiu {}",
                    all_of(&struck)
                ),
            ),
        ];
        joined(clauses)
    }

    /// Why the other blanks of a line cannot have a symbol.
    fn barred_places(&self, square: usize, line: Line, symbol: usize) -> String {
        let marks = self.board.blanks_of(square, line).map(|cell| Mark { square, cell, symbol });
        let [row, column, pair, struck] = self.by_bar(marks, |mark| line.crossing(mark.cell));
        let crossed = [row, column].concat();
        let [has, repeats, was_struck] = [&crossed, &pair, &struck].map(|lines| in_lines(lines));
        let clauses = [
            (&crossed, say!("it is already {has}", "já aparece {has}")),
            (&pair, say!("it would repeat a pair {repeats}", "repetiria um par {repeats}")),
            (
                &struck,
                say!(
                    "an earlier step ruled it out {was_struck}",
                    "um passo anterior o excluiu {was_struck}"
                ),
            ),
        ];
        joined(clauses)
    }

    /// The marks that are no candidates, named and sorted by their kinds of [`Exclusion`].
    fn by_bar<T>(
        &self,
        marks: impl Iterator<Item = Mark>,
        name: impl Fn(Mark) -> T,
    ) -> [Vec<T>; 4] {
        let mut kinds = [const { Vec::new() }; 4];
        for mark in marks.filter(|&mark| !self.board.allows(mark)) {
            let kind = match self.board.bar(mark) {
                Exclusion::Row(_) => 0,
                Exclusion::Column(_) => 1,
                Exclusion::Pair { .. } => 2,
                Exclusion::Struck => 3,
            };
            kinds[kind].push(name(mark));
        }
        kinds
    }

    fn subset(&self, Subset { kind, square, cells, symbols }: &Subset, struck: &[Mark]) -> String {
        let names = all_of(symbols.iter().map(|&symbol| self.symbol(*square, symbol)));
        let mut gone: Vec<_> = struck.iter().map(|mark| mark.symbol).collect();
        gone.sort_unstable();
        gone.dedup();
        let gone = one_of(gone.into_iter().map(|symbol| self.symbol(*square, symbol)));
        let places =
            |line: Line| in_lines(&Vec::from_iter(cells.iter().map(|&cell| line.crossing(cell))));
        match *kind {
            SubsetKind::Naked(line) => say!(
                "in {line}, the cells {} allow only {names}, and so use them up. No other cell of {line} can have {gone}",
                "na {line}, as casas {} só aceitam {names}, e assim ficam com esses símbolos. Nenhuma outra casa da {line} pode ter {gone}",
                places(line)
            ),
            SubsetKind::Hidden(line) => say!(
                "in {line}, {names} fit only {}, and so fill those cells, which cannot have {gone}",
                "na {line}, {names} só cabem {}, e assim ocupam essas casas, que não podem ter {gone}",
                places(line)
            ),
            SubsetKind::XWing(lines) => {
                let [along, across] = [&lines[..2], &lines[2..]].map(in_lines);
                say!(
                    "{along}, {names} fits only {across}. One of them takes it in each, so {names} is in no other cell {across}",
                    "{along}, {names} só cabe {across}. Cada uma fica com um; logo {names} não vai em nenhuma outra casa {across}"
                )
            }
        }
    }

    fn cases(&self, Mark { square, cell, .. }: Mark, left: Option<Mark>) -> String {
        let names = one_of(self.board.marks(square, cell).map(|mark| self.name(mark)));
        let result = match left.map(|mark| self.name(mark)) {
            Some(name) => say!("Only {name} is left", "Só resta {name}"),
            None => say!("Each fails, so there is no answer", "Todos falham; logo não há resposta"),
        };
        say!(
            "nothing follows directly, but {cell} must have {names}, so try these. {result}",
            "nada se deduz diretamente, mas na {cell} tem de ir {names}; vamos testar. {result}"
        )
    }

    fn case(&self, mark: Mark, findings: &[Finding]) -> Case {
        let mut board = self.board.clone();
        board.place(mark);
        let step = |finding: &Finding| {
            let step = Narrator { puzzle: self.puzzle, board: &board }.step(finding);
            finding.apply(&mut board);
            step
        };
        let (name, cell) = (self.name(mark), mark.cell);
        Case {
            text: say!("Suppose that {cell} has {name}.", "Suponha que na {cell} vá {name}."),
            supposed: self.entry(mark),
            steps: findings.iter().map(step).collect(),
        }
    }

    fn symbol(&self, square: usize, symbol: usize) -> &str {
        self.puzzle[square].symbols.name(symbol as u16)
    }

    pub(super) fn name(&self, mark: Mark) -> &str {
        self.symbol(mark.square, mark.symbol)
    }

    fn number(&self, square: usize) -> Option<usize> {
        (self.puzzle.len() > 1).then_some(square + 1)
    }

    fn entry(&self, Mark { square, cell, symbol }: Mark) -> Entry {
        let value = self.puzzle[square].symbols.symbol(symbol as u16).clone();
        Entry { square: self.number(square), cell, value }
    }

    fn candidates(&self, square: usize, cell: Cell) -> Candidates {
        let names = self.board.marks(square, cell).map(|mark| self.name(mark).to_owned());
        Candidates { square: self.number(square), cell, symbols: Symbols::distinct(names) }
    }
}

fn square_of(need: Need) -> Option<usize> {
    match need {
        Need::Cell(square, _) | Need::Place(square, ..) => Some(square),
        Need::Pair(..) => None,
    }
}

/// The clauses that are about something.
fn joined<T, const N: usize>(clauses: [(&Vec<T>, String); N]) -> String {
    let clauses = clauses.into_iter().filter(|(things, _)| !things.is_empty());
    Vec::from_iter(clauses.map(|(_, clause)| clause)).join(pick(", and ", ", e "))
}

/// `in row 2`, or `in columns 1 and 4`, for lines that run one way.
fn in_lines(lines: &[Line]) -> String {
    let numbers = all_of(lines.iter().map(|&(Line::Row(line) | Line::Column(line))| line + 1));
    match lines {
        [line] => say!("in {line}", "na {line}"),
        [Line::Row(_), ..] => say!("in rows {numbers}", "nas linhas {numbers}"),
        _ => say!("in columns {numbers}", "nas colunas {numbers}"),
    }
}
