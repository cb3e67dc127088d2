//! The reference data: squares, and tab-separated tables of boards with known answers.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

#[derive(clap::Args)]
pub struct DataArg {
    /// The folder with evolomino/, latin/ and magic/
    #[arg(long = "data", value_name = "FOLDER", default_value = "../shared", global = true)]
    pub folder: PathBuf,
}

impl DataArg {
    pub fn evolomino(&self) -> PathBuf {
        self.folder.join("evolomino")
    }

    pub fn magic(&self) -> PathBuf {
        self.folder.join("magic")
    }

    pub fn latin(&self) -> PathBuf {
        self.folder.join("latin")
    }
}

pub fn read(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The files of a folder, each with its name less the extension, in the order of these.
pub fn files_in(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in
        std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        files.push((path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path));
    }
    ensure!(!files.is_empty(), "{} is empty", folder.display());
    files.sort();
    Ok(files)
}

/// A row of a table, by the names in its header.
pub struct Row(HashMap<String, String>);

impl Row {
    /// Empty if the table has no such column.
    pub fn get(&self, column: &str) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }
}

pub fn read_table(path: &Path) -> Result<Vec<Row>> {
    let text = read(path)?;
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<_> = lines.next().into_iter().flatten().collect();
    let rows: Vec<_> =
        lines.map(|values| Row(header.iter().cloned().zip(values).collect())).collect();
    ensure!(!rows.is_empty(), "{} has no rows", path.display());
    Ok(rows)
}

/// A solver's answer about one board.
#[derive(Debug, Deserialize, Serialize)]
pub struct Answer {
    pub status: String,
    pub solutions: Vec<Vec<String>>,
}

impl Answer {
    /// Holds the answer against the table's row. The rules are for the caller to check.
    pub fn compare(&self, row: &Row) -> Result<()> {
        let expected = row.get("status");
        ensure!(self.status == expected, "the status is {}, not {expected}", self.status);
        let number = ["none", "unique", "multiple"].iter().position(|&status| status == expected);
        ensure!(
            number == Some(self.solutions.len()),
            "{} solutions are given",
            self.solutions.len()
        );
        ensure!(
            self.solutions.len() < 2 || self.solutions[0] != self.solutions[1],
            "the two solutions are one"
        );
        for rows in &self.solutions {
            let text = rows.join("/");
            ensure!(
                ["", "-", &text].contains(&row.get("solution")),
                "{text} is not the known solution"
            );
        }
        Ok(())
    }
}
