"""How a model's members are joined."""

from mcsdr_core.config.recipe import Fusion, Term
from mcsdr_core.records import Record


class Ensemble(Record):
    lesions: tuple[str, ...]
    fusion: Fusion
    terms: tuple[Term, ...]
    member_lesions: dict[str, tuple[str, ...]]
