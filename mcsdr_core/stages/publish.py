"""Stage 7: scores, the bundle, the gate's verdict, the predictions and the report."""

import functools
import shutil
from pathlib import Path
from typing import NamedTuple

from mcsdr_core import progress
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import Lineage
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.bundle.scores import Scores
from mcsdr_core.data.manifests import Part
from mcsdr_core.evaluation import fidelity
from mcsdr_core.evaluation.outcomes import Observed, Outcome, Outcomes, Predict, observe_all
from mcsdr_core.evaluation.scoring import score
from mcsdr_core.grouping import grouped
from mcsdr_core.registry.events import Event, current_user
from mcsdr_core.registry.references import Reference
from mcsdr_core.registry.store import Registry
from mcsdr_core.report import pages
from mcsdr_core.storage import Location, locate, outputs
from mcsdr_core.training.workspace import Workspace
from mcsdr_core.workflow import promotion
from mcsdr_core.workflow.artifacts import OUTCOMES, RESULTS, SPLIT
from mcsdr_core.workflow.assembly import Artifacts, Assembly
from mcsdr_core.workflow.batch import Batch

WORST_CASES = 4


class Published(NamedTuple):
    bundle: Bundle
    lineage: Lineage
    event: Event
    registry: Location

    def key_facts(self) -> dict[str, object]:
        """For KFP's artifacts."""
        lineage = self.lineage
        return {
            "identity": self.bundle.identity,
            "version": f"{self.registry}@{self.event.version}",
            "promoted": self.event.crowns,
            "predicts_using": self.bundle.choose(),
            "verdict": self.event.why,
            "data": lineage.data["dataset"],
            "code": lineage.code,
            "container": lineage.container or "none",
            "licences": {source: weights.licence for source, weights in lineage.pretrained.items()},
        }


def publish(paths: Artifacts, out: Location, run_id: str) -> Published:
    run = Assembly(paths)
    source, registry = run.source, Registry(locate(run.source.registry))
    draft, observed, served = _scored(run)
    lineage = run.lineage(run_id, registry.pseudonyms)
    challenger, rival = _by_side(served).get("holdout", []), []
    if run.plan.champion:
        challenger = [served[sample] for sample in Part(run.plan.champion.data).index.samples]
        rival = list(Outcomes.load(paths.champion / OUTCOMES).outcomes)

    outputs.claim(out, RESULTS)  # Now, so that no model is promoted whose results can't be written.
    with outputs.publishing(out, RESULTS) as staging:
        bundle = bundles.write(staging / "model", draft, run.weights, lineage, pages.card(draft, lineage))
        shutil.copyfile(paths.ingested / SPLIT, staging / SPLIT)
        decide = functools.partial(promotion.decide, source, registry, lineage, challenger, rival)
        event = registry.register(staging / "model", bundle, f"{current_user()} (run {run_id})", decide)
        notices = Reference(out / "model", registry, event.version).notices()
        _write_predictions(staging / "predictions", bundle, run, notices)
        pages.write_run(
            staging / "report.html",
            bundle=bundle,
            lineage=lineage,
            event=event,
            summary=source.summary,
            review=run.review,
            trainings=run.trainings,
            contributions=run.members.contributions,
            outcomes=_by_side(observed),
            worst=_worst(run, observed),
        )
    if event.against == source.champion_version:
        registry.mark_completed(source.run_key, event, out, source.exclusions)
    # This step got every training's outputs from KFP, so only now are they known to be stored.
    for training in run.trainings:
        if training.workspace:
            Workspace(locate(training.workspace)).clear_if_finished()
    return Published(bundle, lineage, event, registry.root)


def _scored(run: Assembly) -> tuple[Bundle, Observed, Observed]:
    """The bundle with its scores; the ensemble's outcomes; and those of what will predict by default."""

    summary, samples = run.source.summary, [sample for sample in run.truth.index.samples if sample.side]

    def scored(predict: Predict) -> tuple[Observed, dict[str, Scores]]:
        observed = observe_all(run.truth, samples, predict)
        sides = _by_side(observed)
        return observed, {side: score(own, summary.lesions, summary.synthetic) for side, own in sides.items()}

    (observed, scores), recipe = scored(run.predict), run.source.recipe
    if not (recipe.student and run.draft.student):
        return run.draft.replace(scores=scores), observed, observed
    of_student, own = scored(run.predict_as_student)
    lacking = fidelity.shortfall(own, scores, recipe.student.margin, recipe.gate.fewest_patients)
    student = run.draft.student.replace(scores=own, shortfall=lacking)
    return run.draft.replace(scores=scores, student=student), observed, observed if lacking else of_student


def _by_side(observed: Observed) -> dict[str, list[Outcome]]:
    sides = grouped((str(sample.side), outcome) for sample, outcome in observed.items())
    return dict(sorted(sides.items(), reverse=True))


def _worst(run: Assembly, observed: Observed) -> list[pages.Case]:
    """Of validation alone: whoever studies the holdout's mistakes starts to tune on it."""
    own = [(sample, outcome) for sample, outcome in observed.items() if sample.side == "validation"]
    masks = sorted((pair for pair in own if pair[1].dice is not None), key=lambda pair: pair[1].dice or 0)
    grades = sorted((pair for pair in own if _miss(pair[1])), key=lambda pair: -_miss(pair[1]))
    cases = []
    for sample, outcome in masks[:WORST_CASES] + grades[:WORST_CASES]:
        pixels, truth = run.truth.image(sample), run.truth.masks(sample) if sample.masks else None
        cases.append(pages.Case(sample.pixels, outcome, pixels, run.predict(sample, pixels)[0], truth))
    return cases


def _miss(outcome: Outcome) -> float:
    """By how many grades, with a missed disease ahead of a false alarm."""
    under = outcome.grading.truth - outcome.grading.predicted if outcome.grading else 0
    return abs(under) + 0.5 * (under > 0)


def _write_predictions(folder: Path, bundle: Bundle, run: Assembly, notices: list[str]) -> None:
    """The ensemble's, which are at hand. The student has only learnt to copy them on these images."""
    with Batch.in_scratch(bundle, bundles.ENSEMBLE) as batch:
        for sample in progress.track([s for s in run.truth.index.samples if s.name], "writing masks"):
            predict = functools.partial(run.predict, sample)
            batch.add(str(sample.name), run.truth.image(sample), sample.field_of_view, predict)
        batch.write(folder, [], notices)
