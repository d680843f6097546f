"""The folds' predictions, which wait in the store, and their pooling into one predictions folder."""

from pathlib import Path

from mcsdr_core.bundle.model import ENSEMBLE, Bundle
from mcsdr_core.bundle.scores import CrossValidation
from mcsdr_core.evaluation.outcomes import Outcome
from mcsdr_core.evaluation.scoring import score
from mcsdr_core.inference.predictions import Eye
from mcsdr_core.records import Record
from mcsdr_core.storage import Location, locate
from mcsdr_core.workflow.artifacts import FOLD_SCORES, OUT_OF_FOLD, Ingested
from mcsdr_core.workflow.batch import Batch
from mcsdr_core.workflow.exposures import Exposures

_NOTICE = "Each eye was predicted by the ensemble of a fold that had learnt nothing of its patient."


class FoldResult(Record):
    eyes: tuple[Eye, ...]
    outcomes: tuple[Outcome, ...]


def batch(source: Ingested, draft: Bundle) -> Batch:
    """One for all folds. It goes by the hash of the cross-validation, which is no version's identity."""
    assert source.cross_validation
    return Batch(
        draft.replace(sha256=source.cross_validation.key), ENSEMBLE, None, _store(source), resume=False
    )


def file_of(source: Ingested, fold: int) -> Location:
    return _store(source) / f"fold-{fold}.json"


def pool(source: Ingested, draft: Bundle, exposures: Exposures, folder: Path) -> CrossValidation:
    assert source.cross_validation
    folds = {
        name: FoldResult.model_validate_json(file_of(source, number).read())
        for number, name in enumerate(source.cross_validation.folds, 1)
    }
    pooled, task = batch(source, draft), draft.task
    pooled.eyes += [eye for fold in folds.values() for eye in fold.eyes]
    pooled.write(folder, [], [_NOTICE], exposures.inherited(source.cross_validation.key))
    scores = CrossValidation(
        key=source.cross_validation.key,
        pooled=score([own for fold in folds.values() for own in fold.outcomes], task, draft.synthetic),
        folds={name: score(fold.outcomes, task, draft.synthetic) for name, fold in folds.items()},
    )
    scores.save(folder / FOLD_SCORES)
    return scores


def _store(source: Ingested) -> Location:
    assert source.cross_validation
    return locate(source.environment.work) / "folds" / source.cross_validation.key[:24]


def scores_in(results: Location) -> CrossValidation | None:
    file = results / OUT_OF_FOLD / FOLD_SCORES
    return CrossValidation.model_validate_json(file.read()) if file.is_file() else None
