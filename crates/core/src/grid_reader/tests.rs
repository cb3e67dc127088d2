use super::*;

/// For a subject that cannot tell one reading from another.
const ANYTHING: Expected =
    Expected { format: None, labels: None, max_order: 100, fit: &|_| Fit::Broken };

/// Each grid as `1 2/2 1`, with ` + ` between grids.
fn read(text: &str) -> Result<String, ReadError> {
    let mut shown = Vec::new();
    for grid in find_grids(text, ANYTHING)? {
        let grid = grid.try_map(|field| {
            Ok(field.filter(|text| !is_word_for_blank(text)).unwrap_or(".").to_owned())
        })?;
        shown.push(grid.rows().map(|row| row.join(" ")).collect::<Vec<_>>().join("/"));
    }
    Ok(shown.join(" + "))
}

fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_full_grid_is_read_however_it_was_saved() {
    all_read_as(
        "2 9 4/7 5 3/6 1 8",
        &[
            "2 9 4; 7 5 3; 6 1 8",
            "2 9 4; 7 5 3; 6 1 8;",
            "294/753/618",
            "294753618",
            "2,9,4/7,5,3/6,1,8",
            "2 9 4 / 7 5 3 / 6 1 8",
            "2 9 4 7 5 3 6 1 8",
            "2, 9, 4, 7, 5, 3, 6, 1, 8",
            "2;9;4;7;5;3;6;1;8",
            "294\n753\n618\n",
            "2 9 4\n\n7 5 3\n\n6 1 8",
            "2,9,4\n \n7,5,3\n6,1,8",
            "2 9 4\r7 5 3\r6 1 8",
            "\u{feff}2,9,4\r\n7,5,3\r\n6,1,8\r\n",
            "2,9,4,\n7,5,3,\n6,1,8,\n",
            "2,9,4,\n7,5,3,\n6,1,8\n",
            "\"2\",\"9\",\"4\"\n7,5,3\n6,1,8",
            "2;9;4\n7;5;3\n6;1;8",
            "2 9 4;\n7 5 3;\n6 1 8",
            "2\t9\t4\n7\t5\t3\n6\t1\t8",
            "\t2 9 4\n\t7 5 3\n\t6 1 8",
            "Lo Shu,,\n,,\n2,9,4\n7,5,3\n6,1,8\n,,\n",
            ",,,\n,2,9,4\n,7,5,3\n,6,1,8\n,,,\n",
            "A,B,C\n2,9,4\n7,5,3\n6,1,8",
            "My magic square\n2 9 4\n7 5 3\n6 1 8\nfrom a book",
            "Order 3\n2 9 4 7 5 3 6 1 8",
            "3\n2 9 4\n7 5 3\n6 1 8",
            "3 3\n\n294\n753\n618",
            "3 3 1\n\n2 9 4\n7 5 3\n6 1 8",
            ">> A\n\nA = 3×3\n\n 2 9 4\n 7 5 3\n 6 1 8",
            "N = 3;\n2,9,4\n7,5,3\n6,1,8",
            "This is a square\n\n# 1 2 3\n2 9 4 # top\n7 5 3\n6 1 8\n\nEach line sums to 15.",
            "| 2 | 9 | 4 |\n|---|---|---|\n| 7 | 5 | 3 |\n| 6 | 1 | 8 |",
            "| a | b | c |\n|:-:|:-:|:-:|\n| 2 | 9 | 4 |\n| 7 | 5 | 3 |\n| 6 | 1 | 8 |",
            "| | | |\n|-|-|-|\n|2|9|4|\n|7|5|3|\n|6|1|8|",
            "+---+---+---+\n| 2 | 9 | 4 |\n+---+---+---+\n| 7 | 5 | 3 |\n| 6 | 1 | 8 |",
            "[[2,9,4],[7,5,3],[6,1,8]]",
            "[[2 9 4]\n [7 5 3]\n [6 1 8]]",
            "array([[2, 9, 4],\n       [7, 5, 3],\n       [6, 1, 8]], dtype=int32)",
            "M = [2 9 4; 7 5 3; 6 1 8];",
            "[2, 9, 4\n 7, 5, 3\n 6, 1, 8]",
            "[2 9 4]\n[7 5 3]\n[6 1 8]",
            "ans =\n\n   2   9   4\n   7   5   3\n   6   1   8\n",
            "{\"status\": \"found\", \"square\": [[2,9,4],[7,5,3],[6,1,8]]}",
        ],
    );
}

#[test]
fn blanks_have_many_spellings() {
    all_read_as(
        "8 . ./. . ./. . 2",
        &[
            "8 . .; _ ? ·; - . 2",
            "8../.../..2",
            "8--\n---\n--2",
            "---\n8..\n...\n..2\n---",
            "[8 NaN NaN; NA None nan; Null <NA> 2]",
            "[[8 -- --]\n [N/A nothing --]\n [-- -- 2]]",
            "8,,\n,,\n,,2",
            "8;;\n;;\n;;2",
            "8\t\t\n\t\t\n\t\t2",
            "Homework,,\n8,,\n,,\n,,2\n,,\n",
            "|8| | |\n|-|-|-|\n| | | |\n| | |2|",
            "[[8,null,null],[null,null,null],[null,null,2]]",
        ],
    );
    all_read_as(". . ./. 5 ./. . .", &[",,\n,5,\n,,"]);
}

#[test]
fn several_grids_are_told_apart() {
    all_read_as(
        "1 2/2 1 + a b/b a",
        &[
            "1 2\n2 1\n\na b\nb a",
            "One\n1 2\n2 1\n\nTwo\na b\nb a",
            "First  Second\n1 2    a b\n2 1    b a",
            "1 2 │ a b\n2 1 │ b a",
            "1,2\n2,1\n,\na,b\nb,a",
            "12/21\nab/ba",
            "[[[1,2],[2,1]],[[\"a\",\"b\"],[\"b\",\"a\"]]]",
            "{\"square\":[[1,2],[2,1]]}\n{\"count\":2}\n{\"square\":[[\"a\",\"b\"],[\"b\",\"a\"]]}",
        ],
    );
}

#[test]
fn fields_keep_what_is_in_them() {
    all_read_as("\u{e9} a/a \u{e9}", &["\u{e9}a\nae\u{301}"]);
    all_read_as("#DIV/0! 2/3 4", &["#DIV/0!,2\n3,4"]);
    all_read_as("2/3 0,5/1 −2", &["2/3 0,5; 1 −2", "2/3;0,5\n1;−2", "2/3,\"0,5\"\n1,−2"]);
    all_read_as("(1,1) (2, 2)/(2,1) (1,2)", &["(1,1) (2, 2)\n(2,1) (1,2)"]);
    all_read_as("red tan/tan red", &["red tan\ntan red", "Colours\nred,tan\ntan,red"]);
    all_read_as(
        "=a b\"/b\" =a",
        &["'=a,\"b\"\"\"\n\"b\"\"\",'=a", r#"[["=a","b\""],["b\"","=a"]]"#],
    );
    all_read_as(
        "א ב/ב א",
        &["\u{2066}א\u{2069} \u{2066}ב\u{2069}\n\u{2066}ב\u{2069} \u{2066}א\u{2069}"],
    );
}

#[test]
fn what_is_not_square_is_refused_with_its_place() {
    for (text, expected) in [
        (
            "1 2 3\n4 5\n7 8 9",
            "line 2: row 2 has 2 values where others have 3, so column 3 is missing",
        ),
        ("1 2 3 4\n4 5 6\n7 8 9", "line 1: row 1 has 4 values where others have 3"),
        ("8 one 6 7\n3 5 7\n4 9 2\n1 2 3", "line 2: row 2 has 3 values"),
        ("1 2 3; 4 5; 7 8 9", "row 2 has 2 values"),
        ("1234/2143/341/4321", "row 3 has 3 values"),
        ("123/231/312/123", "4 rows of 3 values"),
        ("1 2 3 4\n2 1 4 3", "2 rows of 4 values"),
        ("red tan sky\ntan sky\nsky red tan", "row 2 has 2 values"),
        ("4\n2 9 4\n7 5 3\n6 1 8", "row 2 has 3 values"),
        ("29475361", "a row of 8 characters"),
        ("[1] 8 1 6 3 5 7 4 9 3", "outside the brackets"),
        ("[{\"0\":1,\"1\":2},{\"0\":2,\"1\":1}]", "a list of objects"),
        ("1 2 3 4 5", "one row of 5 values"),
        (",,\n,,\n,5,\n,,\n,,", "may be a margin or blank cells"),
        ("[[1,2],[2,1]", "not closed"),
        ("[[1,2],3,[2,1]]", "outside the brackets"),
        ("[[[[1]]]]", "nested"),
        ("{\"a\": 1}", "no grid in a field"),
        ("{\"square\": [[1,2],", "not valid JSON"),
        ("# nothing\n\n", "no grid here"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn mangled_text_never_panics() {
    const PIECES: [&str; 24] = [
        "1",
        "23",
        " ",
        "  ",
        "\n",
        "\r",
        "\t",
        ",",
        ";",
        "/",
        "[",
        "]",
        "(",
        ")",
        "\"",
        "|",
        "--",
        "abc",
        "é",
        ".",
        "{\"square\":",
        "}",
        "\\",
        "\u{2066}",
    ];
    let mut rng = crate::StableRng::new(1);
    let mut accepted = 0;
    for _ in 0..60_000 {
        let text: String = (0..rng.below(14)).map(|_| PIECES[rng.below(PIECES.len())]).collect();
        accepted += usize::from(read(&text).is_ok());
    }
    assert!(accepted > 1000);
}

#[test]
fn what_is_left_out_is_told() {
    let notes = |text| find_grids(text, ANYTHING).unwrap()[0].locate(()).notes;
    assert_eq!(notes("1 2\n2 1 # a comment"), [""; 0]);
    assert_eq!(notes("grid = [\n[1, 2],\n[2, 1],\n]"), [""; 0]);
    assert_eq!(
        notes("For Monday\n[[1, 2], [2, 1]]\nGood luck"),
        [
            "line 1 (\"For Monday\") is left out as a title",
            "line 3 (\"Good luck\") is left out as a title"
        ]
    );
    assert_eq!(
        notes("My homework\nfor Monday\n\nLo Shu,\n1,2\n2,1"),
        [
            "lines 1 to 2 (\"My homework\") are left out as a title",
            "line 4 (\"Lo Shu\") is left out as a title"
        ]
    );
}

#[test]
fn a_faulty_square_of_names_is_no_paragraph() {
    all_read_as(
        "1 + red tan sky/ash oak elm/cat dog hen",
        &["1\n\nred tan sky\nash oak elm\ncat dog hen"],
    );
}

#[test]
fn the_notations_of_other_programs_are_read() {
    all_read_as(
        "2 . 4/7 5 3/6 1 8",
        &[
            "\\begin{array}{ccc}\n2 & & 4 \\\\\n7 & 5 & 3 \\\\\n6 & 1 & 8 \\\\\n\\end{array}",
            r"$\begin{pmatrix} 2 & \cdot & 4\\7&5&3\\[2pt] 6&1&8\end{pmatrix}$",
            "\\begin{center}\\begin{tabular}[t]{|*{3}{c|}}\\hline % a & b \\\\\n\\textbf{2} & ~ & $4$ \\\\ \\cline{1-3}\n7&5&3\\\\\\hline 6&1&8\\\\ \\hline\\end{tabular}\\end{center}",
            "N = 3; % the order\nstart = [| 2, _, 4 |\n 7, 5, 3, | 6, 1, 8 |];",
            "start = array2d(1..3, 1..3, [2, <>, 4,\n 7, 5, 3,\n 6, 1, 8]);",
            "> m\n     [,1] [,2] [,3]\n[1,]    2   NA    4\n[2,]    7    5    3\n[3,]    6    1    8\n> ",
            "## [,1] [,2]\n## [1,] 2 NA\n## [2,] 7 5\n## [3,] 6 1\n## [,3]\n## [1,] 4\n## [2,] 3\n## [3,] 8",
            "     a   b c\n[1,] \"2\" NA \"4\"\n[2,] 7 5 3\n[3,] 6 1 8",
            "    [,1] [,2] [,3]\ntop    2   NA    4\nmid    7    5    3\nlow    6    1    8",
            "##   V1 V2 V3\n## 1  2 NA  4\n## 2  7  5  3\n## 3  6  1  8",
            "structure(c(2L, 7L, 6L, NA, 5L, 1L,\n4L, 3L, 8L), dim = c(3L, 3L))",
            "m <- matrix(c(2, NA, 4, 7, 5, 3, 6, 1, 8), nrow = 3, byrow = TRUE)",
            "rbind(c(2, NA, 4), c(7, 5, 3), c(6, 1, 8))",
            "3 3 1\n2`4\n753\n618",
        ],
    );
    all_read_as(
        "1 2/2 1 + a b/b a",
        &[
            "sage: squares\n[\n[1 2]  [a b]\n[2 1], [b a]\n]",
            "[\n[1 2]\n[2 1],\n\n[a b]\n[b a]\n]",
            "2 2 2\n12\n21\nab\nba",
            "[[1]]\n     [,1] [,2]\n[1,] 1 2\n[2,] 2 1\n\n[[2]]\n     [,1] [,2]\n[1,] a b\n[2,] b a",
        ],
    );
    all_read_as(
        "α 1/2/-2 1/3 ♠",
        &[r"\begin{matrix}\alpha & \frac12 \\ -2\dfrac{1}{3} & \spadesuit\end{matrix}"],
    );
    for (text, expected) in [
        ("\n\\begin{array}{cc}\n1 & 2 \\\\\n2\n\\end{array}", "line 4: row 2 has 1 value"),
        ("\\begin{array}{cc} 1 & 2", "has no \\end"),
        ("a = [| 1, 2 |\n 2 |]", "line 2: row 2 has 1 value"),
        ("3 3 1\nabc\nbca", "line 2: this square has 2 of its 3 rows"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn nested_lists_are_read_in_any_brackets_and_with_comments() {
    all_read_as(
        "2 9 4/7 5 3/6 1 8",
        &[
            "{{2,9,4},{7,5,3},{6,1,8}}",
            "Out[1]= {{2, 9, 4}, {7, 5, 3},\n {6, 1, 8}}",
            "MatrixForm[{{2,9,4},{7,5,3},{6,1,8}}]",
            "int m[3][3] = { // Lo Shu\n {2,9,4},\n {7,5,3}, // [1]\n {6,1,8}\n};",
            "((2, 9, 4), (7, 5, 3), (6, 1, 8))",
            "grid = [  # Lo Shu\n  [2, 9, 4],  # top\n  # 1, 2\n  [7, 5, 3],\n  [6, 1, 8],\n]",
            "M = [2 9 4; % top\n 7 5 3;\n 6 1 8]",
            "Out[3]: array([[2, 9, 4],\n [7, 5, 3],\n [6, 1, 8]])",
        ],
    );
    all_read_as("a # b %/% a # b", &["[[\"a # b\", \"%\"], [\"%\", \"a # b\"]]"]);
}

#[test]
fn labels_are_left_out_and_that_is_told() {
    for text in [
        ",0,1,2\n0,2,9,4\n1,7,5,3\n2,6,1,8",
        "0,1,2\n2,9,4\n7,5,3\n6,1,8",
        "0,2,9,4\n1,7,5,3\n2,6,1,8",
        "   0  1  2\n0  2  9  4\n1  7  5  3\n2  6  1  8",
        "\"\";\"V1\";\"V2\";\"V3\"\n\"1\";2;9;4\n\"2\";7;5;3\n\"3\";6;1;8\n;;;",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 2 9 4\n\"2\" 7 5 3\n\"3\" 6 1 8",
        "\tleft\tmid\tright\nAnn\t2\t9\t4\nBob\t7\t5\t3\nCy\t6\t1\t8",
        "| Row | A | B | C |\n|--:|--|--|--|\n| 1 | 2 | 9 | 4 |\n| 2 | 7 | 5 | 3 |\n| 3 | 6 | 1 | 8 |",
    ] {
        all_read_as("2 9 4/7 5 3/6 1 8", &[text]);
        let notes = find_grids(text, ANYTHING).unwrap()[0].locate(()).notes;
        assert!(notes[0].ends_with("left out as labels"), "{text}");
    }
    all_read_as(". B C/C . ./B . .", &[",B,C\nC,,\nB,,"]);
    all_read_as(". 1 2/1 . ./2 . .", &[". 1 2\n1 . .\n2 . ."]);
    all_read_as("e a/a e", &["*,e,a\ne,e,a\na,a,e", ". e a\ne e a\na a e"]);
    all_read_as("0 1 2/1 2 1/2 1 2", &["0 1 2; 1 2 1; 2 1 2"]);
    let sorted = read(",0,1,2\n2,4,9,\n0,8,,\n1,,5,").unwrap_err();
    assert!(sorted.message.contains("`labels: keep`"));
    let rectangle = read("0,1,2,3\n1,2,3,0\n2,3,0,1").unwrap_err();
    assert!(rectangle.message.contains("`labels: drop`"));
}

#[test]
fn json_is_read_in_a_code_block_and_below_words() {
    let json = r#"{"recipe": "by the finite field", "square": [[1, 2], [2, 1]]}"#;
    let texts = [
        format!("```json\n{json}\n```\n"),
        format!("// exported today\n{json}"),
        format!("Here is the square:\n\n```json\n{json}\n```\nThanks for the help."),
        format!("# A square\n{}", json.replace('{', "{\n  ")),
    ];
    all_read_as("1 2/2 1", &texts.each_ref().map(String::as_str));
    assert_eq!(read(&format!("1 2\n2 1\n{json}")).unwrap_err().line, Some(1));
    all_read_as("1 2/2 1 + 1 2/2 1", &[&texts[0].repeat(2)]);
    assert_eq!(read("// A square\n\n{\"square\": [[1]],}").unwrap_err().line, Some(3));
}

#[test]
fn a_sign_that_is_no_value_does_not_fill_a_word() {
    for text in ["123 231 │12", "123 231 \u{200e}12", "12; 22 │1"] {
        assert!(read(text).is_err(), "{text:?}");
    }
}
