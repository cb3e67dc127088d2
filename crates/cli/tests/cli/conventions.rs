//! What every command promises.

use std::fs;
use std::io::{BufRead, BufReader, Read};

use serde_json::json;
use tempfile::tempdir;

use crate::run::*;

#[test]
fn a_batch_keeps_its_order_and_survives_a_bad_line() {
    let links =
        format!("# boards\n{UNIQUE_LINK}\n\nevolmino/3/2/ic70\nevolmino/2/2/00403\n").repeat(40);
    let outcome = run_with_stdin(&["solve", "-", "--json", "--threads", "7"], links.as_bytes());
    assert_eq!(outcome.code, 2);
    assert_eq!(outcome.field("input")[..4], ["-:2", "-:4", "-:5", "-:7"]);
    assert_eq!(outcome.field("status"), ["unique", "error", "none"].repeat(40));
    assert_eq!(outcome.json()[1]["column"], 18);
    assert_eq!(
        outcome.stdout,
        run_with_stdin(&["solve", "-", "--json", "--threads", "1"], links.as_bytes()).stdout
    );
}

#[test]
fn an_error_outranks_undecided_which_outranks_no() {
    let count = |inputs: &[&str]| run(&[&["count", "--time-limit", "0.3"], inputs].concat()).code;
    assert_eq!(count(&[UNIQUE, NO_SOLUTION]), 1);
    assert_eq!(count(&[NO_SOLUTION, &endless()]), 3);
    assert_eq!(count(&["missing.txt", &endless()]), 2);
}

#[test]
fn a_folder_is_read_in_natural_order_whatever_the_encoding() {
    let folder = tempdir().unwrap();
    let utf16: Vec<u8> =
        "\u{feff}2 3\r\n17 1 1\r\n13 13 0\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("b10.txt"), utf16).unwrap();
    fs::write(folder.path().join("b9.txt"), b"Quebra-cabe\xe7a\n. > .\n. .\n").unwrap();
    fs::write(folder.path().join(".hidden"), "nonsense").unwrap();
    assert_eq!(
        run_in(folder.path(), &["solve", ".", "--json"]).field("status"),
        ["none", "unique"]
    );
}

#[test]
fn errors_of_usage_and_of_input_are_json_too() {
    let cases: [(&[&str], &str); 7] = [
        (&["solve"], "<INPUT>"),
        (&["solve", UNIQUE, "--threads", "0"], "from 1 up"),
        (&["solve", UNIQUE, "--time-limit", "-1"], "not negative"),
        (&["solve", UNIQUE, "--time-limit", "NaN"], "not negative"),
        (&["solve", "boards/evolomino/typo.txt"], "no such file"),
        (&["solve", "evolmino/1000000/1000000/0"], "from 1 to 100"),
        (&["solve", UNIQUE, "-o", "no/such/folder/out.json"], "folder does not exist"),
    ];
    for (arguments, cause) in cases {
        let outcome = run(&[arguments, &["--json"]].concat());
        assert_eq!((outcome.code, outcome.field("status")), (2, vec![json!("error")]));
        assert!(
            outcome.json()[0]["message"].as_str().unwrap().contains(cause),
            "{}",
            outcome.stdout
        );
    }
}

#[test]
fn the_extension_chooses_the_format_and_a_failure_keeps_the_old_file() {
    let folder = tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("=sum,1.txt"), UNIQUE).unwrap();
    for name in ["out.json", "out.csv", "out.txt"] {
        let outcome = run_in(folder.path(), &["solve", "=sum,1.txt", "-o", name]);
        assert_eq!((outcome.code, outcome.stdout.as_str()), (0, ""));
    }
    assert_eq!(
        read("out.csv"),
        "input,status,solution,second_solution,error\n\"'=sum,1.txt\",unique,101/001,,\n"
    );
    assert!(read("out.json").starts_with("{\"input\"") && read("out.txt").contains("■ → · → □\n"));

    let before = read("out.txt");
    assert_eq!(run_in(folder.path(), &["solve", "missing.txt", "-o", "out.txt"]).code, 2);
    assert_eq!(run_in(folder.path(), &["solve", UNIQUE, "-o", "out.docx"]).code, 2);
    assert_eq!((read("out.txt"), fs::read_dir(folder.path()).unwrap().count()), (before, 4));
}

#[test]
fn colour_is_for_terminals_and_honours_no_color() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = command(&["solve", UNIQUE]);
        command.env_remove("NO_COLOR").envs(variables.iter().copied());
        Outcome::of(command.spawn().unwrap()).stdout.contains('\x1b')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("many.txt"), format!("{UNIQUE_LINK}\n").repeat(20_000)).unwrap();
    let mut child = command(&["solve", "many.txt"]).current_dir(&folder).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let outcome = Outcome::of(child);
    assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found_and_proves_nothing() {
    let mut child =
        command(&["count", UNIQUE, &endless(), NO_SOLUTION, "--json", "--threads", "1"])
            .spawn()
            .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains(r#""count":1,"complete":true"#));
    signal(&child, "INT");
    let rest: Vec<_> = lines.collect();
    assert!(
        rest.len() == 2
            && rest.iter().all(|line| line.contains(r#""complete":false,"stopped":"cancelled""#)),
        "{rest:?}"
    );
    assert_eq!(Outcome::of(child).code, 130);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_an_endless_input_are_errors() {
    let full = run(&["solve", UNIQUE, "-o", "/dev/full"]);
    assert!(full.code == 2 && full.stderr.contains("no storage space"), "{}", full.stderr);
    let endless = run(&["solve", "/dev/zero"]);
    assert!(
        endless.code == 2 && endless.stderr.contains("larger than 64 MB"),
        "{}",
        endless.stderr
    );
}

#[test]
fn an_old_encoding_is_named_or_else_guessed_with_a_note() {
    let complete = |arguments: &[&str], bytes: &[u8]| {
        let outcome =
            feed(command_of("latin", &[&["complete", "-", "--json"], arguments].concat()), bytes);
        (outcome.field("solutions")[0][0][0].to_string(), outcome.stderr)
    };
    let (row, note) = complete(&[], b"\xea\xee\xf2 \xef\xb8\xf1\n. .\n");
    assert!(row == r#"["кот","пёс"]"# && note.contains("windows-1251"), "{row} {note}");
    assert_eq!(complete(&[], b"\xe3 \xf5\n. .\n").0, r#"["ã","õ"]"#);
    // These bytes are letters in the Western, the Cyrillic and the Hebrew code page alike.
    let letters = b"\xe0 \xe1 \xe2\n\xe1 . .\n. . .\n";
    assert!(complete(&[], letters).1.contains("--encoding"));
    assert_eq!(
        complete(&["--encoding", "cp1251"], letters),
        (r#"["а","б","в"]"#.to_owned(), String::new())
    );
}
