//! Nothing that a user reads is left in English when Portuguese is asked for.

use std::path::{Path, PathBuf};

use crate::both_ways::cases;
use crate::run::*;

/// Words that English can hardly do without, and that Portuguese does not have.
const ENGLISH: &str = "the is are of and with not has have than that this row rows column square \
    squares give from found cell cells solution was were at in it must but";

/// Constants that hold help, or words that are looked for in files.
const NOT_MESSAGES: &str = "SUBJECT HEADING LASTING SHARED_FIELDS PHRASES FIRST SECOND";

/// Strings for programs, or from them, that read like English.
const NOT_PROSE: [&str; 6] =
    [" at line ", "hline toprule", "Column 1", "plot replicate", "row {}", "column {}"];

fn has_english(text: &str) -> bool {
    // Commands and options keep their names, and stand in backquotes.
    let prose = text.split('`').step_by(2).flat_map(str::split_whitespace);
    let mut words = prose.map(|word| word.trim_matches(['.', ',', ':', ';', '(', ')']));
    words.any(|word| ENGLISH.split(' ').any(|english| english.eq_ignore_ascii_case(word)))
}

fn sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            sources(&path, found);
        } else if path.extension().is_some_and(|end| end == "rs") && !path.ends_with("tests.rs") {
            found.push(path);
        }
    }
}

/// The strings of several words in `code` that no `say!` or `pick` pairs with a translation. Help
/// stands in attributes, and may stay English.
fn unpaired(code: proc_macro2::TokenStream, found: &mut Vec<String>) {
    use proc_macro2::TokenTree::{Group, Ident, Literal, Punct};
    let (mut name, mut is_exempt) = (String::new(), false);
    for token in code {
        match token {
            Ident(word) => {
                name = word.to_string();
                is_exempt |= NOT_MESSAGES.split(' ').any(|exempt| exempt == name);
            }
            Punct(sign) if sign.as_char() == '#' => name = "#".to_owned(),
            Punct(sign) if sign.as_char() == ';' => is_exempt = false,
            Group(group) if name == "#" && group.stream().to_string().starts_with("error") => {
                unpaired(group.stream(), found);
            }
            Group(_) if is_exempt || ["#", "say", "pick", "tests"].contains(&name.as_str()) => {}
            Group(_) if name.contains("assert") || name == "unreachable" || name == "expect" => {}
            Group(group) => unpaired(group.stream(), found),
            Literal(text) if !is_exempt => {
                let text = text.to_string().replace("\\n", " ").replace('"', "");
                found.extend((text.contains(' ') && has_english(&text)).then_some(text));
            }
            _ => {}
        }
    }
}

#[test]
fn every_sentence_in_the_source_has_its_translation() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut paths = Vec::new();
    for name in
        ["core", "evolomino", "latin", "magic", "render", "commands", "ortools", "cli", "python"]
    {
        sources(&crates.join(name).join("src"), &mut paths);
    }
    // These speak to programs and to researchers who time solvers, or are help.
    let exempt = [
        "cli/src/serve",
        "cli/src/bench",
        "cli/src/manual.rs",
        "cli/src/args.rs",
        "python/src/objects.rs",
    ];
    paths.retain(|path| !exempt.iter().any(|part| path.starts_with(crates.join(part))));
    assert!(paths.len() > 300);
    let mut found = Vec::new();
    for path in paths {
        unpaired(std::fs::read_to_string(&path).unwrap().parse().unwrap(), &mut found);
    }
    found.retain(|text| {
        !NOT_PROSE.iter().any(|start| text == start || start.len() > 10 && text.starts_with(start))
    });
    assert!(found.is_empty(), "write these with `say!` or `pick`: {found:#?}");
}

fn in_portuguese(line: &str) -> String {
    let outcome = quadrat(&format!("{} --lang pt", line.replace(" --lang pt", "")));
    outcome.stdout + &outcome.stderr
}

#[test]
fn every_command_answers_in_portuguese() {
    let refused = [
        "latin mols four",
        "latin mols",
        "latin mols 4 --cont 2",
        "latin mols 4 --steps",
        "latin nothing",
        "latin check missing.txt",
        "latin check '1 2; 2 1 3'",
        "latin generate 99",
        "latin table 2 -o no/t.txt",
        "magic make 3 --numbers 1,2,z",
        "magic generate 3 --count 0",
        "magic count 6 --shard 3/2",
        "evolomino solve 'https://puzz.link/p?evolmino/99999/3/0'",
        "evolomino solve 'O > . < .'",
    ];
    for line in cases().into_iter().map(|(line, _)| line).chain(refused.map(String::from)) {
        let text = in_portuguese(&line);
        // The families of an integer programme have the names of its file.
        let prose: String = text
            .lines()
            .filter(|row| !line.contains("model") || !row.starts_with("  "))
            .map(|row| format!("{row}\n"))
            .collect();
        assert!(!text.is_empty() && !has_english(&prose), "{line}\n{text}");
        // An option that is not introduced as the front end expects would not be spelt as a flag.
        assert!(!text.contains("opção `"), "{line}\n{text}");
    }
}

#[test]
fn magic_squares_have_the_words_of_a_classroom() {
    let text = in_portuguese("magic explain '0,8 . .; . 0,5 .; 0,4 . .'");
    assert!(
        text.contains("0,8 0,1 0,6") && !text.contains("0.") && !text.contains("l1c"),
        "{text}"
    );
    let text = in_portuguese("magic explain '16 . . 13; . . 11 .; 9 . . .; . . . 1'");
    assert!(text.contains("faltam dois números que somam"), "{text}");
    assert!(in_portuguese("magic count 2").starts_with("0 quadrados"));
    assert!(in_portuguese("latin count 1").starts_with("1 quadrado latino."));
}

#[test]
fn what_is_written_in_portuguese_is_read_back() {
    for (written, read) in [
        (&*format!("evolomino solve '{MULTIPLE}'"), "evolomino check"),
        (&*format!("evolomino audit '{MULTIPLE}'"), "evolomino solve"),
        (&*format!("evolomino explain '{UNIQUE}'"), "evolomino solve"),
        ("evolomino generate 6x6 --seed 1 --count 2", "evolomino solve"),
        ("latin mols 4", "latin check"),
        ("latin generate 5 --seed 1 --count 2", "latin complete"),
        ("latin design graeco --treatments A,B,C --replicates 2 --seed 1", "latin check"),
        ("latin design williams --treatments A,B,C --seed 1", "latin check"),
        ("magic generate 3 --sum 1.5 --seed 1 --count 2", "magic complete"),
        ("magic generate 4 --seed 1", "magic complete"),
        ("magic make 3 --start 0.1 --step 0.1", "magic check"),
        ("magic complete '0.8 . .; . 0.5 .; 0.4 . .'", "magic check"),
    ] {
        let [english, portuguese] = ["en", "pt"].map(|language| {
            let text = quadrat(&format!("{written} --lang {language}")).stdout;
            let outcome = piped(&format!("{read} - --json"), &text);
            assert_eq!(outcome.code, 0, "{text}{}", outcome.stderr);
            let mut results = outcome.json();
            results.iter_mut().for_each(|result| result["input"] = 0.into());
            results
        });
        assert_eq!(english, portuguese, "{written}");
    }
}

#[test]
fn a_status_in_csv_keeps_its_word() {
    for command in ["solve", "audit", "repair"] {
        let table = written_text(&format!("evolomino {command} '{UNIQUE}' --lang pt"), "csv");
        assert!(table.contains(",unique,"), "{table}");
    }
}
