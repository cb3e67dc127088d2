//! One run of `bridge.py`. The child is killed when the budget runs out, since CBC and HiGHS cannot
//! be interrupted from within; if we are killed first, it ends by itself.

use std::fmt;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use quadrat_core::{Budget, Stop, pick, say};
use serde::de::DeserializeOwned;

const SCRIPT: &str = include_str!("bridge.py");
const POLL: Duration = Duration::from_millis(2);

/// A Python, and the folder in which it finds `ortools`: empty if that is installed.
#[derive(Clone)]
pub struct Bridge {
    pub python: PathBuf,
    pub folder: PathBuf,
    /// Where the child keeps its temporary files, if not in the usual place.
    pub scratch: Option<PathBuf>,
}

pub enum ChildError {
    NotStarted(io::Error),
    Stopped(Stop),
    /// How it ended, and its last words.
    Failed(String),
}

impl fmt::Display for ChildError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(error) => f.write_str(&say!(
                "Python could not be started ({error})",
                "não foi possível iniciar o Python ({error})"
            )),
            Self::Stopped(stop) => stop.fmt(f),
            Self::Failed(cause) => f.write_str(cause),
        }
    }
}

impl Bridge {
    /// Runs `command`, with whatever `feed` writes on its standard input, and parses its reply.
    pub fn call<T: DeserializeOwned>(
        &self,
        command: &str,
        arguments: &[&str],
        budget: &Budget,
        feed: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
    ) -> Result<T, ChildError> {
        let deadline = budget.time_limit().and_then(|limit| Instant::now().checked_add(limit));
        let mut child = self.start(command, arguments).map_err(ChildError::NotStarted)?;
        let (mut stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        // `stdin` stays open until the child has ended, which takes its closing to mean that we have.
        std::thread::scope(|scope| {
            // If the child stops reading, the way that it ends says why.
            scope.spawn(|| stdin.as_mut().map(|stdin| feed(stdin)));
            let reply = scope.spawn(|| read_all(stdout));
            let complaints = scope.spawn(|| read_all(stderr));
            let status = wait(&mut child, deadline, budget)?;
            let [reply, complaints] =
                [reply, complaints].map(|reader| reader.join().unwrap_or_default());
            serde_json::from_str(&reply).ok().filter(|_| status.success()).ok_or_else(|| {
                let last_words = complaints.lines().map(str::trim).rfind(|line| !line.is_empty());
                ChildError::Failed(format!(
                    "{} ({status})",
                    last_words
                        .unwrap_or(pick("it ended without an answer", "ele terminou sem resposta"))
                ))
            })
        })
    }

    fn start(&self, command: &str, arguments: &[&str]) -> io::Result<Child> {
        let mut python = Command::new(&self.python);
        python.args(["-c", SCRIPT, command]).arg(&self.folder).args(arguments);
        python.envs(self.scratch.iter().map(|folder| ("TMPDIR", folder)));
        // Ctrl-C is for us alone: a solver that saw it too might pass it off as an answer.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut python, 0);
        python.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()
    }
}

fn wait(
    child: &mut Child,
    deadline: Option<Instant>,
    budget: &Budget,
) -> Result<std::process::ExitStatus, ChildError> {
    let error = loop {
        match child.try_wait() {
            Ok(Some(status)) => return Ok(status),
            Err(error) => break ChildError::Failed(error.to_string()),
            Ok(None) if budget.is_cancelled() => break ChildError::Stopped(Stop::Cancelled),
            Ok(None) if deadline.is_some_and(|deadline| Instant::now() >= deadline) => {
                break ChildError::Stopped(Stop::TimeLimit);
            }
            Ok(None) => std::thread::sleep(POLL),
        }
    };
    // These fail only if it has ended already.
    let _ = child.kill();
    let _ = child.wait();
    Err(error)
}

fn read_all(stream: Option<impl Read>) -> String {
    let mut bytes = Vec::new();
    // What was read before an error is all there is.
    let _ = stream.map(|mut stream| stream.read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into_owned()
}
