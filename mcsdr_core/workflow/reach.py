"""Finds the functions, classes and constants of mcsdr that some of its code can reach, by reading it."""

import ast
import functools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import mcsdr_core

ALL = "*"

Name = tuple[Path, str]
"""A file, and a name at its top level."""


def reachable(
    starts: Iterable[Name], root: Path, files: Collection[Path], avoiding: Iterable[Name]
) -> set[tuple[str, str]]:
    """Each statement's file below `root`, and its source without comments. Only `files` are entered."""
    waiting, reached, statements = set(starts), set(avoiding), set[tuple[str, str]]()
    while waiting:
        file, name = waiting.pop()
        reached.add((file, name))
        if file in files:
            module = _module(file, root, file.stat().st_mtime_ns)
            statements |= {(file.relative_to(root).as_posix(), text) for text in module.sources(name)}
            waiting |= set(module.needs(name)) - reached
    return statements


class _Module:
    def __init__(self, file: Path, root: Path) -> None:
        self._file, self._root, tree = file, root, _WithoutDocstrings().visit(ast.parse(file.read_bytes()))
        self._statements: dict[str, list[ast.stmt]] = defaultdict(list)
        """By the name that each defines. Under "" are those that act whenever the module is imported."""
        for statement in tree.body:
            for name in _defined(statement):
                self._statements[name].append(statement)
        self._imports: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for node in ast.walk(tree):
            for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                origin = node.module if isinstance(node, ast.ImportFrom) else None
                self._imports[alias.asname or alias.name.partition(".")[0]].append((origin or "", alias.name))

    def sources(self, name: str) -> Iterator[str]:
        yield from map(ast.unparse, self._statements.get(name, ()))
        yield from (f"{name} is {origin}" for origin in self._imports.get(name, ()))

    def needs(self, name: str) -> Iterator[Name]:
        own = [*self._statements, *self._imports] if name == ALL else [""]
        yield from ((self._file, other) for other in own)
        for origin, imported in self._imports.get(name, ()):
            # A package that loads its modules by name may need any of them.
            if "importlib" in (origin, imported) and self._file.name == "__init__.py":
                yield from ((file, ALL) for file in self._file.parent.glob("*.py"))
            elif file := self._find(origin):
                yield file, imported
        for statement in self._statements.get(name, ()):
            yield from self._mentions(statement)

    def _mentions(self, node: ast.AST) -> Iterator[Name]:
        """Of an imported module, only the attribute that is named."""
        holder = node.value if isinstance(node, ast.Attribute) else node
        if not isinstance(holder, ast.Name):
            for child in ast.iter_child_nodes(node):
                yield from self._mentions(child)
            return
        yield self._file, holder.id
        for origin, imported in self._imports.get(holder.id, ()):
            if file := self._find(f"{origin}.{imported}".lstrip(".")):
                yield file, node.attr if isinstance(node, ast.Attribute) else ALL

    def _find(self, dotted: str) -> Path | None:
        package, *parts = dotted.split(".")
        path = self._root.joinpath(*parts)
        files = (path.with_suffix(".py"), path / "__init__.py") if package == mcsdr_core.__name__ else ()
        return next((file for file in files if file.is_file()), None)


class _WithoutDocstrings(ast.NodeTransformer):
    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node


@functools.cache
def _module(file: Path, root: Path, modified: int) -> _Module:
    return _Module(file, root)


def _defined(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.Import() | ast.ImportFrom():
            return []
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign() | ast.AnnAssign():
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            return [name.id for name in names if isinstance(name.ctx, ast.Store)] or [""]
    return [""]
