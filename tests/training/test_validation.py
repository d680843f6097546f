import itertools
from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from mcsdr_core import config
from mcsdr_core.config.recipe import Term
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.evaluation import metrics
from mcsdr_core.evaluation.outcomes import Outcome, overlaps
from mcsdr_core.inference import terms
from mcsdr_core.inference.fusion import masks_of
from mcsdr_core.models import views
from mcsdr_core.models.runtime import Runtime
from mcsdr_core.models.weights import save_weights
from mcsdr_core.storage import Folder
from mcsdr_core.training import criteria, loop, objectives, validation
from mcsdr_core.training.checkpoints import Interrupted
from mcsdr_core.training.history import WEIGHTS
from mcsdr_core.training.selection import BestWeights, Checks, clearly_better
from mcsdr_core.training.validation import Criterion, Measurement
from tests.training.support import hear, manifest_like, validated_jobs

CPU = Runtime(torch.device("cpu"), False)


@pytest.fixture(scope="module")
def jobs(phantoms, tmp_path_factory):
    out = tmp_path_factory.mktemp("validated")
    sizes = ["members.*.steps=20", "members.*.lr=0.004", "members.vit.crop=32", "members.vit.stride=24"]
    jobs = validated_jobs(phantoms, out, out, *sizes, "grader.epochs=0.4", "grader.dropout=0.5")
    save_weights(objectives.prepare(jobs.pretrain, {}, CPU.device)[1], out / WEIGHTS)
    return {"grader": (jobs.grader, {}), "convnext": (jobs.members["convnext"], {})} | {
        "vit": (jobs.members["vit"], {WEIGHTS: out / WEIGHTS})
    }


@pytest.fixture
def generous(monkeypatch):
    monkeypatch.setattr(validation, "BUDGET", 10)


def prepared(job, inputs, **settings):
    return objectives.prepare(job.replace(spec=job.spec.replace(**settings)), inputs, CPU.device)[0]


def assert_same_weights(one, other):
    torch.testing.assert_close(one.network.state_dict(), other.network.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("kind", ["grader", "convnext", "vit"])
def test_validation_changes_neither_a_loss_nor_a_weight(jobs, kind, generous):
    watched, plain = (prepared(*jobs[kind], keep="last", validations=checks) for checks in (4, 0))
    history, other = loop.fit(watched, CPU), loop.fit(plain, CPU)
    assert len(history.validation[0].points) == 4 and other.validation == ()
    assert history.losses == other.losses and history.kept_step == other.kept_step == watched.steps
    assert_same_weights(watched, plain)


@pytest.mark.parametrize("kind", ["convnext", "vit"])
def test_a_members_figure_is_the_mean_dice_of_the_scores(jobs, kind, generous):
    job, inputs = jobs[kind]
    objective, data = prepared(job, inputs), Manifest(job.validation)
    logits = objective.network.eval()(objective.batch(0, slice(None))[0]).detach()
    objective.network.classifier.bias.data -= logits.mean((0, 2, 3))  # So that it draws something.
    figure = objective.validation.measure(objective.network, CPU).figures["validation Dice"]
    outcomes, network = [], objective.network.eval()
    for sample in data.samples:
        image = views.resized(data.image(sample), job.setup.image_size)
        votes = terms.vote(network, job.spec, Term(member=kind), "mean", image, CPU)
        outcomes.append(Outcome(unit="", overlaps=overlaps(masks_of(votes), data.masks(sample))))
    assert figure > 0 and figure == pytest.approx(metrics.of_masks(outcomes)["mean_dice"].value(), rel=1e-3)


def test_a_graders_figures_by_hand():
    said, truth = [[1, 0, 0], [1, 0, 0], [0, 0.6, 0.4], [0, 0, 1]], [0, 2, 2, 2]
    summarise = criteria.ranked_probability().summarise
    found = summarise(np.hstack([said, np.eye(3)[truth]]))
    assert found.merits == pytest.approx([0, -1, -0.18, 0])
    assert found.figures == pytest.approx(
        {"validation RPS": 0.295, "validation QWK": metrics.qwk(truth, [0, 0, 1, 2])}
    )
    assert list(summarise(np.hstack([said, np.eye(3)[[2] * 4]])).figures) == ["validation RPS"]


@given(st.integers(1, 10**5), st.integers(1, 32), st.floats(0.2, 60), st.integers(0, 12), st.booleans())
def test_the_checks_stay_within_the_budget_however_many_images(steps, batch, cost, most, endless):
    examples = itertools.count() if endless else range(7)
    if plan := validation.planned(Criterion(None, None, cost), examples, steps, batch, most):
        assert len(plan.steps) * len(plan.examples) * cost <= 0.04 * 3 * steps * batch
        assert max(plan.steps) == steps and len(plan.steps) <= most
        assert list(plan.examples) == list(range(len(plan.examples))) and len(plan.examples) <= 256
    else:
        assert not most or 0.04 * steps * batch < cost


def test_without_images_or_time_the_last_weights_are_kept(jobs):
    job, _ = jobs["convnext"]
    assert prepared(job, {}).validation
    for none in (None, manifest_like(job.data, [])):
        assert prepared(job.replace(validation=none), {}).validation is None
    history = loop.fit(prepared(job, {}, steps=2), CPU)
    assert (history.kept_step, history.validation) == (2, ())


@pytest.mark.parametrize(
    ("keep", "checks", "kept"),
    [
        ("best", [(0.8, 0.7, 0.9), (0.5, 0.5, 0.6)], 1),
        ("last", [(0.8, 0.7, 0.9), (0.5, 0.5, 0.6)], 2),
        ("best", [(1.0, 0.5, 0.5), (0.5, 0.5, 0.6)], 2),  # One lucky image.
        ("best", [(0.9,), (0.5,)], 2),
        ("best", [(0.8, 0.8), (0.8, 0.8), (0.1, 0.1)], 2),
        ("best", [(0.8, 0.8), (0.8, 0.8)], 2),
    ],
)
def test_which_check_is_kept(keep, checks, kept):
    network = torch.nn.Linear(1, 1)
    selection = BestWeights(network, keep, Checks(), {})
    for step, merits in enumerate(checks, 1):
        network.bias.data.fill_(step)
        selection.add(step, Measurement({"score": sum(merits)}, merits))
    assert selection.settle(len(checks)) == kept == network.bias.item()


def test_weights_that_are_no_better_seldom_seem_so():
    noise = np.random.default_rng(0).normal(size=(2000, 2, 6))
    assert np.mean([clearly_better(*pair) for pair in noise]) == pytest.approx(0.05, abs=0.015)


def worsening(objective):
    """Its merits fall with every step after the tenth, which its batch norms count."""

    def summarise(rows):
        taken = next(own for name, own in objective.network.named_buffers() if "tracked" in name).item()
        return Measurement(plan.criterion.summarise(rows).figures, (-abs(taken - 10.0),) * len(rows))

    plan = objective.validation
    return replace(
        objective, validation=replace(plan, criterion=replace(plan.criterion, summarise=summarise))
    )


@pytest.mark.parametrize("stop_after", [6, 9, 12, 19])
def test_the_best_weights_and_the_curves_survive_a_checkpoint(
    jobs, generous, stop_after, tmp_path, monkeypatch
):
    whole, first, second = (worsening(prepared(*jobs["convnext"], validations=4)) for _ in range(3))
    expected = loop.fit(whole, CPU)
    hear(monkeypatch, stop_after)
    with pytest.raises(Interrupted):
        loop.fit(first, CPU, Folder(tmp_path) / "checkpoint")
    assert (
        loop.fit(second, CPU, Folder(tmp_path) / "checkpoint").replace(seconds=expected.seconds) == expected
    )
    assert expected.kept_step == 10 == second.network.detail.stem[1].num_batches_tracked
    assert_same_weights(whole, second)


@pytest.mark.parametrize("name", ["paper-v1", "paper-v2"])
def test_the_paper_keeps_the_last_weights(name):
    recipe = config.load(name)
    assert {own.keep for own in (*recipe.members.values(), recipe.grader, recipe.tim.retrain)} == {"last"}
