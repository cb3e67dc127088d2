//! `quadrat magic`.

use serde_json::json;

use crate::run::*;

#[test]
fn the_square_of_order_three_is_derived() {
    let (code, reply) = answer("magic explain");
    assert_eq!((code, &reply["square"]), (0, &json!([[2, 9, 4], [7, 5, 3], [6, 1, 8]])));
    assert_eq!(reply["families"]["1"], json!([[1, 5, 9], [1, 6, 8]]));
    let (code, reply) = answer("magic explain --numbers 1..8,12");
    assert_eq!((code, &reply["square"]), (1, &json!(null)));
    assert!(quadrat("magic explain --lang pt").stdout.contains("Logo o 5 é o centro."));
}

#[test]
fn numbers_stay_exact_and_as_they_were_typed() {
    let first_row =
        |input: &str| answer(&format!("magic complete '{input}'")).1["solutions"][0][0].clone();
    assert_eq!(first_row("2/3 . .; . 5/12 .; 1/3 . ."), json!(["2/3", "1/12", "1/2"]));
    assert_eq!(first_row("0.80 . .; . 0.5 .; 0.4 . ."), json!(["0.80", "0.1", "0.6"]));
    assert_eq!(first_row("-3 . .; . 0 .; 1 . ."), json!([-3, 4, -1]));
    assert_eq!(
        answer("magic make 3 --start 9007199254740992").1["square"][0],
        json!(["9007199254740999", 9007199254740992u64, "9007199254740997"])
    );
    assert_eq!(answer("magic make 3 --numbers -5..3").1["sum"], -3);
}

#[test]
fn each_outcome_has_its_status_and_exit() {
    for (command, code, status) in [
        ("complete '8 . .; . 5 .; . . 2'", 0, "multiple"),
        ("complete '8 . .; . 5 .; . . 2' --require-unique", 1, "multiple"),
        ("complete '8 . .; . 5 .; . . 2' --numbers any", 0, "infinite"),
        ("complete '8 . .; . 5 .; . . 3' --sum 15", 1, "none"),
        ("complete '1 . . .; . . . .; . . . .; . . . .' --time-limit 0", 3, "unknown"),
        ("make 2", 1, "none"),
        ("make 10 --property pandiagonal", 1, "none"),
        ("make 9 --property bimagic", 0, "found"),
        ("make 10 --property bimagic", 3, "unknown"),
        ("make 4 --method lux", 2, "error"),
        ("make 10001", 2, "error"),
        ("count 6", 2, "error"),
        ("generate 3 --numbers 1..8,12", 1, "none"),
    ] {
        let reply = answer(&format!("magic {command}"));
        assert_eq!((reply.0, &reply.1["status"]), (code, &json!(status)), "{command}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place() {
    for (command, expected) in [
        ("check '8 1 6; 3 5; 4 9 2'", "row 2 has 2 values"),
        ("check '8 1 6; 3 five 7; 4 9 2'", "row 2, column 2: \"five\""),
        ("complete '8 . .; . 5/0 .; . . .'", "row 2, column 2: \"5/0\" divides by zero"),
        ("complete '8 . .; . 5 .; . . .' --numbers 1..8", "the set has 8 numbers"),
        ("make 3 --numbers 1,2,x", "item 3 of the set"),
    ] {
        let (code, reply) = answer(&format!("magic {command}"));
        assert!(
            code == 2 && reply["message"].as_str().unwrap().contains(expected),
            "{command}: {reply}"
        );
    }
}

#[test]
fn whatever_is_printed_is_read_back() {
    for request in [
        "make 6",
        "make 31",
        "make 3 --start -7/3 --step 1/2",
        "complete '8 . .; . 5 .; . . 2'",
        "complete '8 . .; . 5 .; . . 2' --numbers any",
        "symmetries 294/753/618",
        "nearest 534/158/642",
        "count 3 --list",
    ] {
        for extension in ["txt", "csv", "json"] {
            let text = written_text(&format!("magic {request}"), extension);
            let outcome = piped("magic check -", &text);
            assert_eq!(outcome.code, 0, "{text}\n{}", outcome.stderr);
        }
    }
    for extension in ["txt", "csv", "json"] {
        let puzzles = written_text("magic generate 3 --count 30 --seed 1", extension);
        assert_eq!(
            piped("magic complete - --json", &puzzles).field("status"),
            ["unique"; 30],
            "{puzzles}"
        );
    }
}

#[test]
fn the_nearest_square_and_the_standard_form_are_the_known_ones() {
    let reply = answer("magic nearest '5 3 4; 1 5 8; 6 4 2'").1;
    assert_eq!(
        (&reply["square"], &reply["cost"]),
        (&json!([[8, 3, 4], [1, 5, 9], [6, 7, 2]]), &json!(7))
    );
    assert_eq!(
        answer("magic symmetries 816/357/492").1["standard_form"],
        json!([[2, 7, 6], [9, 5, 1], [4, 3, 8]])
    );
}

#[test]
fn counts_can_be_listed_and_sharded() {
    assert_eq!(quadrat("magic count 4 --list --standard --json").json().len(), 880 + 1);
    let shard = |part| answer(&format!("magic count 4 --shard {part}/3")).1;
    let total = |field: &str| (1..=3).map(|part| shard(part)[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!((total("count"), total("up_to_symmetry")), (7040, 880));
    assert_eq!(answer("magic count '16 . . 13; . 10 . .; . . . 12; . 15 . .'").1["count"], 2);
    let (code, reply) = answer("magic count 5 --time-limit 0");
    assert_eq!((code, &reply["complete"]), (3, &json!(false)));
}

#[test]
fn a_hint_has_the_shape_of_one_for_evolomino() {
    let (code, step) = answer("magic hint '2 . 4; . . .; . . .'");
    assert_eq!(
        (code, &step["status"], &step["placed"][0]["value"]),
        (0, &json!("step"), &json!(9))
    );
    let (code, wrong) = answer("magic hint '2 . 4; . . .; . . .' '2 8 4; . . .; . . .'");
    assert_eq!((code, &wrong["status"], &wrong["cell"]), (1, &json!("wrong"), &json!([1, 2])));
}

#[test]
fn a_first_row_that_starts_with_two_twos_is_no_line_of_sizes() {
    let checked = piped("magic check - --json", "2 2 2\n2 2 2\n2 2 2\n");
    assert_eq!(checked.field("sum"), [6], "{}", checked.stderr);
}

#[test]
fn an_explanation_that_ends_in_a_contradiction_says_so() {
    for line in [
        "magic explain '8 1 .; . 4 .; . . .' --numbers 1..9",
        "latin explain '1 . .; . 1 .; . . 2'",
    ] {
        assert!(quadrat(line).stdout.ends_with("So the puzzle has no solution.\n"), "{line}");
    }
}

#[test]
fn a_wrong_square_that_runs_out_of_time_is_unknown() {
    let wrong = "'16 3 2 13; 5 10 11 8; 9 6 8 12; 4 15 14 1'";
    for command in ["explain", "hint"] {
        let (code, reply) = answer(&format!("magic {command} {wrong} --time-limit 0"));
        assert_eq!((code, &reply["status"]), (3, &json!("unknown")), "{command}");
    }
}

#[test]
fn a_medium_step_comes_before_a_hard_equation() {
    let reply =
        answer("magic explain '4 . . .; . . 6 11; 14 x-3 . .; . 2 12 x-1' --numbers 1..16").1;
    assert_eq!(reply["grade"], "medium");
}

#[test]
fn a_result_with_no_square_for_the_file_is_told_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = quadrat_in(folder.path(), "magic complete '1 .; . .' -o none.csv");
    assert_eq!(outcome.code, 1, "{}", outcome.stderr);
    assert!(outcome.stderr.trim_end().ends_with("this square. 1 1; 1 1"), "{}", outcome.stderr);
}
