//! Generating, explaining, and the setter's commands.

use std::collections::BTreeSet;

use serde_json::json;

use crate::run::*;

fn generate(arguments: &[&str]) -> Outcome {
    run(&[&["generate", "--json"], arguments].concat())
}

#[test]
fn a_seed_gives_the_same_puzzles_with_any_threads_or_shards() {
    let batch = ["7x6", "--count", "7", "--seed", "11"];
    let whole = generate(&[&batch[..], &["--threads", "1"]].concat());
    assert_eq!(whole.stdout, generate(&[&batch[..], &["--threads", "4"]].concat()).stdout);
    let shards: String = ["1/3", "2/3", "3/3"]
        .map(|shard| generate(&[&batch[..], &["--shard", shard]].concat()).stdout)
        .concat();
    assert_eq!(
        (shards.lines().count(), shards.lines().collect::<BTreeSet<_>>()),
        (7, whole.stdout.lines().collect())
    );

    let fifth = &whole.json()[4];
    assert_eq!(&generate(&["7x6", "--seed", &fifth["seed"].to_string()]).json()[0], fifth);
    let unseeded = generate(&["5x5"]);
    assert!(unseeded.stderr.contains(&format!("The seed is {}.", unseeded.json()[0]["seed"])));
    assert_eq!(
        generate(&["5x5", "--seed", "18446744073709551615"]).field("seed"),
        ["18446744073709551615"]
    );
}

#[test]
fn generated_text_is_a_batch_of_unique_boards() {
    let text = run(&["generate", "6x6", "--count", "3", "--seed", "2"]).stdout;
    let solved = run_with_stdin(&["solve", "-", "--json"], text.as_bytes());
    assert_eq!(solved.field("status"), ["unique"; 3]);
    let solutions: Vec<_> = solved.field("solutions").iter().map(|both| both[0].clone()).collect();
    assert_eq!(generate(&["6x6", "--count", "3", "--seed", "2"]).field("solution"), solutions);
}

#[test]
fn a_request_that_cannot_be_met_ends_and_keeps_what_was_made() {
    let few = [
        "4x4",
        "--count",
        "100000",
        "--seed",
        "1",
        "--go-on",
        "0",
        "--turn",
        "0",
        "--grow",
        "0",
        "--arrow-share",
        "0.01",
    ];
    let outcome = generate(&few);
    let mut objects = outcome.json();
    assert!(
        outcome.code == 3
            && objects.pop().unwrap()["message"]
                .as_str()
                .unwrap()
                .contains("copies of earlier ones")
    );
    let links: BTreeSet<_> = objects.iter().map(|object| object["url"].to_string()).collect();
    assert!(links.len() == objects.len() && !links.is_empty());

    assert_eq!(generate(&["30x30", "--time-limit", "0"]).code, 3);
    for bad in [
        &["3x9"][..],
        &["51x4"],
        &["ten"],
        &["6x6", "--turn", "0.6"],
        &["6x6", "--seed", "1", "--shard", "0/2"],
        &["6x6", "--shard", "1/2"],
    ] {
        assert_eq!(generate(bad).code, 2, "{bad:?}");
    }
}

#[test]
fn the_integer_programme_generates_on_a_real_solver() {
    let native = generate(&["4x4", "--seed", "3"]);
    assert_eq!(
        generate(&["4x4", "--seed", "3", "--engine", "ilp", "--solver", "cp-sat"]).stdout,
        native.stdout
    );
}

#[test]
fn a_grade_or_a_theme_chooses_the_magazine_style_unless_the_paper_is_asked_for() {
    let made = |flags: &str| quadrat(&format!("evolomino generate 6x6 --seed 1 --json {flags}"));
    let [magazine, paper] =
        ["magazine", "paper"].map(|style| made(&format!("--grade easy --style {style}")).stdout);
    assert_ne!(magazine, paper);
    assert_eq!(made("--grade easy").stdout, magazine);
    assert_eq!(made("--grade easy --turn 0.15").stdout, paper);
    assert_eq!(made("--grade easy --engine ilp").stdout, paper);
    assert_eq!(made("").stdout, made("--style paper").stdout);
    for flags in [
        "--theme symmetric --style paper",
        "--theme symmetric --turn 0.1",
        "--style magazine --grow 0.5",
    ] {
        assert!(made(flags).code == 2 && made(flags).stderr.contains("--style"), "{flags}");
    }
}

#[test]
fn a_list_of_grades_shares_the_count_and_no_solution_comes_twice() {
    for subject in ["evolomino generate 6x6", "latin generate 7", "magic generate 4"] {
        let made = quadrat(&format!("{subject} --grade easy,medium --count 10 --seed 1 --json"));
        assert_eq!(made.field("grade"), [["easy"; 5], ["medium"; 5]].concat());
        assert_eq!(
            BTreeSet::from_iter(made.field("solution").iter().map(|rows| rows.to_string())).len(),
            10
        );
        let last = &made.json()[9];
        assert_eq!(&answer(&format!("{subject} --grade medium --seed {}", last["seed"])).1, last);
        assert_eq!(quadrat(&format!("{subject} --grade easy,medium --json")).json().len(), 2);
        assert_eq!(quadrat(&format!("{subject} --grade easy,medium --count 1")).code, 2);
    }
}

#[test]
fn a_nudge_keeps_the_result_back_and_a_wrong_mark_has_its_reason() {
    let nudge = run(&["hint", UNIQUE, "--nudge", "--json"]).json().remove(0);
    assert_eq!((&nudge["technique"], &nudge["place"]), (&json!("two-blocks"), &json!([1, 1])));
    assert!(nudge.get("squares").is_none() && !nudge["text"].as_str().unwrap().contains("r1c3"));
    let wrong = run(&["hint", UNIQUE, "101/..0", "--json"]).json().remove(0);
    assert_eq!(wrong["because"].as_array().unwrap().last().unwrap()["squares"], json!([[2, 3]]));
    assert!(
        run(&["hint", UNIQUE, "101/..0", "--nudge", "--json"]).json()[0].get("because").is_none()
    );
}

#[test]
fn explain_and_hint_speak_both_languages() {
    let explained = run(&["explain", UNIQUE, "--json"]).json().remove(0);
    let first = json!({
        "technique": "two-anchors",
        "text": "A square at r1c2 would give a block a second square on an arrow, so it is empty.",
        "evidence": [[1, 1]],
        "squares": [],
        "empty": [[1, 2]],
        "place": [1, 1],
        "shapes": false,
        "cases": [],
        "effort": 1,
        "grade": "easy",
    });
    assert_eq!((&explained["grade"], &explained["steps"][0]), (&json!("easy"), &first));
    assert_eq!(run(&["explain", NO_SOLUTION]).code, 1);

    let hint = run(&["hint", UNIQUE, "--lang", "pt", "--json"]);
    assert_eq!(
        hint.field("text"),
        [
            "A seta que parte de l1c1 precisa de dois blocos que não se toquem, logo l1c3 tem um quadrado."
        ]
    );
    for (answer, status, code) in [
        ("101/000", "step", 0),
        ("101/..0", "wrong", 1),
        ("110/000", "wrong", 1),
        ("101/001", "solved", 0),
    ] {
        let outcome = run(&["hint", UNIQUE, answer, "--json"]);
        assert_eq!(
            (outcome.field("status"), outcome.code),
            (vec![json!(status)], code),
            "{answer}"
        );
    }
}

#[test]
fn audit_repair_and_carve_give_their_fields() {
    let audited = run(&["audit", UNIQUE, "O>.>O .; # # . .", "O>.>.; # # #", ".>.", "--json"]);
    assert_eq!(audited.field("undecided")[1], json!([[1, 4], [2, 3]]));
    assert_eq!(audited.field("redundant")[0], json!([[1, 1], [2, 1], [2, 2]]));
    assert_eq!(
        audited.field("clashing")[2..],
        [
            json!({"clues": [[2, 3]], "arrows": [], "involved_arrows": [[1, 1]]}),
            json!({"clues": [], "arrows": [[1, 1]]})
        ]
    );
    assert_eq!(audited.json()[2]["slips"], json!([[2, 3]]));
    assert_eq!(audited.code, 1);

    let repaired = run(&["repair", MULTIPLE, "--json"]).json().remove(0);
    assert!(["square", "shaded"].contains(&repaired["added"][0]["clue"].as_str().unwrap()));
    assert_eq!(run(&["solve", repaired["url"].as_str().unwrap(), "--require-unique"]).code, 0);
    assert_eq!(run(&["repair", NO_SOLUTION]).code, 1);

    let carved = run(&["carve", MULTIPLE, "1001/1011", "--json", "--seed", "1"]).json().remove(0);
    let solved = run(&["solve", carved["url"].as_str().unwrap(), "--json"]);
    assert_eq!(
        (solved.field("solutions"), &carved["minimal"]),
        (vec![json!([["1001", "1011"]])], &json!(true))
    );
    assert_eq!(run(&["carve", MULTIPLE, "1001/0000"]).code, 2);
}
