"""The command that audits a model."""

from collections.abc import Sequence

import click

from mcsdr_core.cli import options
from mcsdr_core.cli.terminal import say
from mcsdr_core.storage import locate


@click.command()
@click.argument("model")
@options.patients
@options.site
@options.images
@click.option("--since", metavar="MODEL", help="Say what changed from this model or version.")
@click.option("--registry", help="That of a bundle which was copied out of it.")
def audit(
    model: str,
    patients: Sequence[str],
    site: str | None,
    images: Sequence[str],
    since: str | None,
    registry: str | None,
) -> None:
    """Verify a model and print its lineage; or say which versions used a patient or an image.

    MODEL is a bundle's folder, REGISTRY@VERSION, or a registry for its champion.
    """
    from mcsdr_core.registry import audit as auditing
    from mcsdr_core.registry import references, subjects

    if patients or images:
        opened = references.registry_of(model, registry)
        found = subjects.identify(opened, [(patient, site) for patient in patients], images)
        lines = [
            *(f"No run has seen {name}." for name in found.strangers),
            *auditing.uses(opened, found.images),
        ]
    elif since:
        later = references.resolve(model, registry)
        home = (
            later.registry.root if later.registry and not locate(since).files() else None
        )  # For a bare number.
        lines = list(auditing.changes(references.resolve(since, home), later))
    else:
        lines = list(auditing.chain(references.resolve(model, registry)))
    say(*lines)
