import pytest

from mcsdr_core.errors import McsdrError
from mcsdr_core.kubeflow.cron import for_kfp


@pytest.mark.parametrize(
    ("ordinary", "expected"),
    [
        ("0 2 * * *", "0 0 2 * * *"),
        (" */15  2 1,15 JAN * ", "0 */15 2 1,15 jan *"),
        ("0 2 * * 7", "0 0 2 * * 0"),
        ("0 22-1 * * fri-sun", "0 0 0,1,22,23 * * 0,5,6"),
        ("@monthly", "0 0 0 1 * *"),
    ],
)
def test_ordinary_cron_gains_a_field_of_seconds(ordinary, expected):
    assert for_kfp(ordinary) == expected


@pytest.mark.parametrize(
    "text", ["0 0 2 * * *", "0 2 * *", "61 2 * * *", "0 2 30 2 *", "0 2 L * *", "0 2 * * 1#2", ""]
)
def test_other_text_is_refused(text):
    with pytest.raises(McsdrError):
        for_kfp(text)
