"""Puts the members of both parallel loops into one artifact, for the stages that finish a run."""

import shutil

from mcsdr_core.workflow.ports import Input, Output


def gather(members: list[Input], segmenters: Output) -> None:
    for member in members:
        shutil.copytree(member, segmenters, dirs_exist_ok=True)
