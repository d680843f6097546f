"""The command that compares two models."""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from mcsdr_core.cli.evaluate import json_option, seen_option, task_option
from mcsdr_core.cli.terminal import say, showing

if TYPE_CHECKING:
    from mcsdr_core.evaluation.comparison import Difference, HeadToHead


@click.command()
@click.argument("a")
@click.argument("b")
@click.argument("dataset")
@seen_option
@json_option
@task_option
def compare(
    a: str, b: str, dataset: str, include_seen: bool, as_json: bool, overrides: Sequence[str]
) -> None:
    """Compare two models on the eyes of a data set that neither learnt from.

    A and B are each a model, as for predict, or any tool's predictions folder.
    """
    notices: list[str] = []
    with showing("Compare"):
        from mcsdr_core.workflow import evaluating

        found = evaluating.compare(a, b, dataset, overrides, include_seen=include_seen, notify=notices.append)
    if as_json:
        click.echo(json.dumps(found.as_json(), indent=2))
    else:
        say(f"A: {a}", f"B: {b}", *_table(found), *_eyes(found))
    say(*notices, *found.notices, aside=as_json)


def _table(found: "HeadToHead") -> Iterator[str]:
    from mcsdr_core.bundle.scores import rounded, titles

    def row(title: str, own: "Difference") -> str:
        return f"{title:<41} {rounded(own.a.value):>9} {rounded(own.b.value):>9}   {own.difference}"

    title = titles(found.task.grades)
    yield f"{'':<41} {'A':>9} {'B':>9}   B less A"
    yield from (row(title[key], own) for key, own in found.figures.items())
    for lesion, figures in found.lesions.items():
        yield lesion
        yield from (row(f"  {title[key]}", own) for key, own in figures.items())
    counts = f"{found.masked_images} images with masks and {found.graded_images} with grades"
    yield f"On {counts}{', all synthetic' * found.synthetic}."
    yield "In brackets: paired 95% intervals over patients."


def _eyes(found: "HeadToHead") -> Iterator[str]:
    names = found.task.grade_names
    for by, pairs in found.most_different.items():
        if pairs:
            yield f"They differ most in {'Dice' if by == 'dice' else by} on:"
        for pair in pairs:
            if by == "dice" and pair.dice:
                yield f"  {pair.file}: A {pair.dice[0]:.3f}, B {pair.dice[1]:.3f}"
            elif pair.grades and pair.true_grade is not None:
                a, b = pair.grades
                yield f"  {pair.file}: A {names[a]}, B {names[b]}, truly {names[pair.true_grade]}"
