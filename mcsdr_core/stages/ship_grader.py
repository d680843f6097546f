"""Follows the TIM loop, in whichever round that ended."""

from mcsdr_core.config.environment import Environment
from mcsdr_core.workflow import handover


def ship_grader(environment: Environment, run_id: str) -> str:
    return handover.collect(environment, run_id)
