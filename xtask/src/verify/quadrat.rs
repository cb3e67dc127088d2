//! The built command, seen from outside.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub struct Quadrat<'a>(pub &'a Path);

impl Quadrat<'_> {
    /// `words` are parted at spaces, and each of `inputs` is one argument.
    pub fn command(&self, words: &str, inputs: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(self.0);
        command.args(words.split(' ')).args(inputs);
        command
    }

    /// The lines of JSON of a command, of which there must be `count`.
    pub fn lines(
        &self,
        words: &str,
        inputs: &[impl AsRef<OsStr>],
        count: usize,
    ) -> Result<Vec<Value>> {
        let output = (self.command(words, inputs).arg("--json").output())
            .with_context(|| format!("cannot run {}", self.0.display()))?;
        let text = String::from_utf8(output.stdout)?;
        ensure!(
            text.lines().count() == count,
            "{words}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        text.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
    }

    /// A line of JSON for each input.
    pub fn batch(&self, words: &str, inputs: &[impl AsRef<OsStr>]) -> Result<Vec<Value>> {
        self.lines(words, inputs, inputs.len())
    }

    /// The JSON of a command with one input, or one order.
    pub fn one(&self, words: &str, input: impl AsRef<OsStr>) -> Result<Value> {
        Ok(self.batch(words, &[input])?.remove(0))
    }
}

pub fn expect(found: &Value, expected: impl Into<Value>) -> Result<()> {
    let expected = expected.into();
    ensure!(*found == expected, "got {found}, expected {expected}");
    Ok(())
}
