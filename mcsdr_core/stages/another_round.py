"""Decides whether the TIM loop goes on. Apart from relabelling, so that more `rounds` reuse finished ones."""

from mcsdr_core.config.environment import Environment
from mcsdr_core.training.rounds import review_in
from mcsdr_core.workflow import handover
from mcsdr_core.workflow.ports import Input


def another_round(
    rounds: int, environment: Environment, run_id: str, review: Input | None, grader: Input | None
) -> bool:
    """The last one leaves the grader to be shipped: the review's, or without TIM the first."""
    so_far = review_in(review)
    if so_far and so_far.rounds[-1].number < rounds and not so_far.rounds[-1].settled:
        return True
    handover.leave(review or grader, environment, run_id)
    return False
