use super::*;

fn number(text: &str) -> Number {
    text.parse().unwrap()
}

#[test]
fn numbers_are_shown_as_they_were_typed() {
    for (typed, shown, json) in [
        ("0.50", "0.50", "\"0.50\""),
        ("2/4", "2/4", "\"2/4\""),
        ("−0,5", "-0.5", "\"-0.5\""),
        ("½", "1/2", "\"1/2\""),
        ("4.", "4", "4"),
        ("4.0", "4.0", "4"),
        ("9007199254740993", "9007199254740993", "\"9007199254740993\""),
    ] {
        assert_eq!(
            (number(typed).to_string(), serde_json::to_string(&number(typed)).unwrap()),
            (shown.into(), json.into())
        );
    }
    assert_eq!(number("0.50"), number("2/4"));
    assert_eq!(number("1.5e+01"), 15.into());
}

#[test]
fn arithmetic_is_exact_and_never_overflows() {
    assert_eq!(number("0.1") + &number("0.2"), number("0.3"));
    assert_eq!((Number::from(i64::MAX) + &1.into()).to_string(), "9223372036854775808");
    assert_eq!((Number::from(i64::MIN) / &(-1).into()).to_string(), "9223372036854775808");
    let decimals = Spelling::of(&[number("0.8")]);
    assert_eq!(
        ["-1/8", "1/3", "3/2"]
            .map(|text| decimals.apply(&(number(text) + &Number::ZERO)).to_string()),
        ["-0.125", "1/3", "1.5"]
    );
}

#[test]
fn what_is_no_number_is_refused() {
    for text in
        ["", "-", "one", "1/0", "1/0.0", "1/2/3", "1.2.3", "--1", "1,000", "1e99999", "1_0", "1/-2"]
    {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
}
