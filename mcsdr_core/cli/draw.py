"""The command that draws a data set to practise on."""

import click

from mcsdr_core.cli.terminal import showing
from mcsdr_core.storage import locate


@click.command()
@click.argument("out", metavar="DIR")
def draw(out: str) -> None:
    """Draw synthetic eyes with masks and grades, in the plain layout."""
    from mcsdr_core.data import synthetic
    from mcsdr_core.data.layout import plain
    from mcsdr_core.data.layout.listing import SYNTHETIC_MARKER
    from mcsdr_core.storage import outputs

    names = [plain.IMAGES, plain.MASKS, f"{plain.LABELS}.csv", SYNTHETIC_MARKER]
    with showing("Draw synthetic eyes"), outputs.publishing(locate(out), names) as staging:
        synthetic.write_plain(staging)
