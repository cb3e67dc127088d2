use quadrat_core::{Goal, Language, StableRng, Status};

use super::*;
use crate::{
    Forms, Partial, Puzzle, ReadOptions, Rules, complete, count, explain, list, read_puzzles,
};

fn read(text: &str) -> Result<Puzzle, String> {
    let options = ReadOptions { has_letters: true, ..ReadOptions::default() };
    let mut puzzles = read_puzzles(text, &options).map_err(|error| error.to_string())?;
    Ok(puzzles.remove(0).value)
}

fn values(unknowns: &Unknowns) -> String {
    Vec::from_iter(unknowns.iter().map(|(letter, value)| format!("{letter}={value}"))).join(" ")
}

#[test]
fn homework_has_its_known_answers_by_both_ways() {
    for (text, answer) in [
        (". 2 27; . 15 .; . x 14", "x=28"),
        (". 3 P; 5 . Q; 0 -1 4", "P=2 Q=-3"),
        ("8 x-3 x+2; x-1 5 x+3; x 2x+1 x-2", "x=4"),
        ("8 1 3(n-1); . 5 .; n/2+2.5 . .", "n=3"),
        ("x+y 1 x-y; 3 5 7; . . .", "x=7 y=1"),
        ("2e+4 1 6; 3 5 7; 4 9 e", "e=2"),
        ("0.8 . x; . 0.5 .; 0.4 . .", "x=0.6"),
    ] {
        let (Puzzle { partial, rules }, budget) = (read(text).unwrap(), Budget::unlimited());
        let completion = complete(&partial, &rules, Goal::Uniqueness, &budget).unwrap();
        assert_eq!(values(&completion.unknowns), answer, "{text}");
        let explanation = explain(&partial, &rules, Language::English, &budget).unwrap();
        assert_eq!(values(&explanation.unknowns), answer, "{text}");
        let solved = explanation.steps.iter().flat_map(|step| step.unknowns.clone()).collect();
        assert_eq!(values(&solved), answer, "{text}");
        assert_eq!(explanation.square.as_slice(), completion.verdict.solutions);
    }
}

#[test]
fn an_expression_has_its_value() {
    for (text, value) in [
        ("-x", "-6"),
        ("2 x + 1", "13"),
        ("1/2x", "3"),
        ("−(x−1)·2", "-10"),
        ("½x", "3"),
        ("0,5x", "3"),
    ] {
        assert_eq!(text.parse::<Expression>().unwrap().at(|_| 6.into()).to_string(), value);
    }
}

#[test]
fn what_is_not_linear_is_refused_with_its_place_and_cause() {
    for (field, cause) in [
        ("x^2", "a power"),
        ("x²", "a power"),
        ("xy", "multiplies letters"),
        ("x(x+1)", "multiplies letters"),
        ("6/x", "divides by a letter"),
        ("√x", "a root"),
        ("x/0", "divides by zero"),
        ("x2", "not a number or an expression"),
        ("2x+", "not a number or an expression"),
        ("1O", "not a number:"),
        ("five", "not a number:"),
    ] {
        let error = read(&format!("8 1 6; 3 {field} 7; 4 9 2")).unwrap_err();
        assert!(error.contains("row 2, column 2") && error.contains(cause), "{error}");
    }
}

#[test]
fn doubtful_spellings_are_read_one_way_and_noted() {
    assert_eq!("2.(x+1)".parse::<Expression>().unwrap().to_string(), "2·(x+1)");
    let options = ReadOptions { has_letters: true, ..ReadOptions::default() };
    let notes = |text| read_puzzles(text, &options).unwrap().remove(0).notes.concat();
    assert!(notes("2e-1 .; . .").contains("power of ten"));
    assert!(Language::Portuguese.scope(|| notes("1.000 .; . .")).contains("separa decimais"));
    assert_eq!(notes("1.000 .; . ."), "");
}

#[test]
fn spaces_in_an_expression_need_another_separator() {
    assert!(read("8 x - 3 6; 3 5 7; 4 9 2").unwrap_err().contains("without spaces"));
    assert_eq!(read("8,x - 3,6\n3,5,7\n4,9,2"), read("8 x-3 6; 3 5 7; 4 9 2"));
}

/// Random expressions on the squares of 1 to 9, beside a test of each of the eight.
#[test]
fn counts_and_reasoning_agree_with_brute_force() {
    let (budget, mut rng, mut all) = (Budget::unlimited(), StableRng::new(5), Vec::new());
    let empty = Partial::empty(3).unwrap();
    list(&empty, &Rules::default(), Forms::All, &budget, |square| {
        all.push(square.clone());
        std::ops::ControlFlow::Continue(())
    })
    .unwrap();
    for round in 0..400 {
        let source = &all[rng.below(8)];
        let field = |number: &Number| {
            let number = number.to_i64().unwrap() + i64::from(rng.below(25) == 0);
            match rng.below(9) {
                0 => number.to_string(),
                1 => format!("x{:+}", number - 2),
                2 => format!("{}-y", number + 3),
                3 => format!("x+y{:+}", number - 5),
                _ => ".".to_owned(),
            }
        };
        let fields: Vec<_> = source.0.values().iter().map(field).collect();
        let text = Vec::from_iter(fields.chunks(3).map(|row| row.join(" "))).join("; ");
        let Puzzle { partial, mut rules } = read(&text).unwrap();
        if round % 2 == 0 {
            rules.numbers = "1..9".parse().ok();
            let fits = |square: &&Square| {
                let tried = || (-25..=25).map(Number::from);
                let holds = |(x, y): (Number, Number)| {
                    let value = |letter| if letter == 'x' { x.clone() } else { y.clone() };
                    rules.expressions.iter().all(|(&cell, given)| given.at(value) == square.0[cell])
                };
                partial
                    .0
                    .cells()
                    .all(|cell| partial.0[cell].iter().all(|clue| *clue == square.0[cell]))
                    && tried().flat_map(|x| tried().map(move |y| (x.clone(), y))).any(holds)
            };
            let expected = all.iter().filter(fits).count() as u128;
            assert_eq!(count(&partial, &rules, &budget).unwrap().count.count, expected, "{text}");
        }
        let explanation = explain(&partial, &rules, Language::Portuguese, &budget).unwrap();
        let last = explanation.steps.iter().map(|step| step.technique.name());
        let is_refuted = last.clone().any(|name| ["contradiction", "cases"].contains(&name));
        match explanation.status {
            Status::None => assert!(is_refuted, "{text}"),
            Status::Unique | Status::Multiple => assert!(explanation.square.is_some(), "{text}"),
            _ => assert!(explanation.square.is_none(), "{text}"),
        }
    }
}
