"""Puts the members into one artifact, since KFP can't carry a list of them into a sub-graph."""

import shutil

from mcsdr_core.workflow.ports import Input, Output


def gather(members: list[Input], segmenters: Output) -> None:
    for member in members:
        shutil.copytree(member, segmenters, dirs_exist_ok=True)
