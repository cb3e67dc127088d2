//! The integer programme on the real solvers. The first of these tests to run installs OR-Tools.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tempfile::tempdir;

use crate::run::*;

const SOLVERS: [&str; 6] = ["embedded", "cp-sat", "scip", "cbc", "bop", "highs"];

#[test]
fn every_solver_agrees_with_the_native_engine() {
    let boards = [SAMPLE_LINK, NO_SOLUTION, ". ."];
    let native = run(&[&["solve", "--json"], &boards[..]].concat());
    for solver in SOLVERS {
        let engine = ["--engine", "ilp", "--solver", solver, "--json"];
        let outcome = run(&[&["solve"], &boards[..], &engine].concat());
        assert_eq!(
            outcome.field("status"),
            ["unique", "none", "unique"],
            "{solver}: {}",
            outcome.stderr
        );
        assert_eq!(outcome.field("solutions"), native.field("solutions"), "{solver}");

        let counted = run(&[&["count", MULTIPLE], &engine[..]].concat());
        assert_eq!(counted.field("count"), [5], "{solver}");
        let threads = if ["cp-sat", "scip", "highs"].contains(&solver) { 2 } else { 1 };
        let several = run(&[&["solve", MULTIPLE, "--threads", "2"], &engine[..]].concat());
        let object = &several.json()[0];
        assert_eq!(
            json!([object["status"], object["solver"], object["threads"]]),
            json!(["multiple", solver, threads])
        );
    }
}

/// Has HiGHS, from the wheel, read a file with its own reader and print the cells that are 1.
const READ_WITH_HIGHS: &str = r#"
import ctypes, glob, importlib.util, os, sys
sys.path += glob.glob(os.path.join(sys.argv[1], "ortools-*"))
package = importlib.util.find_spec("ortools").submodule_search_locations[0]
lib = ctypes.CDLL(glob.glob(os.path.join(package, ".libs", "*highs*"))[0])
lib.Highs_create.restype = ctypes.c_void_p
highs = ctypes.c_void_p(lib.Highs_create())
lib.Highs_setBoolOptionValue(highs, b"output_flag", 0)
assert lib.Highs_readModel(highs, sys.argv[2].encode()) == 0
assert lib.Highs_run(highs) == 0 and lib.Highs_getModelStatus(highs) == 7
columns, rows = lib.Highs_getNumCol(highs), lib.Highs_getNumRow(highs)
values, name = (ctypes.c_double * columns)(), ctypes.create_string_buffer(512)
lib.Highs_getSolution(highs, values, None, None, None)
print(columns, rows)
for column in range(columns):
    lib.Highs_getColName(highs, column, name)
    if name.value.startswith(b"x_") and values[column] > 0.5:
        print(name.value.decode())
"#;

#[test]
fn a_real_solver_reads_each_exported_format() {
    let solved = run(&["solve", SAMPLE_LINK, "--solver", "highs", "--json"]).json().remove(0);
    let mut expected = Vec::new();
    for (row, text) in (1..).zip(solved["solutions"][0].as_array().unwrap()) {
        let squares = (1..).zip(text.as_str().unwrap().chars()).filter(|&(_, digit)| digit == '1');
        expected.extend(squares.map(|(column, _)| format!("x_r{row}c{column}")));
    }
    let folder = tempdir().unwrap();
    for name in ["board.lp", "board.mps"] {
        let size =
            run_in(folder.path(), &["model", SAMPLE_LINK, "-o", name, "--json"]).json().remove(0);
        let read = Command::new("python3")
            .args(["-c", READ_WITH_HIGHS, CACHE])
            .arg(folder.path().join(name))
            .output()
            .unwrap();
        let printed = String::from_utf8(read.stdout).unwrap();
        let mut lines: Vec<_> = printed.lines().collect();
        assert!(read.status.success(), "{name}: {}", String::from_utf8_lossy(&read.stderr));
        assert_eq!(lines.remove(0), format!("{} {}", size["variables"], size["constraints"]));
        lines.sort_unstable();
        assert_eq!(lines, expected, "{name}");
    }
}

#[test]
fn a_model_beyond_the_limit_is_refused() {
    let board = format!("{}.{}", ".>".repeat(59), format!(";{}", ".".repeat(60)).repeat(59));
    for arguments in [&["model", &board][..], &["solve", &board, "--engine", "ilp"]] {
        let outcome = run(arguments);
        assert!(
            outcome.code == 2 && outcome.stderr.contains("more than 8000000 constraints"),
            "{}",
            outcome.stderr
        );
    }
}

#[test]
fn without_python_the_message_says_what_to_do() {
    let mut command = command(&["solve", UNIQUE, "--solver", "scip"]);
    let outcome = Outcome::of(command.env("QUADRAT_PYTHON", "no-such-python").spawn().unwrap());
    assert!(outcome.code == 2 && outcome.stderr.contains("install Python"), "{}", outcome.stderr);
}

/// A stand-in for an installed `ortools`, whose `Solve` runs `body`.
fn with_fake_ortools(folder: &Path, body: &str, arguments: &[&str]) -> Command {
    let package = folder.join("ortools/linear_solver");
    fs::create_dir_all(&package).unwrap();
    fs::write(folder.join("ortools/__init__.py"), "").unwrap();
    let source = format!(
        "import os, time\nclass Solver:\n OPTIMAL, FEASIBLE, INFEASIBLE = 0, 1, 2\n CreateSolver = lambda name: Solver()\n \
         LoadModelFromProto = lambda self, model: ''\n def Solve(self):\n  {body}\n"
    );
    fs::write(package.join("pywraplp.py"), source).unwrap();
    let mut command =
        command(&[&["solve", UNIQUE, "--solver", "cbc", "--json"], arguments].concat());
    command
        .env("PYTHONPATH", folder)
        .env("QUADRAT_CACHE", folder.join("cache"))
        .current_dir(folder);
    command
}

#[test]
fn a_solver_that_crashes_or_gives_up_never_yields_none() {
    let cases = [
        ("os.abort()", "error", 2),
        ("raise MemoryError", "error", 2),
        ("os._exit(0)", "error", 2),
        ("return 4", "unknown", 3),
    ];
    for (body, status, code) in cases {
        let folder = tempdir().unwrap();
        let outcome = Outcome::of(with_fake_ortools(folder.path(), body, &[]).spawn().unwrap());
        assert_eq!((outcome.field("status"), outcome.code), (vec![json!(status)], code), "{body}");
        assert!(!folder.path().join("cache").exists(), "an installed ortools is used as it is");
    }
}

#[cfg(unix)]
#[test]
fn no_child_outlives_a_time_limit_ctrl_c_or_a_kill() {
    use std::io::Read;
    for (signal_name, arguments, code) in [
        (None, &["--time-limit", "3"][..], Some(3)),
        (Some("INT"), &[], Some(130)),
        (Some("KILL"), &[], None),
    ] {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("alive");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let body =
            "alive = open('alive', 'w'); time.sleep(60); alive.write('still here'); alive.close()";
        let mut quadrat = with_fake_ortools(folder.path(), body, arguments).spawn().unwrap();
        // Opening waits for the solver to start, and reading for it to end.
        let mut alive = fs::File::open(&pipe).unwrap();
        signal_name.inspect(|name| signal(&quadrat, name));
        assert_eq!(quadrat.wait().unwrap().code(), code);
        assert_eq!(alive.read(&mut [0]).unwrap(), 0, "{signal_name:?}");
    }
}

/// Has a first use find no `ortools` and a stand-in for pip, which runs `body`.
fn with_fake_pip(folder: &Path, body: &str) -> Command {
    let mut command = with_fake_ortools(&folder.join("wheel"), "return 2", &[]);
    fs::create_dir_all(folder.join("path/ortools")).unwrap();
    fs::write(folder.join("path/ortools/__init__.py"), "").unwrap();
    let start = "import shutil, sys, time\ntarget = sys.argv[sys.argv.index('--target') + 1]\n";
    fs::write(folder.join("path/pip.py"), format!("{start}{body}")).unwrap();
    command
        .env("PYTHONPATH", folder.join("path"))
        .env("QUADRAT_CACHE", folder.join("cache"))
        .current_dir(folder);
    command
}

#[test]
fn a_failed_installation_leaves_nothing_and_two_at_once_install_once() {
    let folder = tempdir().unwrap();
    let failing = "shutil.copytree('wheel', target)\nsys.exit('ERROR: no route to host')";
    let failed = Outcome::of(with_fake_pip(folder.path(), failing).spawn().unwrap());
    assert!(
        failed.code == 2
            && failed.stderr.contains("no route to host")
            && failed.stderr.contains("Check the network"),
        "{}",
        failed.stderr
    );
    assert_eq!(
        fs::read_dir(folder.path().join("cache")).unwrap().count(),
        1,
        "only the lock is left"
    );

    let mut command =
        with_fake_pip(folder.path(), "time.sleep(0.5)\nshutil.copytree('wheel', target)");
    let both = [(); 2].map(|()| command.spawn().unwrap()).map(Outcome::of);
    assert!(both.iter().all(|outcome| outcome.field("solver") == ["cbc"]), "{}", both[0].stderr);
    assert_eq!(
        both.iter().filter(|outcome| outcome.stderr.contains("Installing OR-Tools")).count(),
        1
    );
}

#[test]
fn a_benchmark_writes_its_files_and_resumes() {
    let folder = tempdir().unwrap();
    let bench = |boards: &[&str]| {
        run_in(
            folder.path(),
            &[&["bench", "--solvers", "native,embedded", "--results", "out", "--json"], boards]
                .concat(),
        )
    };
    let read = |name: &str| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    assert_eq!(bench(&[UNIQUE]).code, 0);
    let first = read("runs.csv");
    fs::write(folder.path().join("out/runs.csv"), format!("{first}half a li")).unwrap();

    let resumed = bench(&[UNIQUE, SAMPLE_LINK]);
    assert!(resumed.stderr.contains("Kept 2 runs"), "{}", resumed.stderr);
    assert!(read("runs.csv").starts_with(&first) && read("runs.csv").lines().count() == 5);
    let line = &resumed.json()[0]["solvers"][1];
    assert_eq!(json!([line["solver"], line["threads"], line["solved"]]), json!(["embedded", 1, 2]));
    assert_eq!((read("solvers.csv").lines().count(), read("growth.csv").lines().count()), (3, 5));
    assert!(
        read("solved.svg").contains("embedded (2 of 2)")
            && read("growth.svg").contains("constraints")
    );
}
