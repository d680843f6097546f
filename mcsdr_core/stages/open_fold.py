"""Begins one fold of a cross-validation, whose stages then run as those of a whole training do."""

import shutil

from mcsdr_core.workflow.artifacts import ANCESTRY, INGESTED, Ingested, fold_file
from mcsdr_core.workflow.ports import Input, Output


def open_fold(number: int, whole: Input, ingested: Output) -> Ingested:
    source = Ingested.load(whole / fold_file(number))
    source.save(ingested / INGESTED)
    shutil.copyfile(whole / ANCESTRY, ingested / ANCESTRY)
    return source
