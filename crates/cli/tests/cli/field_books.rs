//! Field books that have been edited, as `latin check` sees them.

use crate::run::*;

/// The messages of the faults.
fn faults(book: &str) -> Vec<String> {
    let checked = piped("latin check - --json", book).json().remove(0);
    let problems = checked["problems"].as_array().unwrap().iter();
    problems.map(|problem| problem["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_stated_carry_over_must_be_the_treatment_before() {
    let book = "subject,period,treatment,carry_over\n1,1,A,\n1,2,B,A\n2,1,B,NA\n2,2,A,B\n";
    assert!(faults(book).is_empty());
    assert_eq!(
        faults(&book.replace("1,2,B,A", "1,2,B,B")),
        ["subject 1 has the carry-over B in period 2, and the period before did not give that"]
    );
    assert_eq!(faults(&book.replace("NA", "A")).len(), 1);
}

#[test]
fn all_replicates_have_the_same_treatments() {
    let first = "replicate,row,column,treatment\n1,1,1,A\n1,1,2,B\n1,2,1,B\n1,2,2,A\n";
    let second = "2,1,1,A\n2,1,2,B\n2,2,1,B\n2,2,2,A\n";
    assert!(faults(&format!("{first}{second}")).is_empty());
    assert_eq!(
        faults(&format!("{first}{}", second.replace('B', "b"))),
        ["replicate 2: b is not a treatment of the first replicate"]
    );
}

#[test]
fn a_short_last_block_is_named_as_the_cause() {
    let book =
        written_text("latin design williams --treatments A,B,C --subjects 8 --seed 1", "csv");
    assert!(faults(&book)[0].ends_with("no block of 2 can be balanced"));
}

#[test]
fn the_header_may_be_in_portuguese() {
    assert!(faults("Linha;Coluna;Tratamento\n1;1;A\n1;2;B\n2;1;B\n2;2;A\n").is_empty());
}

#[test]
fn a_list_that_may_have_decimal_commas_is_told_as_it_was_read() {
    let notes =
        |list| quadrat(&format!("latin design latin --seed 1 --treatments '{list}'")).stderr;
    assert!(notes("0 kg, 2,5 kg").contains(r#""0 kg", "2" and "5 kg""#));
    assert!(notes("none; 0,5 kg").contains("double quotes"));
    assert_eq!(notes(r#"0 kg, "2,5 kg""#) + &notes("0,10,20"), "");
}

#[test]
fn a_header_with_an_unknown_name_gets_advice() {
    let book = written_text("latin design latin --treatments A,B,C --seed 1", "csv");
    let has_advice =
        |text: &str| piped("latin check -", text).stderr.contains("If it is a field book");
    assert!(has_advice(&book.replace("treatment", "variety")));
    assert!(has_advice(&book.replace("row", "block")));
    assert!(!has_advice("1,2,3\n2,3,1"));
}
