"""Stored documents that carry their format's version and their own hash."""

import json
import re
from typing import ClassVar, Self

from mcsdr_core.errors import McsdrError
from mcsdr_core.records import Record, sha256

_BLANK = "0" * 64
_SEAL = re.compile(rb'\{\n "sha256": "([0-9a-f]{64})"')


class Sealed(Record):
    NEWEST: ClassVar[int] = 1

    sha256: str = _BLANK
    """Of the stored bytes, with zeros in this place."""
    format: int = 1

    def sealed(self) -> Self:
        return self.replace(sha256=sha256(self.replace(sha256=_BLANK).to_bytes()))

    def to_bytes(self) -> bytes:
        return self.model_dump_json(indent=1).encode()

    @classmethod
    def upgraded(cls, content: bytes) -> bytes:
        """An older format's document in today's shape."""
        return content

    @classmethod
    def unseal(cls, content: bytes, where: object) -> Self:
        try:
            if (version := json.loads(content)["format"]) > cls.NEWEST:
                raise McsdrError(
                    f"{where} has format {version}, and this mcsdr reads up to {cls.NEWEST}. Upgrade mcsdr."
                )
            seal = _SEAL.match(content)
            if seal and sha256(content.replace(seal[1], _BLANK.encode(), 1)) == seal[1].decode():
                return cls.model_validate_json(content if version == cls.NEWEST else cls.upgraded(content))
        except (ValueError, KeyError, TypeError):
            pass
        raise McsdrError(f"{where} is damaged, or has changed since it was written.")
