use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub const UNIQUE: &str = "O > . > .; # # .";
pub const UNIQUE_LINK: &str = "https://puzz.link/p?evolmino/3/2/ic7005";
pub const SAMPLE_LINK: &str = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";
pub const MULTIPLE: &str = ". > . > . > .; . . . .";
pub const NO_SOLUTION: &str = ". > .; . .";

/// Where the tests have OR-Tools installed.
pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

/// A board with more solutions than can ever be counted.
pub fn endless() -> String {
    let empty = ".".repeat(20);
    format!("{}.{}", ".>".repeat(19), format!(";{empty}").repeat(19))
}

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        Self {
            code: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// One field of each JSON line.
    pub fn field(&self, name: &str) -> Vec<Value> {
        self.json().iter().map(|object| object[name].clone()).collect()
    }
}

/// `quadrat evolomino ARGUMENTS`, with all three streams piped.
pub fn command(arguments: &[&str]) -> Command {
    command_of("evolomino", arguments)
}

pub fn command_of(subject: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrat"));
    command.arg(subject).args(arguments).env_remove("CLICOLOR_FORCE").env("QUADRAT_CACHE", CACHE);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &[&str]) -> Outcome {
    run_with_stdin(arguments, b"")
}

pub fn run_in(folder: &Path, arguments: &[&str]) -> Outcome {
    Outcome::of(command(arguments).current_dir(folder).spawn().unwrap())
}

pub fn run_with_stdin(arguments: &[&str], stdin: &[u8]) -> Outcome {
    feed(command(arguments), stdin)
}

pub fn feed(mut command: Command, stdin: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    Outcome::of(child)
}

#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let sent = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", child.id())).status();
    assert!(sent.unwrap().success());
}

/// `quadrat LINE`, with the line split as a shell would.
pub fn quadrat(line: &str) -> Outcome {
    piped(line, "")
}

pub fn quadrat_in(folder: &Path, line: &str) -> Outcome {
    Outcome::of(command_of_line(line).current_dir(folder).spawn().unwrap())
}

pub fn piped(line: &str, stdin: &str) -> Outcome {
    feed(command_of_line(line), stdin.as_bytes())
}

fn command_of_line(line: &str) -> Command {
    let words = shell_words::split(line).unwrap();
    command_of(&words[0], &words[1..].iter().map(String::as_str).collect::<Vec<_>>())
}

/// The exit status and the last JSON object.
pub fn answer(line: &str) -> (i32, Value) {
    let outcome = quadrat(&format!("{line} --json"));
    (outcome.code, outcome.json().pop().expect(&outcome.stderr))
}

/// What `-o` writes to a file with this extension.
pub fn written(line: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("out.{extension}"));
    let outcome = quadrat(&format!("{line} -o {}", shell_words::quote(path.to_str().unwrap())));
    std::fs::read(path).expect(&outcome.stderr)
}

pub fn written_text(line: &str, extension: &str) -> String {
    String::from_utf8(written(line, extension)).unwrap()
}
