"""Runs OR-Tools for Quadrat, as a child process that prints one line of JSON.

    bridge probe FOLDER SOLVER          Which Python is this, and has it that solver?
    bridge install FOLDER REQUIREMENT   Installs the wheel into FOLDER.
    bridge solve FOLDER SOLVER THREADS  Solves the model that arrives on standard input.

FOLDER is searched for `ortools` first, unless it is empty. Only the standard library and
`pywraplp` are used, so that the wheel needs none of its dependencies.
"""

from __future__ import annotations

import sys

# With `python -c`, a file in the current folder could stand in for any module.
sys.path = [entry for entry in sys.path if entry]

import ctypes
import importlib
import json
import os
import runpy
import signal
import sysconfig
import threading
import time
from typing import Any

PR_SET_PDEATHSIG = 1
SOLVERS_WITH_THREADS = ("CP_SAT", "SCIP", "HIGHS")


class SerialisedModel:
    """All that `LoadModelFromProto` asks of a protobuf message."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def SerializeToString(self) -> bytes:
        return self.data


def die_with_parent() -> None:
    """The parent holds our standard input open, so its end means that the parent is gone."""

    def watch() -> None:
        while os.read(0, 1):
            pass
        os._exit(1)

    # The thread cannot run while a solver holds the interpreter's lock; the kernel can.
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, int(signal.SIGKILL))
    threading.Thread(target=watch, daemon=True).start()


def create_solver(folder: str, name: str) -> Any:
    if folder:
        sys.path.insert(0, folder)
    pywraplp = importlib.import_module("ortools.linear_solver.pywraplp")
    return pywraplp.Solver.CreateSolver(name)


def probe(folder: str, name: str) -> dict[str, object]:
    try:
        solver = create_solver(folder, name)
        problem = solver.LoadModelFromProto(SerialisedModel(b"")) if solver else f"no {name}"
    except Exception as error:  # noqa: BLE001 - a broken installation can raise anything
        problem = str(error) or repr(error)
    tag = f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}"
    return {"executable": sys.executable, "tag": tag, "problem": problem}


def install(folder: str, requirement: str) -> dict[str, object]:
    die_with_parent()
    options = "--no-deps --only-binary :all: --no-input --disable-pip-version-check --retries 2"
    sys.argv = ["pip", "install", *options.split(), "--target", folder, requirement]
    try:
        runpy.run_module("pip", run_name="__main__")
    except SystemExit as end:
        if end.code:
            raise
    return {}


def read_model() -> bytes:
    """The model comes in pieces, each after its length. An empty piece ends it."""
    pieces: list[bytes] = []
    while True:
        header = sys.stdin.buffer.read(4)
        if len(header) < 4:
            sys.exit("the model is cut off")
        length = int.from_bytes(header, "little")
        if length == 0:
            return b"".join(pieces)
        pieces.append(sys.stdin.buffer.read(length))


def solve(folder: str, name: str, threads: str) -> dict[str, object]:
    solver = create_solver(folder, name)
    model = SerialisedModel(read_model())
    die_with_parent()
    problem = solver.LoadModelFromProto(model)
    del model
    if problem:
        sys.exit(f"the model was refused: {problem}")
    if name in SOLVERS_WITH_THREADS and not solver.SetNumThreads(int(threads)):
        sys.exit(f"it refused to run on {threads} threads")
    started = time.monotonic()
    status = solver.Solve()
    seconds = time.monotonic() - started
    if status in (solver.OPTIMAL, solver.FEASIBLE):
        values = [round(variable.solution_value()) for variable in solver.variables()]
        return {"status": "feasible", "values": values, "seconds": seconds}
    return {"status": "infeasible" if status == solver.INFEASIBLE else "other", "seconds": seconds}


def main() -> None:
    # Some solvers print to standard output, which would spoil the reply.
    reply = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    commands: dict[str, Any] = {"probe": probe, "install": install, "solve": solve}
    reply.write(json.dumps(commands[sys.argv[1]](*sys.argv[2:])))
    reply.close()
    # Freeing a large model takes longer than many a solve.
    os._exit(0)


main()
