"""`mcsdr evaluate`, from the places that a user names."""

from collections.abc import Sequence
from contextlib import ExitStack

from mcsdr_core.config.loading import redeclared
from mcsdr_core.data import layout
from mcsdr_core.evaluation import folders
from mcsdr_core.evaluation.assessment import Evaluation, assess
from mcsdr_core.evaluation.sources import Knowledge, Source, Truth, read_truth
from mcsdr_core.inference import folder
from mcsdr_core.storage import Place, locate
from mcsdr_core.workflow.exposures import Exposures

_NO_RECORD = (
    "It can't be told which of these images the model learnt from: the predictions are another tool's, "
    "or an earlier release's."
)
_UNMATCHED = (
    "It can't be told whether some of these are {} that the model learnt from: the data set lacks some of "
    "its images, and its registry is not to be found here."
)


def evaluate(
    predictions: Place, dataset: Place, overrides: Sequence[str] = (), *, include_seen: bool = False
) -> Evaluation:
    """Scores the predicted images that the data set has truth for, less those that would flatter."""
    with ExitStack() as stack:
        own = _Folder(stack, predictions, overrides)
        root = stack.enter_context(layout.opened(dataset))
        truth = read_truth(root, own.task, {str(predictions): own.lesions}, own.keys)
        return assess(truth, own.source(truth), own.knowledge(truth), include_seen)


class _Folder:
    def __init__(self, stack: ExitStack, place: Place, overrides: Sequence[str]) -> None:
        self._place = locate(place)
        path = stack.enter_context(self._place.local())
        task = folder.task_of(path)
        task = redeclared(task, overrides) if overrides else task
        self.task = task if (path / folder.GRADES).is_file() else task.replace(grades=None)
        self.lesions, self._predicted = folder.read(path, self.task.grades)
        self.keys = {key for image in self._predicted for key in image.source_keys}
        self._origin = folder.origin_of(path)

    def source(self, truth: Truth) -> Source:
        return folders.source(self._predicted, bool(self.lesions), truth)

    def knowledge(self, truth: Truth) -> Knowledge:
        if not self._origin:
            return Knowledge(None, None, _NO_RECORD)
        record, images = self._origin.seen, truth.units.keys()
        known, caveat = [record.among(images)], None
        # The data set's tables may name patients that `predict` was not told of.
        if (now := Exposures.of_folder(record, self._place)) and now.by_registry:
            now.add_cases(truth.cases)
            known.append(now.found())
        elif not record.all_within(images):
            caveat = _caveat(truth, copies_known=record.by_registry)
        return Knowledge(self._origin.synthetic, truth.spread(*known), caveat)


def _caveat(truth: Truth, copies_known: bool) -> str | None:
    kinds = ["copies of images"] * (not copies_known)
    kinds += ["of patients"] * any(case.details.patient for case in truth.cases)
    return _UNMATCHED.format(", or ".join(kinds)) if kinds else None
