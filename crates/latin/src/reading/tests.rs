use quadrat_core::Cell;

use super::*;

fn squares(text: &str) -> Vec<String> {
    read_squares(text, &ReadOptions::default())
        .unwrap()
        .iter()
        .map(|square| square.value.to_string())
        .collect()
}

fn partial(text: &str) -> (String, String) {
    let partial: Partial = text.parse().unwrap();
    (partial.to_string(), partial.symbols().names().collect())
}

#[test]
fn superimposed_squares_come_apart() {
    assert_eq!(squares("αa βb; βa αb"), ["α β; β α", "a b; a b"]);
    assert_eq!(squares("αa βb; βb αa"), ["α β; β α", "a b; b a"]);
    assert_eq!(squares("11 22; 21 12"), ["1 2; 2 1", "1 2; 1 2"]);
    assert_eq!(squares("(1,10) (2, 20)\n(2,20) (1,10)"), ["1 2; 2 1", "10 20; 20 10"]);
    assert_eq!(squares("10♥ A♠; A♥ 10♠"), ["10 A; A 10", "♥ ♠; ♥ ♠"]);
}

#[test]
fn a_catalogue_has_a_square_on_each_line() {
    let (line, square) = ("0123 1032 2301 3210\n", "0 1 2 3; 1 0 3 2; 2 3 0 1; 3 2 1 0");
    // At 4 and 16 lines, the text is also one square grid.
    for lines in [1, 2, 4, 16] {
        for text in [line, &line.replace(' ', "")] {
            assert_eq!(squares(&text.repeat(lines)), vec![square; lines]);
        }
    }
    assert_eq!(squares("0123 1032 2301 3211"), ["0 1 2 3; 1 0 3 2; 2 3 0 1; 3 2 1 1"]);
    assert_eq!(squares("lime pear pear lime"), ["lime pear; pear lime"]);
    let eight_rows: String =
        (0..8).map(|row| "123456789123456789"[row..row + 9].to_owned() + "\n").collect();
    assert!(read_squares(&eight_rows, &ReadOptions::default()).is_err());
}

#[test]
fn labels_that_could_be_clues_are_refused_until_the_user_says() {
    let read = |labels| {
        read_partials(",0,1,2\n0,1,2,3\n1,2,,\n2,,,", &ReadOptions { labels, ..Default::default() })
    };
    assert!(read(None).unwrap_err().message.contains("`labels: keep`"));
    assert_eq!(read(Some(Labels::Drop)).unwrap()[0].value.to_string(), "1 2 3; 2 . .; . . .");
    assert_eq!(read(Some(Labels::Keep)).unwrap()[0].value.order(), 4);
    assert_eq!(partial(",1,2,3\n1,4,,\n2,,,\n3,,,").1, "1234");
    assert_eq!(squares("+ 0 1\n0 0 1\n1 1 0"), ["0 1; 1 0"]);
}

#[test]
fn names_of_several_letters_stay_whole() {
    for text in ["T1 T2; T2 T1", "red tan; tan red", "10 21; 21 10", "Al Bo; Bo Al"] {
        assert_eq!(squares(text), [text]);
    }
}

#[test]
fn the_symbols_of_a_partial_square_are_the_usual_ones_that_fit() {
    assert_eq!(partial("1 . .; . . .; . . 2").1, "123");
    assert_eq!(partial("0 . .; . . .; . . 2").1, "012");
    assert_eq!(partial("B . .; . . .; . . .").1, "ABC");
    assert_eq!(partial("x . .; . y .; . . z").1, "xyz");
    let error = "x . .; . y .; . . .".parse::<Partial>().unwrap_err();
    assert!(error.message.contains("`symbols`"), "{error}");
}

#[test]
fn zero_is_a_blank_only_where_it_cannot_be_a_symbol() {
    assert_eq!(partial("1 0 0; 0 2 0; 0 0 0").0, "1 . .; . 2 .; . . .");
    assert_eq!(partial("1 2 0; 2 0 1; 0 1 2").0, "1 2 0; 2 0 1; 0 1 2");
    assert_eq!(partial("1 3 0; 3 0 1; 0 1 3").0, "1 3 .; 3 . 1; . 1 3");
}

#[test]
fn a_blank_part_of_a_superimposed_cell_is_no_symbol() {
    for text in ["(1,1) (2,2); (2,2) (1,)", "(1,1) (2,2); (2,2) (.,1)"] {
        let error = read_squares(text, &ReadOptions::default()).unwrap_err();
        assert_eq!(error.cell, Some(Cell::new(1, 1)));
    }
}

#[test]
fn minus_one_is_a_blank_only_where_it_cannot_be_a_symbol() {
    assert_eq!(
        partial("[ 1 -1 -1]\n[-1  0 -1]\n[-1 -1 -1]"),
        ("1 . .; . 0 .; . . .".into(), "012".into())
    );
    assert_eq!(partial("-1 0 1; 0 1 -1; 1 -1 0").0, "-1 0 1; 0 1 -1; 1 -1 0");
    assert_eq!(partial("-1 . .; . 0 .; . . 1").0, "-1 . .; . 0 .; . . 1");
}

#[test]
fn none_is_a_name_where_it_is_named_or_fills_the_square() {
    assert_eq!(squares("None low; low None"), ["None low; low None"]);
    for text in ["None 1; 1 2", "1 2 None; 2 3 None; 3 1 None"] {
        assert!(text.parse::<Square>().unwrap_err().message.contains("is blank"));
    }
    assert_eq!(partial("None 0; NaN None").0, ". 0; . .");
    let named = ReadOptions { symbols: Some("None,low".to_owned()), ..Default::default() };
    assert_eq!(read_partials("None .; NA .", &named).unwrap()[0].value.to_string(), "None .; . .");
}

#[test]
fn integers_may_be_written_as_floats() {
    assert_eq!(squares("1,2.0\n2,1.000e+00"), ["1 2; 2 1"]);
    assert_eq!(partial("[[1. nan]\n [nan nan]]"), ("1 .; . .".into(), "12".into()));
    assert_eq!(squares("1E+00,2\n2E+00,1"), ["1 2; 2 1"]);
    assert_eq!(squares("(1.0,a) (2.0,b)\n(2.0,a) (1.0,b)"), ["1 2; 2 1", "a b; a b"]);
    assert_eq!(squares("0.5 1.0; 1.0 0.5"), ["0.5 1.0; 1.0 0.5"]);
}

#[test]
fn each_json_object_is_one_set_however_it_is_laid_out() {
    let sizes = |text: &str| {
        let sets = read_partial_sets(text, &ReadOptions::default(), &[]).unwrap();
        Vec::from_iter(sets.iter().map(|set| set.value.len()))
    };
    let square = "[[1, 2, 3], [2, null, 1], [3, 1, null]]";
    let compact = format!("{{\"squares\": [{square}, {square}]}}");
    let indented = format!("{{\n  \"squares\": [\n    {square},\n    {square}\n  ]\n}}");
    for object in [compact, indented] {
        assert_eq!(sizes(&object), [2], "{object}");
        assert_eq!(sizes(&format!("{object}{object}")), [2, 2], "{object}");
        assert_eq!(sizes(&format!("# Two pairs\n{object}\n{object}")), [2, 2], "{object}");
    }
}

#[test]
fn a_symbol_has_no_spaces_at_its_ends_however_it_is_written() {
    for text in ["1 \u{200e},2\n2,1", "\"\\u0031 \",2\n2,1"] {
        assert_eq!(squares(text), ["1 2; 2 1"], "{text}");
    }
}

#[test]
fn the_parts_of_a_tuple_are_read_as_cells_are() {
    for text in ["(1,a) (2,b); (2,b) (\"1 \",a)", "(1,'a') (2,'b'); (2,b) (1,a)"] {
        assert_eq!(squares(text), ["1 2; 2 1", "a b; b a"], "{text}");
    }
}

#[test]
fn an_accent_is_joined_to_its_letter_even_if_it_is_escaped() {
    let text = r#"{"puzzle": [["e\u0301", null], [null, "é"]], "symbols": ["e\u0301", "a"]}"#;
    assert_eq!(partial(text), ("é .; . é".into(), "éa".into()));
}
