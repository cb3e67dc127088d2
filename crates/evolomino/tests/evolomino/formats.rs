use quadrat_core::{Cell, Grid, Located};
use quadrat_evolomino::formats::*;
use quadrat_evolomino::{Clue, Document, Format, Mark, Puzzle, WriteError};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::test_boards::{arbitrary, seeded};

const TEXT: &str = "\
evolomino 4x3
o > . > O   #
        v
.   x   .   .
            ^
O===o   .   .
";
const BODY: &str = "4/3/2920g0095";
const RAW: &str = "3 4\n1 1 21 13\n0 0 4 3\n16 0 0 3\n";
const PZPRV3: &str = "pzprv3\nevolmino\n3\n4\n\
    . . 0 # \n. . . . \n0 . . . \n\
    2 2 0 \n0 0 0 \n0 0 0 \n0 0 2 0 \n0 0 0 1 \n\
    0 . . . \n. + . . \n. 0 . . \n";

fn sample() -> Document {
    let mut clues = Grid::filled(4, 3, Clue::Blank);
    clues[Cell::new(0, 2)] = Clue::Square;
    clues[Cell::new(2, 0)] = Clue::Square;
    clues[Cell::new(0, 3)] = Clue::Shaded;
    let arrows = [&[(0, 0), (0, 1), (0, 2), (1, 2)][..], &[(2, 3), (1, 3)]];
    let arrows =
        arrows.map(|cells| cells.iter().map(|&(row, column)| Cell::new(row, column)).collect());
    let mut marks = Grid::filled(4, 3, Mark::Undecided);
    marks[Cell::new(0, 0)] = Mark::Square;
    marks[Cell::new(2, 1)] = Mark::Square;
    marks[Cell::new(1, 1)] = Mark::Empty;
    Document::with_marks(Puzzle::new(clues, arrows.into()).unwrap(), marks).unwrap()
}

#[test]
fn each_format_is_written_as_its_specification_says() {
    let url = format!("https://puzz.link/p?evolmino/{BODY}\n");
    for (format, text) in
        [(Format::Text, TEXT), (Format::Url, &url), (Format::Raw, RAW), (Format::Pzprv3, PZPRV3)]
    {
        assert_eq!(sample().write(format).unwrap(), text);
        assert_eq!(Format::detect(text), Some(format));
    }
}

#[test]
fn every_format_round_trips() {
    let mut rng = seeded(1);
    let mut raw_boards = 0;
    for round in 0..600 {
        let most = if round % 100 == 0 { 100 } else { 9 };
        let (width, height) = (rng.random_range(1..=most), rng.random_range(1..=most));
        let puzzle = arbitrary(&mut rng, width, height);
        let marks = puzzle
            .clues()
            .map(|_| *[Mark::Undecided, Mark::Square, Mark::Empty].choose(&mut rng).unwrap());
        let document = Document::with_marks(puzzle.clone(), marks).unwrap();
        for &format in Format::ALL {
            let Ok(text) = document.write(format) else {
                assert_eq!(format, Format::Raw);
                continue;
            };
            raw_boards += usize::from(format == Format::Raw);
            let expected =
                if format.holds_marks() { document.clone() } else { puzzle.clone().into() };
            assert_eq!(Document::read(&text), Ok(expected), "{text}");
        }
    }
    assert!(raw_boards > 200);
}

#[test]
fn titles_marks_and_line_ends_do_not_matter() {
    for &format in Format::ALL {
        let text = sample().write(format).unwrap();
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            format!("\n\nPuzzle of the week, no. 12\n# by the editors\n\n{text}\n\n"),
            text.trim_end().to_owned(),
        ];
        for variant in variants {
            assert_eq!(variant.parse().as_ref(), Ok(sample().puzzle()), "{variant:?}");
        }
    }
}

#[test]
fn boards_are_read_as_people_paste_and_type_them() {
    let encoded =
        format!("https://puzz.link/p?evolmino/{BODY}").replace('/', "%2F").replace('?', "%3F");
    let forms = [
        format!("evolmino/{BODY}"),
        format!("http://pzv.jp/p.html?evolmino/{BODY}/"),
        format!("https://puzz.link/p?evolmino_edit/{BODY}"),
        format!("https://puzz.link/p?evolomino/{BODY}"),
        format!("https://puzz.link/p?type=player&evolmino/v:/{BODY}&utm_source=x#top"),
        format!("https://puzz.link/p?https://pzv.jp/p?evolmino/{BODY}?ref=1"),
        format!("https://example.org/evolmino/go?to={encoded}&id=3"),
        format!("https://example.org/?to={}", encoded.replace('%', "%25")),
        format!("Try [this one](https://puzz.link/p?evolmino/{BODY})."),
        format!("  <https://puzz.link/p?evolmino/{BODY}>  "),
        format!("week 3\thttps://puzz.link/p?evolmino/{BODY}\tunique"),
        format!(
            "https://puzz.link/p?type=editor&{}",
            PZPRV3.replace('\n', "/").replace(' ', "%20")
        ),
        format!(
            "https://puzz.link/p?{}",
            PZPRV3.replace('\n', "/").replace(' ', "%20").replace('#', "%23")
        ),
        PZPRV3.replace("pzprv3", "pzprv3.1") + "info:{\n \"author\": \"\"\n}\nhistory:{\n}\n",
        RAW.replace('\n', " "),
        RAW.replace(' ', ","),
        ".>.>Ov#; ....; O...^".to_owned(),
        "A title\n. > . > O #\n        v\n. . . .\n      ^\nO . . .\nMade in 2020".to_owned(),
    ];
    for form in forms {
        assert_eq!(form.parse().as_ref(), Ok(sample().puzzle()), "{form}");
    }
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let cases = [
        ("", "the input is empty"),
        ("hello there", "line 1: this is no Evolomino board"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", "no Evolomino link"),
        ("evolmino/", "character 10: the link is cut off before its size"),
        ("evolmino/4/3", "character 13: the link is cut off in its cells"),
        ("evolmino/4/3/2303", "character 18: the link is cut off in its arrows"),
        ("evolmino/4/3/2z03", "character 15: 'z' is no digit of a link's cells"),
        ("evolmino/2/2/00440", "character 18: the link goes on after a whole 2x2 board"),
        ("evolmino/2/2/0054", "character 16: this digit puts an arrow past the end"),
        ("evolmino/2/2/0144", "character 15: this digit puts a clue past the end"),
        ("evolmino/2/2/0044/x", "character 19: the link goes on after the board"),
        ("evolmino/2/2/0044 evolmino/2/2/0044", "a second link follows"),
        ("evolmino/2/2/0044\nevolmino/2/2/0044", "line 2: this is a second link"),
        (
            "evolmino/101/3/0",
            "character 10: the width is \"101\", but must be a whole number from 1 to 100",
        ),
        ("evolmino/3/99999999999999999999999/0", "character 12: the height is"),
        ("evolmino/2/1/000", "the arrow through row 1, column 1 closes into a loop"),
        (".<.>.", "an arrow branches at row 1, column 2"),
        (".>.<.", "arrows merge at row 1, column 2"),
        (". .v .; .>.v>.; . . .", "arrows cross at row 2, column 2"),
        (".>.v; .^<.", "closes into a loop"),
        (". . >", "line 1, character 5: this arrow runs off the board"),
        (
            ". .\n v\n. .",
            "line 2, character 2: between rows, an arrow is ^ or v, right under a cell",
        ),
        (". q .\n. . .", "line 1, character 3: 'q' has no meaning in a board"),
        (". . .\n. .", "line 2: row 2 has 2 cells, but the board is 3 wide"),
        ("evolomino 2x3\n. .\n. .", "line 1: the board should have 3 rows, but has 2"),
        ("evolomino 200x3\n.", "line 1, character 11: the width is \"200\""),
        ("evolomino 1x1\n.\nevolomino 1x1\n.", "line 3: a second board starts here"),
        (". .\nsome words\n. .", "line 3: this row is parted from the board"),
        ("1 3\n1 14 1", "line 2, character 3: \"14\" at row 1, column 2 is no cell code"),
        ("2 2\n0 0 0\n0", "line 2: this row has 3 codes, but the board is 2 wide"),
        ("2 2\n0 0", "the codes end here, after 2"),
        ("1 2\n0 0\n0", "line 3: there are too many codes"),
        ("1 2\n1 0", "the arrow at row 1, column 1 is joined to no other cell"),
        ("1 2\n1 5", "the arrow at row 1, column 2 turns, but is joined on one side only"),
        ("5000 5000\n0", "line 1, character 1: the height is \"5000\""),
        ("pzprv3\nlits\n1\n1\n.", "line 2: this file holds the puzzle \"lits\""),
        ("pzprv3\nevolmino\n1\n2\n. .", "line 5: the file is cut off after this"),
        ("pzprv3\nevolmino\n1\n2\n. .\n3", "line 6: \"3\" has no meaning in arrows"),
        ("pzprv3\nevolmino\n1\n1\n.\n.\n.", "line 7: the file goes on after the answer"),
    ];
    for (text, expected) in cases {
        let message = Document::read(text).expect_err(text).to_string();
        assert!(message.contains(expected), "{text:?} gave {message:?}");
    }
    assert!(Document::read(&".".repeat(101)).unwrap_err().to_string().contains("at most 100"));
}

#[test]
fn a_link_cut_off_anywhere_is_refused() {
    let mut rng = seeded(2);
    for _ in 0..50 {
        let link = arbitrary(&mut rng, 7, 6).to_url();
        assert!((0..link.len()).all(|end| link[..end].parse::<Puzzle>().is_err()), "{link}");
    }
}

#[test]
fn raw_refuses_what_it_would_change() {
    let write = |text: &str| Document::read(text).unwrap().write(Format::Raw);
    assert_eq!(write(".>. .>."), Err(WriteError::ArrowsInLine(Cell::new(0, 1))));
    assert_eq!(write(".>#>."), Err(WriteError::ArrowOnShadedCell(Cell::new(0, 1))));
    assert_eq!(write(".>. .<.").unwrap(), "1 4\n1 1 2 2\n");
}

#[test]
fn answers_are_read_in_every_layout() {
    let puzzle: Puzzle = ".>.>.; . . .".parse().unwrap();
    let forms = [
        "101/001",
        "101\n001\n",
        "1 0 1; 0 0 1",
        "101 001",
        "101001",
        "1 0 1 0 0 1",
        "1;0;1\n0;0;1",
        "My answer\n1,0,1\r\n0,0,1",
        r#"["101","001"]"#,
    ];
    for form in forms {
        let squares =
            read_answer(form, &puzzle).unwrap().map(|&mark| u8::from(mark == Mark::Square));
        assert_eq!(squares.rows().collect::<Vec<_>>(), [[1, 0, 1], [0, 0, 1]], "{form}");
    }
    assert_eq!(read_answer("o>.>o; . . o", &puzzle).unwrap()[Cell::new(1, 2)], Mark::Square);
    let refused = [
        ("10/10/01", "row 1 of the answer has 2 cells"),
        ("10 10 01", "row 1 of the answer has 2 cells"),
        ("101", "the board has 2 rows, but the answer has 1"),
        ("101/001/000", "the board has 2 rows, but the answer has more"),
        ("101/021", "character 6: '2' has no meaning"),
        ("", "the answer has 0"),
        ("o<.<o; . . o", "drawn on another board"),
        ("evolmino/2/2/0044", "a board without an answer"),
    ];
    for (text, expected) in refused {
        let message = read_answer(text, &puzzle).expect_err(text).to_string();
        assert!(message.contains(expected), "{text:?} gave {message:?}");
    }
}

#[test]
fn a_list_keeps_every_line_that_may_be_a_board() {
    let text = "board\tlink\n# old\nevolmino/1/1/0\n\nnonsense\nevolmino/1/1/i\n";
    let list = BoardList::split(text, None).unwrap();
    assert_eq!(list.titles, [Located::new(1, "board\tlink")]);
    let entries: Vec<_> = list.entries.iter().map(|entry| (entry.line, &*entry.value)).collect();
    assert_eq!(entries, [(3, "evolmino/1/1/0"), (5, "nonsense"), (6, "evolmino/1/1/i")]);
}

#[test]
fn boards_in_one_text_are_read_apart_and_errors_keep_their_lines() {
    let boards: [Puzzle; 2] =
        ["O > . > .; # # .", ". > . > . > .; . . # ."].map(|text| text.parse().unwrap());
    for &format in Format::ALL {
        let [first, second] =
            boards.clone().map(|board| Document::from(board).write(format).unwrap());
        let title =
            if matches!(format, Format::Text | Format::Pzprv3) { "Another puzzle" } else { "" };
        let text = format!("My puzzles\n{first}\n{title}\n{second}");
        for line_end in ["\n", "\r\n", "\r"] {
            let read = read_puzzles(&text.replace('\n', line_end)).unwrap();
            assert_eq!(read.into_iter().map(|board| board.value).collect::<Vec<_>>(), boards);
        }
        let broken = format!("{}*\n", text.trim_end());
        assert_eq!(
            read_puzzles(&broken).unwrap_err().line,
            Some(broken.lines().count()),
            "{format}"
        );
    }
}

#[test]
fn no_mangled_text_causes_a_panic_or_a_board_that_cannot_be_written() {
    let mut rng = seeded(3);
    let alphabet: Vec<char> = "0129az/%&?#:;.,<>^vOox+- \n\r\té→\u{feff}".chars().collect();
    let embedded = format!("p?{}", PZPRV3.replace('\n', "%0A"));
    let seeds = [TEXT, RAW, PZPRV3, &sample().puzzle().to_url(), &embedded, "0110/1001/0000"];
    for round in 0..30_000 {
        let mut text: Vec<char> = seeds[round % seeds.len()].chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..=text.len());
            let end = text.len().min(at + rng.random_range(0..3));
            text.splice(
                at..end,
                alphabet.choose(&mut rng).copied().filter(|_| rng.random_bool(0.7)),
            );
        }
        let text: String = text.into_iter().collect();
        let _ = read_answer(&text, sample().puzzle());
        for document in
            Format::ALL.iter().filter_map(|&format| Document::read_as(&text, format).ok())
        {
            assert_eq!(document.puzzle().to_url().parse().as_ref(), Ok(document.puzzle()));
        }
    }
}

#[test]
fn a_second_numbered_picture_is_not_dropped() {
    let one = "a: unique (no clue added)\n\n     1   2\n  1  ·   ▒\n\n";
    assert_eq!(one.parse::<Puzzle>(), ". #".parse());
    assert_eq!(one.repeat(2).parse::<Puzzle>().unwrap_err().line, Some(6));
    assert_eq!(read_puzzles(&one.repeat(2)).unwrap().len(), 2);
}

#[test]
fn a_row_of_unknown_signs_is_no_title() {
    let read = |title: &str| Document::read(&format!("{title}\nO > . > .\n# # ."));
    for row in ["X X X", "XXX", "? ?", "0 > 0 > 0", "Monday\n* * *"] {
        assert!(read(row).unwrap_err().message.contains("may be a row"), "{row}");
    }
    for title in ["Fun", "12", "-----", "X X X\nevolomino 3x2"] {
        assert_eq!(read(title).map(|document| document.puzzle().height()), Ok(2), "{title}");
    }
}

#[test]
fn json_lists_cells_from_one_and_names_what_is_wrong() {
    let text = r#"{"width":3,"height":2,"shaded":[[2,1],[2,2]],"squares":[[1,1]],"arrows":[[[1,1],[1,2],[1,3]]]}"#;
    let puzzle: Puzzle = "O > . > .; # # .".parse().unwrap();
    assert_eq!(Document::from(puzzle.clone()).write(Format::Json).unwrap().trim_end(), text);
    assert_eq!(text.replace(',', ",\n  ").parse(), Ok(puzzle));
    for (old, new, cause) in [
        ("squares", "square", "missing field `squares`"),
        ("[[1,1]],", "[[0,0]],", "counted from 1"),
        ("[[1,1]],", "[[2,2]],", "both as shaded and as a square"),
        ("[2,1]", "[3,1]", "off the board"),
        (":3", ":3000000000", "100"),
    ] {
        let error = text.replace(old, new).parse::<Puzzle>().unwrap_err();
        assert!(error.message.contains(cause), "{error}");
    }
}

#[test]
fn boards_are_read_from_a_code_block() {
    let link = "https://puzz.link/p?evolmino/3/2/ic7005";
    for inside in
        [link.to_owned(), format!("{{\"url\": \"{link}\"}}"), format!("url,seed\n{link},1")]
    {
        let boards = read_puzzles(&format!("```text\n{inside}\n```\n")).unwrap();
        assert_eq!(Vec::from_iter(boards.iter().map(|board| board.value.to_url())), [link]);
    }
}
