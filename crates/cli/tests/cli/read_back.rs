//! Whatever `quadrat` writes, it reads again.

use serde_json::json;

use crate::run::*;

fn urls(text: &str) -> Vec<serde_json::Value> {
    let outcome = piped("evolomino convert - --json", text);
    assert_eq!(outcome.code, 0, "{text}\n{}", outcome.stderr);
    outcome.field("url")
}

#[test]
fn each_result_gives_its_board_back() {
    let all = ["txt", "json", "csv"];
    let commands = [
        ("solve", &all[..]),
        ("audit", &all),
        ("explain --pictures", &all[..2]),
        ("convert", &all),
        ("convert --to pzprv3", &all),
        ("convert --to url", &all),
    ];
    for board in [UNIQUE, MULTIPLE, SAMPLE_LINK, NO_SOLUTION] {
        let expected = urls(board);
        for (command, extensions) in commands {
            for extension in extensions {
                let text = written_text(&format!("evolomino {command} '{board}'"), extension);
                assert_eq!(urls(&text), expected, "{text}");
            }
        }
    }
}

#[test]
fn a_batch_gives_all_its_boards_back() {
    let expected = [urls(UNIQUE), urls(MULTIPLE), urls(SAMPLE_LINK)].concat();
    for command in ["solve", "audit", "convert", "convert --to raw", "convert --to pzprv3"] {
        for extension in ["txt", "json", "csv"] {
            let line = format!("evolomino {command} '{UNIQUE}' '{MULTIPLE}' '{SAMPLE_LINK}'");
            assert_eq!(urls(&written_text(&line, extension)), expected, "{command} {extension}");
        }
    }
}

#[test]
fn a_repaired_board_is_read_with_its_new_clues() {
    for extension in ["txt", "json", "csv"] {
        let text = written_text(&format!("evolomino repair '{MULTIPLE}'"), extension);
        assert_eq!(piped("evolomino solve - --json", &text).field("status"), ["unique"]);
    }
}

#[test]
fn solutions_are_checked_as_they_were_written_but_not_given_away() {
    for extension in ["txt", "json", "csv"] {
        let solved = written_text(&format!("evolomino solve '{MULTIPLE}'"), extension);
        for line in [
            format!("evolomino check '{MULTIPLE}' - --json"),
            "evolomino check - --json".to_owned(),
        ] {
            assert_eq!(piped(&line, &solved).field("valid"), [json!(true)], "{solved}");
        }
    }
    for extension in ["json", "csv"] {
        let made = written_text("evolomino generate 6 --count 2 --seed 1", extension);
        let padded = format!("\n{made}  \n");
        assert_eq!(piped("evolomino check - --json", &padded).field("valid"), [true, true]);
        assert_eq!(piped("evolomino hint - --json", &made).field("status"), ["step", "step"]);
    }
}

#[test]
fn a_result_that_only_names_a_file_says_so() {
    let outcome = piped("evolomino solve -", r#"{"input":"x","status":"none","solutions":[]}"#);
    assert!(
        outcome.code == 2 && outcome.stderr.contains("only names its board"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn a_puzzle_comes_back_with_its_rules_and_symbols() {
    for (subject, options) in [
        ("magic", "3 --numbers 0..8"),
        ("magic", "3 --numbers any --sum 30 --lang pt"),
        ("magic", "3 --numbers 5,17,29,47,59,71,89,101,113"),
        ("magic", "3 --numbers 0.5,1,1.5,2,2.5,3,3.5,4,4.5"),
        ("magic", "4 --numbers 1,3,5,7,9,11,13,15,17,19,21,23,25,27,29,31"),
        ("magic", "4 --sum 50"),
        ("latin", "4 --symbols 1,2,3,9"),
        ("latin", "3 --symbols 0,1,2"),
        ("latin", "3 --symbols 'None,\"5 mg, daily\",#1'"),
    ] {
        let line = format!("{subject} generate {options} --count 3 --seed 1");
        let solutions = quadrat(&format!("{line} --json")).field("solution");
        let expected: Vec<_> = solutions.iter().map(|solution| json!([solution])).collect();
        for extension in ["txt", "json", "csv"] {
            let text = written_text(&line, extension);
            let outcome = piped(&format!("{subject} complete - --json"), &text);
            assert_eq!(outcome.field("solutions"), expected, "{text}{}", outcome.stderr);
        }
    }
    let without_symbols = r#"{"puzzle":[[1,null],[null,null]],"solution":[[1,9],[9,1]]}"#;
    let outcome = piped("latin complete - --json", without_symbols);
    assert_eq!(outcome.field("solutions"), [json!([[[1, 9], [9, 1]]])]);
}

#[test]
fn a_design_is_checked_as_it_was_written() {
    for options in [
        "latin --treatments 'None,\"5 mg, daily\",a|b,=x' --replicates 2 --serpentine",
        "graeco --treatments 'N,N + P,P' --treatments2 wet,dry,damp --replicates 2",
        "williams --treatments A,B,C --replicates 2",
        "williams --treatments A,B,C,D",
        "williams --treatments A,B --subjects 12 --block-size 4,6 --carry-over",
        "graeco --treatments 'N,N + P,P,K' --treatments2 a,b,c,d --treatments3 'w,x + y,y,z'",
        "youden --treatments 'A,B,C,D,E,F,F + G' --columns 4 --replicates 2 --serpentine",
    ] {
        for extension in ["txt", "json", "csv"] {
            let text = written_text(&format!("latin design {options} --seed 1"), extension);
            assert_eq!(piped("latin check - --json", &text).field("valid"), [true], "{text}");
        }
    }
}

#[test]
fn a_spoilt_design_is_told_its_fault() {
    let book = |header: &str, rows: &[&str]| {
        let units = (1..).zip(rows).flat_map(|(row, names)| {
            (1..)
                .zip(names.chars())
                .map(move |(column, name)| format!("7,5;{row}.0;{column};{name}\n"))
        });
        format!("sep=;\nyield;{header};treatment\n{}", units.collect::<String>())
    };
    for (header, rows, rule) in [
        ("row;column", &["AB", "AB"][..], "column"),
        ("row;column", &["AB", "BC", "CD", "DA"], "balance"),
        ("row;column", &["AB", "AC", "CA"], "column"),
        ("subject;period", &["AA", "BB"], "row"),
        ("subject;period", &["AB", "AB"], "column"),
        ("subject;period", &["ABC", "BCA", "CAB"], "carry-over"),
    ] {
        let outcome = piped("latin check - --json", &book(header, rows));
        assert_eq!((outcome.code, &outcome.field("problems")[0][0]["rule"]), (1, &json!(rule)));
    }
    let outcome = piped("latin check -", &book("row;column", &["AB", "B"]));
    assert!(outcome.stderr.contains("line 5: row 2, column 2 is missing"), "{}", outcome.stderr);
    let outcome = piped("latin check -", &book("row;column", &["ABC", "BCAD", "CAB"]));
    assert!(outcome.stderr.contains("row 2, column 4 lies outside"), "{}", outcome.stderr);
}

#[test]
fn a_variant_flag_is_kept_and_told() {
    let link = SAMPLE_LINK.replace("evolmino/", "evolmino/v:/");
    for format in ["url", "text"] {
        assert_eq!(
            urls(&quadrat(&format!("evolomino convert '{link}' --to {format}")).stdout),
            [json!(link)]
        );
    }
    assert!(
        quadrat(&format!("evolomino convert '{link}' --to pzprv3")).stderr.contains("variant flag")
    );
    assert!(quadrat(&format!("evolomino solve '{link}'")).stderr.contains("standard rules"));
}

#[test]
fn a_title_that_is_left_out_is_told() {
    for line in ["evolomino solve -", "latin check -"] {
        let body = if line.starts_with("latin") { "12/21" } else { UNIQUE };
        assert_eq!(piped(line, body).stderr, "");
        assert!(piped(line, &format!("{body}\nGood luck")).stderr.contains("Good luck"), "{line}");
        assert!(
            piped(line, &format!("For Monday\n{body}")).stderr.contains("For Monday"),
            "{line}"
        );
    }
}

#[test]
fn a_variant_flag_cannot_break_its_link() {
    let link =
        piped("evolomino convert - --to url", "evolomino 3x2 v:a/b\nO > . > .\n# # .").stdout;
    assert_eq!(urls(&link), [json!("https://puzz.link/p?evolmino/v:ab/3/2/ic7005")]);
}

#[test]
fn squares_are_read_back_from_latex() {
    for made in ["latin mols 3", "latin mols 5 --count 2 --symbols greek --symbols digits"] {
        let checked = piped("latin check - --json", &written_text(made, "tex"));
        assert_eq!(checked.field("valid"), [json!(true)], "{}", checked.stderr);
    }
    let checked = piped("magic check - --json", &written_text("magic make 4", "tex"));
    assert_eq!(checked.field("magic"), [json!(true)], "{}", checked.stderr);
}

#[test]
fn the_solutions_of_a_file_can_be_checked_without_it() {
    let solved = piped("evolomino solve - --json", &format!("{SAMPLE_LINK}\n{UNIQUE}\n")).stdout;
    assert_eq!(piped("evolomino check - --json", &solved).field("valid"), [true, true]);
}
