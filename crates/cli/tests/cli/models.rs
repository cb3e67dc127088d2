//! The files of `model`, `solve --proof` and `convert --to json`. `cargo xtask test` also gives them to
//! outside programs.

use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::run::*;

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names = Vec::from_iter(fs::read_dir(folder).unwrap().flat_map(name));
    names.sort();
    names
}

#[test]
fn each_board_that_needs_a_proof_gets_a_folder() {
    let folder = tempdir().unwrap();
    let arguments = ["solve", UNIQUE, MULTIPLE, NO_SOLUTION, "--proof", "out", "--json"];
    let outcome = run_in(folder.path(), &arguments);
    let statuses =
        Vec::from_iter(outcome.field("proof").iter().map(|proof| proof["status"].clone()));
    assert_eq!(statuses, ["written", "not-needed", "written"]);
    assert_eq!(outcome.code, 1);
    assert_eq!(names_in(&folder.path().join("out")), ["1", "3"]);
    assert_eq!(names_in(&folder.path().join("out/3")), ["formula.cnf", "proof.drat"]);
}

#[test]
fn a_stop_leaves_no_half_proof() {
    let folder = tempdir().unwrap();
    // The solver sees at once that there is no solution, but the formula is far too large for the time.
    let board = format!("{}; {}. > .", endless(), ". ".repeat(18));
    let outcome =
        run_in(folder.path(), &["solve", &board, "--proof", ".", "--time-limit", "0.05", "--json"]);
    assert_eq!(outcome.field("proof"), [json!({"status": "unknown", "stopped": "time-limit"})]);
    assert_eq!((outcome.code, names_in(folder.path())), (3, Vec::new()));
}

#[test]
fn a_model_that_is_too_large_leaves_no_file() {
    let folder = tempdir().unwrap();
    let board = format!("{}.{}", ".>".repeat(59), format!(";{}", ".".repeat(60)).repeat(59));
    for name in ["board.cnf", "board.dlx"] {
        let outcome = run_in(folder.path(), &["model", &board, "-o", name]);
        assert!(outcome.code == 2 && outcome.stderr.contains("10000000"), "{}", outcome.stderr);
    }
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn a_board_in_json_is_read_back_as_it_was_edited() {
    let folder = tempdir().unwrap();
    for flags in [&[][..], &["--json"]] {
        let convert = ["convert", UNIQUE, SAMPLE_LINK, "--to", "json", "-o", "boards.json"];
        assert_eq!(run_in(folder.path(), &[&convert, flags].concat()).code, 0);
        let text = fs::read_to_string(folder.path().join("boards.json")).unwrap();
        assert_eq!(text.contains("\"url\""), !flags.is_empty());
        let edited = text.replace(r#""shaded":[[2,1],[2,2]]"#, r#""shaded":[[2,3]]"#);
        let outcome = run_with_stdin(&["solve", "-", "--json"], edited.as_bytes());
        assert_eq!(outcome.field("status"), ["none", "unique"], "{}", outcome.stderr);
    }
}
