//! Magic squares, and what was found out about them, for a terminal.

use std::collections::{BTreeMap, BTreeSet};

use anstyle::{AnsiColor, Style};
use quadrat_core::{Cell, Grid, Status, all_of, counted, pick, say, with_decimal_mark};
use quadrat_magic::{
    Census, Check, Completion, Explanation, Expression, Family, Hint, Line, Numbers, Partial, Pool,
    Property, Square, Symmetries, Unknowns,
};
use unicode_width::UnicodeWidthStr;

use crate::describe_verdict;
use crate::paragraphs::{paragraph, sentence};
use crate::squares::{Panel, lines, padded};
use crate::steps;
use crate::verdicts::describe_end_of_reasoning;

const GIVEN: Style = Style::new().bold();
const FAULT: Style = AnsiColor::Red.on_default().bold();
const MAX_ORDER_WITH_SUMS: usize = 30;
/// In a larger square a longer number sticks out, or one number would swell all the text.
const MAX_PADDED_WIDTH: usize = 20;

pub(crate) fn panel<'a>(texts: Grid<String>, is_bold: impl Fn(Cell) -> bool + 'a) -> Panel<'a> {
    let (order, widths) = (texts.width(), texts.values().iter().map(|text| text.width()));
    let is_lined_up = |&width: &usize| order <= MAX_ORDER_WITH_SUMS || width <= MAX_PADDED_WIDTH;
    let cell_width = widths.filter(is_lined_up).max().unwrap_or(1);
    let write_cell = move |row, column, line: &mut String| {
        let cell = Cell::new(row, column);
        let text = padded(&texts[cell], cell_width);
        let style = if is_bold(cell) { GIVEN } else { Style::new() };
        line.push_str(&format!("{style}{text}{style:#}"));
    };
    Panel { order, cell_width, write_cell: Box::new(write_cell) }
}

/// Squares side by side as far as they fit, after an empty line, with some cells in bold.
pub fn draw_squares(
    squares: &[Square],
    is_bold: impl Fn(Cell) -> bool + Copy,
    columns: usize,
) -> String {
    lines(
        squares
            .iter()
            .map(|square| panel(square.numbers().map(|number| with_decimal_mark(number)), is_bold))
            .collect(),
        columns,
    )
    .collect()
}

/// One square, with nothing around it.
pub fn draw_square(square: &Square) -> String {
    draw_squares(std::slice::from_ref(square), |_| false, 0).split_off(1)
}

/// A square with `.` for its blanks, after an empty line.
pub fn draw_partial(partial: &Partial) -> String {
    let texts = partial.clues().map(|clue| clue.as_ref().map_or(".".to_owned(), with_decimal_mark));
    lines(vec![panel(texts, |_| false)], 0).collect()
}

/// Which numbers were used, and whether they were assumed.
fn describe_numbers(numbers: &Numbers, pool: Option<&Pool>, assumed: bool) -> String {
    if let Some(pool) = pool {
        return say!("The blanks take {}.", "Nas casas vazias vão {}.", pool.in_words());
    }
    let set = numbers.in_words();
    match (*numbers == Numbers::ANY, assumed) {
        (true, true) => pick(
            "Any numbers are allowed, as the clues or the sum do not fit 1..n².",
            "Quaisquer números são permitidos, pois as pistas ou a soma não combinam com os números de 1 a n².",
        )
        .to_owned(),
        (true, false) => {
            pick("Any numbers are allowed.", "Quaisquer números são permitidos.").to_owned()
        }
        (false, true) => say!("The numbers are taken to be {numbers}; the option `numbers` names others.", "Supõe-se que se usam os números {set}; a opção `numbers` indica outros."),
        (false, false) => say!("The numbers are {numbers}.", "Usam-se os números {set}."),
    }
}

/// Letters allow any numbers whether the clues fit 1 to n² or not.
fn is_algebra(numbers: &Numbers, expressions: usize) -> bool {
    *numbers == Numbers::ANY && expressions > 0
}

/// The values of the letters in the only completion, if there are letters.
pub(crate) fn describe_unknowns(
    status: Status,
    expressions: &BTreeMap<Cell, Expression>,
    unknowns: &Unknowns,
) -> Vec<String> {
    let letters =
        expressions.values().filter(|_| status == Status::Unique).flat_map(Expression::letters);
    let open = all_of(BTreeSet::from_iter(letters.filter(|letter| !unknowns.contains_key(letter))));
    let values = all_of(
        unknowns.iter().map(|(letter, value)| format!("{letter} = {}", with_decimal_mark(value))),
    );
    let values =
        (!values.is_empty()).then(|| say!("The answer is {values}.", "A resposta é {values}."));
    let open = (!open.is_empty())
        .then(|| say!("The square does not fix {open}.", "O quadrado não determina {open}."));
    values.into_iter().chain(open).collect()
}

/// The verdict, the numbers, and the squares or their formulas.
pub fn describe_completion(partial: &Partial, completion: &Completion, columns: usize) -> String {
    let mut text = format!("{}.\n", describe_verdict(&completion.verdict));
    let assumed =
        completion.assumed && !is_algebra(&completion.numbers, completion.expressions.len());
    text += &paragraph(
        &describe_numbers(&completion.numbers, completion.pool.as_ref(), assumed),
        columns,
    );
    text.extend(completion.reason.iter().map(|reason| sentence(reason, columns)));
    if let Some(other) = &completion.with_any_numbers {
        text += match other.verdict.status {
            Status::None => pick(
                "No other numbers would allow a square either.\n",
                "Com outros números também não haveria quadrado.\n",
            ),
            Status::Unique => pick(
                "With any numbers, repeats allowed, there is exactly this square.\n",
                "Com números quaisquer, podendo repetir, há exatamente este quadrado.\n",
            ),
            Status::Infinite => pick(
                "With any numbers there are infinitely many.\n",
                "Com números quaisquer há infinitos.\n",
            ),
            _ => "",
        };
    }
    let shown = completion.with_any_numbers.as_deref().unwrap_or(completion);
    let values = describe_unknowns(shown.verdict.status, &shown.expressions, &shown.unknowns);
    text.extend(values.iter().map(|sentence| paragraph(sentence, columns)));
    // As an aside, the formulas of a large square would bury the answer.
    let family =
        shown.family.iter().filter(|_| completion.family.is_some() || partial.order() <= 4);
    text.extend(family.map(|family| describe_family(family, columns)));
    text + &draw_squares(&shown.verdict.solutions, |cell| partial.clues()[cell].is_some(), columns)
}

/// The formulas are set as comments, so that the squares below them can be read back.
fn describe_family(family: &Family, columns: usize) -> String {
    let formulas = Grid::square(family.formulas.len(), family.formulas.concat())
        .map(|formula| with_decimal_mark(formula));
    let rows: String = lines(vec![panel(formulas, |_| false)], 0)
        .map(|line| format!("# {}", line.trim_start_matches('\n')))
        .collect();
    let free = counted(
        family.free.len(),
        pick(["free value", "free values"], ["valor livre", "valores livres"]),
    );
    let verb = if family.free.len() == 1 { "is" } else { "are" };
    let heading = say!(
        "There {verb} {free}, and the sum is {}:",
        "Há {free}, e a soma é {}:",
        with_decimal_mark(&family.sum)
    );
    say!("{}\n{rows}\nFor example:\n", "{}\n{rows}\nPor exemplo:\n", paragraph(&heading, columns))
}

/// Dudeney's own numerals.
fn roman(group: usize) -> &'static str {
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"][group - 1]
}

/// What the square is, and the sums of the lines that fail.
pub fn describe_check(square: &Square, check: &Check, columns: usize) -> String {
    const MAX_LINES_NAMED: usize = 24;
    let mut text = match check.magic {
        true => say!(
            "magic: each row, column and diagonal sums to {}.\n",
            "mágico: cada linha, coluna e diagonal soma {}.\n",
            with_decimal_mark(&check.sum)
        ),
        false => say!(
            "not magic: the sum is not {} on {}.\n",
            "não é mágico: a soma não é {} em {}.\n",
            with_decimal_mark(&check.sum),
            counted(check.problems.len(), pick(["line", "lines"], ["fila", "filas"]))
        ),
    };
    let names: Vec<_> = check
        .properties
        .iter()
        .filter(|&&property| !check.magic || property != Property::SemiMagic)
        .map(|&property| match property {
            Property::Franklin => pick("a Franklin square", property.label()),
            _ => property.label(),
        })
        .collect();
    text.extend((!names.is_empty()).then(|| {
        paragraph(&say!("It is {}.", "Ele é {}.", all_of(names.iter().copied())), columns)
    }));
    text.extend(check.product.as_ref().map(|product| {
        let product = with_decimal_mark(product);
        paragraph(
            &say!(
                "It is multiplicative: each row, column and diagonal has the product {product}.",
                "Ele é multiplicativo: cada linha, coluna e diagonal tem produto {product}."
            ),
            columns,
        )
    }));
    text.extend((!check.distinct).then_some(pick(
        "Some of its numbers are repeated.\n",
        "Alguns dos seus números se repetem.\n",
    )));
    text.extend(check.dudeney_group.map(|group| {
        say!("It is in Dudeney's group {}.\n", "Ele é do grupo {} de Dudeney.\n", roman(group))
    }));
    for problem in check.problems.iter().take(MAX_LINES_NAMED) {
        let (line, sum) = (problem.line.in_words(), with_decimal_mark(&problem.sum));
        text += &sentence(&say!("{line} sums to {sum}", "a {line} soma {sum}"), columns);
    }
    if !check.magic && square.order() <= MAX_ORDER_WITH_SUMS {
        text += &with_sums(square, check);
    }
    text
}

/// The sums stand to the right and below, and those of the diagonals at their corners.
fn with_sums(square: &Square, check: &Check) -> String {
    let order = square.order();
    let widest = Line::all(order)
        .map(|line| square.line_sum(line))
        .chain(square.numbers().values().iter().cloned());
    let width = widest.map(|number| number.to_string().len()).max().unwrap_or(1) + 1;
    let sum = |line| match check.problems.iter().any(|problem| problem.line == line) {
        true => format!("{FAULT}{:>width$}{FAULT:#}", format!("*{}", square.line_sum(line))),
        false => format!("{:>width$}", square.line_sum(line)),
    };
    let inner = order * (width + 1);
    let mut text = format!("\n{:inner$}╱{}\n", "", sum(Line::AntiDiagonal));
    for (row, numbers) in square.numbers().rows().enumerate() {
        text.extend(
            numbers
                .iter()
                .map(|number| format!("{number:>width$} "))
                .chain([format!("│{}\n", sum(Line::Row(row)))]),
        );
    }
    let columns: String = (0..order).map(|column| sum(Line::Column(column)) + " ").collect();
    with_decimal_mark(format!("{text}{}┘\n{columns}╲{}\n", "─".repeat(inner), sum(Line::Diagonal)))
}

/// The eight, and the standard form.
pub fn describe_symmetries(symmetries: &Symmetries, columns: usize) -> String {
    let draw = |squares| draw_squares(squares, |_| false, columns);
    say!(
        "The square, turned clockwise by quarters:\n{}\nIts mirror image, turned likewise:\n{}\nFrénicle's standard form:\n{}",
        "O quadrado, girado de quarto em quarto de volta no sentido horário:\n{}\nA sua imagem no espelho, girada do mesmo modo:\n{}\nA forma padrão de Frénicle:\n{}",
        draw(&symmetries.squares[..4]),
        draw(&symmetries.squares[4..]),
        draw(std::slice::from_ref(&symmetries.standard_form))
    )
}

/// What a count adds to its number.
pub fn describe_census(census: &Census, columns: usize) -> String {
    let bound = if census.count.complete { "" } else { pick("at least ", "pelo menos ") };
    let classes = census
        .up_to_symmetry
        .map(|classes| {
            say!(
                "That is {bound}{classes} up to turning and mirroring. ",
                "São {bound}{classes}, a menos de giros e espelhos. "
            )
        })
        .unwrap_or_default();
    paragraph(
        &format!("{classes}{}", describe_numbers(&census.numbers, census.pool.as_ref(), false)),
        columns,
    )
}

/// The numbered steps, and the square that they lead to.
pub fn describe_explanation(
    partial: &Partial,
    explanation: &Explanation,
    columns: usize,
) -> String {
    let assumed =
        explanation.assumed && !is_algebra(&explanation.numbers, explanation.expressions.len());
    let mut text =
        paragraph(&describe_numbers(&explanation.numbers, None, assumed), columns) + "\n";
    text += &steps::numbered(&explanation.steps, columns);
    let only = say!("This is the only square.", "Este é o único quadrado.");
    text += &describe_end_of_reasoning(
        explanation.status,
        explanation.stopped,
        explanation.grade,
        explanation.steps.len(),
        &only,
    );
    let values =
        describe_unknowns(explanation.status, &explanation.expressions, &explanation.unknowns);
    text.extend(values.iter().map(|sentence| paragraph(sentence, columns)));
    let squares = if explanation.squares.is_empty() {
        explanation.square.as_slice()
    } else {
        &explanation.squares
    };
    for band in squares.chunks(4) {
        text += &draw_squares(band, |cell| partial.clues()[cell].is_some(), columns);
    }
    text
}

/// The step or the wrong entry in words, or what there is instead.
pub fn describe_hint(hint: &Hint, columns: usize) -> String {
    steps::describe_hint(hint, columns)
}
