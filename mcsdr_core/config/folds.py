"""How a cross-validation divides the patients. It is no part of a recipe, as it changes no model."""

from typing import Literal

from mcsdr_core.errors import McsdrError

MAX_FOLDS = 20

Folds = int | Literal["site", "device"]


def parse(text: str | int | None) -> Folds | None:
    match word := str("" if text is None else text).strip().casefold():
        case "":
            return None
        case "site" | "device":
            return word
    if word not in map(str, range(2, MAX_FOLDS + 1)):
        raise McsdrError(f"folds is a number from 2 to {MAX_FOLDS}, or site, or device, and not {text!r}.")
    return int(word)
