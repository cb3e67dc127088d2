//! From typed grids, and CSPLib's lists of clues, to squares.

mod clue_list;
mod letters;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use quadrat_core::{
    Cell, Expected, Fit, Grid, GridFormat, Labels, Located, ReadError, Symmetry, TypedGrid,
    find_grids, is_word_for_blank, pick, require_few_lines, say,
};

use self::clue_list::list_of_clues;
use self::letters::{expressions, with_advice};
use crate::{Expression, MAX_ORDER, MAX_SEARCHED_ORDER, Number, Numbers, Partial, Rules, Square};

/// Sums of fractions with ever new denominators grow without end, and take ever longer.
const MAX_BITS_IN_A_COMMON_DENOMINATOR: u64 = 10_000;

/// Such a number takes ten times the memory of a plain integer.
const MAX_LONG_NUMBERS: usize = 1_000_000;

/// What settles a doubt about a text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the values of a row are separated.
    pub format: Option<GridFormat>,
    /// Whether the first row and column are labels.
    pub labels: Option<Labels>,
    /// What 0 is in a partly filled square.
    pub zero: Option<Zero>,
    /// The numbers that the square is to hold, which tell whether 0 can be one of them.
    pub numbers: Option<Numbers>,
    /// Whether [`read_puzzles`] takes letters and linear expressions in cells, and puts them in the rules.
    pub has_letters: bool,
}

/// What 0 stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Zero {
    /// An empty cell.
    Blank,
    /// The number.
    Value,
}

impl Zero {
    /// Both meanings.
    pub const ALL: &[Zero] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A partly filled square as it was read, with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub partial: Partial,
    /// The numbers and the sum, as far as they are given. [`ReadOptions::numbers`] come first.
    pub rules: Rules,
}

/// Reads full squares.
pub fn read_squares(text: &str, options: &ReadOptions) -> Result<Vec<Located<Square>>, ReadError> {
    let blank = || {
        Err(pick(
            "the cell is blank, and a full square is needed; `complete` fills blanks",
            "a casa está vazia, e o quadrado deve estar completo; `complete` preenche casas vazias",
        )
        .to_owned())
    };
    let read = |typed: &TypedGrid| {
        Ok(typed.locate(Square(numbers(typed, |number| number.map_or_else(blank, Ok))?)))
    };
    let fit =
        |typed: &TypedGrid| Some(fit(typed)).filter(|&fit| fit == Fit::Full).unwrap_or(Fit::Broken);
    let ReadOptions { format, labels, .. } = *options;
    find_grids(text, Expected { format, labels, max_order: MAX_ORDER, fit: &fit })?
        .iter()
        .map(read)
        .collect()
}

/// Reads partly filled squares, as grids or in CSPLib's form: `n k`, and then k lines of
/// `row column value`.
pub fn read_partials(
    text: &str,
    options: &ReadOptions,
) -> Result<Vec<Located<Partial>>, ReadError> {
    let options = ReadOptions { has_letters: false, ..options.clone() };
    let puzzles = read_puzzles(text, &options)?.into_iter();
    Ok(puzzles.map(|puzzle| puzzle.map(|puzzle| puzzle.partial)).collect())
}

/// The same, with the numbers and the sum that the text gives for each, as a worksheet does.
pub fn read_puzzles(text: &str, options: &ReadOptions) -> Result<Vec<Located<Puzzle>>, ReadError> {
    require_few_lines(text)?;
    let ReadOptions { format, labels, .. } = *options;
    let grids =
        find_grids(text, Expected { format, labels, max_order: MAX_SEARCHED_ORDER, fit: &fit });
    // Three clues for order 3 look like a grid below its size.
    if let Some(listed) = list_of_clues(text).filter(|listed| listed.is_ok() || grids.is_err()) {
        let rules = Rules { numbers: options.numbers.clone(), ..Rules::default() };
        return Ok(vec![listed?.map(|partial| Puzzle { partial, rules })]);
    }
    let grids =
        grids.map_err(|error| if options.has_letters { with_advice(error, text) } else { error });
    grids?.iter().map(|typed| puzzle(typed, options)).collect()
}

fn puzzle(typed: &TypedGrid, options: &ReadOptions) -> Result<Located<Puzzle>, ReadError> {
    let mut notes = Vec::new();
    let expressions =
        if options.has_letters { expressions(typed, &mut notes)? } else { BTreeMap::new() };
    let mut clues = numbers_without(typed, &expressions, Ok)?;
    let rules = Rules {
        numbers: options.numbers.clone().or_else(|| setting(typed, "numbers", &mut notes)),
        sum: setting(typed, "sum", &mut notes),
        expressions,
        ..Rules::default()
    };
    if rules.numbers.is_none()
        && let Some(rest) = without_minus_ones(&clues)
    {
        notes.push(
            pick(
                "-1 is read as a blank; the option `numbers` makes it a number",
                "-1 foi lido como casa vazia; com a opção `numbers` ele é um número",
            )
            .to_owned(),
        );
        clues = rest;
    }
    let zero = options.zero.map_or_else(|| meaning_of_zero(&clues, rules.numbers.as_ref()), Ok);
    if zero.map_err(|error| error.on_line(typed.line()))? == Zero::Blank {
        clues = clues.map(|clue| clue.clone().filter(|number| !number.is_zero()));
    }
    let mut puzzle = typed.locate(Puzzle { partial: Partial(clues), rules });
    puzzle.notes.extend(notes);
    Ok(puzzle)
}

/// A setting that cannot be read may be a comment in words, and so is no error.
fn setting<T: FromStr>(typed: &TypedGrid, name: &str, notes: &mut Vec<String>) -> Option<T> {
    let value = typed.setting(name)?.parse().ok();
    if value.is_none() {
        notes.push(say!(
            "what the text says of the {name} is not understood, and is left out",
            "o que o texto diz de \"{name}\" não foi entendido, e ficou de fora"
        ));
    }
    value
}

impl FromStr for Square {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only_one(read_squares(text, &ReadOptions::default())?).map(|only| only.value)
    }
}

impl FromStr for Partial {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        ReadError::only_one(read_partials(text, &ReadOptions::default())?).map(|only| only.value)
    }
}

fn numbers<T>(
    typed: &TypedGrid,
    keep: impl Fn(Option<Number>) -> Result<T, String>,
) -> Result<Grid<T>, ReadError> {
    numbers_without(typed, &BTreeMap::new(), keep)
}

/// The cells of `expressions` are blanks.
fn numbers_without<T>(
    typed: &TypedGrid,
    expressions: &BTreeMap<Cell, Expression>,
    keep: impl Fn(Option<Number>) -> Result<T, String>,
) -> Result<Grid<T>, ReadError> {
    let mut cells = (0..).map(|index| Cell::new(index / typed.order(), index % typed.order()));
    let (mut measure, mut long_numbers) = (Number::from(1), 0);
    typed.try_map(|field| {
        let is_number = cells.next().is_some_and(|cell| !expressions.contains_key(&cell));
        let field = field.filter(|field| is_number && !is_word_for_blank(field));
        let number =
            field.map(|field| Number::parse(field, typed.has_decimal_commas())).transpose()?;
        long_numbers += usize::from(number.as_ref().is_some_and(Number::is_long));
        if long_numbers > MAX_LONG_NUMBERS {
            return Err(say!("a square may have up to {MAX_LONG_NUMBERS} fractions, decimals or integers beyond 64 bits", "um quadrado pode ter até {MAX_LONG_NUMBERS} frações, decimais ou inteiros de mais de 64 bits"));
        }
        if let Some(fraction) = number.as_ref().filter(|number| !number.is_integer()) {
            measure = measure.common_measure(fraction);
            if measure.denominator_bits() > MAX_BITS_IN_A_COMMON_DENOMINATOR {
                return Err(pick("the common denominator of the fractions so far has over 3000 digits", "o denominador comum das frações até aqui tem mais de 3000 algarismos")
                    .to_owned());
            }
        }
        keep(number)
    })
}

/// A full grid fits if it is semi-magic, and a puzzle if its clues could be a normal square's.
fn fit(typed: &TypedGrid) -> Fit {
    let Ok(clues) = numbers(typed, Ok) else { return Fit::Broken };
    let others = || clues.values().iter().flatten().filter(|number| !number.is_zero());
    let columns_agree = || rows_agree(&clues.transformed(Symmetry::Transpose));
    if !clues.values().contains(&None) && rows_agree(&clues) && columns_agree() {
        Fit::Full
    } else if others().count() < clues.values().len() && could_be_normal(others(), &clues) {
        Fit::Partial
    } else {
        Fit::Broken
    }
}

fn rows_agree(clues: &Grid<Option<Number>>) -> bool {
    let total =
        |row: &[Option<Number>]| row.iter().flatten().fold(Number::ZERO, |sum, clue| sum + clue);
    clues.rows().map(total).collect::<BTreeSet<_>>().len() == 1
}

/// Whether these are different numbers from 1 to n².
fn could_be_normal<'a>(
    mut numbers: impl Iterator<Item = &'a Number>,
    clues: &Grid<Option<Number>>,
) -> bool {
    let normal = Number::from(1)..=Number::of(clues.values().len());
    let mut seen = BTreeSet::new();
    numbers.all(|number| number.is_integer() && normal.contains(number) && seen.insert(number))
}

/// The clues, if -1 stands for the blanks among the numbers of a normal square.
fn without_minus_ones(clues: &Grid<Option<Number>>) -> Option<Grid<Option<Number>>> {
    let rest = clues.map(|clue| clue.clone().filter(|number| *number != Number::from(-1)));
    let is_meant = !clues.values().contains(&None)
        && rest.values().contains(&None)
        && could_be_normal(rest.values().iter().flatten(), clues)
        && !rows_agree(clues);
    is_meant.then_some(rest)
}

/// 0 is a blank only where it cannot be a value.
fn meaning_of_zero(
    clues: &Grid<Option<Number>>,
    numbers: Option<&Numbers>,
) -> Result<Zero, ReadError> {
    let (zeros, others): (Vec<_>, Vec<_>) =
        clues.values().iter().flatten().partition(|number| number.is_zero());

    if zeros.is_empty() || clues.values().contains(&None) {
        return Ok(Zero::Value);
    }

    let fits = |numbers: &&Numbers| numbers.require_size(clues.width()).is_ok();

    if let Some(numbers) = numbers.filter(fits) {
        match numbers.sorted().map(|all| all.iter().filter(|number| number.is_zero()).count()) {
            Some(0) => return Ok(Zero::Blank),
            Some(allowed) if zeros.len() <= allowed => return Ok(Zero::Value),
            None if !others.is_empty() && rows_agree(clues) => return Ok(Zero::Value),
            _ => {}
        }
    } else if zeros.len() == 1 && rows_agree(clues) {
        return Ok(Zero::Value);
    } else if could_be_normal(others.into_iter(), clues) {
        return Ok(Zero::Blank);
    }
    Err(ReadError::new(pick(
        "0 may be a blank or a number here: give the option `zero: blank` or the option `zero: value`, or write the blanks as .",
        "aqui 0 pode ser uma casa vazia ou um número: use a opção `zero: blank` ou a opção `zero: value`, ou escreva . nas casas vazias",
    )))
}
