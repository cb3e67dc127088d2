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
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadrat"));
    command
        .arg("evolomino")
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .env("QUADRAT_CACHE", CACHE);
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
    let mut child = command(arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin).unwrap();
    Outcome::of(child)
}

#[cfg(unix)]
pub fn signal(child: &Child, name: &str) {
    let sent = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", child.id())).status();
    assert!(sent.unwrap().success());
}
