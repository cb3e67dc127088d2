//! The lesson on Graeco-Latin squares.

use quadrat_core::{Cell, Error, Grid, all_of, pick, say};
use quadrat_latin::{Lesson, Square};

use super::{Exercise, blank, lesson, part};
use crate::latin::superimposed_cell;
use crate::print::latin::texts;
use crate::print::palette::{DECIDED, EVIDENCE};
use crate::print::squares::{card, numbered};
use crate::print::{Card, RenderOptions, Sheet, greedy, playing_cards};
use crate::squares::as_field;

const ORDER: usize = 4;

fn plain(square: &Square) -> Card {
    card(texts(square), &[], |_| false)
}

fn together(squares: &[Square]) -> Card {
    card(Grid::from_fn(ORDER, ORDER, superimposed_cell(squares)), &[], |_| false)
}

fn square_caption(number: usize) -> String {
    say!("Square {number}", "Quadrado {number}")
}

pub(in crate::print) fn sheet(given: &Lesson, options: &RenderOptions) -> Result<Sheet, Error> {
    let [greek, latin] = &given.pair;
    let opening = part(
        [pick(
            "In a Latin square, every row and every column has each symbol once. Two Latin squares are orthogonal if, laid on each other, they show no pair of symbols twice. Together they make a Graeco-Latin square.",
            "Num quadrado latino, cada símbolo aparece uma vez em cada linha e em cada coluna. Dois quadrados latinos são ortogonais quando, sobrepostos, não repetem nenhum par de símbolos. Juntos, eles formam um quadrado greco-latino.",
        )],
        vec![
            numbered(plain(greek)).captioned(pick("Greek letters", "Letras gregas")),
            numbered(plain(latin)).captioned(pick("Latin letters", "Letras latinas")),
            numbered(together(&given.pair)).captioned(pick("Laid on each other", "Sobrepostos")),
        ],
    );
    let exercises =
        vec![pairs(given), third(given), by_greed(given)?, no_fourth(given), cards(given)];
    Ok(lesson(
        pick("Graeco-Latin squares", "Quadrados greco-latinos"),
        opening.in_columns(3, 0.8),
        exercises,
        options,
    ))
}

fn pairs(given: &Lesson) -> Exercise {
    let [greek, latin] = &given.pair;
    let table = |is_filled: bool| {
        let name = |square: &Square, index: usize| {
            square.symbols().names().nth(index).unwrap_or_default().to_owned()
        };
        let text = |cell: Cell| match (cell.row.checked_sub(1), cell.column.checked_sub(1)) {
            (Some(row), Some(column)) if is_filled || row + column == 0 => {
                let has_pair = |&place: &Cell| {
                    [greek, latin].map(|square| usize::from(square.indices()[place]))
                        == [row, column]
                };
                let places = greek.indices().cells().filter(has_pair);
                places.map(|place| format!("{}, {}", place.row + 1, place.column + 1)).collect()
            }
            (Some(row), None) => name(greek, row),
            (None, Some(column)) => name(latin, column),
            _ => String::new(),
        };
        let texts = Grid::from_fn(ORDER + 1, ORDER + 1, text);
        let margins: Vec<_> = texts
            .cells()
            .filter(|cell| cell.row * cell.column == 0)
            .map(|cell| (cell, DECIDED))
            .collect();
        card(texts, &margins, |cell| cell.row * cell.column == 0)
    };
    let task = pick(
        "Find each pair of letters in the Graeco-Latin square, and write its row and its column in the table. The first is done. Is any pair missing, or there twice?",
        "Procure cada par de letras no quadrado greco-latino e escreva na tabela a linha e a coluna em que ele está. O primeiro já está feito. Algum par falta ou se repete?",
    );
    let answer = pick(
        "Each box has the row and then the column of its pair. All 4 × 4 = 16 pairs are there, each once, so the squares are orthogonal.",
        "Cada casa da tabela tem a linha e depois a coluna do seu par. Os 4 × 4 = 16 pares aparecem, cada um uma só vez; logo os quadrados são ortogonais.",
    );
    Exercise {
        heading: pick("The sixteen pairs", "Os dezesseis pares"),
        task: part([task], vec![table(false)]).in_columns(2, 0.8),
        answer: vec![part([answer], vec![numbered(together(&given.pair)), table(true)])],
    }
}

fn third(given: &Lesson) -> Exercise {
    let names = pick(["alef", "bet", "gimel", "dalet"], ["álef", "bet", "guímel", "dálet"]);
    let letters: Vec<_> = given.third.symbols().names().collect();
    let key = Grid::from_fn(2, ORDER, |cell| {
        [letters[cell.row], names[cell.row]][cell.column].to_owned()
    });
    let key = card(key, &[], |cell| cell.column == 0).captioned(pick("The letters", "As letras"));
    let task = pick(
        "Fill the empty square with these four Hebrew letters. It must be a Latin square, and orthogonal both to the Greek square and to the Latin one.",
        "Preencha o quadrado vazio com estas quatro letras hebraicas. Ele deve ser um quadrado latino, ortogonal tanto ao das letras gregas quanto ao das latinas.",
    );
    let answer = pick(
        "This is the only answer, but for the order of the four letters in its first row. A pupil who starts with another order has the same pattern with the letters exchanged, and is right too.",
        "Esta é a única resposta, a menos da ordem das quatro letras na primeira linha. Quem começar por outra ordem terá o mesmo padrão com as letras trocadas, e também estará certo.",
    );
    let hebrew = pick("Hebrew letters", "Letras hebraicas");
    let all = [&given.pair[..], std::slice::from_ref(&given.third)].concat();
    let pair = together(&given.pair).captioned(pick("The pair", "O par"));
    Exercise {
        heading: pick("A third square", "Um terceiro quadrado"),
        task: part([task], vec![pair, blank(ORDER, ORDER).captioned(hebrew), key])
            .in_columns(3, 0.8),
        answer: vec![part(
            [answer],
            vec![
                plain(&given.third).captioned(hebrew),
                together(&all).captioned(pick("All three", "Os três juntos")),
            ],
        )],
    }
}

fn by_greed(given: &Lesson) -> Result<Exercise, Error> {
    let made = &given.greedy.set.squares;
    let task = pick(
        "Build three orthogonal squares of the symbols 1, 2, 3 and 4, one after another. Then compare them with the squares of letters.",
        "Construa três quadrados ortogonais com os símbolos 1, 2, 3 e 4, um depois do outro. Depois compare-os com os quadrados de letras.",
    );
    let blanks =
        (1..=made.len()).map(|number| blank(ORDER, ORDER).captioned(square_caption(number)));
    let lettered = [&given.pair[..], std::slice::from_ref(&given.third)].concat();
    let renaming = |(number, square): (usize, &Square)| {
        let name = |letters: &Square, cell| {
            letters.symbol(Cell::new(0, square.indices()[cell].into())).to_owned()
        };
        let same = lettered.iter().find(|letters| {
            square.indices().cells().all(|cell| name(letters, cell) == letters.symbol(cell))
        })?;
        let names = (0..ORDER).map(|column| {
            say!(
                "{} for {}",
                "{} no lugar do {}",
                as_field(same.symbol(Cell::new(0, column))),
                column + 1
            )
        });
        Some(say!(
            "With {}, square {number} is one of the squares of letters.",
            "Com {}, o quadrado {number} é um dos quadrados de letras.",
            all_of(names)
        ))
    };
    let mut answer = greedy::sections(&given.greedy, "")?;
    let all = together(made).captioned(pick("All three", "Os três juntos"));
    answer.push(part((1..).zip(made).filter_map(renaming), vec![all]).in_columns(1, 0.7));
    Ok(Exercise {
        heading: pick("The greedy method", "O método guloso"),
        task: part([greedy::method(), task], blanks.collect()).in_columns(3, 0.7),
        answer,
    })
}

fn no_fourth(given: &Lesson) -> Exercise {
    let task = pick(
        "Is there a fourth square that is orthogonal to all three? Hint: let its first row be 1, 2, 3, 4, and ask what can stand in row 2, column 1.",
        "Existe um quarto quadrado ortogonal a esses três? Dica: escreva 1, 2, 3, 4 na primeira linha dele e veja o que pode ficar na linha 2, coluna 1.",
    );
    let (watched, made) = (Cell::new(1, 0), &given.greedy.set.squares);
    let answer = [
        say!(
            "No. Exchanging the symbols of a square keeps it orthogonal to the others, so a fourth square could have the first row 1, 2, 3, 4 too. Then any two squares show the pairs (1, 1), (2, 2), (3, 3) and (4, 4) in the first row, and may agree in no other cell.",
            "Não. Trocar os símbolos de um quadrado não desfaz a ortogonalidade; por isso o quarto quadrado também poderia começar por 1, 2, 3, 4. Então dois quadrados quaisquer já mostram os pares (1, 1), (2, 2), (3, 3) e (4, 4) na primeira linha, e não podem coincidir em nenhuma outra casa."
        ),
        say!(
            "Row 2, column 1 cannot have 1, which is above it. The three squares have {} there, so nothing is left for a fourth. In the same way, order n has at most n − 1 orthogonal squares.",
            "Na linha 2, coluna 1 não pode ficar o 1, que está logo acima. Os três quadrados já têm {} nessa casa, e não sobra nada para um quarto. Do mesmo modo, na ordem n há no máximo n − 1 quadrados ortogonais.",
            all_of(made.iter().map(|square| square.symbol(watched)))
        ),
    ];
    let fourth = Grid::from_fn(ORDER, ORDER, |cell| match cell {
        Cell { row: 0, column } => (column + 1).to_string(),
        _ if cell == watched => "?".to_owned(),
        _ => String::new(),
    });
    let marked = |(number, texts)| {
        card(texts, &[(watched, EVIDENCE)], |cell| cell == watched)
            .captioned(square_caption(number))
    };
    let cards = (1..).zip(made.iter().map(texts).chain([fourth.clone()])).map(marked).collect();
    Exercise {
        heading: pick("A fourth square?", "Um quarto quadrado?"),
        task: part([task], vec![marked((made.len() + 1, fourth))]).in_columns(4, 0.55),
        answer: vec![part(answer, cards).in_columns(4, 0.7)],
    }
}

fn cards(given: &Lesson) -> Exercise {
    let [ranks, suits] = &given.cards;
    let order = pick(
        "Place the suits first, then the ranks, and then put them together. No card may appear twice.",
        "Comece só pelos naipes, depois faça só os valores, e por fim junte os dois. Nenhuma carta pode aparecer duas vezes.",
    );
    let answer = pick(
        "This is one of many answers. The suits make a Latin square, and so do the ranks. No card appears twice just when the two are orthogonal.",
        "Esta é uma entre muitas respostas. Os naipes formam um quadrado latino, e os valores, outro. Não repetir carta é o mesmo que os dois serem ortogonais.",
    );
    Exercise {
        heading: pick("Sixteen cards", "Dezesseis cartas"),
        task: part([playing_cards::question(ranks), order.to_owned()], playing_cards::stages(None))
            .in_columns(3, 0.5),
        answer: vec![
            part([answer], playing_cards::stages(Some([ranks, suits]))).in_columns(3, 0.68),
        ],
    }
}
