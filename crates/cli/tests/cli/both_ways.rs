//! Each command gives the same through `/api` as on the command line.

use std::collections::BTreeSet;

use quadrat_commands::SUBJECTS;
use serde_json::{Value, json};

use crate::run::*;
use crate::server::{Response, Server};

/// A command line, with the fields of the request that means the same.
pub fn cases() -> Vec<(String, Value)> {
    let latin = "123/231/312";
    let zeros = "8 0 0; 0 5 0; 0 0 2";
    let empty = ". . .; . . .; . . .";
    let boards = json!([
        [format!("evolomino solve '{SAMPLE_LINK}'"), {"input": SAMPLE_LINK}],
        [format!("evolomino solve '{MULTIPLE}' --require-unique --solver embedded --threads 1"),
            {"input": MULTIPLE, "require_unique": true, "solver": "embedded", "threads": 1, "first": false}],
        [format!("evolomino solve '{UNIQUE}' '{NO_SOLUTION}' '. > ?; . .'"), {"input": [UNIQUE, NO_SOLUTION, ". > ?; . ."]}],
        ["evolomino solve '. > .\n. ?'", {"input": ". > .\n. ?"}],
        [format!("evolomino count '{MULTIPLE}' --limit 2"), {"input": MULTIPLE, "limit": 2}],
        [format!("evolomino count '{MULTIPLE}' --cells --list"), {"input": MULTIPLE, "cells": true, "list": true}],
        [format!("evolomino sample '{MULTIPLE}' --count 3 --seed 1"), {"input": MULTIPLE, "count": 3, "seed": 1}],
        [format!("evolomino sample '{NO_SOLUTION}' --seed 1"), {"input": NO_SOLUTION, "seed": 1}],
        ["evolomino check 'O > . > o; # # o'", {"input": "O > . > o; # # o"}],
        [format!("evolomino check '{UNIQUE}' 1../00."), {"input": UNIQUE, "answer": "1../00."}],
        [format!("evolomino check '{UNIQUE}' 102/001"), {"puzzle": UNIQUE, "answer": "102/001"}],
        [format!("evolomino convert '{UNIQUE}' --to pzprv3 --from text"), {"input": UNIQUE, "to": "pzprv3", "from": "text"}],
        ["evolomino generate 5x4 --count 3 --seed 1 --grade easy --turn 0.25",
            {"size": "5x4", "count": 3, "seed": 1, "grade": "easy", "turn": 0.25}],
        ["evolomino generate 30x30 --seed 1 --time-limit 0", {"size": "30x30", "seed": 1, "time_limit": 0}],
        [format!("evolomino explain '{UNIQUE}' --lang pt"), {"input": UNIQUE, "lang": "pt"}],
        [format!("evolomino hint '{UNIQUE}' 100/000"), {"input": UNIQUE, "answer": "100/000"}],
        [format!("evolomino hint '{UNIQUE}' 100/000 --zero-is-empty"), {"input": UNIQUE, "answer": "100/000", "zero_is_empty": true}],
        [format!("evolomino hint '{UNIQUE}' --nudge"), {"input": UNIQUE, "nudge": true}],
        ["evolomino generate 6x6 --grade easy,hard --theme symmetric --seed 1",
            {"size": "6x6", "grade": ["easy", "hard"], "theme": "symmetric", "seed": 1}],
        [format!("evolomino book '{SAMPLE_LINK}' '{UNIQUE}' --sort"), {"input": [SAMPLE_LINK, UNIQUE], "sort": true}],
        [format!("evolomino book '{UNIQUE}' '{MULTIPLE}'"), {"input": [UNIQUE, MULTIPLE]}],
        [format!("evolomino audit '{MULTIPLE}'"), {"input": MULTIPLE}],
        [format!("evolomino audit '{MULTIPLE}' --stages --until cells"), {"input": MULTIPLE, "stages": true, "until": "cells"}],
        [format!("evolomino repair '{MULTIPLE}' --seed 3"), {"input": MULTIPLE, "seed": 3}],
        ["evolomino carve 'o > . > . > o; . . . o' --seed 1", {"input": "o > . > . > o; . . . o", "seed": 1}],
        [format!("evolomino model '{UNIQUE}'"), {"input": UNIQUE}],
        [format!("evolomino read '{UNIQUE}'"), {"input": UNIQUE}],
    ]);
    let latin_squares = json!([
        ["latin mols 4 --count 2 --symbols greek --symbols latin", {"order": 4, "count": 2, "symbols": ["greek", "latin"]}],
        ["latin mols 4 --method greedy --steps", {"order": 4, "method": "greedy", "steps": true}],
        ["latin mols 6 --count 2", {"order": 6, "count": 2}],
        ["latin mols 101 --count 2 --brief", {"order": 101, "count": 2, "brief": true}],
        ["latin cards", {}],
        ["latin table 2 12", {"from": 2, "to": 12}],
        [format!("latin check {latin} {latin}"), {"input": [latin, latin]}],
        [format!("latin extend {latin} --symbols greek"), {"input": latin, "symbols": "greek"}],
        ["latin extend 113/231/312", {"input": "113/231/312"}],
        [format!("latin transversals {latin} --each --labels keep"), {"input": latin, "each": true, "labels": "keep"}],
        [format!("latin transversals {latin} --list"), {"input": latin, "list": true}],
        [format!("latin mates {latin} --shard 1/2"), {"input": latin, "shard": "1/2"}],
        ["latin complete '[[1,null],[null,null]]'", {"input": [[1, null], [null, null]]}],
        ["latin complete --orthogonal 123/231/312 abc/.../...", {"input": [latin, "abc/.../..."], "orthogonal": true}],
        ["latin explain 1../.2./...", {"input": "1../.2./..."}],
        ["latin hint 1../.2./... 11./.2./...", {"input": "1../.2./...", "answer": "11./.2./..."}],
        ["latin generate 4 --orthogonal --clues 12 --seed 1", {"order": 4, "orthogonal": true, "clues": 12, "seed": 1}],
        ["latin count 5 --reduced", {"order": 5, "reduced": true}],
        ["latin count 4 --property diagonal", {"order": 4, "property": "diagonal"}],
        ["latin make 7 --property symmetric,idempotent", {"order": 7, "property": ["symmetric", "idempotent"]}],
        [format!("latin classify {latin}"), {"input": latin}],
        ["latin classes 5 --main --list", {"order": 5, "main": true, "list": true}],
        ["latin mols 3 --array", {"order": 3, "array": true}],
        ["latin design williams --treatments A,B --subjects 9 --block-size 4,6 --seed 1",
            {"design": "williams", "treatments": "A,B", "subjects": 9, "block_size": [4, 6], "seed": 1}],
        ["latin count 1../.../...", {"input": "1../.../..."}],
        ["latin random 5 --count 2 --seed 18446744073709551615", {"order": 5, "count": 2, "seed": "18446744073709551615"}],
        ["latin generate 4 --seed 1 --count 4 --shard 2/2", {"order": 4, "seed": 1, "count": 4, "shard": "2/2"}],
        ["latin design graeco --treatments A,B,C --treatments2 -1,0,1 --seed 1",
            {"design": "graeco", "treatments": "A,B,C", "treatments2": "-1,0,1", "seed": 1}],
        ["latin book 1../.2./... .1./.../3..", {"input": ["1../.2./...", ".1./.../3.."]}],
        ["latin lesson --ranks 7,8,9,10", {"ranks": "7,8,9,10"}],
        ["latin read 1.1/.../...", {"input": "1.1/.../..."}],
    ]);
    let magic_squares = json!([
        ["magic book 8../.5./.9. 27./.../...", {"input": ["8../.5./.9.", "27./.../..."]}],
        ["magic explain", {}],
        ["magic lesson --numbers 1..8,12", {"numbers": "1..8,12"}],
        ["magic complete '. 2 27; . 15 .; . x 14'", {"input": ". 2 27; . 15 .; . x 14"}],
        ["magic make 3 --pool primes", {"order": 3, "pool": "primes"}],
        ["magic hint '2 . 4; . . .; . . .' '2 8 4; . . .; . . .'", {"input": "2 . 4; . . .; . . .", "answer": "2 8 4; . . .; . . ."}],
        ["magic make 4 --start -3 --step 1/2", {"order": 4, "start": -3, "step": "1/2"}],
        ["magic check '-1 0; 1 x'", {"input": "-1 0; 1 x"}],
        ["magic check 294/753/618", {"input": "294/753/618"}],
        [format!("magic complete '{zeros}'"), {"input": zeros}],
        [format!("magic complete '{empty}' --property pandiagonal"), {"input": empty, "property": "pandiagonal"}],
        ["magic check '[[1]]' '[[1,2],[3]]' '1 2; 3 4'", {"input": [[[1]], [[1, 2], [3]], "1 2; 3 4"]}],
        [format!("evolomino check '{UNIQUE}' 101/001"), {"input": UNIQUE, "answer": ["101", "001"]}],
        ["magic make 5 --seed 2", {"order": 5, "seed": 2}],
        ["magic make 3 --pool primes --least-sum", {"order": 3, "pool": "primes", "least_sum": true}],
        ["magic make 6 --steps --lang pt", {"order": 6, "steps": true, "lang": "pt"}],
        ["magic symmetries 294/753/618", {"input": "294/753/618"}],
        ["magic count 3 --list --standard --property normal --property associative",
            {"input": 3, "list": true, "standard": true, "property": ["normal", "associative"]}],
        ["magic nearest 534/158/642 --fewest-changes", {"input": "534/158/642", "fewest_changes": true}],
        ["magic generate 3 --seed 1 --lang pt", {"order": 3, "seed": 1, "lang": "pt"}],
        ["magic read '2 9 5; 7 5 3; . . .' --numbers 1..9", {"input": "2 9 5; 7 5 3; . . .", "numbers": "1..9"}],
    ]);
    [boards, latin_squares, magic_squares]
        .map(|cases| serde_json::from_value::<Vec<_>>(cases).unwrap())
        .concat()
}

fn command_in(line: &str) -> String {
    line.split(' ').take(2).collect::<Vec<_>>().join(" ")
}

fn ask(server: &Server, command: &str, mut fields: Value) -> Response {
    fields["command"] = command_in(command).into();
    Response::read(server.post(&fields))
}

/// A request's only text has no name, so the names of inputs are left out of the comparison.
fn unnamed(mut lines: Vec<Value>) -> Vec<Value> {
    for line in &mut lines {
        let name = line.as_object_mut().unwrap().remove("input");
        if let (Some(_), Some(message)) = (name, line["message"].as_str()) {
            line["message"] = message.split_once(": ").unwrap().1.into();
        }
    }
    lines
}

#[test]
fn every_command_gives_the_same_json_and_exit_status() {
    let server = Server::start("60");
    let mut tried = BTreeSet::new();
    for (line, fields) in cases() {
        let expected = quadrat(&format!("{line} --json"));
        let response = ask(&server, &line, fields);
        assert!(!expected.json().is_empty(), "{line}");
        assert_eq!(unnamed(response.json()), unnamed(expected.json()), "{line}");
        assert_eq!(response.header("Quadrat-Exit"), Some(&*expected.code.to_string()), "{line}");
        let has_only_errors = expected.field("status").iter().all(|status| status == "error");
        assert_eq!(response.status, if has_only_errors { 400 } else { 200 }, "{line}");
        tried.insert(command_in(&line));
    }
    let listed = SUBJECTS.iter().flat_map(|subject| {
        let definitions = subject.commands.iter().map(|entry| (entry.definition)());
        definitions.map(|command| format!("{} {}", subject.name, command.get_name()))
    });
    assert_eq!(tried, listed.collect());
}

#[test]
fn the_answers_that_once_differed_are_those_of_the_command_line() {
    let server = Server::start("60");
    let first = |command, fields| ask(&server, command, fields).json().remove(0);
    let empty = json!({"input": ". . .; . . .; . . .", "property": ["pandiagonal"]});
    assert_eq!(
        first("magic complete", json!({"input": "8 0 0; 0 5 0; 0 0 2"}))["status"],
        "multiple"
    );
    assert_eq!(first("magic complete", empty)["status"], "none");
    assert_eq!(first("evolomino check", json!({"input": "O > . > o; # # o"}))["valid"], true);
    assert_eq!(
        first("evolomino hint", json!({"input": UNIQUE, "answer": "100/000"}))["status"],
        "step"
    );
    let seeds: BTreeSet<_> = (0..3)
        .map(|_| first("evolomino generate", json!({"width": 4, "height": 4}))["seed"].as_u64())
        .collect();
    assert!(seeds.len() > 1, "{seeds:?}");
    let late = ask(&Server::start("0"), "evolomino generate", json!({"size": "30x30"}));
    assert_eq!((late.status, &late.json()[0]["status"]), (200, &json!("unknown")));
    assert!(late.header("Quadrat-Note").unwrap().starts_with("The seed is "));
}

#[test]
fn files_are_those_that_the_command_line_writes() {
    let server = Server::start("60");
    for (line, fields, format) in [
        ("latin mols 4 --superimpose", json!({"order": 4, "superimpose": true}), "txt"),
        ("latin table 2 5", json!({"from": 2, "to": 5}), "csv"),
        ("latin cards --paper letter", json!({"paper": "letter"}), "tex"),
        ("magic make 3 --draw sums,path", json!({"order": 3, "draw": ["sums", "path"]}), "svg"),
        ("evolomino model 'O>.>.;# # .'", json!({"input": "O>.>.;# # ."}), "lp"),
    ] {
        let mut fields = fields;
        fields["format"] = format.into();
        let body = String::from_utf8(ask(&server, line, fields).body).unwrap();
        assert_eq!(body, written_text(line, format), "{line}");
    }
}

#[test]
fn each_file_of_a_proof_is_a_reply() {
    let (server, folder) = (Server::start("60"), tempfile::tempdir().unwrap());
    let proof = |input: Value, format| {
        ask(&server, "evolomino solve", json!({"input": input, "format": format}))
    };
    quadrat_in(folder.path(), &format!("evolomino solve '{UNIQUE}' --proof ."));
    for (file, format) in [("formula.cnf", "cnf"), ("proof.drat", "drat")] {
        assert_eq!(
            proof(json!(UNIQUE), format).body,
            std::fs::read(folder.path().join(file)).unwrap()
        );
    }
    for (input, cause) in [
        (json!(MULTIPLE), "two solutions are the evidence"),
        (json!([UNIQUE, UNIQUE]), "one board alone"),
    ] {
        let refusal = proof(input, "drat");
        assert_eq!(refusal.status, 400);
        assert!(refusal.json()[0]["message"].as_str().unwrap().contains(cause));
    }
}

#[test]
fn a_misspelt_field_or_value_is_refused_in_the_words_of_a_request() {
    let server = Server::start("60");
    let cases = json!([
        ["evolomino generate", {"size": "5x5", "grade": "esay"}, "`grade` cannot be \"esay\": give one of easy, medium"],
        ["evolomino generate", {"size": "5x5", "grad": "easy"}, "has no field `grad`"],
        ["evolomino generate", {"size": "5x5", "count": 0}, "`count` cannot be \"0\": give a whole number"],
        ["evolomino generate", {"size": "5x5", "shard": "1/2"}, "needs the field `seed`"],
        ["latin mols", {"order": 101.0, "colours": true}, "the app shows orders up to 100"],
        ["evolomino generate", {"size": "5x5", "tries": -1, "lang": "pt"}, "dê um número inteiro"],
        ["evolomino convert", {"input": UNIQUE, "to": "json", "format": "gif"}, "choose .txt, .json, .svg"],
        ["latin generate", {"order": 0}, "0 is no order"],
        ["evolomino generate", {"width": 5}, "both `width` and `height`"],
        ["evolomino solve", {"input": UNIQUE, "first": true, "require_unique": true}, "`first` does not go with `require_unique`"],
        ["evolomino solve", {"input": UNIQUE, "first": "yes"}, "must be true or false"],
        ["evolomino solve", {"input": UNIQUE, "solver": "scip"}, "an outside program"],
        ["evolomino solve", {"input": UNIQUE, "lang": "fr"}, "`lang` cannot be \"fr\""],
        ["evolomino solve", {"input": UNIQUE, "output": "file.txt"}, "has no field `output`"],
        ["evolomino solve", {"input": UNIQUE, "draw": "colours"}, "needs a `format`"],
        ["evolomino solve", {"input": UNIQUE, "format": "gif"}, "has no format .gif"],
        ["evolomino convert", {"input": "Cargo.toml", "to": "json"}, "this is no Evolomino board"],
        ["evolomino solve", {"input": "Cargo.toml"}, "this is no Evolomino board"],
        ["evolomino solve", {"input": "--help"}, "this is no Evolomino board"],
        ["evolomino solve", {"input": []}, "needs the field `input`"],
        ["evolomino solve", {"board": {"clues": ["o."], "arrows": []}}, "row 1, column 1: 'o' is no clue"],
        ["evolomino check", {"answer": "101/001"}, "needs the field `input`"],
        ["latin design", {"design": "latin", "treatments": ["A", "B"]}, "one string, with commas"],
        ["latin count", {"order": "four"}, "`order` must be a whole number"],
        ["magic count", {"input": 4.5}, "4.5 is no order"],
        ["magic check", {"input": "294/753/618", "seed": 16}, "has no field `seed`"],
        ["evolomino solve", {"input": UNIQUE, "board": {}}, "does not go with `input`"],
        ["magic mak", {}, "give one of magic explain, magic hint, magic make"],
        ["latin random", {"order": 3, "seed": -1}, "give a whole number"],
        ["evolomino bench", {"input": UNIQUE}, "there is no command"],
        ["latin mols", {"order": 4, "steps": true}, "goes with the option `method: greedy`"],
        ["latin table", {"to": 5}, "needs the field `from`"],
        ["magic complete", {"input": "0 19 96; 1 0 0; 0 0 0"}, "the option `zero: blank`"],
        ["magic count", {"input": 3, "standard": true}, "needs the field `list`"],
        ["magic make", {"order": 3500, "format": "txt"}, "larger than 64 MB"],
    ]);
    for (command, fields, cause) in
        serde_json::from_value::<Vec<(String, Value, String)>>(cases).unwrap()
    {
        let response = ask(&server, &command, fields);
        let error = &response.json()[0];
        let message = error["message"].as_str().unwrap();
        assert_eq!((response.status, &error["status"]), (400, &json!("error")), "{message}");
        assert!(message.contains(&cause) && !message.contains(" --"), "{message}");
    }
}

#[test]
fn numbers_in_a_request_are_not_rounded() {
    let server = Server::start("60");
    let request = r#"{"command": "magic make", "order": 3.0, "start": 100000000000000000001}"#;
    let head = format!("POST /api HTTP/1.1\r\nHost: {}", server.host);
    let expected = quadrat("magic make 3 --start 100000000000000000001 --json").json();
    assert_eq!(Response::read(server.send(&head, request)).json(), expected);
}

#[test]
fn one_set_of_fields_serves_all_the_released_commands_of_a_subject() {
    let server = Server::start("60");
    let latin = json!({"input": "123/231/312", "order": 3, "design": "latin", "treatments": "A,B", "seed": 1});
    let evolomino =
        json!({"input": UNIQUE, "answer": "101/001", "width": 4, "height": 4, "seed": 1});
    let magic = json!({"input": "294/753/618", "sum": "15"});
    for (subject, commands, fields) in [
        ("latin", "read check extend complete mols design", latin),
        ("evolomino", "read solve explain audit repair generate", evolomino),
        ("magic", "read check symmetries complete explain", magic),
    ] {
        for command in commands.split(' ') {
            let response = ask(&server, &format!("{subject} {command}"), fields.clone());
            assert_eq!(response.status, 200, "{subject} {command}: {:?}", response.json());
        }
    }
}
