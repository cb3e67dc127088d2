//! The examples in the documentation work as they are shown.

use tempfile::tempdir;

use crate::run::*;

/// `TRYCMD=overwrite cargo test` rewrites the outputs.
#[test]
fn the_examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .env("QUADRAT_CACHE", CACHE)
        .case("../../README.md")
        .case("../../docs/*.md");
}

#[test]
fn every_command_has_an_example_that_runs() {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("boards")).unwrap();
    std::fs::write(folder.path().join("boards/one.txt"), UNIQUE).unwrap();
    for subject in ["evolomino", "latin", "magic"] {
        examples_run(subject, folder.path());
    }
}

fn examples_run(subject: &str, folder: &std::path::Path) {
    let run = |arguments: &[&str]| {
        Outcome::of(command_of(subject, arguments).current_dir(folder).spawn().unwrap())
    };
    let help = run(&["--help"]).stdout;
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.contains(&"check"));
    for name in commands.into_iter().filter(|&name| name != "help") {
        let help = run(&[name, "--help"]).stdout;
        let examples: Vec<_> = help
            .lines()
            .filter_map(|line| line.strip_prefix(&format!("  quadrat {subject} ")))
            .collect();
        assert!(!examples.is_empty(), "{name} has no example");
        for example in examples {
            let words = shell_words::split(example).unwrap();
            let outcome = run(&words.iter().map(String::as_str).collect::<Vec<_>>());
            assert_eq!(outcome.code, 0, "{example}: {}", outcome.stderr);
        }
    }
}

#[test]
fn completions_and_man_pages_know_every_flag() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = quadrat(&format!("completions {shell}")).stdout;
        assert!(script.contains("transversals") && script.contains("require-unique"), "{shell}");
    }
    assert!(quadrat("man").stdout.contains(".TH quadrat 1"));
    let folder = tempdir().unwrap();
    let pages = Outcome::of(command_of("man", &["man1"]).current_dir(&folder).spawn().unwrap());
    assert_eq!(pages.code, 0);
    let page =
        std::fs::read_to_string(folder.path().join("man1/quadrat-evolomino-solve.1")).unwrap();
    assert!(page.contains(r"time\-limit") && page.contains("quadrat evolomino solve"), "{page}");
    for command in ["serve", "completions", "man"] {
        assert!(
            quadrat(&format!("{command} --help")).stdout.contains(&format!("  quadrat {command} "))
        );
    }
}

#[test]
fn the_commands_on_the_pages_about_printing_write_their_files() {
    let folder = tempdir().unwrap();
    let pages = [
        include_str!("../../../../docs/pictures.md"),
        include_str!("../../../../docs/books.md"),
        include_str!("../../../../docs/classroom.md"),
    ];
    for line in
        pages.iter().flat_map(|page| page.lines()).filter_map(|line| line.strip_prefix("quadrat "))
    {
        let words: Vec<_> = line.split(' ').collect();
        let child = command_of(words[0], &words[1..]).current_dir(&folder).spawn().unwrap();
        assert_eq!(Outcome::of(child).code, 0, "{line}");
        let file = words[words.len() - 1]
            .replace('.', if line.contains("--split") { "-01." } else { "." });
        assert!(folder.path().join(file).is_file(), "{line}");
    }
    assert!(folder.path().join("book.pdf").is_file());
}
