use super::*;

fn read(text: &str) -> String {
    text.parse::<Partial>().map_or_else(|error| error.to_string(), |partial| partial.to_string())
}

#[test]
fn a_list_of_clues_may_repeat_a_line() {
    assert_eq!(read("3 3\n1 1 8\n2 2 5\n1 1 8\n"), "8 . .; . 5 .; . . .");
    assert_eq!(read("3 0"), ". . .; . . .; . . .");
    assert!(read("3 2\n1 1 8\n1 1 7").contains("line 3: row 1, column 1 is given as 8 and as 7"));
    assert!(read("3 1\n4 1 8").contains("line 2: \"4\" is no row"));
    assert!(read("4 5\n1 1 8\n2 2 5\n3 3 1").contains("5 clues are announced, but 3 follow"));
    assert!(read("4 2\n7 5 3\n6 1 8").contains("row 1 has 2 values"));
}

#[test]
fn zero_is_a_blank_only_where_it_cannot_be_a_value() {
    assert_eq!(read("8 0 0; 0 5 0; 0 0 2"), "8 . .; . 5 .; . . 2");
    assert_eq!(read("3 . .; . 0 .; . . -3"), "3 . .; . 0 .; . . -3");
    assert_eq!(read("1 8 3; 6 4 2; 5 0 7"), "1 8 3; 6 4 2; 5 0 7");
    assert_eq!(read("2 9 4; 7 5 3; 6 0 8"), "2 9 4; 7 5 3; 6 . 8");
    assert_eq!(read("8 1 6; 3 5 7; 4 0 2"), "8 1 6; 3 5 7; 4 . 2");
    assert!(read("16 2 12; 6 10 14; 8 0 4").contains("`zero: blank`"));
    let any = ReadOptions { numbers: Some(Numbers::ANY), ..ReadOptions::default() };
    assert!(read_partials("8 0 0; 0 5 0; 0 0 2", &any).is_err());
    assert!(read("0 19 96; 1 0 0; 0 0 0").contains("`zero: blank`"));
}

#[test]
fn a_bad_number_is_refused_with_its_place() {
    assert!(
        read("8 1 6\n3 five 7\n4 9 2")
            .starts_with("line 2: row 2, column 2: \"five\" is not a number")
    );
    assert!(read("8 1 6; 3 5 7; 4 9 2/0").contains("row 3, column 3: \"2/0\" divides by zero"));
    assert_eq!(read("0,8;;\n;1,500;\n;;"), "0.8 . .; . 1.500 .; . . .");
}

#[test]
fn minus_one_is_a_blank_among_the_numbers_of_a_normal_square() {
    assert_eq!(read("8 -1 -1; -1 5 -1; -1 -1 2"), "8 . .; . 5 .; . . 2");
    assert_eq!(read("6 -1 4; 1 3 5; 2 7 0"), "6 -1 4; 1 3 5; 2 7 0");
    assert_eq!(read("8 . .; . -1 .; . . 2"), "8 . .; . -1 .; . . 2");
}

#[test]
fn mixed_numbers_are_read() {
    assert_eq!(read("4½ -1⅔; ½ ."), "9/2 -5/3; 1/2 .");
    assert_eq!(read("| 2 1/2 | |\n| -1 5/6 | 2 ¾ |"), "5/2 .; -11/6 11/4");
    assert!(read("2 3/2,1\n1,1").contains("is not a number"));
}

#[test]
fn in_portuguese_a_comma_is_always_a_decimal_mark() {
    let text = "1,125 . .\n. 2,500 .\n. . 3";
    assert!(read(text).contains("may part thousands"));
    let partial = quadrat_core::Language::Portuguese.scope(|| text.parse::<Partial>());
    assert_eq!(partial.unwrap().to_string(), "1.125 . .; . 2.500 .; . . 3");
}
