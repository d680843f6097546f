"""Stage 7: scores, the model bundle, the predictions and the report, written to the run's folder."""

import functools
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np

from mcsdr_core import outputs, progress
from mcsdr_core.data.parts import Part, Sample
from mcsdr_core.evaluation.scorer import Scorer
from mcsdr_core.evaluation.scores import Scores
from mcsdr_core.inference import predictions
from mcsdr_core.inference.predictions import Verdict
from mcsdr_core.registry import bundle as bundles
from mcsdr_core.registry.bundle import Bundle, Provenance
from mcsdr_core.report import pages
from mcsdr_core.steps.artifacts import INGESTED, PLAN, REVIEW, SPLIT, ByImage, Ingested, load_maps
from mcsdr_core.steps.ingest import RESULTS
from mcsdr_core.steps.jobs import Plan
from mcsdr_core.steps.workspace import Workspace
from mcsdr_core.storage import Location, locate
from mcsdr_core.training.history import WEIGHTS, trainings_of
from mcsdr_core.training.rounds import Review

Predict = Callable[[Sample], tuple[np.ndarray, Verdict]]


def publish(
    ingested: Path, plan: Path, segmenters: Path, review: Path, masks: Path, grades: Path, out: Location
) -> Bundle:
    source, planned = Ingested.load(ingested / INGESTED), Plan.load(plan / PLAN)
    loop, part, probabilities = (
        Review.load(review / REVIEW),
        Part(source.parts["truth"]),
        ByImage.load(grades).values,
    )
    draft = _describe(source, planned, loop)

    def predict(sample: Sample) -> tuple[np.ndarray, Verdict]:
        found = load_maps(masks, sample.pixels, len(part.index.lesions)) > 0
        return found, predictions.judge(found, probabilities[sample.pixels], draft.revision)

    scores, dice = _score(part, predict, draft.synthetic)
    weights = {bundles.member_file(name): segmenters / name / WEIGHTS for name in draft.members}
    weights[bundles.GRADER_FILE] = review / WEIGHTS
    trainings = [training for job in planned.members for training in trainings_of(segmenters / job.name)]
    history = list(dict.fromkeys([*trainings, *loop.trainings]))
    with outputs.publishing(out, RESULTS) as staging:
        bundle = bundles.write(staging / "model", draft.replace(scores=scores), weights)
        _write_predictions(staging / "predictions", bundle, part, predict)
        shown = [
            pages.Comparison(part.image(sample), part.masks(sample), predict(sample)[0], dice[sample])
            for sample in pages.worst_to_best(dice)
        ]
        pages.write_run(staging / "report.html", bundle, source.summary, loop, history, shown)
        shutil.copyfile(ingested / SPLIT, staging / SPLIT)
    # This step got every training's outputs from KFP, so only now are they known to be stored.
    for training in history:
        if training.workspace:
            Workspace(locate(training.workspace)).clear_if_finished()
    return bundle


def _describe(source: Ingested, plan: Plan, loop: Review) -> Bundle:
    ensemble = plan.fuse.ensemble
    members = {
        job.name: job.spec for job in plan.members if any(term.member == job.name for term in ensemble.terms)
    }
    return Bundle(
        synthetic=source.summary.synthetic,
        ensemble=ensemble.replace(member_lesions={name: ensemble.member_lesions[name] for name in members}),
        members=members,
        grader=source.recipe.grader,
        revision=loop.rounds[loop.kept].thresholds if source.recipe.tim.revise_predictions else None,
        scores={},
        provenance=Provenance(
            recipe=source.recipe,
            code=plan.fuse.code,
            packages=plan.packages,
            pretrained=plan.pretrained,
            data={name: Path(place).stem for name, place in source.parts.items()},
            grader_round=loop.kept,
        ),
        files={},
    )


def _score(part: Part, predict: Predict, synthetic: bool) -> tuple[dict[str, Scores], dict[Sample, float]]:
    """The scores of each side, and each validation image's Dice. Holdout images are never shown."""
    scorers = {side: Scorer(part.index.lesions, synthetic) for side in ("validation", "holdout")}
    dice = {}
    for sample in progress.track(part.index.samples, "scoring"):
        if sample.side is None:
            continue
        found, verdict = predict(sample)
        if sample.grade is not None:
            scorers[sample.side].add_grade(verdict.grade, sample.grade, verdict.probabilities)
        if sample.masks is not None:
            score = scorers[sample.side].add_masks(found, part.masks(sample))
            if sample.side == "validation" and score is not None:
                dice[sample] = score
    present = {sample.side for sample in part.index.samples}
    return {side: scorer.scores() for side, scorer in scorers.items() if side in present}, dice


def _write_predictions(folder: Path, bundle: Bundle, part: Part, predict: Predict) -> None:
    named = {sample.name: sample for sample in part.index.samples if sample.name}
    writer = predictions.Writer(folder, part.index.lesions)
    for name in progress.track(sorted(named), "writing masks"):
        writer.add(name, named[name].pixels, *predict(named[name]))
    writer.write_table()
    images = {name: functools.partial(part.image, sample) for name, sample in named.items()}
    pages.write_predictions(bundle, writer, images, failures=[])
