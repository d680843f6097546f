"""From ordinary cron to KFP's, which has a first field of seconds and misreads five fields without a word."""

import re
from datetime import UTC, datetime

from croniter import CroniterError, croniter

from mcsdr_core.errors import McsdrError

_ALIASES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}
# Leaves out croniter's extensions (L, W, #, H), which KFP's parser lacks.
_PLAIN_FIELD = re.compile(r"((\*|(\d+|[a-z]{3})(-(\d+|[a-z]{3}))?)(/\d+)?(,|$))+")


def for_kfp(expression: str) -> str:
    fields = _ALIASES.get(expression.strip().lower(), expression).lower().split()
    if len(fields) != 5 or not all(map(_PLAIN_FIELD.fullmatch, fields)):
        raise McsdrError(f"{expression!r} is not five-field cron: minute, hour, day, month, weekday.")
    try:
        schedule = croniter(" ".join(fields), datetime.now(UTC))
        schedule.get_next()
    except CroniterError as error:
        raise McsdrError(f"The cron expression {expression!r} never fires: {error}") from None
    # KFP takes no range that runs backwards, and knows Sunday only as 0. So these are spelt out.
    for index, values in enumerate(schedule.expanded):
        if "-" in fields[index] or (index == 4 and "7" in fields[index]):
            fields[index] = ",".join(map(str, values))
    return " ".join(["0", *fields])
