"""The commands that manage a registry's models."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import say
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import locate

if TYPE_CHECKING:
    from mcsdr_core.registry.store import Registry

_registry = click.argument("registry")
_why = click.option("--why", required=True, help="The reason, for the log.")
_who = click.option("--who", help="For the log.  [default: your user name]")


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
            if opened.is_withdrawn(opened.lineage(version)):
                marks.append("used an excluded patient")
        except McsdrError as error:
            scores = str(error)
        say(f"{version:>3}  {event.identity}  {scores}" + "".join(f"  [{mark}]" for mark in marks))
    say(*["There is no champion."] * (not state.champion), "")
    say(*opened.log.read())


@models.command()
@_registry
@click.argument("version")
@_why
@_who
def promote(registry: str, version: str, why: str, who: str | None) -> None:
    """Make a version the champion, whatever the gate said."""
    opened = _open(registry)
    opened.promote(opened.find(version), _user(who), why)
    say(f"Version {opened.state().champion} is the champion.")


@models.command()
@_registry
@_why
@_who
def rollback(registry: str, why: str, who: str | None) -> None:
    """Bring back the champion before this one."""
    opened = _open(registry)
    opened.roll_back(_user(who), why)
    say(f"Version {opened.state().champion} is the champion.")


@models.command()
@_registry
@options.patients
@options.site
@options.images
@click.option("--list", "table", metavar="TABLE", help="With a column 'patient', and perhaps 'site'.")
@click.option("--new", is_flag=True, help="Start the registry, before any run has.")
@click.option("--yes", is_flag=True, help="Don't ask, even if it covers very much or several sites.")
@_why
@_who
def exclude(
    registry: str,
    patients: Sequence[str],
    site: str | None,
    images: Sequence[str],
    table: str | None,
    new: bool,
    yes: bool,
    why: str,
    who: str | None,
) -> None:
    """Keep patients or images out of all later runs, and mark the versions that learnt from them."""
    from mcsdr_core.registry import subjects
    from mcsdr_core.registry.store import Registry

    opened = Registry.start(locate(registry)) if new else _open(registry)
    named = [*((patient, site) for patient in patients), *(subjects.listed(table, site) if table else ())]
    if site and not named:
        raise click.UsageError("--site says whose patients are meant; name a patient.")
    found = subjects.identify(opened, named, images)
    say(*found.describe(), *(doubts := list(found.doubts())))
    if doubts and not yes:
        try:
            click.confirm("An exclusion can't be undone. Go on?", abort=True)
        except click.Abort:
            raise McsdrError("Nothing was excluded. To go on without being asked, add --yes.") from None
    opened.exclude(found.subject, _user(who), why)
    marked = [version for version in opened.state().versions if opened.is_withdrawn(opened.lineage(version))]
    say(
        f"Excluded, with {len(found.images)} known images.",
        *(
            f"No run has seen {name}: check the spelling. It stays excluded if it comes."
            for name in found.strangers
        ),
        f"Versions that learnt from someone excluded: {', '.join(map(str, marked)) or 'none'}.",
        "Nothing is deleted: the data set, and earlier runs' work, reports and predictions hold copies.",
    )


def _open(registry: str) -> "Registry":
    """Also makes it known, for it may have been moved, or come from another user."""
    from mcsdr_core.registry.store import Registry

    opened = Registry(locate(registry))
    opened.enlist()
    return opened


def _user(who: str | None) -> str:
    from mcsdr_core.registry.events import current_user

    return who or current_user()
