"""Python's names take URIs as the commands do."""

import numpy as np
import pytest

from mcsdr_core import McsdrError, Predictor, predict
from mcsdr_core.storage import Folder
from tests.support import ROOT

pytestmark = [pytest.mark.cluster, pytest.mark.filterwarnings("ignore::mcsdr_core.notices.McsdrWarning")]

MODEL, FILE = ROOT / "tests/stored/format-2/model", ROOT / "tests/stored/format-1/images/003.png"


def test_a_model_and_its_images_may_lie_in_a_bucket(bucket):
    (bucket / "model").put_all(MODEL, Folder(MODEL).files())
    (bucket / FILE.name).put(FILE)
    (bucket / "bad.png").write(b"damaged")
    predictor, (masks, verdict) = Predictor(f"{bucket}/model"), Predictor(MODEL)(FILE)
    assert np.array_equal(predictor(f"{bucket}/{FILE.name}")[0], masks)
    with pytest.raises(McsdrError, match=f"^{bucket}/bad.png is not a PNG"):
        predictor(f"{bucket}/bad.png")
    table = predict(f"{bucket}/model", f"{bucket}/{FILE.name}", f"{bucket}/out")
    assert table.loc[FILE.name, "class"] == verdict.grade
