"""From a preset's name or a file, plus KEY=VALUE overrides, to a checked recipe."""

import difflib
import functools
import io
import json
import re
import reprlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, MappingNode, Node, SequenceNode
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.reader import ReaderError

from mcsdr_core.config.planning import PLANNABLE
from mcsdr_core.config.recipe import Member, Recipe
from mcsdr_core.config.task import SCALES, THREE_GRADES, Task, spelt_out
from mcsdr_core.errors import McsdrError, refuse
from mcsdr_core.storage import Folder, Location, is_uri, locate

PRESETS = Path(__file__).with_name("presets")
DEFAULT = "default"
MAX_LENGTH, MAX_DEPTH = 2**16, 20

Tree = dict[str, Any]

_AUTO = "auto"


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.yaml"))


def load(source: str | Path, overrides: Sequence[str] = (), rounds: int | str | None = None) -> Recipe:
    """`source` is a preset's name, a path, a URI, or the recipe itself as JSON."""
    source = str(source).strip()
    tree = _merge({"grades": THREE_GRADES.model_dump(mode="json")}, _read(source, Folder(Path()), ()))
    for override in [*overrides, f"tim.rounds={rounds}"] if rounds not in (None, "") else overrides:
        key, equals, text = override.partition("=")
        if not equals or not text.strip():
            raise McsdrError(f"The override {override!r} is not KEY=VALUE.")
        if key.count(".") >= MAX_DEPTH:
            raise McsdrError(f"The key {reprlib.repr(key)} is nested more than {MAX_DEPTH} deep.")
        _assign(tree, key.strip().split("."), _parse(text, f"The value of {key.strip()}"), key)
        tree["grades"] = spelt_out(tree["grades"])
    if isinstance(tree["grades"], str):
        raise McsdrError(f"grades is {' or '.join(SCALES)}, or a list of names, not {tree['grades']!r}.")
    auto: list[str] = []
    tree = _without_auto(tree, "", auto) | {_AUTO: auto}
    _settle_members(tree)
    try:
        # Strict, so that `steps: true` is not 1; through JSON, so that lists count as tuples.
        recipe = Recipe.model_validate_json(json.dumps(tree, default=str), strict=True)
    except ValidationError as error:
        refuse("The recipe is not valid", [_describe(details) for details in error.errors()])
        raise
    refuse(
        "The recipe is not valid",
        [
            f"{key}.crop ({own.crop}) exceeds image_size"
            for key, own in recipe.networks.items()
            if isinstance(own, Member)
            and own.crop > max(recipe.working_size)
            and not {"image_size", f"{key}.crop"} & set(auto)
        ],
    )
    return recipe


def redeclared(task: Task, overrides: Sequence[str]) -> Task:
    """With the `grades` or `channels` that the overrides give."""
    keys = {re.split("[.=]", override)[0].strip() for override in overrides}
    refuse("Only grades and channels can be set here, and not", sorted(keys - {"grades", "channels"}))
    recipe = load(
        json.dumps({"base": "default", **task.model_dump(include={"channels", "grades"}, exclude_none=True)}),
        overrides,
    )
    return task.replace(**{key: getattr(recipe, key) for key in keys})


def dump(recipe: Recipe) -> str:
    """YAML that `load` reads back as the same recipe."""
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.dump(as_tree(recipe), text)
    return text.getvalue()


def as_tree(recipe: Recipe) -> Tree:
    tree = recipe.model_dump(mode="json", exclude={_AUTO})
    for key in recipe.auto:
        *sections, last = key.split(".")
        section = functools.reduce(dict.__getitem__, sections, tree)
        section[last] = {_AUTO: section[last]}
    return tree


def _settle_members(tree: Tree) -> None:
    """Fills in what follows from other keys. Anything malformed is left for the schema to name."""
    for name, member in tree["members"].items() if isinstance(tree.get("members"), dict) else ():
        with suppress(AttributeError, KeyError, TypeError):
            if tree.get("fusion") == "union":  # The paper's union is of its classes.
                member.setdefault("classes", "subsets")
            if f"members.{name}.stride" in tree[_AUTO] and member["stride"] > member["crop"]:
                member["stride"] = member["crop"] * 7 // 8


def _without_auto(node: Any, key: str, found: list[str]) -> Any:
    """Puts VALUE in place of each {auto: VALUE}, and lists those keys."""
    if not isinstance(node, dict):
        return node
    if _AUTO not in node or key == "members":
        return {
            name: _without_auto(child, f"{key}.{name}".lstrip("."), found) for name, child in node.items()
        }
    if len(node) > 1 or not PLANNABLE.fullmatch(key):
        raise McsdrError(f"{key or 'A whole recipe'} can't be planned from the data; give it a plain value.")
    found.append(key)
    found.sort()
    return node[_AUTO]


def _read(source: str, folder: Location, chain: tuple[Location, ...]) -> Tree:
    if source.startswith("{"):
        tree = _parse(source, "The recipe")
    else:
        file = _find(source, folder)
        if file in chain or len(chain) > MAX_DEPTH:
            raise McsdrError(f"The recipe {file} is its own base, or one of over {MAX_DEPTH} in a row.")
        tree, folder, chain = _parse(file.read(), f"The recipe {file}"), file.parent, (*chain, file)
    if not isinstance(tree, dict):
        raise McsdrError(f"The recipe {source} must hold keys and values.")
    if "grades" in tree:
        tree["grades"] = spelt_out(tree["grades"])
    return _merge(_read(str(tree.pop("base") or ""), folder, chain), tree) if "base" in tree else tree


def _find(source: str, folder: Location) -> Location:
    if source in preset_names():
        return Folder(PRESETS / f"{source}.yaml")
    try:
        file = locate(source) if is_uri(source) else folder / str(Path(source).expanduser())
        if file.is_file():
            return file.absolute()
    except (OSError, RuntimeError) as error:  # Such as too long a name, or the home of no such user.
        raise McsdrError(f"The recipe {source!r} can't be read: {error}") from None
    raise McsdrError(f"The recipe {source!r} is no file and no preset ({', '.join(preset_names())}).")


def _parse(text: str | bytes, what: str) -> Any:
    if len(text) > MAX_LENGTH:
        raise McsdrError(f"{what} is longer than {MAX_LENGTH:,} characters.")
    # YAML 1.2 reads 1e-4 as a number and refuses a repeated key; PyYAML does neither.
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        if (root := yaml.compose(text)) is None:
            return None
        _check_expansion(root, what)
        # JSON's round trip unshares aliased sections, so that an override changes only one.
        return json.loads(json.dumps(yaml.constructor.construct_document(root), default=str))
    except McsdrError:
        raise
    except MaxDepthExceededError:
        raise McsdrError(f"{what} is nested more than {MAX_DEPTH} deep.") from None
    except ReaderError as error:
        raise McsdrError(
            f"{what} is not plain text at position {error.position}; save it as UTF-8."
        ) from None
    except Exception as error:  # A wrong tag or version fails with one of Python's own errors.
        raise McsdrError(
            f"{what} is not valid YAML:", *(f"  {line}" for line in str(error).splitlines())
        ) from None


def _check_expansion(root: Node, what: str) -> None:
    """Aliases of aliases multiply, so a few lines can stand for gigabytes."""
    level, length = [root], 0
    for _ in range(MAX_DEPTH):
        if (length := length + sum(len(node.value) for node in level)) > MAX_LENGTH:
            raise McsdrError(f"{what} is longer than {MAX_LENGTH:,} characters with its aliases written out.")
        pairs = [pair for node in level if isinstance(node, MappingNode) for pair in node.value]
        lists = [node.value for node in level if isinstance(node, SequenceNode)]
        level = [child for children in pairs + lists for child in children]
    if level:
        raise McsdrError(f"{what} is nested more than {MAX_DEPTH} deep with its aliases written out.")


def _merge(base: Any, change: Any, where: str = "") -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    merged = base | {key: _merge(base.get(key), value, key) for key, value in change.items()}
    return {key: value for key, value in merged.items() if not _removes(where, key, value, base)}


def _removes(section: str, key: str, value: Any, present: Tree) -> bool:
    """Null removes a member. A misspelt name stays in, to be refused."""
    return section == "members" and value is None and key in present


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
        if not rest and _removes(key.strip().rpartition(".")[0], child, value, node):
            del node[child]
        elif not rest:
            node[child] = json.loads(json.dumps(value))
        else:
            inner = node.setdefault(child, {}) if isinstance(node, dict) else node[child]
            if isinstance(inner, dict) and set(inner) == {_AUTO} and rest[0] != _AUTO:
                inner = node[child] = inner[_AUTO]  # To set a part of a planned value is to choose it.
            _assign(inner, rest, value, key)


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
