//! Holds the `quadrat` command against every known answer about Evolomino.

use std::cell::{Cell, RefCell};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use xtask::data::{Answer, DataArg, Row, read_table};

use super::quadrat::{Quadrat, expect};

/// The sizes that Nikolaev and Myasnikov's own program gives.
const PUBLISHED_CONSTRAINTS: [(&str, f64); 3] =
    [("10x10/sample1", 38_286.0), ("10x10/sample7", 59_675.0), ("14x14/sample3", 352_762.0)];

struct Checker<'a> {
    quadrat: &'a Quadrat<'a>,
    data: &'a DataArg,
}

pub fn run(quadrat: &Quadrat, data: &DataArg) -> Result<()> {
    let args = &Checker { quadrat, data };
    check_solvers(args)?;
    check_explanations(args)?;
    check_repairs(args)
}

fn check_solvers(args: &Checker) -> Result<()> {
    let table = |name: &str| read_table(&args.data.evolomino().join(format!("{name}.tsv")));
    let solutions = RefCell::new(Vec::new());
    let solved = |row: &Row, reply: Value| {
        let answer: Answer = serde_json::from_value(reply)?;
        let record = |rows| json!({"url": row.get("link"), "solution": rows}).to_string();
        solutions.borrow_mut().extend(answer.solutions.iter().map(record));
        answer.compare(row)
    };
    for name in ["paper", "hard", "open"] {
        args.check(&format!("solve {name}"), &["solve"], &table(name)?, link, solved)?;
    }

    let file = |row: &Row| {
        args.data.evolomino().join(format!("paper/{}.txt", row.get("board"))).display().to_string()
    };
    args.check("solve the paper's files", &["solve"], &table("paper")?, file, solved)?;
    args.check(
        "convert the paper's files",
        &["convert", "--to", "url"],
        &table("paper")?,
        file,
        |row, reply| expect(&reply["url"], json!(row.get("link"))),
    )?;
    args.check(
        "write the paper's files",
        &["convert", "--to", "raw"],
        &table("paper")?,
        link,
        |row, reply| {
            let codes = |text: &str| json!(text.split_whitespace().collect::<Vec<_>>());
            expect(
                &codes(reply["text"].as_str().unwrap_or_default()),
                codes(&std::fs::read_to_string(file(row))?),
            )
        },
    )?;

    for (name, engine) in [("counts", "native"), ("links", "native"), ("counts", "ilp")] {
        let command = ["count", "--engine", engine];
        args.check(
            &format!("count {name}, {engine}"),
            &command,
            &table(name)?,
            link,
            |row, reply| match row.get("solutions") {
                "refused" => expect(&reply["status"], json!("error")),
                number => expect(
                    &json!([reply["count"], reply["complete"]]),
                    json!([number.parse::<u64>()?, true]),
                ),
            },
        )?;
    }

    let paper_where = |wanted: &dyn Fn(&str) -> bool| {
        table("paper")
            .map(|rows| rows.into_iter().filter(|row| wanted(row.get("board"))).collect::<Vec<_>>())
    };
    let small = paper_where(&|board| {
        ["5x5", "6x6", "7x7", "8x8"].iter().any(|size| board.starts_with(size))
    })?;
    args.check("solve paper to 8x8, ilp", &["solve", "--engine", "ilp"], &small, link, solved)?;
    check_against_rules(args.quadrat, &solutions.borrow())?;
    let published = |board: &str| {
        PUBLISHED_CONSTRAINTS.iter().find(|known| known.0 == board).map(|known| known.1)
    };
    args.check(
        "model sizes",
        &["model"],
        &paper_where(&|board| published(board).is_some())?,
        link,
        |row, reply| {
            let ratio = reply["constraints"]
                .as_f64()
                .zip(published(row.get("board")))
                .map(|(ours, theirs)| ours / theirs);
            ensure!(
                ratio.is_some_and(|ratio| (0.95..=1.05).contains(&ratio)),
                "the ratio to the authors' size is {ratio:?}"
            );
            Ok(())
        },
    )
}

/// Each record is a board with a solution, in JSON.
fn check_against_rules(quadrat: &Quadrat, records: &[String]) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, records.join("\n"))?;
    for (record, reply) in
        records.iter().zip(quadrat.lines("evolomino check", &[file.path()], records.len())?)
    {
        expect(&reply["valid"], true).with_context(|| format!("{record} breaks a rule"))?;
    }
    println!("check: all {} solutions keep the rules", records.len());
    Ok(())
}

/// Every unique board is finished, and nine in ten of the small ones without search.
fn check_explanations(args: &Checker) -> Result<()> {
    let (small, without_search) = (Cell::new(0), Cell::new(0));
    args.check(
        "explain paper",
        &["explain"],
        &args.paper_boards("unique")?,
        link,
        |row, reply| {
            let board = args.quadrat.one("evolomino read", row.get("link"))?;
            let clues: Vec<String> = serde_json::from_value(board["clues"].clone())?;
            let digits_of =
                |row: &String| row.replace('#', "0").replace('O', "1").chars().collect();
            let mut digits: Vec<Vec<char>> = clues.iter().map(digits_of).collect();
            let steps = reply["steps"].as_array().context("there are no steps")?;
            for step in steps {
                for (field, digit) in [("squares", '1'), ("empty", '0')] {
                    for [row, column] in
                        serde_json::from_value::<Vec<[usize; 2]>>(step[field].clone())?
                    {
                        digits[row - 1][column - 1] = digit;
                    }
                }
            }
            if digits[0].len() <= 10 {
                small.set(small.get() + 1);
                without_search.set(
                    without_search.get()
                        + usize::from(steps.iter().all(|step| step["technique"] != "search")),
                );
            }
            let rows: Vec<String> = digits.iter().map(|row| row.iter().collect()).collect();
            expect(&json!(rows.join("/")), json!(row.get("solution")))
        },
    )?;
    println!(
        "explain paper: {} of {} boards up to 10x10 need no search",
        without_search.get(),
        small.get()
    );
    ensure!(10 * without_search.get() >= 9 * small.get(), "that is fewer than nine in ten");
    Ok(())
}

fn check_repairs(args: &Checker) -> Result<()> {
    args.check("repair paper", &["repair"], &args.paper_boards("multiple")?, link, |_, reply| {
        let mended = reply["url"].as_str().context("there is no link")?;
        let verdict = args.quadrat.one("evolomino solve", mended)?;
        expect(&json!([verdict["status"], reply["minimal"]]), json!(["unique", true]))
    })
}

fn link(row: &Row) -> String {
    row.get("link").to_owned()
}

impl Checker<'_> {
    fn paper_boards(&self, status: &str) -> Result<Vec<Row>> {
        let rows = read_table(&self.data.evolomino().join("paper.tsv"))?;
        Ok(rows.into_iter().filter(|row| row.get("status") == status).collect())
    }

    /// Runs one batch with an input for each row, and has `judge` look at each reply.
    fn check(
        &self,
        title: &str,
        command: &[&str],
        rows: &[Row],
        input: impl Fn(&Row) -> String,
        judge: impl Fn(&Row, Value) -> Result<()>,
    ) -> Result<()> {
        let inputs: Vec<_> = rows.iter().map(&input).collect();
        let replies = self.quadrat.batch(&format!("evolomino {}", command.join(" ")), &inputs)?;
        for (row, reply) in rows.iter().zip(replies) {
            expect(&reply["input"], json!(input(row)))
                .and_then(|()| judge(row, reply))
                .with_context(|| format!("{title}: {}", input(row)))?;
        }
        println!("{title}: all {} answers are right", rows.len());
        Ok(())
    }
}
