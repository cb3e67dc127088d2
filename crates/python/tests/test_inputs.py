import pickle
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import quadrat
from boards import LINK, LO_SHU, MULTIPLE, UNIQUE
from quadrat import evolomino, latin, magic

CLUES = [[2, None, None], [None, 5, None], [6, None, 8]]
INTEGERS = ["i1", "u1", "<i2", ">u2", "i4", ">i4", "u4", "i8", "u8"]


@pytest.mark.parametrize(
    "square",
    [
        CLUES,
        tuple(map(tuple, CLUES)),
        "2 . .; . 5 .; 6 . 8",
        "2 . .\r\n. 5 .\r\n6 . 8",
        [[np.int8(2), "", "."], [np.nan, Decimal(5), pd.NA], [Fraction(6), None, "8"]],
        np.array(CLUES),
        np.array(CLUES, dtype=float),
        np.array(CLUES, dtype=np.float32),
        np.ma.masked_invalid(np.array(CLUES, dtype=float)),
        list(np.array(CLUES, dtype=float)),
        pd.DataFrame(CLUES),
        pd.DataFrame(CLUES, index=[*"abc"], columns=[7, 8, 9], dtype="Int64"),
    ],
)
def test_a_square_with_blanks_in_any_form(square):
    assert magic.complete(square).solutions == [LO_SHU]


@pytest.mark.parametrize("kind", INTEGERS)
def test_an_array_of_any_integer_type_and_layout(kind):
    square = np.array(LO_SHU, dtype=kind)
    strided = np.repeat(square, 2, axis=1)[:, ::2]
    for array in (square, np.asfortranarray(square), strided, square[::-1].T):
        assert magic.read(array).square == array.tolist()


@pytest.mark.parametrize("kind", [np.float16, np.float32, np.float64])
def test_a_float_is_the_decimal_that_it_prints_as(kind):
    tenths = np.array(LO_SHU, dtype=kind) / kind(10)
    assert magic.check(tenths).sum == Fraction(3, 2)
    assert magic.check(pd.DataFrame(tenths)).sum == Fraction(3, 2)


def test_a_path_is_a_file_or_a_folder_and_never_a_grid():
    Path("boards").mkdir()
    Path("boards/two.txt").write_text(f"{LINK}\n{LINK}\n", encoding="utf-16")
    Path("boards/one.txt").write_text(MULTIPLE)
    assert evolomino.solve(Path("boards/one.txt")).status == "multiple"
    statuses = [result.status for result in evolomino.solve("boards")]
    assert statuses == ["multiple", "unique", "unique"]
    with pytest.raises(quadrat.Error, match="no such file"):
        latin.check(Path("1"))


def test_a_guess_is_a_warning_and_an_encoding_settles_it():
    Path("square.txt").write_bytes("а б\nб .".encode("cp1251"))
    with pytest.warns(quadrat.Note, match="`encoding`") as notes:
        latin.complete("square.txt")
    assert notes[0].filename == __file__
    assert latin.complete("square.txt", encoding="cp1251").solutions == [[[*"аб"], [*"ба"]]]


def test_a_result_and_a_stack_of_squares_are_inputs():
    squares = latin.mols(5)
    assert latin.check(squares).valid and latin.check(squares.to_numpy()).valid
    assert not latin.check(squares.squares[0], squares.squares[0]).valid
    answer = evolomino.solve(LINK)
    for form in (answer, answer.solutions[0], answer.to_numpy()[0].astype(bool)):
        assert evolomino.check(LINK, form).valid


@pytest.mark.parametrize(
    ("call", "place"),
    [
        (lambda: evolomino.solve(". > .\n. ?"), (2, 3, None)),
        (lambda: magic.check([[1, 2], [3]]), (2, None, (2, 2))),
        (lambda: magic.check([[1, "x"], [3, 4]]), (1, None, (1, 2))),
        (lambda: magic.check([[1, 2], [float("inf"), 4]]), (None, None, (2, 1))),
        (lambda: magic.check([[1, 2], [3, 2.0**60]]), (None, None, (2, 2))),
        (lambda: latin.extend([[1, 1], [2, 2]]), (None, None, (1, 2))),
        (lambda: latin.check([[12], [21]]), (None, None, None)),
        (lambda: evolomino.generate(2), (None, None, None)),
    ],
)
def test_bad_input_is_raised_with_its_place(call, place):
    with pytest.raises(ValueError) as caught:
        call()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert isinstance(error, quadrat.Error)
        assert (error.line, error.column, error.cell) == place


def test_a_refusal_names_keywords_in_the_language_asked_for():
    with pytest.raises(quadrat.Error, match="^`first` does not go with `require_unique`"):
        evolomino.solve(LINK, first=True, require_unique=True)
    with pytest.raises(quadrat.Error, match='^`steps` vai com `method="greedy"`'):
        latin.mols(4, steps=True, lang="pt")


@pytest.mark.parametrize(
    "call",
    [
        lambda: evolomino.solve(),
        lambda: evolomino.solve(LINK, timelimit=1),
        lambda: evolomino.solve(LINK, input=LINK),
        lambda: evolomino.solve(LINK, first="no"),
        lambda: evolomino.solve(object()),
        lambda: latin.mols(4, 2),
        lambda: latin.mols(True),
    ],
)
def test_a_wrong_call_is_a_type_error(call):
    with pytest.raises(TypeError):
        call()


def test_a_bad_input_among_several_is_raised_in_its_turn():
    results = evolomino.solve([UNIQUE, ". > ?; . .", MULTIPLE])
    assert next(results).status == "unique"
    with pytest.raises(quadrat.Error) as caught:
        next(results)
    assert caught.value.input == ". > ?; . ."
    assert [result.status for result in results] == ["multiple"]


@pytest.mark.parametrize("pipe", ["-", "/dev/stdin"][: 1 if sys.platform == "win32" else 2])
def test_several_squares_come_through_a_pipe(pipe):
    code = f"import quadrat; print([check.sum for check in quadrat.magic.check({pipe!r})])"
    squares = "8 1 6\n3 5 7\n4 9 2\n\n2 2 2\n2 2 2\n2 2 2\n"
    printed = subprocess.check_output([sys.executable, "-c", code], input=squares, text=True)
    assert printed == "[15, 6]\n"


def test_a_field_book_is_checked_as_a_frame():
    book = latin.design("youden", treatments=list("ABCDEFG"), columns=3, seed=1).to_pandas()
    assert latin.check(book).valid
    book.loc[0, "treatment"] = book.loc[1, "treatment"]
    assert not latin.check(book).valid


def test_a_solved_result_keeps_its_board():
    assert evolomino.check(evolomino.solve(evolomino.repair(MULTIPLE))).valid
