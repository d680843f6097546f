"""From a preset's name or a file, plus KEY=VALUE overrides, to a checked recipe."""

import difflib
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, YAMLError

from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.recipe.schema import Recipe

PRESETS = Path(__file__).with_name("presets")

Tree = dict[str, Any]


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml"))


def load(source: str | Path, overrides: Sequence[str] = ()) -> Recipe:
    tree = _read(str(source), Path(), ())
    for override in overrides:
        key, equals, text = override.partition("=")
        if not equals or not text.strip():
            raise McsdrError(f"The override {override!r} is not KEY=VALUE.")
        _assign(tree, key.strip().split("."), _parse(text, f"The value in {override!r}"), key)
    if isinstance(tree.get("members"), dict):
        tree["members"] = {name: member for name, member in tree["members"].items() if member is not None}
    try:
        # Strict, so that `steps: true` is not 1; through JSON, so that lists count as tuples.
        return Recipe.model_validate_json(json.dumps(tree, default=str), strict=True)
    except ValidationError as error:
        refuse(f"The recipe {source} is not valid", [_describe(details) for details in error.errors()])
        raise


def dump(recipe: Recipe) -> str:
    """YAML that `load` reads back as the same recipe."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.dump(recipe.model_dump(mode="json"), text)
    return text.getvalue()


def _read(source: str, folder: Path, chain: tuple[Path, ...]) -> Tree:
    path = PRESETS / f"{source}.yaml" if source in preset_names() else folder / Path(source).expanduser()
    if not path.is_file():
        raise McsdrError(f"The recipe {source!r} is no file and no preset ({', '.join(preset_names())}).")
    if path.resolve() in chain:
        raise McsdrError(f"The recipe {path} is its own base.")
    tree = _parse(path.read_bytes(), f"The recipe {path}")
    if not isinstance(tree, dict):
        raise McsdrError(f"The recipe {path} must hold keys and values.")
    if "base" not in tree:
        return tree
    return _merge(_read(str(tree.pop("base")), path.parent, (*chain, path.resolve())), tree)


def _parse(text: str | bytes, what: str) -> Any:
    try:
        # YAML 1.2 reads 1e-4 as a number and refuses a repeated key; PyYAML does neither.
        # JSON's round trip unshares aliased sections, so that an override changes only one.
        return json.loads(json.dumps(YAML(typ="safe", pure=True).load(text), default=str))
    except (YAMLError, TypeError, ValueError) as error:
        raise McsdrError(f"{what} is not valid YAML: {error}") from None


def _merge(base: Any, change: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {key: _merge(base.get(key), value) for key, value in change.items()}


def _assign(node: Any, path: list[str], value: Any, key: str) -> None:
    """Sets a dotted path, in which a number indexes a list and * stands for every child."""
    head, rest = path[0], path[1:]
    children: list[Any]
    if isinstance(node, dict):
        children = [name for name in node if node[name] is not None] if head == "*" else [head]
    elif isinstance(node, list) and head in ("*", *map(str, range(len(node)))):
        children = list(range(len(node))) if head == "*" else [int(head)]
    else:
        raise McsdrError(f"Can't set {key}: there is no {head!r} in {node!r}.")
    for child in children:
        if not rest:
            node[child] = json.loads(json.dumps(value))
        else:
            _assign(node.setdefault(child, {}) if isinstance(node, dict) else node[child], rest, value, key)


def _describe(details: ErrorDetails) -> str:
    # Pydantic puts the branch of a union into the location too; those parts aren't keys.
    where = ".".join(str(part) for part in details["loc"] if "[" not in str(part))
    if details["type"] == "extra_forbidden":
        schema = Recipe.model_json_schema()
        keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
        close = difflib.get_close_matches(str(details["loc"][-1]), keys - {details["loc"][-1]}, n=1)
        return f"{where}: no such key" + (f"; did you mean {close[0]!r}?" if close else "")
    message = details["msg"].removeprefix("Value error, ")
    if not isinstance(details["input"], dict):
        message += f" (got {details['input']!r})"
    return f"{where}: {message}" if where else message
