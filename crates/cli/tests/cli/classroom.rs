//! Lessons, homework and worksheets.

use serde_json::json;

use crate::run::*;

#[test]
fn each_lesson_has_a_handout_and_then_its_answers() {
    for (line, asked, answered) in [
        ("latin lesson --ranks Ás,Rei,Dama,Valete", "Existe um quarto quadrado", "já têm 2, 3 e 4"),
        ("magic lesson", "Família do 5", "1 e 2 precisariam do 12"),
    ] {
        let whole = quadrat(&format!("{line} --lang pt")).stdout;
        let (handout, answers) = whole.split_once(": respostas").unwrap();
        assert!(
            handout.contains(asked) && !handout.contains(answered) && answers.contains(answered)
        );
        let alone = written_text(&format!("{line} --lang pt --no-answers --title 7º_B"), "tex");
        assert!(alone.contains("7º\\_B") && alone.contains(asked) && !alone.contains(answered));
        assert!(written(line, "pdf").starts_with(b"%PDF"));
    }
}

#[test]
fn a_lesson_is_worked_out_for_other_numbers() {
    let (code, lesson) = answer("magic lesson --numbers 1..3,5..7,9..11");
    assert_eq!(code, 0);
    assert!(lesson["squares"].as_array().unwrap().contains(&json!([
        [2, 9, 7],
        [11, 6, 1],
        [5, 3, 10]
    ])));
    let impossible = quadrat("magic lesson --numbers 1..8,12");
    assert!(impossible.code == 1 && impossible.stdout.contains("With only 6, there is no square"));
    assert_eq!(quadrat("magic lesson --numbers 1..8").code, 2);
}

#[test]
fn the_greedy_method_gives_a_true_cause_for_each_empty_cell_that_it_passes() {
    let (_, made) = answer("latin mols 4 --method greedy --steps");
    let place =
        |cell: &serde_json::Value| [0, 1].map(|axis| cell[axis].as_u64().unwrap() as usize - 1);
    let at = |square: &serde_json::Value, [row, column]: [usize; 2]| {
        made["squares"][square.as_u64().unwrap() as usize - 1][row][column].clone()
    };
    for step in made["steps"].as_array().unwrap() {
        let refused = step["refused"].as_array().cloned().unwrap_or_default();
        assert_eq!(refused.len() as u64, 4 * (4 - step["symbol"].as_u64().unwrap()));
        for refusal in refused {
            let (cell, earlier) = (place(&refusal["cell"]), place(&refusal["earlier"]));
            assert!(earlier < cell && at(&step["square"], earlier) == step["symbol"]);
            assert!(match refusal["cause"].as_str().unwrap() {
                "row" => cell[0] == earlier[0],
                "column" => cell[1] == earlier[1],
                _ => at(&refusal["square"], cell) == at(&refusal["square"], earlier),
            });
        }
    }
    assert!(
        written_text("latin mols 4 --method greedy --steps", "tex")
            .contains("would repeat the pair (1, 1)")
    );
}

#[test]
fn the_cards_come_in_stages_with_the_ranks_that_are_named() {
    let text = written_text("latin cards --stages --ranks 7,8,9,10", "tex");
    let places = ["Take the 7, 8, 9 and 10", "The suits", "The ranks", "Both together"];
    assert!(places.map(|part| text.find(part).expect(part)).is_sorted());
    assert_eq!(quadrat("latin cards --ranks 7,8,9").code, 2);
}

#[test]
fn homework_with_letters_gives_their_values() {
    for command in ["complete", "explain"] {
        let (code, result) = answer(&format!("magic {command} '. 3 P; 5 . Q; 0 -1 4'"));
        assert_eq!((code, &result["unknowns"]), (0, &json!({"P": 2, "Q": -3})));
    }
    let refused = quadrat("magic complete '8 x*y 6; 3 5 7; 4 9 2' --lang pt");
    assert!(refused.code == 2 && refused.stderr.contains("não é linear, pois multiplica letras"));
}

#[test]
fn a_worksheet_from_a_pool_has_one_answer_there() {
    let (_, made) = answer("magic generate 3 --pool primes --clues 4 --seed 1");
    let (_, solved) = answer(&format!("magic complete '{}' --pool primes", made["puzzle"]));
    assert_eq!((&solved["status"], &solved["solutions"][0]), (&json!("unique"), &made["solution"]));
}

#[test]
fn a_batch_is_made_whole_or_says_how_far_it_came() {
    assert_eq!(
        quadrat("latin generate 6 --grade hard --count 12 --seed 1 --json").json().len(),
        12
    );
    let short = quadrat("latin generate 2 --count 9 --seed 1");
    assert!(short.code == 3 && short.stderr.contains("of the 9 puzzles"), "{}", short.stderr);
    let refused = quadrat("magic generate 3 --grade easy,hard");
    assert!(
        refused.code == 2 && refused.stdout.is_empty() && refused.stderr.contains("easy or medium")
    );
}

#[test]
fn a_page_has_its_title_and_question_and_an_image_is_bare() {
    let page = written_text("magic complete 8../.5./.9. --lang pt", "tex");
    assert!(page.contains("Complete o quadrado mágico") && page.contains("Preencha as casas"));
    assert!(!written_text("magic complete 8../.5./.9.", "svg").contains("Complete"));
}

#[test]
fn a_flag_that_the_output_cannot_honour_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (line, flag) in [
        ("latin mols 4 --draw sums -o a.pdf", "--draw"),
        ("latin complete 1./.. --draw colours -o a.pdf", "--draw"),
        ("magic make 3 --draw path -o a.csv", "--draw"),
        ("magic make 3 --paper letter -o a.png", "--paper"),
    ] {
        let outcome = quadrat_in(folder.path(), line);
        assert!(outcome.code == 2 && outcome.stderr.contains(flag), "{line}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn tables_show_the_steps_the_superimposed_squares_and_the_overlays() {
    assert!(
        written_text("latin mols 4 --method greedy --steps", "csv")
            .contains("# 2,1,r2c2,pair-1,r1c1")
    );
    assert!(
        written_text("latin mols 3 --symbols capitals --superimpose", "csv")
            .starts_with("A1,B2,C3")
    );
    assert!(written_text("magic make 3 --draw sums", "tex").contains("$\\searrow$15"));
}
