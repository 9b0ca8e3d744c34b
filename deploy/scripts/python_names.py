"""Reads the public names of the Python package. `buf breaking` guards those inside `v1`."""

import importlib
import inspect
import re
import sys
from collections.abc import Callable, Iterator

from public_names import ROOT

PACKAGE = ROOT / "client/python/parlour"

# Only a Client constructs a Room, so the constructor's parameters are not public.
PRIVATE_CONSTRUCTORS = {"Room"}


def parameter_names(path: str, function: Callable[..., object]) -> Iterator[str]:
    """A caller may rely on a parameter's keyword, on its position, and on leaving it out."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, parameter in enumerate(parameters, 1):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{path}({'*' if parameter.kind is parameter.VAR_POSITIONAL else '**'})"
            continue
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            yield f"{path}({parameter.name}=)"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{path}({parameter.name}) is argument {position}"
        if parameter.default is not parameter.empty:
            yield f"{path}({parameter.name}) is optional"


def class_names(path: str, kind: type) -> Iterator[str]:
    members: set[str] = set()
    for owner in kind.__mro__:
        if owner is not kind and issubclass(owner, Exception):
            yield f"{path} is caught as {owner.__name__}"
        if owner.__module__.startswith("parlour"):
            members.update(vars(owner), inspect.get_annotations(owner))
            # Making an instance takes a server, so its attributes are read from the methods.
            for method in filter(inspect.isfunction, vars(owner).values()):
                members.update(re.findall(r"self\.(\w+)(?:: .+)? = ", inspect.getsource(method)))
    for name in members:
        if not name.startswith("_"):
            yield from value_names(f"{path}.{name}", getattr(kind, name, None))
    if "__enter__" in members:
        yield f"{path} is a context manager"
    if "__init__" in members and path not in PRIVATE_CONSTRUCTORS:
        yield from parameter_names(path, kind)


def value_names(path: str, value: object) -> Iterator[str]:
    yield path
    if inspect.isclass(value):
        yield from class_names(path, value)
    elif inspect.isfunction(value) or inspect.ismethod(value):
        yield f"{path}()"
        yield from parameter_names(path, value)


def python_names() -> Iterator[str]:
    sys.path.insert(0, str(PACKAGE.parent))
    package = importlib.import_module("parlour")
    for name in package.__all__:
        yield from (f"python {each}" for each in value_names(name, getattr(package, name)))
    classroom = importlib.import_module("combo_lock")
    yield from (f"python combo_lock.{name}" for name in classroom.__all__)
    for file in PACKAGE.glob("*.py"):
        variables = re.findall(r'"(PARLOUR_\w+)"', file.read_text(encoding="utf-8"))
        yield from (f"python ${name}" for name in variables)
