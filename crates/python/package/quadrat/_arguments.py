"""The arguments of a function as the options of its command."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ._engine import is_alphabet, is_field_book
from ._errors import Error
from ._grids import as_list, grid_json, is_list, number_text
from ._results import Result

if TYPE_CHECKING:
    from ._engine import Option

# The options whose two numbers are not parted by a comma.
_SEPARATORS = {"size": "x", "shard": "/"}


def option_value(option: Option, value: Any) -> bool | str | list[str]:
    if option["kind"] == "switch":
        if value not in (True, False):
            raise TypeError(f"`{option['keyword']}` must be True or False, not {value!r}")
        return bool(value)
    if not is_list(value):
        return _word(option, value)
    items = as_list(value)
    if not option["is_repeated"] or (option["field"] == "symbols" and _are_symbols(items)):
        return _joined(option, items)
    return [_joined(option, item) if is_list(item) else _word(option, item) for item in items]


def _are_symbols(items: list[Any]) -> bool:
    """Whether they are the symbols of one square, and not a set for each square."""
    if any(is_list(item) or is_alphabet(str(item)) for item in items):
        return False
    return not all("," in str(item) for item in items)


def _word(option: Option, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if option["kind"] == "real" and hasattr(value, "__float__"):
        return repr(float(value))
    text = None if isinstance(value, bool) else number_text(value)
    if text is None:
        raise TypeError(f"`{option['keyword']}` cannot be {value!r}")
    return text


def _joined(option: Option, values: Any) -> str:
    words = [_word(option, value) for value in as_list(values)]
    return _SEPARATORS.get(option["field"], ",").join(map(_quoted, words))


def _quoted(name: str) -> str:
    needs_quotes = any(sign in name for sign in ',;"') or name != name.strip()
    return '"' + name.replace('"', '""') + '"' if needs_quotes else name


def input_value(option: Option, given: list[Any], texts: list[tuple[str, str]]) -> str | list[str]:
    """The arguments for boards or squares. An object's text is added to `texts`."""
    inputs = [one for value in given for one in _inputs(value, option["is_repeated"])]
    if not inputs:
        raise Error(f"`{option['keyword']}` is empty")
    if len(inputs) > 1 and not option["is_repeated"]:
        raise Error(f"`{option['keyword']}` has {len(inputs)} items, and one is needed")

    def argument(number: int, value: Any) -> str:
        if isinstance(value, str) and "\n" not in value and "\0" not in value:
            return value
        if isinstance(value, os.PathLike):
            return _existing(os.fsdecode(value))
        if (order := number_text(value)) is not None:
            return order
        name = f"input {number}" if len(inputs) > 1 else ""
        texts.append(("answer" if option["field"] == "answer" else name, _text(value)))
        return f"\0{len(texts) - 1}"

    arguments = [argument(number, value) for number, value in enumerate(inputs, 1)]
    return arguments if option["is_repeated"] else arguments[0]


def _inputs(value: Any, takes_several: bool) -> list[Any]:
    """`value` itself, or its items if each is an input and not a row."""
    if isinstance(value, str | Result) or not is_list(value):
        return [value]
    if _is_field_book(value):
        return [value.to_csv(index=False)]
    items = [as_list(item) if _is_row(item) else item for item in as_list(value)]
    if items and not takes_several and all(isinstance(item, str) for item in items):
        return ["\n".join(map(str, items)) + "\n"]
    return items if all(map(_is_input, items)) else [items]


def _is_field_book(value: Any) -> bool:
    """Unlike a square's, its frame needs the names of its columns."""
    header = ",".join(map(str, getattr(value, "columns", ())))
    return hasattr(value, "to_csv") and is_field_book(header)


def _is_row(item: object) -> bool:
    return is_list(item) and not isinstance(item, Result)


def _is_input(item: object) -> bool:
    is_square = isinstance(item, list) and bool(item) and is_list(item[0])
    return is_square or isinstance(item, str | os.PathLike | Mapping | Result)


def _existing(path: str) -> str:
    """The engine would try to read the name of a missing file as a grid."""
    if not os.path.exists(path):
        raise Error(f"{path}: there is no such file", input=path)
    return os.path.join(os.curdir, path) if path == "-" else path


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, Result):
        return value.to_json()
    if isinstance(value, Mapping):
        return json.dumps(dict(value), ensure_ascii=False, default=str)
    if isinstance(value, list):
        return grid_json(value)
    kinds = "text, a path, a list of rows, an array, a frame or a result"
    raise TypeError(f"an input is {kinds}, not {type(value).__name__}")
