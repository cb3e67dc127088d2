//! Expressions as pupils type them, by recursive descent.

use quadrat_core::{pick, say};

use super::{Expression, variable_of};
use crate::Number;
use crate::linear::Equation;

/// This also limits the depth of brackets.
const MAX_LENGTH: usize = 60;

impl Expression {
    /// Whether `field` is meant as algebra, and is no word or mistyped number.
    pub(crate) fn is_meant(field: &str) -> bool {
        let longest =
            field.split(|c: char| !c.is_alphabetic()).map(|word| word.chars().count()).max();
        let is_in_number = |(before, after): (&str, &str)| {
            before.ends_with(|c: char| c.is_ascii_digit())
                && (field.contains(['o', 'O']) || after.starts_with(|c: char| c.is_ascii_digit()))
        };
        matches!(longest, Some(1 | 2))
            && !field.split_once(['e', 'E', 'o', 'O']).is_some_and(is_in_number)
    }

    pub(crate) fn parse(field: &str, has_decimal_commas: bool) -> Result<Self, String> {
        if field.chars().count() > MAX_LENGTH {
            return Err(say!(
                "an expression may have up to {MAX_LENGTH} characters",
                "uma expressão pode ter até {MAX_LENGTH} caracteres"
            ));
        }
        let plain = with_times_signs(&field.replace(['−', '–'], "-"));
        let mut reader =
            Reader { field, rest: plain.trim(), has_decimal_commas, numbers: Vec::new() };
        let form = reader.sum()?;
        if !reader.rest.is_empty() {
            return Err(reader.malformed());
        }
        let typed = plain.split_whitespace().collect::<String>().replace(',', ".");
        Ok(Self { typed, form, numbers: reader.numbers })
    }
}

/// Brazilian pupils write a product with a point: `2.x`.
fn with_times_signs(text: &str) -> String {
    let is_factor = |next: char| next == '(' || next.is_alphabetic();
    let sign = |(at, sign): (usize, char)| match sign {
        '.' if text[at + 1..].trim_start().starts_with(is_factor) => '·',
        other => other,
    };
    text.char_indices().map(sign).collect()
}

struct Reader<'a> {
    field: &'a str,
    rest: &'a str,
    has_decimal_commas: bool,
    numbers: Vec<Number>,
}

impl Reader<'_> {
    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let next = self.rest.chars().next().filter(|&next| is_wanted(next))?;
        self.rest = self.rest[next.len_utf8()..].trim_start();
        Some(next)
    }

    fn take_one_of(&mut self, signs: &str) -> Option<char> {
        self.take(|next| signs.contains(next))
    }

    fn sum(&mut self) -> Result<Equation, String> {
        let mut sum = Equation::new(Number::ZERO);
        let mut sign = self.take_one_of("+-").or(Some('+'));
        while let Some(next) = sign {
            sum.add(&Number::from(if next == '-' { -1 } else { 1 }), &self.product()?);
            sign = self.take_one_of("+-");
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Equation, String> {
        let mut product = self.factor()?;
        loop {
            if self.take_one_of("^²³√").is_some() {
                return Err(self.not_linear(pick("it has a power", "tem uma potência")));
            }
            let is_adjoining =
                self.rest.starts_with(|next: char| next == '(' || next.is_alphabetic());
            product = if self.take_one_of("/÷").is_some() {
                let divisor = self.factor()?;
                self.divided(&product, &divisor)?
            } else if is_adjoining || self.take_one_of("*×·⋅").is_some() {
                let other = self.factor()?;
                self.multiplied(&product, &other)?
            } else {
                return Ok(product);
            };
        }
    }

    fn factor(&mut self) -> Result<Equation, String> {
        if let Some(letter) = self.take(char::is_alphabetic) {
            return Ok(Equation::of_variable(variable_of(letter)));
        }
        if self.take_one_of("(").is_some() {
            let inner = self.sum()?;
            return self.take_one_of(")").map(|_| inner).ok_or_else(|| self.malformed());
        }
        if self.take_one_of("√").is_some() {
            return Err(self.not_linear(pick("it has a root", "tem uma raiz")));
        }
        let is_in_number = |c: char| c.is_numeric() && !"²³".contains(c) || ".,".contains(c);
        let rest = self.rest.trim_start_matches(is_in_number);
        let digits = &self.rest[..self.rest.len() - rest.len()];
        let number =
            Number::parse(digits, self.has_decimal_commas).map_err(|_| self.malformed())?;
        self.rest = rest.trim_start();
        self.numbers.push(number.clone());
        Ok(Equation::of_number(&number))
    }

    fn multiplied(&self, one: &Equation, other: &Equation) -> Result<Equation, String> {
        let (number, form) = match (one.as_number(), other.as_number()) {
            (Some(number), _) => (number, other),
            (_, Some(number)) => (number, one),
            _ => return Err(self.not_linear(pick("it multiplies letters", "multiplica letras"))),
        };
        let mut product = Equation::new(Number::ZERO);
        product.add(&number, form);
        Ok(product)
    }

    fn divided(&self, form: &Equation, divisor: &Equation) -> Result<Equation, String> {
        let field = self.field;
        match divisor.as_number() {
            None => Err(self.not_linear(pick("it divides by a letter", "divide por uma letra"))),
            Some(number) if number.is_zero() => {
                Err(say!("\"{field}\" divides by zero", "\"{field}\" tem uma divisão por zero"))
            }
            Some(number) => Ok(form.divided_by(&number)),
        }
    }

    fn not_linear(&self, cause: &str) -> String {
        say!(
            "\"{}\" is not linear, as {cause}: a letter may only be added, or multiplied or divided by a number",
            "\"{}\" não é linear, pois {cause}: uma letra só pode ser somada, ou multiplicada ou dividida por um número",
            self.field
        )
    }

    fn malformed(&self) -> String {
        say!(
            "\"{}\" is not a number or an expression such as x, 2x+1 or (n-3)/2",
            "\"{}\" não é um número nem uma expressão como x, 2x+1 ou (n-3)/2",
            self.field
        )
    }
}
