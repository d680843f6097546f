"""`mcsdr evaluate` and `mcsdr compare`, from the places that a user names."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from mcsdr_core.config.task import Task
from mcsdr_core.data import layout
from mcsdr_core.errors import McsdrError
from mcsdr_core.evaluation import comparison
from mcsdr_core.evaluation.assessment import Evaluation, assess
from mcsdr_core.evaluation.comparison import HeadToHead
from mcsdr_core.evaluation.sources import read_truth
from mcsdr_core.inference.folder import MODEL
from mcsdr_core.report import evaluation_folder
from mcsdr_core.storage import Location, Place, locate, outputs
from mcsdr_core.workflow import contenders
from mcsdr_core.workflow.folders import is_runs


def evaluate(
    predictions: Place,
    dataset: Place,
    overrides: Sequence[str] = (),
    *,
    include_seen: bool = False,
    out: Place | None = None,
) -> Evaluation:
    """Scores the predicted images that the data set has truth for, less those that would flatter."""
    with ExitStack() as stack:
        if out:
            _refuse_other_results(locate(out))
            stack.enter_context(outputs.reserved(locate(out), evaluation_folder.NAMES))
        own = contenders.PredictionsFolder(stack, predictions, overrides)
        keys, root = own.keys, stack.enter_context(layout.opened(dataset))
        truth = read_truth(root, own.task, {str(predictions): own.lesions}, keys)
        found = assess(truth, own.source(truth), own.knowledge(truth), include_seen)
        if out:
            with outputs.replacing(locate(out), evaluation_folder.NAMES) as staging:
                evaluation_folder.write(staging, found, str(predictions), str(dataset))
        return found


def compare(
    a: Place,
    b: Place,
    dataset: Place,
    overrides: Sequence[str] = (),
    *,
    include_seen: bool = False,
    notify: Callable[[str], object] = lambda notice: None,
) -> HeadToHead:
    """Each is a model or a predictions folder. They are compared on what both give: masks, grades or both.

    `notify` is given what `predict` would say of a model's standing.
    """
    with ExitStack() as stack:
        sides = [contenders.opened(stack, place, overrides) for place in (a, b)]
        for name, side in zip("AB", sides, strict=True):
            for notice in side.notices:
                notify(f"{name}: {notice}")
        lead, other = sorted(sides, key=lambda side: not side.states_task)
        if lead.states_task and not other.states_task:  # Another tool is taken to have had the same task.
            other.task = lead.task.replace(
                grades=other.task.grades and (lead.task.grades or other.task.grades)
            )
        task, (first, second) = _common(lead.task, other.task), (side.keys for side in sides)
        if not (task.grades or all(side.lesions for side in sides)):
            raise McsdrError(f"{a} and {b} have neither masks nor grades in common.")
        keys = None if first is None or second is None else first | second
        root = stack.enter_context(layout.opened(dataset))
        truth = read_truth(root, task, {str(a): sides[0].lesions, str(b): sides[1].lesions}, keys)
        sources, knowledge = [s.source(truth) for s in sides], [s.knowledge(truth) for s in sides]
        return comparison.compare(truth, sources, knowledge, include_seen)


def _refuse_other_results(out: Location) -> None:
    if (out / MODEL).is_file() or is_runs(out):
        raise McsdrError(
            f"{out} holds a run or predictions, whose report would be lost. Choose another --out."
        )


def _common(one: Task, other: Task) -> Task:
    if one.channels != other.channels:
        raise McsdrError(f"One model takes {one.input}, and the other {other.input}.")
    if one.grades and other.grades and one.grade_names != other.grade_names:
        raise McsdrError(
            f"One model's grades are {', '.join(one.grade_names)}, "
            f"and the other's are {', '.join(other.grade_names)}."
        )
    return one.replace(grades=other.grades and one.grades, bit_depth=one.bit_depth or other.bit_depth)
