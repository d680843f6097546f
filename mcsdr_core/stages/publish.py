"""Scores, the bundle, the gate's verdict, the predictions and the report."""

import functools
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mcsdr_core import progress
from mcsdr_core.bundle import model as bundles
from mcsdr_core.bundle.lineage import Lineage
from mcsdr_core.bundle.model import Bundle
from mcsdr_core.bundle.scores import Scores
from mcsdr_core.data.details import Details
from mcsdr_core.data.images import grey
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.evaluation import fidelity
from mcsdr_core.evaluation.outcomes import Observed, Outcome, Outcomes, PredictSample, observe_all
from mcsdr_core.evaluation.scoring import score
from mcsdr_core.grouping import grouped
from mcsdr_core.registry.events import Event, Run, State, current_user
from mcsdr_core.registry.references import standing
from mcsdr_core.registry.store import Registry
from mcsdr_core.report import pages
from mcsdr_core.storage import Location, locate, outputs
from mcsdr_core.training.workspace import Workspace
from mcsdr_core.workflow import handover, out_of_fold, promotion, repeats
from mcsdr_core.workflow.artifacts import OUT_OF_FOLD, OUTCOMES, RESULTS, SPLIT
from mcsdr_core.workflow.assembly import Artifacts, Assembly
from mcsdr_core.workflow.batch import Batch
from mcsdr_core.workflow.exposures import Exposures
from mcsdr_core.workflow.folders import claim, results_folder
from mcsdr_core.workflow.ports import Input

WORST_CASES = 4


class Published(NamedTuple):
    bundle: Bundle
    lineage: Lineage
    event: Event
    registry: Location
    results: Location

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


def publish(
    ingested: Input,
    pretrained: Input,
    segmenters: Input | None,
    masks: Input | None,
    comparison: Input | None,
    grader: Input | None,
    grades: Input | None,
    student: Input | None,
    champion: Input | None,
    out: str,
    run_id: str,
) -> Published:
    run = Assembly(
        Artifacts(ingested, pretrained, segmenters, masks, comparison, grader, grades, student, champion)
    )
    results = results_folder(out, run_id)
    source, registry = run.source, Registry(locate(run.source.registry))
    draft, observed, served = _scored(run)
    lineage = run.lineage(run_id, registry.pseudonyms)
    challenger, rival = _by_split(served).get("holdout", []), []
    if champion:
        challenger = [served[sample] for sample in Manifest(source.manifests["contest"]).samples]
        rival = list(Outcomes.load(champion / OUTCOMES).outcomes)

    # This step got every training's outputs from KFP, so only now are they known to be stored.
    for training in run.trainings:
        if training.workspace:
            Workspace.at(source.environment.work, training.workspace).clear_if_finished()
    handover.forget(source.environment, run_id)

    with outputs.reserved(results, RESULTS), tempfile.TemporaryDirectory(prefix="mcsdr-") as scratch:
        claim(results)  # It may have been given predictions meanwhile.
        bundle = bundles.write(Path(scratch), draft, run.weights, lineage, pages.card(draft, lineage))
        # A repeat that came to the same weights is the version that it repeats.
        done = repeats.find(registry, source.run_key)
        if done and bundles.describe(model := registry.model(done.version)).weights == bundle.weights:
            _write_results(results, model, done.event, registry.state(), registry, run, observed)
            return Published(
                bundles.describe(model), bundles.lineage_of(model), done.event, registry.root, results
            )

        def prepare(events: Sequence[Event]) -> Event:
            """The results go before the log's entry, so that a run that fails has promoted nothing."""
            state = State.after(events)
            decision = promotion.decide(source, registry, lineage, challenger, rival, state)
            completed = Run(
                key=source.run_key,
                results=str(results.absolute()),
                withdrawn_champion=registry.withdrawn_champion(state),
            )
            judged = state.champion == source.champion_version
            who = f"{current_user()} (run {run_id})"
            event = state.next_version(bundle.sha256, who, decision, completed if judged else None)
            after = State.after([*events, event])
            _write_results(results, locate(scratch), event, after, registry, run, observed)
            return event

        event = registry.register(Path(scratch), bundle, prepare)
    return Published(bundle, lineage, event, registry.root, results)


def _write_results(
    results: Location,
    model: Location,
    event: Event,
    state: State,
    registry: Registry,
    run: Assembly,
    observed: Observed,
) -> None:
    bundle, lineage = bundles.describe(model), bundles.lineage_of(model)
    notices = standing(state, event.version or 0, registry.is_withdrawn(lineage))
    exposures = Exposures(lineage, registry)
    with outputs.replacing(results, RESULTS) as staging:
        model.get_all(staging / "model", [*bundle.files, bundles.MANIFEST])
        shutil.copyfile(run.paths.ingested / SPLIT, staging / SPLIT)
        _write_predictions(staging / "predictions", bundle, run, exposures, notices)
        folds = run.source.cross_validation and out_of_fold.pool(
            run.source, run.draft, exposures, staging / OUT_OF_FOLD
        )
        pages.write_run(
            staging / "report.html",
            bundle=bundle,
            lineage=lineage,
            event=event,
            cross_validation=folds,
            summary=run.source.summary,
            plan=run.source.plan,
            review=run.review,
            trainings=run.trainings,
            contributions=run.comparison.contributions if run.comparison else {},
            outcomes=_by_split(observed),
            worst=_worst(run, observed),
        )


def _scored(run: Assembly) -> tuple[Bundle, Observed, Observed]:
    """The bundle with its scores; the ensemble's outcomes; and those of what will predict by default."""

    summary, samples = run.source.summary, [sample for sample in run.truth.samples if sample.split]

    def scored(predict: PredictSample) -> tuple[Observed, dict[str, Scores]]:
        observed = observe_all(run.truth, samples, predict)
        splits = _by_split(observed)
        return observed, {split: score(own, summary.task, summary.synthetic) for split, own in splits.items()}

    (observed, scores), recipe = scored(run.predict), run.source.recipe
    if not (recipe.student and run.draft.student):
        return run.draft.replace(scores=scores), observed, observed
    of_student, own = scored(run.predict_as_student)
    lacking = fidelity.shortfall(
        own.get("validation"),
        scores.get("validation"),
        summary.task,
        recipe.student.margin,
        recipe.gate.fewest_patients,
    )
    student = run.draft.student.replace(scores=own, shortfall=lacking)
    return run.draft.replace(scores=scores, student=student), observed, observed if lacking else of_student


def _by_split(observed: Observed) -> dict[str, list[Outcome]]:
    splits = grouped((str(sample.split), outcome) for sample, outcome in observed.items())
    return dict(sorted(splits.items(), reverse=True))


def _worst(run: Assembly, observed: Observed) -> list[pages.WorstCase]:
    """Of validation alone: whoever studies the holdout's mistakes starts to tune on it."""
    own = [(sample, outcome) for sample, outcome in observed.items() if sample.split == "validation"]
    masks = sorted((pair for pair in own if pair[1].dice is not None), key=lambda pair: pair[1].dice or 0)
    grades = sorted((pair for pair in own if _miss(pair[1])), key=lambda pair: -_miss(pair[1]))
    cases = []
    for sample, outcome in masks[:WORST_CASES] + grades[:WORST_CASES]:
        pixels, truth = run.truth.image(sample), run.truth.masks(sample) if sample.masks else None
        cases.append(
            pages.WorstCase(
                sample.image_hash,
                outcome,
                grey(pixels, run.draft.task),
                run.predict(sample, pixels)[0],
                truth,
            )
        )
    return cases


def _miss(outcome: Outcome) -> float:
    """By how many grades, with a missed disease ahead of a false alarm."""
    under = outcome.grading.truth - outcome.grading.predicted if outcome.grading else 0
    return abs(under) + 0.5 * (under > 0)


def _write_predictions(
    folder: Path, bundle: Bundle, run: Assembly, exposures: Exposures, notices: list[str]
) -> None:
    """By whichever predicts by default, as `mcsdr predict` would."""
    using = bundle.choose()
    with Batch.in_scratch(bundle, using, exposures) as batch:
        for sample in progress.track([s for s in run.truth.samples if s.name], "writing masks"):
            predict = functools.partial(
                run.predict_as_student if using == bundles.STUDENT else run.predict, sample
            )
            details = Details(field_of_view=sample.field_of_view)
            batch.add(str(sample.name), run.truth.image(sample), details, predict)
        batch.write(folder, [], notices)
