//! `book`, and the flags for printing that `generate` shares with it.

use serde_json::json;
use tempfile::tempdir;

use crate::run::*;

fn pages(pdf: &[u8]) -> usize {
    let text = String::from_utf8_lossy(pdf);
    text.matches("/Type /Page").count() - text.matches("/Type /Pages").count()
}

#[test]
fn what_generate_wrote_keeps_its_grades_and_seeds_in_any_format() {
    let folder = tempdir().unwrap();
    let subjects = [("evolomino", "6x6", 3), ("latin", "7", 2), ("magic", "4", 2)];
    for (subject, size, formats) in subjects {
        let generate = format!("{subject} generate {size} --grade medium,easy --count 4 --seed 7");
        let made = quadrat(&format!("{generate} --json"));
        for file in &["list.txt", "list.json", "list.csv"][..formats] {
            quadrat_in(folder.path(), &format!("{generate} -o {file}"));
            let book = quadrat_in(folder.path(), &format!("{subject} book {file} --json"));
            assert_eq!(book.field("number"), [1, 2, 3, 4]);
            for field in ["grade", "seed"] {
                assert_eq!(book.field(field), made.field(field), "{subject} {file}");
            }
            let sorted = quadrat_in(folder.path(), &format!("{subject} book {file} --sort --json"));
            assert_eq!(sorted.field("grade"), ["easy", "easy", "medium", "medium"]);
        }
    }
}

#[test]
fn a_puzzle_is_refused_by_its_place_and_no_book_is_written() {
    let folder = tempdir().unwrap();
    let mirrored = ". < . < O; . # #";
    let lists = [
        ("evolomino", [UNIQUE, MULTIPLE, mirrored, NO_SOLUTION]),
        ("latin", ["1../.2./...", "1../.../...", "132/3../...", "1.1/.../..."]),
        ("magic", ["8../.5./.9.", ".../.5./...", "816/.../...", "9../.5./..."]),
    ];
    for (subject, list) in lists {
        let outcome = quadrat_in(
            folder.path(),
            &format!("{subject} book '{}' -o book.pdf", list.join("' '")),
        );
        let causes = [
            "puzzle 2 of the list is refused: it has more than one solution",
            "puzzle 3 of the list is refused: it repeats the solution of puzzle 1",
            "puzzle 4 of the list is refused",
        ];
        assert!(causes.iter().all(|cause| outcome.stderr.contains(cause)), "{}", outcome.stderr);
        assert!(outcome.code == 2 && !folder.path().join("book.pdf").exists());
    }
    assert_eq!(run(&["book", UNIQUE, MULTIPLE, "--json"]).field("status"), [json!("error")]);
}

#[test]
fn the_flags_set_the_pages() {
    let generate = "evolomino generate 6x6 --grade easy --count 6 --seed 1";
    let count = |flags: &str| pages(&written(&format!("{generate} {flags}"), "pdf"));
    assert_eq!(count(""), 3);
    assert_eq!(count("--no-answers"), 2);
    assert_eq!(count("--no-answers --per-page 1 --name-line"), 7);
    assert_eq!(count("--no-answers --per-page 4 --paper a5"), 3);
    assert_eq!(count("--proof-sheet"), 1);
}

#[test]
fn a_title_stays_text() {
    let titled =
        |extension| written_text(r"latin book 1../.2./... --title '<b>50% & \input{x}'", extension);
    assert!(titled("svg").contains("&lt;b&gt;50% &amp;") && !titled("svg").contains("<b>"));
    assert!(titled("tex").contains(r"50\% \& \textbackslash{}input\{x\}"));
}

#[test]
fn puzzles_with_different_rules_each_carry_their_own() {
    let tex = written_text("latin book 1../.2./... A./..", "tex");
    assert!(tex.contains("once: 1, 2, 3.") && tex.contains("once: A, B."), "{tex}");
}

#[test]
fn a_flag_that_the_format_cannot_honour_is_refused() {
    let folder = tempdir().unwrap();
    for (flags, named) in [
        ("--title T", "--title"),
        ("--no-answers --json", "--no-answers"),
        ("--per-page 2 -o a.svg", "--per-page"),
        ("--name-line --split -o a.pdf", "--name-line"),
        ("--split -o a.txt", "--split"),
        ("--per-page 25 -o a.pdf", "from 1 to 24"),
    ] {
        let outcome = quadrat_in(folder.path(), &format!("magic generate 3 --seed 1 {flags}"));
        assert!(outcome.code == 2 && outcome.stderr.contains(named), "{flags}: {}", outcome.stderr);
    }
}

#[test]
fn each_picture_can_have_a_file_of_its_own() {
    let files = |line: &str| {
        let folder = tempdir().unwrap();
        assert_eq!(quadrat_in(folder.path(), line).code, 0);
        let names = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
        let mut names: Vec<_> = names.map(|name| name.into_string().unwrap()).collect();
        names.sort();
        names
    };
    let boards = format!("'{UNIQUE}' '{SAMPLE_LINK}'");
    assert_eq!(
        files(&format!("evolomino convert {boards} --split -o a.b.svg")),
        ["a.b-1.svg", "a.b-2.svg"]
    );
    assert_eq!(
        files(&format!("evolomino book {boards} --split -o p.png")),
        ["p-1-answer.png", "p-1.png", "p-2-answer.png", "p-2.png"]
    );
    let ten = files("latin generate 4 --count 10 --seed 1 --no-answers --split -o p.pdf");
    assert_eq!((ten.len(), ten[0].as_str()), (10, "p-01.pdf"));
}
