"""The predictions that a folder holds already. Only new ones of the very same images may replace them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mcsdr_core.data.names import name_key
from mcsdr_core.errors import McsdrError
from mcsdr_core.inference.folder import DIGEST, GRADES, MASKS, NAMES, read_table
from mcsdr_core.storage import Location, outputs

UNFINISHED = ".mcsdr-unfinished"
"""Holds a batch's predictions until all are made."""


class Earlier:
    def __init__(self, out: Location) -> None:
        self._out = out
        masks = {f"{MASKS}/{file}" for file in (out / MASKS).files()} & outputs.written(out, NAMES)
        found = {name_key(Path(file).name): (Path(file).name, "") for file in sorted(masks)}
        if (out / GRADES).is_file():
            with (out / GRADES).local() as table:
                found |= {key: (own.name, own.row[(DIGEST,)]) for key, own in read_table(table, []).items()}
        self.digests = dict(found.values())
        """The hash of each image by its name, or nothing for masks without a row."""

    def refuse_loss(self, coming: Sequence[str], refusals: Sequence[str]) -> None:
        """`coming` has the hashes of the new batch's images, and `refusals` say why others have none."""
        if orphans := [name for name, digest in self.digests.items() if not digest]:
            # A batch that was cut off while it wrote leaves masks without rows, and a record of their images.
            unfinished = {Path(file).name for file in (self._out / UNFINISHED).files()}
            if not set() < unfinished <= set(coming):
                raise McsdrError(
                    f"{self._out} holds masks, such as {orphans[0]}, that its {GRADES} doesn't list and that "
                    f"would be lost. Move {MASKS}/ away too, or choose another --out."
                )
        # Identical images under two names have two rows, and need two successors.
        missing = Counter(filter(None, self.digests.values())) - Counter(coming)
        if lost := [name for name, digest in self.digests.items() if digest in missing]:
            raise McsdrError(
                f"{self._out} holds predictions for {missing.total()} images that this batch would not "
                f"replace, such as an earlier {lost[0]}, which would be lost. Choose another --out.",
                *(f"  - {refusal}" for refusal in refusals),
            )
