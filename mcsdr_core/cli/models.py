"""The commands that manage and audit models."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import locate

if TYPE_CHECKING:
    from mcsdr_core.registry.store import Registry

_registry = click.argument("registry")
_why = click.option("--why", required=True, help="The reason, for the log.")
_who = click.option("--who", help="For the log.  [default: your user name]")
_patients = click.option("--patient", "patients", multiple=True, metavar="ID", help="As in your tables.")
_images = click.option("--image", "images", multiple=True, metavar="FILE_OR_NAME", help="With its copies.")


@click.group()
def models() -> None:
    """List, promote and roll back a registry's versions, and exclude patients."""


@models.command("list")
@_registry
def list_versions(registry: str) -> None:
    """Show every version, and the log of who did what, when and why."""
    from mcsdr_core.bundle.model import describe

    opened = _open(registry)
    state = opened.state()
    for version, event in state.versions.items():
        marks = ["champion"] * (version == state.champion)
        try:
            scores = describe(opened.model(version)).default_scores.get("holdout", "no holdout")
            if state.exclusions and opened.is_withdrawn(opened.lineage(version)):
                marks.append("used an excluded patient")
        except McsdrError as error:
            scores = str(error)
        click.echo(f"{version:>3}  {event.identity}  {scores}" + "".join(f"  [{mark}]" for mark in marks))
    click.echo("" if state.champion else "There is no champion.\n")
    for event in opened.log.read():
        click.echo(event)


@models.command()
@_registry
@click.argument("version")
@_why
@_who
def promote(registry: str, version: str, why: str, who: str | None) -> None:
    """Make a version the champion, whatever the gate said."""
    opened = _open(registry)
    opened.promote(opened.find(version), _user(who), why)
    click.echo(f"Version {opened.state().champion} is the champion.")


@models.command()
@_registry
@_why
@_who
def rollback(registry: str, why: str, who: str | None) -> None:
    """Bring back the champion before this one."""
    opened = _open(registry)
    opened.roll_back(_user(who), why)
    click.echo(f"Version {opened.state().champion} is the champion.")


@models.command()
@_registry
@_patients
@_images
@click.option("--list", "table", metavar="TABLE", help="With a column 'patient'.")
@click.option("--new", is_flag=True, help="Start the registry, before any run has.")
@_why
@_who
def exclude(
    registry: str,
    patients: Sequence[str],
    images: Sequence[str],
    table: str | None,
    new: bool,
    why: str,
    who: str | None,
) -> None:
    """Keep patients or images out of all later runs, and mark the versions that learnt from them."""
    from mcsdr_core.registry import subjects
    from mcsdr_core.registry.store import Registry

    opened = Registry.start(locate(registry)) if new else _open(registry)
    subject, strangers = subjects.identify(
        opened, [*patients, *(subjects.listed(table) if table else ())], images
    )
    opened.exclude(subject, _user(who), why)
    marked = [version for version in opened.state().versions if opened.is_withdrawn(opened.lineage(version))]
    seen = opened.seen()
    click.echo(f"Excluded, with {len(subject.among(seen) & seen.keys())} known images.")
    for stranger in strangers:
        click.echo(f"No run has seen {stranger}: check the spelling. It stays excluded if it comes.")
    click.echo(f"Versions that learnt from someone excluded: {', '.join(map(str, marked)) or 'none'}.")
    click.echo(
        "Nothing is deleted: the data set, and earlier runs' work, reports and predictions hold copies."
    )


@click.command()
@click.argument("model")
@_patients
@_images
@click.option("--since", metavar="MODEL", help="Say what changed from this model or version.")
@click.option("--registry", help="That of a bundle which was copied out of it.")
def audit(
    model: str, patients: Sequence[str], images: Sequence[str], since: str | None, registry: str | None
) -> None:
    """Verify a model and print its lineage; or say which versions used a patient or an image.

    MODEL is a bundle's folder, REGISTRY@VERSION, or a registry for its champion.
    """
    from mcsdr_core.registry import audit as auditing
    from mcsdr_core.registry import references, subjects

    if patients or images:
        opened = references.registry_of(model, registry)
        subject, strangers = subjects.identify(opened, patients, images)
        lines = [*(f"No run has seen {name}." for name in strangers), *auditing.uses(opened, subject)]
    elif since:
        later = references.resolve(model, registry)
        home = (
            later.registry.root if later.registry and not locate(since).files() else None
        )  # For a bare number.
        lines = list(auditing.changes(references.resolve(since, home), later))
    else:
        lines = list(auditing.chain(references.resolve(model, registry)))
    click.echo("\n".join(lines))


COMMANDS = [models, audit]


def _open(registry: str) -> "Registry":
    from mcsdr_core.registry.store import Registry

    return Registry(locate(registry))


def _user(who: str | None) -> str:
    from mcsdr_core.registry.events import current_user

    return who or current_user()
