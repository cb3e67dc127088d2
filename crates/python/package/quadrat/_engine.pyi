"""The compiled part, from crates/python/src."""

from collections.abc import Iterator
from os import PathLike
from typing import Any, Literal, TypedDict, final, type_check_only

VERSION: str

@type_check_only
class Option(TypedDict):
    field: str
    keyword: str
    kind: Literal["switch", "input", "path", "integer", "real", "text"]
    help: str
    choices: list[str]
    default: str | None
    is_positional: bool
    is_required: bool
    is_repeated: bool

@type_check_only
class Description(TypedDict):
    name: str
    about: str
    options: list[Option]
    is_series: bool
    series_with: list[str]
    exports: list[str]

@final
class Command:
    def describe(self) -> Description: ...
    def run(
        self,
        options: dict[str, bool | str | list[str]],
        texts: list[tuple[str, str]],
        encoding: str | None,
        export: str | PathLike[str] | None,
    ) -> Report | Stream: ...

@final
class Report:
    def outline(self) -> dict[str, Any]: ...
    def fields(self, name: str | None = None) -> dict[str, Any]: ...
    def integers(self, name: str) -> tuple[list[int], bytearray] | None: ...
    def exit_status(self) -> int: ...
    def remark(self) -> str | None: ...

@final
class Stream:
    def take(self) -> Report | None: ...

def commands(subject: str) -> list[Command]: ...
def save(reports: Iterator[Report], path: str | PathLike[str], is_split: bool) -> None: ...
def rendered(report: Report, extension: str) -> bytes: ...
def is_alphabet(name: str) -> bool: ...
def is_field_book(text: str) -> bool: ...
def main(words: list[str]) -> int: ...
