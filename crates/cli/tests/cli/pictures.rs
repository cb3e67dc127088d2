//! `-o` with a picture's extension.

use crate::run::*;

const WITH_SQUARES: [&str; 20] = [
    "latin mols 5 --symbols greek --symbols hebrew",
    "latin mols 5 --count 3 --draw colours",
    "latin cards",
    "latin check 123/231/311",
    "latin extend 123/231/312",
    "latin transversals 123/231/312 --list",
    "latin mates 123/231/312 --list",
    "latin complete 1../.2./...",
    "latin random 4 --count 2",
    "latin generate 5 --count 3",
    "latin design williams --treatments a,b,c",
    "magic make 4 --draw sums,path",
    "magic make 6 --method lux --steps",
    "magic check 534/158/642",
    "magic complete 8../.5./..2",
    "magic explain",
    "magic symmetries 294/753/618",
    "magic nearest 534/158/642",
    "magic count 3 --list",
    "magic generate 4 --count 3",
];

fn has(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn every_board_and_square_can_be_drawn() {
    let boards = ["solve", "explain", "hint", "audit", "repair", "convert --to url"]
        .map(|command| format!("evolomino {command} '{UNIQUE}'"));
    let others = [
        format!("evolomino check '{UNIQUE}' 101/000"),
        "evolomino generate 6x6 --count 3 --draw colours".to_owned(),
    ];
    for command in boards.iter().chain(&others).map(String::as_str).chain(WITH_SQUARES) {
        assert!(has(&written(command, "svg"), "<path d="), "{command}");
        assert!(written(command, "png").starts_with(b"\x89PNG"), "{command}");
        assert!(written(command, "pdf").starts_with(b"%PDF"), "{command}");
    }
    for command in WITH_SQUARES {
        assert!(has(&written(command, "tex"), "\\begin{tabular}"), "{command}");
    }
}

#[test]
fn a_booklet_has_its_paper_its_language_and_its_font() {
    let letter = written("magic generate 4 --count 12 --seed 1 --paper letter", "pdf");
    assert!(has(&letter, "612 792") && has(&letter, "/FontFile2"));
    let text = written_text("latin generate 5 --count 2 --grade easy --lang pt --seed 1", "tex");
    let places =
        ["Preencha", "2  $\\cdot$  fácil", "Respostas"].map(|part| text.find(part).expect(part));
    assert!(places.is_sorted());
}

#[test]
fn names_stay_text() {
    let command = r"latin mols 3 --count 1 --symbols '<b>&,\input{x},50%_$'";
    let svg = written_text(command, "svg");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
    assert!(
        written_text(command, "tex").contains(r"$<$b$>$\& & \textbackslash{}input\{x\} & 50\%\_\$")
    );
}

#[test]
fn what_cannot_be_drawn_is_refused_and_no_file_is_left() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, expected) in [
        ("magic make 5000", "a.png", "up to order 128"),
        ("latin count 4", "a.svg", "no picture"),
        ("evolomino generate 5x5", "a.tex", "LaTeX is for"),
        ("latin mols 2 --symbols 甲,乙", "a.pdf", "the font has no 甲"),
        ("latin mols 5 --draw cards", "a.pdf", "suits"),
    ] {
        let outcome = quadrat(&format!("{command} -o '{}'", folder.path().join(name).display()));
        assert!(
            outcome.code == 2 && outcome.stderr.contains(expected),
            "{command}: {}",
            outcome.stderr
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_printed_magic_puzzle_states_all_that_its_answer_rests_on() {
    for (command, condition) in [
        ("complete '13 3 .; . . .; . . .' --sum 30", "sum 30."),
        ("explain '13 3 .; . . .; . . .' --sum 30", "sum 30."),
        ("complete '17 . .; . . .; . . .' --sum 177 --pool primes", "The sum is 177."),
        (
            "complete '1 8 . .; 14 . . .; . . . .; . . . .' --property pandiagonal",
            "to be pandiagonal.",
        ),
    ] {
        let page = written_text(&format!("magic {command}"), "tex");
        assert!(page.contains(condition), "{page}");
    }
}

#[test]
fn a_title_cannot_make_an_svg_malformed() {
    let svg = written_text("latin generate 4 --seed 1 --title a\u{fffe}b", "svg");
    assert!(svg.contains("<title>ab</title>"));
}
