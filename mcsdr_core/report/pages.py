"""The report of a run, of a predictions folder and of an evaluation, and the model card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import jinja2
import numpy as np

from mcsdr_core import progress
from mcsdr_core.bundle.lineage import Lineage, count_uses
from mcsdr_core.bundle.model import Bundle, identity_of
from mcsdr_core.bundle.scores import rounded, titles
from mcsdr_core.config.task import Task
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.report import figures

if TYPE_CHECKING:
    from mcsdr_core.evaluation.assessment import Evaluation

MAX_PICTURES = 2000
"""At about 30 kB each. Further eyes are listed without one, so that a browser still opens the page."""


class WorstCase(NamedTuple):
    image_hash: str
    outcome: Outcome
    pixels: np.ndarray
    predicted: np.ndarray
    truth: np.ndarray | None


def write_run(path: Path, bundle: Bundle, **records: object) -> None:
    from mcsdr_core.report import charts  # A second of imports, which `mcsdr predict` needn't pay.

    _template("run.html", bundle).stream(records, charts=charts).dump(str(path), "utf-8")


def write_evaluation(path: Path, found: "Evaluation", **records: object) -> None:
    page = _environment(found.task, None).get_template("evaluation.html")
    page.stream(records, found=found).dump(str(path), "utf-8")


def by_urgency(eyes: Iterable[Eye]) -> list[Eye]:
    """The doubtful ones first, the most signs first; then the most severe."""

    def urgency(eye: Eye) -> tuple[object, ...]:
        verdict = eye.verdict
        severity = (-verdict.grade, -verdict.probabilities[-1]) if verdict.grade is not None else ()
        return not verdict.doubtful, -len(verdict.doubts), *severity, eye.name

    return sorted(eyes, key=urgency)


def write_predictions(
    path: Path,
    bundle: Bundle,
    using: str,
    eyes: Sequence[Eye],
    pictured: Iterable[tuple[Eye, bytes]],
    failures: Sequence[str],
    notices: Sequence[str],
) -> None:
    """`pictured` is streamed into the file, one eye at a time."""
    page = _template("predictions.html", bundle).stream(
        using=using,
        grades=Counter(eye.verdict.grade for eye in eyes),
        doubtful=sum(eye.verdict.doubtful for eye in eyes),
        pictured=pictured,
        max_pictures=MAX_PICTURES,
        failures=failures,
        notices=notices,
    )
    page.dump(str(path), "utf-8")


def card(bundle: Bundle, lineage: Lineage) -> str:
    return _template("card.md", bundle).render(
        lineage=lineage, uses=count_uses(lineage.images), identity_of=identity_of
    )


def _template(name: str, bundle: Bundle) -> jinja2.Template:
    return _environment(bundle.task, bundle).get_template(name)


def _environment(task: Task, bundle: Bundle | None) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("mcsdr_core.report"),
        autoescape=jinja2.select_autoescape(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(rounded=rounded, clock=progress.clock, markdown=_as_markdown_text)
    environment.globals.update(
        bundle=bundle, task=task, figures=figures, grade_names=task.grade_names, titles=titles(task.grades)
    )
    return environment


def _as_markdown_text(text: object) -> str:
    return re.sub(r"[\\`*_\[\]<>|&!#]", r"\\\g<0>", " ".join(str(text).split()))
