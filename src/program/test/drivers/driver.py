"""Calls a LeetCode function once for each size. Arguments: FILE FUNCTION SIZE..."""

from __future__ import annotations
import __future__

import builtins
import dis
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType, ModuleType

# LeetCode imports these, and all that is in them. Where two have a name, the first wins.
SUPPLIED = (
    "collections",
    "typing",
    "itertools",
    "functools",
    "copy",
    "math",
    "operator",
    "heapq",
    "bisect",
    "string",
    "random",
    "re",
    "sys",
    "json",
)


def global_names(code: CodeType, operations: tuple[str, ...]) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in operations:
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant, operations)


def supplied(code: CodeType) -> dict[str, object]:
    """Imports only what the code lacks, since all of it would take longer than most solvers."""
    lacking = set(global_names(code, ("LOAD_GLOBAL", "LOAD_NAME")))
    lacking -= {*global_names(code, ("STORE_GLOBAL", "STORE_NAME")), *vars(builtins)}
    # A name such as `copy` or `bisect` is the module, not the function in it.
    found: dict[str, object] = {name: __import__(name) for name in lacking.intersection(SUPPLIED)}
    for module in SUPPLIED:
        if missing := lacking.difference(found):
            members = vars(__import__(module))
            found.update({name: members[name] for name in missing if name in members})
    return found


def plain(value: object) -> object:
    """Tuples, sets, generators and NumPy's arrays become lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping)):
        return [plain(item) for item in value]
    return value


def main(file: str, function: str, *sizes: str) -> None:
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec", __future__.annotations.compiler_flag)
    module = sys.modules["solution"] = ModuleType("solution")
    names = vars(module)
    names.update(supplied(code), __file__=file)
    sys.path[0] = os.path.dirname(file)
    exec(code, names)
    classes = [it for it in names.values() if isinstance(it, type) and hasattr(it, function)]
    for size in sizes:
        solve = getattr(classes[-1](), function) if classes else names[function]
        answer = plain(solve(int(size)))
        print(f"<queens-answer>{answer!r}</queens-answer>", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
