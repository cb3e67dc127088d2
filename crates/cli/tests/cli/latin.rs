//! `quadrat latin`.

use serde_json::json;

use crate::run::*;

const EXERCISE: &str = "'γ δ β α; β α γ δ; α β δ γ; δ γ α β' dabc/cbad/adcb/bcda";
const CYCLIC: &str = "1234567/2345671/3456712/4567123/5671234/6712345/7123456";

#[test]
fn the_exercise_is_solved_as_it_is_typed() {
    let superimposed = "γd δa βb αc\nβc αb γa δd\nαa βd δc γb\nδb γc αd βa\n";
    let third = json!([[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]]);
    assert_eq!(
        piped("latin extend - --json", superimposed).field("square"),
        std::slice::from_ref(&third)
    );
    let (code, reply) = answer(&format!("latin extend {EXERCISE}"));
    assert_eq!(
        (code, &reply["square"], &reply["unique"], &reply["maximal"]),
        (0, &third, &json!(true), &json!(true))
    );
    let (code, reply) = answer(&format!("latin extend {EXERCISE} 1234/2143/3412/4321"));
    assert_eq!((code, &reply["status"]), (1, &json!("none")));
}

#[test]
fn found_impossible_unknown_and_too_large_have_their_own_exits() {
    for (request, code, status) in [
        ("6", 0, "found"),
        ("6 --count 2", 1, "none"),
        ("10 --count 3", 3, "unknown"),
        ("5 --method greedy", 3, "unknown"),
        ("1009", 2, "error"),
        ("99999999", 2, "error"),
        ("0", 2, "error"),
        ("5 --symbols suits", 2, "error"),
        ("3 --symbols a,b,a", 2, "error"),
    ] {
        let reply = answer(&format!("latin mols {request}"));
        assert_eq!((reply.0, &reply.1["status"]), (code, &json!(status)), "{request}");
    }
}

#[test]
fn whatever_is_printed_is_read_back() {
    let odd_names = r#"--symbols '=a,"b, c",é,-1' --symbols 'x y,#,(,"q""r"'"#;
    for request in [
        "mols 12".to_owned(),
        "mols 11 --superimpose".to_owned(),
        "mols 90 --count 2".to_owned(),
        "mols 4 --method greedy --steps".to_owned(),
        "mols 4 --symbols greek --symbols latin --symbols hebrew --superimpose".to_owned(),
        "mols 5 --count 2 --symbols hebrew".to_owned(),
        format!("mols 4 --count 2 {odd_names}"),
        "cards".to_owned(),
    ] {
        let squares = answer(&format!("latin {request}")).1["squares"].as_array().unwrap().len();
        for extension in ["txt", "csv", "json"] {
            let text = written_text(&format!("latin {request}"), extension);
            let outcome = piped("latin check -", &text);
            assert!(
                outcome.stdout.starts_with(&format!("valid: {squares} ")),
                "{text}\n{}",
                outcome.stderr
            );
        }
    }
    for extension in ["txt", "csv", "json"] {
        let puzzles = written_text("latin generate 6 --count 3 --seed 1", extension);
        assert_eq!(
            piped("latin complete - --json", &puzzles).field("status"),
            ["unique"; 3],
            "{puzzles}"
        );
    }
}

#[test]
fn faults_are_named_with_their_place() {
    let (code, reply) = answer("latin check 123/231/311");
    assert_eq!((code, &reply["problems"][0]["cells"]), (1, &json!([[3, 2], [3, 3]])));
    for (command, expected) in [
        (
            "extend abc/bca/caa",
            "the symbol a is repeated in a row: at row 3, column 2 and at row 3, column 3",
        ),
        ("complete '1 . 1; . . .; . . .'", "the symbol 1 is repeated in a row"),
        ("complete '1 . 7; . . .; . . .'", "row 1, column 3: \"7\""),
        ("extend 123/231/312 123/231/312", "not orthogonal"),
        ("check 123/231/312 12/21", "square 2 has order 2"),
        ("mates '1 2 3; 2 3; 3 1 2'", "row 2 has 2 values"),
        ("check '1 2; 2 .'", "row 2, column 2: the cell is blank"),
        ("check squares/missing.txt", "no such file"),
    ] {
        let (code, reply) = answer(&format!("latin {command}"));
        assert!(
            code == 2 && reply["message"].as_str().unwrap().contains(expected),
            "{command}: {reply}"
        );
    }
}

#[test]
fn counts_can_be_listed_limited_sharded_and_stopped() {
    let listed = quadrat(&format!("latin transversals {CYCLIC} --list --json")).json();
    assert_eq!((listed.len(), &listed[133]["count"]), (134, &json!(133)));
    let (code, reply) = answer(&format!("latin mates {CYCLIC} --limit 5"));
    assert_eq!((code, &reply["count"], &reply["complete"]), (0, &json!(5), &json!(false)));
    let shard = |part| {
        answer(&format!("latin mates {CYCLIC} --shard {part}/3")).1["count"].as_u64().unwrap()
    };
    assert_eq!(shard(1) + shard(2) + shard(3), 635);
    assert_eq!(answer("latin mates 1234/2341/3412/4123").0, 1);
    assert_eq!(answer("latin count 8").1["count"], "108776032459082956800");
    let (code, reply) = answer("latin count 12 --time-limit 0");
    assert_eq!((code, &reply["complete"]), (3, &json!(false)));
    assert_eq!(answer("latin count 12").0, 2);
}

#[test]
fn seeds_give_the_same_bytes_on_any_number_of_threads() {
    for command in ["random 9 --count 5", "generate 7 --count 5"] {
        let [one, three] = [1, 3].map(|threads| {
            quadrat(&format!("latin {command} --seed 4 --threads {threads}")).stdout
        });
        assert!(!one.is_empty() && one == three);
    }
}

#[test]
fn a_field_book_keeps_names_as_text() {
    let book = written_text(
        r#"latin design latin --treatments '=SUM(A1),"b, c",café' --serpentine --seed 5"#,
        "csv",
    );
    let rows: Vec<_> =
        csv::Reader::from_reader(book.as_bytes()).into_records().map(Result::unwrap).collect();
    let column = |index: usize| rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    assert_eq!(column(0), ["101", "102", "103", "201", "202", "203", "301", "302", "303"]);
    assert_eq!(column(3), ["1", "2", "3", "3", "2", "1", "1", "2", "3"]);
    let mut names = column(4)[..3].to_vec();
    names.sort_unstable();
    assert_eq!((names, column(5)[0]), (vec!["'=SUM(A1)", "b, c", "café"], "5"));
    assert_eq!(answer("latin design graeco --treatments a,b,c,d,e,f").0, 1);
}

#[test]
fn a_field_book_is_written_for_its_reader() {
    let book = |options: &str| {
        let folder = tempfile::tempdir().unwrap();
        let line =
            format!("latin design latin --treatments '+N,\"0,5 é\"' --seed 1 -o b.csv {options}");
        let notes = quadrat_in(folder.path(), &line).stderr;
        (std::fs::read_to_string(folder.path().join("b.csv")).unwrap(), notes)
    };
    let (guarded, notes) = book("");
    assert!(guarded.starts_with('\u{feff}') && guarded.contains(",'+N,"));
    assert!(notes.contains("before +N") && notes.contains("--exact-names"), "{notes}");
    let (exact, notes) = book("--exact-names");
    assert_eq!((exact, notes), (guarded.replace(['\u{feff}', '\''], ""), String::new()));
    let (semicolons, _) = book("--semicolons");
    assert!(semicolons.starts_with("\u{feff}plot;replicate;") && semicolons.contains(";0,5 é;1\n"));
    assert_eq!(piped("latin check -", &semicolons).code, 0);
    assert_eq!(quadrat("latin design latin --treatments A,B --semicolons").code, 2);
}

#[test]
fn an_array_is_read_as_it_was_written() {
    for extension in ["txt", "csv", "json"] {
        let array = written_text("latin mols 12 --array --symbols greek", extension);
        assert_eq!(piped("latin check --array - --json", &array).field("valid"), [true], "{array}");
    }
    for spoilt in ["1 1 1\n1 2 2\n2 1 1\n2 2 2", "1 1 1\n1 1 2\n2 1 2\n2 2 1"] {
        assert_eq!(piped("latin check --array - --json", spoilt).field("valid"), [false]);
    }
}

#[test]
fn what_is_said_to_be_built_fits_in_memory() {
    let builds = answer("latin table 9805 9805").1["builds"].clone();
    let reason = answer("latin mols 9805 --count 40").1["reason"].to_string();
    assert!(reason.contains(&format!("builds {builds} at order")), "{reason}");
}
