//! Findings as sentences, in English or Portuguese.

use quadrat_core::{Cell, all_of, capitalised, one_of, say, spelt_out, with_decimal_mark};

use super::finding::{Balance, Finding, Need, Outcome, Why};
use super::{Case, Placed, Step};
use crate::number::Spelling;
use crate::{Line, Number};

/// Longer lists of groups are given by their numbers alone.
const MAX_GROUPS_LISTED: usize = 6;

pub(super) struct Words<'a> {
    pub(super) spelling: &'a Spelling,
    pub(super) order: usize,
}

fn times(times: &Number, what: String) -> String {
    if times.abs() == 1.into() { what } else { format!("{} × {what}", times.abs()) }
}

impl Words<'_> {
    pub(super) fn number(&self, number: &Number) -> String {
        with_decimal_mark(self.spelling.apply(number))
    }

    /// As an operand: in brackets if it has a sign, or in a product if it is a fraction.
    pub(super) fn operand(&self, number: &Number, is_factor: bool) -> String {
        let text = self.number(number);
        if text.starts_with('-') || is_factor && text.contains('/') {
            format!("({text})")
        } else {
            text
        }
    }

    pub(super) fn addition<'a>(&self, numbers: impl IntoIterator<Item = &'a Number>) -> String {
        numbers
            .into_iter()
            .map(|number| self.operand(number, false))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    /// A Brazilian classroom spells a place out, as `l1c2` would need a key.
    pub(super) fn cell(&self, cell: Cell) -> String {
        let [row, column] = [cell.row + 1, cell.column + 1];
        say!("r{row}c{column}", "linha {row}, coluna {column}")
    }

    /// `a, b and c`, or with `or`.
    pub(super) fn list(&self, items: impl IntoIterator<Item = String>, is_choice: bool) -> String {
        if is_choice { one_of(items) } else { all_of(items) }
    }

    pub(super) fn numbers<'a>(
        &self,
        numbers: impl IntoIterator<Item = &'a Number>,
        is_choice: bool,
    ) -> String {
        self.list(numbers.into_iter().map(|number| self.number(number)), is_choice)
    }

    fn line(&self, line: Line) -> String {
        say!("{}", "a {}", line.in_words())
    }

    /// `label` is that of the case which the finding is in, with its dot.
    pub(super) fn step(&self, finding: &Finding, label: &str) -> Step {
        let placed = finding.placed().into_iter();
        let placed = placed
            .map(|(cell, value)| Placed { cell, value: self.spelling.apply(&value) })
            .collect();
        let mut step = Step {
            grade: finding.grade(),
            evidence: finding.evidence.clone(),
            placed,
            ..Step::new(finding.technique(), capitalised(&self.sentence(finding, label)))
        };
        if let Outcome::Letter(letter, value) = &finding.result {
            step.unknowns.insert(*letter, self.spelling.apply(value));
        }
        if let Why::Cases(cell, cases) = &finding.why {
            step.cases.extend((1..).zip(cases).map(|(number, (value, findings))| {
                let (label, (name, shown)) =
                    (format!("{label}{number}"), (self.cell(*cell), self.number(value)));
                Case {
                    text: say!(
                        "Case {label}: suppose that {name} = {shown}.",
                        "Caso {label}: suponha o {shown} na {name}."
                    ),
                    steps: findings
                        .iter()
                        .map(|finding| self.step(finding, &format!("{label}.")))
                        .collect(),
                    supposed: Placed { cell: *cell, value: self.spelling.apply(value) },
                    label,
                }
            }));
        }
        step
    }

    fn sentence(&self, finding: &Finding, label: &str) -> String {
        let (cell, value) = match &finding.result {
            Outcome::Place(cell, value) => (self.cell(*cell), self.number(value)),
            Outcome::Sum(sum) => (say!("the sum", "a soma"), self.number(sum)),
            _ => Default::default(),
        };
        let is_impossible = matches!(finding.result, Outcome::Impossible);
        match &finding.why {
            Why::Total(total) => {
                let order = self.order;
                let shown = self.number(total);
                let total = self.operand(total, true);
                say!(
                    "the numbers add up to {shown}, and the {order} rows share that equally, so each line sums to {total} ÷ {order} = {value}.",
                    "os números somam {shown}, e as {order} linhas dividem isso por igual; logo cada linha, coluna e diagonal soma {total} ÷ {order} = {value}."
                )
            }
            Why::FullLine(line, numbers, None) => {
                say!(
                    "{} is full, and gives the sum: {} = {value}.",
                    "{} está completa e dá a soma: {} = {value}.",
                    self.line(*line),
                    self.addition(numbers)
                )
            }
            Why::FullLine(line, numbers, Some(sum)) => say!(
                "but {} has {} = {}, not {}.",
                "mas {} tem {} = {}, e não {}.",
                self.line(*line),
                self.addition(numbers),
                self.number(&numbers.iter().sum()),
                self.number(sum)
            ),
            Why::LastBlank(line, numbers, sum) => {
                let others: String = numbers
                    .iter()
                    .map(|number| format!(" − {}", self.operand(number, false)))
                    .collect();
                say!(
                    "{} has one blank: {cell} = {}{others} = {value}.",
                    "na {} falta um só número: {}{others} = {value}. Ele vai na {cell}.",
                    line.in_words(),
                    self.number(sum)
                )
            }
            Why::ThriceCentre(centre) => say!(
                "{} So the sum is 3 × {} = {value}.",
                "{} Logo a soma é 3 × {} = {value}.",
                self.centre_rule(),
                self.operand(centre, true)
            ),
            Why::ThirdOfSum(sum) => say!(
                "{} So {cell} = {} ÷ 3 = {value}.",
                "{} Logo o centro é {} ÷ 3 = {value}.",
                self.centre_rule(),
                self.operand(sum, true)
            ),
            Why::Between(a, b) => say!(
                "{} Two opposite cells make the other two thirds, so {cell} = ({}) ÷ 2 = {value}.",
                "{} Duas casas opostas fazem os outros dois terços; logo o centro é ({}) ÷ 2 = {value}.",
                self.centre_rule(),
                self.addition([a, b])
            ),
            Why::Balance(balance) if is_impossible => {
                say!("{}, which is false.", "{}, o que é falso.", self.balance(balance))
            }
            Why::Balance(balance) if matches!(finding.result, Outcome::Sum(_)) => {
                say!(
                    "{}, so the sum = {value}.",
                    "{}; logo a soma é {value}.",
                    self.balance(balance)
                )
            }
            Why::Balance(balance) => say!(
                "{}, so {cell} = {value}.",
                "{}; logo o número da {cell} é {value}.",
                self.balance(balance)
            ),
            Why::Groups(blank, needs) => {
                let blank = self.cell(*blank);
                let mut text = needs
                    .iter()
                    .map(|need| capitalised(&self.need(need)) + " ")
                    .collect::<String>();
                text += &match (is_impossible, needs.len()) {
                    (true, 1) => return text.trim_end().to_owned(),
                    (true, _) => say!(
                        "No number suits all of these, so {blank} cannot be filled.",
                        "Nenhum número serve a todas; logo a casa da {blank} não pode ser preenchida."
                    ),
                    (false, ..=1) => say!(
                        "That leaves only {value} for {cell}.",
                        "Só resta o {value} para a {cell}."
                    ),
                    (false, _) => say!(
                        "Only {value} suits all of these, so {cell} = {value}.",
                        "Só o {value} serve a todas; logo ele vai na {cell}."
                    ),
                };
                text
            }
            Why::Places(number) if is_impossible => say!(
                "{} has no place: each blank is on a line that no group with it fits.",
                "o {} não tem lugar: cada casa vazia está numa linha, coluna ou diagonal em que nenhum grupo com ele cabe.",
                self.number(number)
            ),
            Why::Places(_) => say!(
                "{value} must go somewhere, and each other blank is on a line that no group with {value} fits. So {cell} = {value}.",
                "o {value} tem de entrar, e cada outra casa vazia está numa linha, coluna ou diagonal em que nenhum grupo com ele cabe. Logo ele vai na {cell}."
            ),
            Why::UsedTooOften(number) => say!(
                "but {} is then used too often.",
                "mas assim o {} é usado vezes demais.",
                self.number(number)
            ),
            Why::NotInSet(cell, number) => {
                say!(
                    "but the {} in {} is not one of the numbers.",
                    "mas o {} da {} não é um dos números.",
                    self.number(number),
                    self.cell(*cell)
                )
            }
            Why::OtherSum(of_set, asked) => {
                say!(
                    "these numbers make lines of {}, not {}.",
                    "com estes números cada fila soma {}, e não {}.",
                    self.number(of_set),
                    self.number(asked)
                )
            }
            Why::Cases(blank, cases) => {
                let right =
                    if let Outcome::Place(_, value) = &finding.result { Some(value) } else { None };
                let mut values: Vec<_> =
                    cases.iter().map(|(value, _)| value).chain(right).collect();
                values.sort();
                let (blank, values) = (self.cell(*blank), self.numbers(values, true));
                let failing =
                    self.list((1..=cases.len()).map(|number| format!("{label}{number}")), false);
                let failing = match cases.len() {
                    1 => say!("Case {failing} fails", "O caso {failing} falha"),
                    _ => say!("Cases {failing} fail", "Os casos {failing} falham"),
                };
                let result = if is_impossible {
                    say!("so none is left", "logo não resta nenhum")
                } else {
                    say!("so {cell} = {value}", "logo ali vai o {value}")
                };
                say!(
                    "nothing follows directly, but the groups that fit its lines leave {blank} only {values}. {failing}, {result}.",
                    "nada se deduz diretamente, mas os grupos que cabem só deixam {values} para a {blank}. {failing}; {result}."
                )
            }
            Why::Algebra(algebra) => self.algebra(algebra, &finding.result),
            Why::Substitution(known, expressions) => {
                let values = finding.placed().into_iter().map(|(_, value)| value);
                self.substitution(known, expressions.iter().cloned().zip(values))
            }
            Why::Search => say!(
                "a search of all the ways to go on, too long to print, finds no square.",
                "uma busca por todas as continuações, longa demais para imprimir, não acha nenhum quadrado."
            ),
            Why::Choice(other) => say!(
                "there is more than one square: {cell} can be {value}, and it can be {}. We take {value}.",
                "há mais de um quadrado: na {cell} pode ir o {value} e pode ir o {}. Escolhemos o {value}.",
                self.number(other)
            ),
        }
    }

    fn centre_rule(&self) -> String {
        say!(
            "The four lines through the centre hold all three rows and the centre three times more, so the centre is a third of the sum.",
            "As quatro filas que passam pelo centro contêm as três linhas e mais três vezes o centro; por isso o centro é um terço da soma."
        )
    }

    fn need(&self, need: &Need) -> String {
        let line = need.line.in_words();
        let lack = self.number(&need.lack);
        let blanks = need.blanks;
        let ways = match need.groups.len() {
            0 => say!("no unused numbers make that", "os números que sobram não dão isso"),
            1 => say!("only {} fits", "só serve {}", self.addition(&need.groups[0])),
            2..=MAX_GROUPS_LISTED => say!(
                "that is {}",
                "podem ser {}",
                self.list(need.groups.iter().map(|group| self.addition(group)), true)
            ),
            count => say!(
                "the {count} groups that fit use only {}",
                "os {count} grupos que servem só usam {}",
                self.numbers(&need.numbers(), false)
            ),
        };
        let count = spelt_out(blanks);
        match blanks {
            1 => say!(
                "{line} lacks {lack} in its one blank: {ways}.",
                "na {line} falta um número, que teria de ser {lack}: {ways}."
            ),
            _ => say!(
                "{line} lacks {lack} in {blanks} blanks: {ways}.",
                "na {line} faltam {count} números que somam {lack}: {ways}."
            ),
        }
    }

    pub(super) fn added_and_taken(&self, lines: &[(Line, Number)]) -> [String; 2] {
        [true, false].map(|is_added| {
            let on_this_side =
                lines.iter().filter(|(_, factor)| (*factor > Number::ZERO) == is_added);
            self.list(on_this_side.map(|(line, factor)| times(factor, self.line(*line))), false)
        })
    }

    fn balance(&self, Balance { lines, sides }: &Balance) -> String {
        let [added, taken] = self.added_and_taken(lines);
        let [left, right] = sides.each_ref().map(|side| self.side(side));
        match (lines.len(), added.is_empty() || taken.is_empty()) {
            (2, false) if sides[0].len() + sides[1].len() < 2 * self.order => say!(
                "{added} and {taken} have the same sum. Without the cell that they share, {left} = {right}",
                "{added} e {taken} têm a mesma soma. Sem a casa comum, {left} = {right}"
            ),
            (2, false) => say!(
                "{added} and {taken} have the same sum: {left} = {right}",
                "{added} e {taken} têm a mesma soma: {left} = {right}"
            ),
            (_, true) => say!(
                "adding {added}{taken} gives {left} = {right}",
                "somar {added}{taken} dá {left} = {right}"
            ),
            _ => say!(
                "add {added}, and take away {taken}. The other cells cancel, and leave {left} = {right}",
                "some {added}, e subtraia {taken}. As outras casas se cancelam, e resta {left} = {right}"
            ),
        }
    }
}
