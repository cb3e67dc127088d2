# Written by crates/python/write_stubs.py.

from collections.abc import Sequence
from typing import Literal, overload

from ._results import Result, Results
from ._types import Input, Integer, Path, Real, Text

def solve(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    first: bool = False,
    require_unique: bool = False,
    brief: bool = False,
    proof: Path | None = None,
    engine: Literal["native", "ilp"] | None = None,
    solver: Literal["embedded", "cp-sat", "scip", "cbc", "bop", "highs"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Solve boards, and say whether each solution is the only one.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        first: Stop at the first solution, without proving it the only one.
        require_unique: Exit with status 1 if there are several solutions.
        brief: Print one line for each input, and no solution.
        proof: Back `none` and `unique` with formula.cnf and proof.drat in FOLDER, for a checker of
            your own. Several boards get a numbered folder each, inside FOLDER.
        engine: What does the search [default: native, or ilp if a solver is named]. One of native,
            ilp.
        solver: What solves the integer programme; all but `embedded` come from Google's OR-Tools,
            which is installed on first use [default: embedded]. One of embedded, cp-sat, scip, cbc,
            bop, highs.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

@overload
def count(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    limit: Integer | None = None,
    cells: bool = False,
    list: Literal[False] = False,
    engine: Literal["native", "ilp"] | None = None,
    solver: Literal["embedded", "cp-sat", "scip", "cbc", "bop", "highs"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Count the solutions of boards.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        limit: Stop at this many solutions.
        cells: Also give, for each cell, how many solutions have a square there; a picture shows a
            heat map.
        list: Print each solution, and then the count.
        engine: What does the search [default: native, or ilp if a solver is named]. One of native,
            ilp.
        solver: What solves the integer programme; all but `embedded` come from Google's OR-Tools,
            which is installed on first use [default: embedded]. One of embedded, cp-sat, scip, cbc,
            bop, highs.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or with `list` or for several inputs that are answered one by one an iterator.
    """
@overload
def count(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    limit: Integer | None = None,
    cells: bool = False,
    list: Literal[True],
    engine: Literal["native", "ilp"] | None = None,
    solver: Literal["embedded", "cp-sat", "scip", "cbc", "bop", "highs"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Results: ...
@overload
def count(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    limit: Integer | None = None,
    cells: bool = False,
    list: bool = False,
    engine: Literal["native", "ilp"] | None = None,
    solver: Literal["embedded", "cp-sat", "scip", "cbc", "bop", "highs"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result | Results: ...

def sample(
    input: Input,
    *,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    count: Integer | None = None,
    seed: Integer | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Results:
    """Draw solutions of a board at random, each as likely as any other.

    Args:
        input: The board: a puzz.link link, a file, or a board on one line. Rows, an array, a frame
            or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        count: How many solutions, each drawn by itself, so that one may come twice [default: 1].
        seed: The same seed gives the same result, within one version [default: chosen, and shown].
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        An iterator, which works as its results are taken.
    """

def check(
    input: Input,
    answer: Input | None = None,
    *,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Check an answer against the rules.

    Args:
        input: The board: a puzz.link link, a file, or a board on one line. Rows, an array, a frame
            or a result will do too.
        answer: Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with
            the result of `solve` [default: the marks in PUZZLE]. Rows, an array, a frame or a
            result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def convert(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    to: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Write boards in another format.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        to: The format to write. One of url, text, raw, pzprv3, json [default: text].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def generate(
    size: Text,
    *,
    grade: Literal["easy", "medium", "hard", "expert"] | Sequence[Literal["easy", "medium", "hard", "expert"]] | None = None,
    count: Integer | None = None,
    shard: Text | None = None,
    seed: Integer | None = None,
    title: Text | None = None,
    no_answers: bool = False,
    name_line: bool = False,
    per_page: Integer | None = None,
    proof_sheet: bool = False,
    style: Literal["paper", "magazine"] | None = None,
    theme: Literal["few-clues", "long-arrow", "no-shading", "no-given-squares", "symmetric"] | None = None,
    steps_per_clue: Integer | None = None,
    engine: Literal["native", "ilp"] | None = None,
    solver: Literal["embedded", "cp-sat", "scip", "cbc", "bop", "highs"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    go_on: Real | None = None,
    turn: Real | None = None,
    grow: Real | None = None,
    arrow_share: Real | None = None,
    square_share: Real | None = None,
    tries: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Results:
    """Make puzzles with one solution.

    Args:
        size: The size of the board, such as 10x8; each side from 4 to 50.
        grade: Make puzzles of this grade, or of several with commas, which share the count in that
            order [default: any]. One of easy, medium, hard, expert.
        count: How many puzzles to make in all; no two are turned or mirrored copies [default: one
            of each grade named].
        shard: Make only the I-th of N equal parts of the batch; needs a seed.
        seed: The same seed gives the same result, within one version [default: chosen, and shown].
        title: The title of the book.
        no_answers: Leave the answers out.
        name_line: Put a line for a name and a date on each page of puzzles.
        per_page: Put this many puzzles on a page, as large as they can be, up to 24 [default: as
            many as fit].
        proof_sheet: In place of the book, each puzzle beside its answer, with its link and seed,
            for checking.
        style: How the solution is drawn: as in the paper, or as full as a magazine's. [default:
            magazine with a grade or a theme, unless a drawing option or the integer programme is
            asked for; otherwise paper]. One of paper, magazine.
        theme: What sets the puzzles apart, in the magazine style. One of few-clues, long-arrow, no-
            shading, no-given-squares, symmetric.
        steps_per_clue: Keep a clue whose check takes more steps of search than this [default:
            20000000].
        engine: What does the search [default: native, or ilp if a solver is named]. One of native,
            ilp.
        solver: What solves the integer programme; all but `embedded` come from Google's OR-Tools,
            which is installed on first use [default: embedded]. One of embedded, cp-sat, scip, cbc,
            bop, highs.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        go_on: The chance that an arrow of three or more cells goes on [default: 0.9].
        turn: The chance that an arrow turns left, and also that it turns right [default: 0.15].
        grow: The chance of one more square in an arrow's first block, up to 0.95 [default: 0.7].
        arrow_share: Stop drawing when arrows cover this share of the board [default: 0.4].
        square_share: Stop drawing when squares cover this share of the board [default: 0.6].
        tries: Stop drawing when this many arrows have not fitted [default: 1000].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        An iterator, which works as its results are taken.
    """

def book(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    sort: bool = False,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    title: Text | None = None,
    no_answers: bool = False,
    name_line: bool = False,
    per_page: Integer | None = None,
    proof_sheet: bool = False,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Results:
    """Lay puzzles out as a book, with the rules, grades and answers.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        sort: Order the puzzles by grade and then by difficulty, the easiest first [default: as they
            are given].
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        title: The title of the book.
        no_answers: Leave the answers out.
        name_line: Put a line for a name and a date on each page of puzzles.
        per_page: Put this many puzzles on a page, as large as they can be, up to 24 [default: as
            many as fit].
        proof_sheet: In place of the book, each puzzle beside its answer, with its link and seed,
            for checking.
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        An iterator, which works as its results are taken.
    """

def explain(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    pictures: bool = False,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Solve boards step by step, as a person would, and grade them.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        pictures: Draw the board after every step, and each case that a step considers.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def hint(
    input: Input,
    answer: Input | None = None,
    *,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    zero_is_empty: bool = False,
    nudge: bool = False,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Lead a half-finished answer to its next square, or show its first wrong mark and why.

    Args:
        input: The board: a puzz.link link, a file, or a board on one line. Rows, an array, a frame
            or a result will do too.
        answer: Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with
            the result of `solve` [default: the marks in PUZZLE]. Rows, an array, a frame or a
            result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        zero_is_empty: Take every 0 for a cell marked empty, even in an answer that has no . for
            undecided cells.
        nudge: Say only where to look and what to try; of a wrong mark, only where it is.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

@overload
def audit(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    stages: Literal[False] = False,
    until: Literal["verdict", "cells", "clues"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Show a board's undecided cells, redundant clues, or the clues that clash.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        stages: Print what is known after each stage: the verdict, the undecided cells, and then the
            clues.
        until: Stop after this stage. One of verdict, cells, clues [default: clues].
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or with `stages` or for several inputs that are answered one by one an iterator.
    """
@overload
def audit(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    stages: Literal[True],
    until: Literal["verdict", "cells", "clues"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Results: ...
@overload
def audit(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    stages: bool = False,
    until: Literal["verdict", "cells", "clues"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result | Results: ...

def repair(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    seed: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Add few clues to make a board unique.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        seed: Another seed tries other clues [default: 0].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def carve(
    input: Input,
    answer: Input | None = None,
    *,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    seed: Integer | None = None,
    grade: Literal["easy", "medium", "hard", "expert"] | None = None,
    steps_per_clue: Integer | None = None,
    time_limit: Real | None = None,
    threads: Integer | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Find minimal clues for arrows and a solution that you drew.

    Args:
        input: The board: a puzz.link link, a file, or a board on one line. Rows, an array, a frame
            or a result will do too.
        answer: Rows of 0 and 1 such as 101/001, or a file with them, with a marked board, or with
            the result of `solve` [default: the marks in PUZZLE]. Rows, an array, a frame or a
            result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        seed: The same seed gives the same result, within one version [default: chosen, and shown].
        grade: Find clues for this grade, keeping more where it takes them [default: any]. One of
            easy, medium, hard, expert.
        steps_per_clue: Keep a clue whose check takes more steps of search than this [default:
            20000000].
        time_limit: Give up on an input after this long, keeping what was found.
        threads: Threads to use [default: all cores].
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def model(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Write a board for other solvers with `output="FILE"`, or show the size of its integer programme.

    The extension chooses the model: .lp or .mps for the integer programme, .cnf for DIMACS clauses,
    .mzn for MiniZinc, and .dlx for exact cover as Knuth's programs read it.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """

def read(
    input: Input,
    *more: Input,
    from_: Literal["url", "text", "raw", "pzprv3", "json"] | None = None,
    draw: Literal["colours"] | Sequence[Literal["colours"]] | None = None,
    paper: Literal["a4", "letter", "a5"] | None = None,
    lang: Literal["en", "pt"] | None = None,
    encoding: Text | None = None,
    output: Path | None = None,
    split: bool = False,
) -> Result:
    """Give the clues and arrows of boards, for an editor.

    Args:
        input: A puzz.link link, a file, a folder of files, or a board on one line. A file may hold
            several boards: a link on each line, pictures, or results of Quadrat. Rows, an array, a
            frame or a result will do too.
        from_: Read the input as this format, instead of recognising it. One of url, text, raw,
            pzprv3, json.
        draw: What a picture shows besides: blocks or squares in colours, playing cards, line sums,
            the path from 1 up. One of colours.
        paper: The paper of a PDF or LaTeX file. One of a4, letter, a5 [default: a4].
        lang: The language of results, messages and pictures: English or Brazilian Portuguese. One
            of en, pt [default: en].
        encoding: The encoding of files that are not UTF-8 [default: guessed].
        output: Save to this file at once, in the format of its extension.
        split: With `output`, write a numbered file for each picture.

    Returns:
        A result, or for several inputs that are answered one by one an iterator.
    """
