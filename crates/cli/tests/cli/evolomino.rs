use serde_json::json;

use crate::run::*;

#[test]
fn solve_gives_each_status_with_its_exit_code() {
    let cases: [(&[&str], &str, usize, i32); 7] = [
        (&[UNIQUE], "unique", 1, 0),
        (&[UNIQUE, "--require-unique"], "unique", 1, 0),
        (&[UNIQUE, "--first"], "solved", 1, 0),
        (&[MULTIPLE], "multiple", 2, 0),
        (&[MULTIPLE, "--require-unique"], "multiple", 2, 1),
        (&[NO_SOLUTION], "none", 0, 1),
        (&[UNIQUE, "--time-limit", "0"], "unknown", 0, 3),
    ];
    for (arguments, status, solutions, code) in cases {
        let outcome = run(&[&["solve", "--json"], arguments].concat());
        let object = &outcome.json()[0];
        assert_eq!((&object["status"], outcome.code), (&json!(status), code), "{arguments:?}");
        assert_eq!(object["solutions"].as_array().unwrap().len(), solutions);
    }
    let expected = json!({"input": UNIQUE_LINK, "status": "unique", "solutions": [["101", "001"]]});
    assert_eq!(run(&["solve", UNIQUE_LINK, "--json"]).json(), [expected]);
}

#[test]
fn count_tells_the_whole_from_a_part() {
    let cases: [(&[&str], u64, bool, i32); 4] = [
        (&[MULTIPLE], 5, true, 0),
        (&[MULTIPLE, "--limit", "4"], 4, false, 0),
        (&[MULTIPLE, "--limit", "40"], 5, true, 0),
        (&[NO_SOLUTION], 0, true, 1),
    ];
    for (arguments, count, complete, code) in cases {
        let outcome = run(&[&["count", "--json"], arguments].concat());
        let expected = json!({"input": arguments[0], "count": count, "complete": complete});
        assert_eq!((outcome.json(), outcome.code), (vec![expected], code));
    }
    let stopped = run(&["count", &endless(), "--time-limit", "0.2", "--json"]);
    assert_eq!(
        (stopped.field("complete"), stopped.field("stopped"), stopped.code),
        (vec![json!(false)], vec![json!("time-limit")], 3)
    );
}

#[test]
fn check_names_the_rule_and_its_cells() {
    assert_eq!(run(&["check", UNIQUE, "101/001"]).code, 0);
    let wrong = run(&["check", UNIQUE, "101/000", "--json"]);
    let problem = &wrong.json()[0]["problems"][0];
    assert_eq!(
        (wrong.code, &problem["rule"], &problem["cells"]),
        (1, &json!("growth"), &json!([[1, 1], [1, 3]]))
    );
    let unanswered = run(&["check", UNIQUE_LINK]);
    assert!(
        unanswered.code == 2 && unanswered.stderr.contains("no answer"),
        "{}",
        unanswered.stderr
    );
    let misfit = run(&["check", UNIQUE, "1010/0010", "--json"]);
    assert_eq!((misfit.code, misfit.field("input")), (2, vec![json!("1010/0010")]));
}

#[test]
fn check_reads_back_what_solve_prints() {
    for input in [UNIQUE, UNIQUE_LINK] {
        let picture = run(&["solve", input]).stdout;
        assert_eq!(run_with_stdin(&["check", "-"], picture.as_bytes()).code, 0, "{picture}");
        for printed in [picture, run(&["solve", input, "--json"]).stdout] {
            assert_eq!(
                run_with_stdin(&["check", input, "-"], printed.as_bytes()).code,
                0,
                "{printed}"
            );
        }
    }
}

#[test]
fn convert_goes_round_all_formats() {
    let mut text = UNIQUE.to_owned();
    for format in ["raw", "pzprv3", "text", "url"] {
        text = run_with_stdin(&["convert", "-", "--to", format], text.as_bytes()).stdout;
    }
    assert_eq!(text.trim_end(), UNIQUE_LINK);
    let lossy = run(&["convert", "O>.>o; # # o", "--to", "url"]);
    assert!(lossy.code == 0 && lossy.stderr.contains("answer, which is left out"));
    assert_eq!(run(&["convert", ".>. .>.", "--to", "raw"]).code, 2);
    assert_eq!(run(&["convert", UNIQUE, "--to", "url", "--from", "raw"]).code, 2);
}
