//! The classic methods carried out by hand, one stage after another.
//!
//! Each stage does what its words say to the square before it. The last is held against the formula.

use quadrat_core::{Budget, Cell, CheckerVeto, Error, Grid, pick, require_order, say};
use serde::Serialize;

use crate::task::normal_sum;
use crate::{Method, Number, Partial, Recipe, make};

/// The largest order whose making is shown.
pub const MAX_DEMONSTRATED_ORDER: usize = 18;

/// One step of a method.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stage {
    /// What is done, in the current language.
    pub text: String,
    /// The square after it.
    pub square: Partial,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
    /// For the LUX method, the letter of each 2x2 block, in rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub letters: Vec<String>,
}

/// The steps of the Siamese, complement, Strachey or LUX method. The default is that of Octave's `magic`.
pub fn demonstrate(order: usize, method: Option<Method>) -> Result<Vec<Stage>, Error> {
    require_order(
        order,
        3..=MAX_DEMONSTRATED_ORDER,
        pick("show step by step", "mostrar passo a passo"),
    )?;
    let made = make(&Recipe { method, ..Recipe::new(order) }, &Budget::unlimited())?;
    let mut slate = Slate::new(order);
    match Method::ALL.iter().find(|method| Some(method.name()) == made.method) {
        Some(Method::Siamese) => slate.siamese(),
        Some(Method::Complement) => slate.complement(),
        Some(Method::Strachey) => slate.strachey(),
        Some(Method::Lux) => slate.lux(),
        _ => {
            return Err(Error::Invalid(say!(
                "the steps are shown for the methods siamese, complement, strachey and lux",
                "os passos são mostrados para os métodos siamese, complement, strachey e lux"
            )));
        }
    }
    let sum = normal_sum(order);
    slate.show(
        Vec::new(),
        say!(
            "The square is done. Each row, column and diagonal sums to {sum}.",
            "O quadrado está pronto. Cada linha, coluna e diagonal soma {sum}."
        ),
    );
    if made.square.map(|square| square.to_square().0)
        != Some(slate.numbers.map(|&number| Number::of(number)))
    {
        return Err(CheckerVeto::new(pick(
            "The steps do not lead to the square.",
            "Os passos não levam ao quadrado.",
        ))
        .into());
    }
    Ok(slate.stages)
}

struct Slate {
    order: usize,
    /// A blank is 0.
    numbers: Grid<usize>,
    letters: Vec<String>,
    stages: Vec<Stage>,
}

/// The cells of the Siamese method, in the order of their numbers.
fn siamese_path(order: usize) -> Vec<Cell> {
    let mut path = vec![Cell::new(0, order / 2)];
    while let Some(&Cell { row, column }) = path.last().filter(|_| path.len() < order * order) {
        let next = Cell::new((row + order - 1) % order, (column + 1) % order);
        path.push(if path.contains(&next) { Cell::new(row + 1, column) } else { next });
    }
    path
}

impl Slate {
    fn new(order: usize) -> Self {
        Self {
            order,
            numbers: Grid::filled(order, order, 0),
            letters: Vec::new(),
            stages: Vec::new(),
        }
    }

    fn show(&mut self, cells: Vec<Cell>, text: String) {
        let square = Partial(self.numbers.map(|&number| (number > 0).then(|| Number::of(number))));
        self.stages.push(Stage { text, square, cells, letters: self.letters.clone() });
    }

    fn cells_where(&self, is_meant: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.numbers.cells().filter(|&cell| is_meant(cell)).collect()
    }

    fn write(&mut self, cells: &[Cell], first: usize) {
        (first..).zip(cells).for_each(|(number, &cell)| self.numbers[cell] = number);
    }

    /// The first numbers go in one by one, and the rest a diagonal at a time.
    fn siamese(&mut self) {
        let (order, path) = (self.order, siamese_path(self.order));
        let mut next = 1;
        while next <= path.len() {
            let last = if order == 3 || next <= order.min(5) {
                next
            } else {
                next.next_multiple_of(order)
            };
            let (cells, before) = (&path[next - 1..last], next - 1);
            let start = match before.checked_sub(1).map(|place| path[place]) {
                None => say!(
                    "Put 1 in the middle of the top row.",
                    "Ponha o 1 no meio da primeira linha."
                ),
                Some(_) if before % order == 0 => say!(
                    "Up and to the right of {before}, going round the edges if need be, is the cell of {}. It is taken, so put {next} below {before}.",
                    "Acima e à direita do {before}, dando a volta pelas bordas se preciso, fica a casa do {}. Ela está ocupada, então ponha o {next} abaixo do {before}.",
                    next - order
                ),
                Some(from) if from.row == 0 => say!(
                    "Go up and to the right of {before}. That is above the square, so put {next} at the bottom of that column.",
                    "Vá para cima e para a direita do {before}. Isso fica acima do quadrado, então ponha o {next} no pé dessa coluna."
                ),
                Some(from) if from.column == order - 1 => say!(
                    "Go up and to the right of {before}. That is past the right edge, so put {next} at the start of that row.",
                    "Vá para cima e para a direita do {before}. Isso passa da borda direita, então ponha o {next} no começo dessa linha."
                ),
                Some(_) => say!(
                    "Put {next} up and to the right of {before}.",
                    "Ponha o {next} acima e à direita do {before}."
                ),
            };
            let rest = (last > next).then(|| {
                say!(
                    " Go on up and to the right, as far as {last}.",
                    " Siga para cima e para a direita até o {last}."
                )
            });
            self.write(cells, next);
            self.show(cells.to_vec(), start + &rest.unwrap_or_default());
            next = last + 1;
        }
    }

    fn complement(&mut self) {
        let pair = self.order.pow(2) + 1;
        self.write(&self.cells_where(|_| true), 1);
        self.show(
            Vec::new(),
            say!(
                "Write 1 to {} in reading order.",
                "Escreva de 1 a {} na ordem de leitura.",
                pair - 1
            ),
        );
        let marked = self
            .cells_where(|Cell { row, column }| row % 4 == column % 4 || row % 4 + column % 4 == 3);
        self.show(
            marked.clone(),
            match self.order {
                4 => say!(
                    "Mark the cells of the two diagonals.",
                    "Marque as casas das duas diagonais."
                ),
                _ => say!(
                    "Cut the square into 4x4 blocks, and mark the two diagonals of each.",
                    "Divida o quadrado em blocos 4x4 e marque as duas diagonais de cada um."
                ),
            },
        );
        marked.iter().for_each(|&cell| self.numbers[cell] = pair - self.numbers[cell]);
        self.show(marked, say!(
            "Replace each marked number by its complement, which is {pair} less that number: 1 becomes {}. Half of each row and column changes, and that evens out their sums.",
            "Troque cada número marcado pelo seu complemento, que é {pair} menos ele: o 1 vira {}. Metade de cada linha e de cada coluna muda, e isso iguala as somas.",
            pair - 1
        ));
    }

    fn strachey(&mut self) {
        let order = self.order;
        let half = self.order / 2;
        let width = self.order / 4;
        let places = pick(
            ["top left", "bottom right", "top right", "bottom left"],
            ["superior esquerdo", "inferior direito", "superior direito", "inferior esquerdo"],
        );
        for (index, (down, right)) in
            [(0, 0), (half, half), (0, half), (half, 0)].into_iter().enumerate()
        {
            let cells = Vec::from_iter(
                siamese_path(half).iter().map(|at| Cell::new(at.row + down, at.column + right)),
            );
            let (added, place) = (index * half * half, places[index]);
            self.write(&cells, added + 1);
            self.show(cells, match index {
                0 => say!(
                    "Cut the square into quarters. Fill the {place} one with 1 to {} by the Siamese method: start in the middle of its top row, go up and to the right round its edges, and go down when that cell is taken.",
                    "Divida o quadrado em quatro quadrantes. Preencha o {place} com os números de 1 a {} pelo método siamês: comece no meio da primeira linha, vá para cima e para a direita, dando a volta pelas bordas, e desça quando a casa estiver ocupada.",
                    half * half
                ),
                _ => say!("Copy the first quarter to the {place}, adding {added} to each number.", "Copie o primeiro quadrante no {place}, somando {added} a cada número."),
            });
        }
        let left = self.cells_where(|cell| {
            (0..width).contains(&cell.column.wrapping_sub(usize::from(cell.row % half == width)))
        });
        let count =
            |columns| quadrat_core::counted(columns, pick(["cell", "cells"], ["casa", "casas"]));
        self.show(left.clone(), say!(
            "The columns now have the right sum, but the rows do not. Mark {} at the start of each row. In the middle row of each half, start one cell further right, which mends the diagonals.",
            "As colunas já têm a soma certa, mas as linhas não. Marque {} no começo de cada linha. Na linha do meio de cada metade, comece uma casa mais à direita, o que acerta as diagonais.",
            count(width)
        ));
        self.exchange_halves(
            left,
            say!(
                "Exchange each marked number of the top half with the one {half} rows below it.",
                "Troque cada número marcado da metade de cima com o que está {half} linhas abaixo."
            ),
        );
        if width > 1 {
            let right = self.cells_where(|cell| cell.column > order - width);
            self.exchange_halves(
                right,
                say!(
                    "Do the same with {} at the end of each row.",
                    "Faça o mesmo com {} no fim de cada linha.",
                    count(width - 1)
                ),
            );
        }
    }

    fn exchange_halves(&mut self, cells: Vec<Cell>, text: String) {
        let before = self.numbers.clone();
        for &cell in &cells {
            self.numbers[cell] =
                before[Cell::new((cell.row + self.order / 2) % self.order, cell.column)];
        }
        self.show(cells, text);
    }

    fn lux(&mut self) {
        let (half, middle) = (self.order / 2, self.order / 4);
        let mut letters = Grid::from_fn(half, half, |block| match block.row {
            row if row <= middle => 'L',
            row if row == middle + 1 => 'U',
            _ => 'X',
        });
        let cells_of = |block: Cell, letter: char| {
            let corners = match letter {
                'L' => [(0, 1), (1, 0), (1, 1), (0, 0)],
                'U' => [(0, 0), (1, 0), (1, 1), (0, 1)],
                _ => [(0, 0), (1, 1), (1, 0), (0, 1)],
            };
            corners.map(|(down, right)| Cell::new(2 * block.row + down, 2 * block.column + right))
        };
        self.letters = letters.rows().map(String::from_iter).collect();
        let below =
            if middle > 1 { pick(" Those below get X.", " As de baixo levam X.") } else { "" };
        self.show(Vec::new(), say!(
            "Cut the square into 2x2 blocks. Give the top {} rows of blocks the letter L, and the next row U.{below}",
            "Divida o quadrado em blocos 2x2. As {} primeiras linhas de blocos levam a letra L, e a seguinte, U.{below}",
            middle + 1
        ));
        let exchanged = [(Cell::new(middle, middle), 'U'), (Cell::new(middle + 1, middle), 'L')];
        exchanged.into_iter().for_each(|(block, letter)| letters[block] = letter);
        self.letters = letters.rows().map(String::from_iter).collect();
        self.show(
            exchanged.into_iter().flat_map(|(block, letter)| cells_of(block, letter)).collect(),
            say!(
                "Exchange the L in the very middle with the U below it.",
                "Troque o L do centro com o U logo abaixo."
            ),
        );
        let mut cells = Vec::new();
        let mut explained = Vec::new();
        let mut first = 1;
        let path = siamese_path(half);
        for (index, &block) in path.iter().enumerate() {
            let (letter, last) = (letters[block], 4 * index + 4);
            cells.extend(cells_of(block, letter));
            let is_new = !explained.contains(&letter);
            if !is_new && (index + 1) % half != 0 {
                continue;
            }
            let mut text = match index {
                0 => say!(
                    "Visit the blocks as the Siamese method visits cells: start in the middle of the top row, go up and to the right round the edges, and go down when that block is full. Each block takes the next four numbers.",
                    "Percorra os blocos como o método siamês percorre as casas: comece no meio da primeira linha, vá para cima e para a direita, dando a volta pelas bordas, e desça quando o bloco já estiver cheio. Cada bloco leva os quatro números seguintes."
                ),
                _ if (first - 1) % (4 * half) == 0 => say!(
                    "The next block is full, so go down one, and carry on with {first} to {last}.",
                    "O bloco seguinte está cheio, então desça um e continue com os números de {first} a {last}."
                ),
                _ => say!(
                    "Carry on up and to the right with {first} to {last}.",
                    "Siga para cima e para a direita com os números de {first} a {last}."
                ),
            };
            if is_new {
                text = format!("{text} {}", stroke_of(letter));
                explained.push(letter);
            }
            self.write(&cells, first);
            self.show(std::mem::take(&mut cells), text);
            first = last + 1;
        }
        self.letters.clear();
    }
}

fn stroke_of(letter: char) -> &'static str {
    match letter {
        'L' => pick(
            "In an L they go top right, bottom left, bottom right, top left.",
            "Num L a ordem é: em cima à direita, embaixo à esquerda, embaixo à direita, em cima à esquerda.",
        ),
        'U' => pick(
            "In a U they go top left, bottom left, bottom right, top right.",
            "Num U a ordem é: em cima à esquerda, embaixo à esquerda, embaixo à direita, em cima à direita.",
        ),
        _ => pick(
            "In an X they go top left, bottom right, bottom left, top right.",
            "Num X a ordem é: em cima à esquerda, embaixo à direita, embaixo à esquerda, em cima à direita.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stage_changes_only_the_cells_that_it_shows() {
        let lux = [6, 10, 14, 18].map(|order| (order, Some(Method::Lux)));
        for (order, method) in (3..=MAX_DEMONSTRATED_ORDER).map(|order| (order, None)).chain(lux) {
            let stages = demonstrate(order, method).unwrap();
            for pair in stages.windows(2) {
                let [before, after] = [0, 1].map(|index| &pair[index].square.0);
                assert!(
                    after
                        .cells()
                        .all(|cell| before[cell] == after[cell] || pair[1].cells.contains(&cell))
                );
            }
            assert_eq!(stages.last().unwrap().square.givens().count(), order * order);
        }
        assert!(demonstrate(5, Some(Method::Knight)).is_err());
    }
}
