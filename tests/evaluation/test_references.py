"""`evaluate` and `compare` against scikit-learn and MONAI, on the same files."""

import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import torch
from monai import metrics as monai
from PIL import Image
from scipy import ndimage
from skimage.morphology import skeletonize
from sklearn import metrics as sklearn

from mcsdr_core.data.images import write_grey
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from tests.support import LABELS, MASKS, ROOT, SEGMENTATION_IMAGES, mcsdr


def pixels(folder, names):
    blank = np.zeros((64, 64), np.uint8)
    return np.stack([Image.open(folder / n) if (folder / n).exists() else blank for n in names])


def annotated(phantoms):
    return sorted(path.name for path in (phantoms / SEGMENTATION_IMAGES).iterdir())


@pytest.fixture(scope="module")
def tools(phantoms, tmp_path_factory):
    """Two tools' folders: the truth, shifted, blurred and with noise."""
    folders, names = [tmp_path_factory.mktemp("tool") for _ in range(2)], annotated(phantoms)
    for shift, folder in enumerate(folders, 1):
        rng = np.random.default_rng(shift)
        for lesion in LESIONS:
            for name, true in zip(names, pixels(phantoms / MASKS / lesion, names), strict=True):
                noisy = np.roll(true, shift, 0) + rng.normal(20, 130, true.shape)
                levels = ndimage.gaussian_filter(noisy, 1).clip(0, 255).astype(np.uint8)
                write_grey(folder / "probabilities" / lesion / name, levels)
                write_mask(folder / "masks" / lesion / name, levels > 127)
        table = pd.read_csv(phantoms / LABELS).set_axis(["case", "class"], axis=1)
        said = np.array([rng.dirichlet(1 + np.eye(3)[grade]) for grade in table["class"]])
        table["class"], table[["P0", "P1", "P2"]] = said.argmax(1), said
        table.to_csv(folder / "grades.csv", index=False)
    return folders


def of_grades(phantoms, folder):
    truth, table = pd.read_csv(phantoms / LABELS).iloc[:, 1], pd.read_csv(folder / "grades.csv")
    said = table[["P0", "P1", "P2"]].to_numpy()
    return {
        "qwk": sklearn.cohen_kappa_score(truth, table["class"], weights="quadratic"),
        "auc": sklearn.roc_auc_score(truth, said, multi_class="ovo"),
        "any_dr_auc": sklearn.roc_auc_score(truth > 0, said[:, 1:].sum(1)),
        "pdr_sensitivity": sklearn.recall_score(truth == 2, table["class"] == 2),
        "pdr_specificity": sklearn.recall_score(truth < 2, table["class"] < 2),
        "brier": sklearn.brier_score_loss(truth, said),
    }


def of_lesion(phantoms, folder, lesion, rival):
    """Distances count the images in which the rival found the lesion too."""
    names = annotated(phantoms)
    true, found, other = (
        pixels(p / lesion, names) > 0 for p in (phantoms / MASKS, folder / "masks", rival / "masks")
    )
    having = true.any((1, 2))
    both = having & found.any((1, 2)) & other.any((1, 2))

    def mean(metric, images, **options):
        return (
            metric(
                *(torch.tensor(own[images, None]) for own in (found, true)),
                include_background=True,
                **options,
            )
            .mean()
            .item()
        )

    def cldice(one, two):
        shares = [b[skeletonize(a)].mean() if a.any() else 0 for a, b in ((one, two), (two, one))]
        return 2 * np.prod(shares) / (sum(shares) or 1)

    maps = pixels(folder / "probabilities" / lesion, names)
    return {
        "dice": mean(monai.compute_dice, having),
        "iou": mean(monai.compute_iou, having),
        "assd": mean(monai.compute_average_surface_distance, both, symmetric=True),
        "hd95": mean(monai.compute_hausdorff_distance, both, percentile=95),
        "aupr": sklearn.average_precision_score(true.ravel(), maps.ravel()),
        "cldice": np.mean(list(map(cldice, found[having], true[having]))),
    }


def test_evaluate_agrees(phantoms, tools):
    found = json.loads(mcsdr("evaluate", tools[0], phantoms, "--json"))
    for ours, theirs in [
        (found["figures"], of_grades(phantoms, tools[0])),
        *((found["lesions"][own], of_lesion(phantoms, tools[0], own, tools[0])) for own in LESIONS),
    ]:
        assert {key: ours[key]["value"] for key in theirs} == pytest.approx(theirs, rel=1e-5)


def test_compare_agrees(phantoms, tools):
    found = json.loads(mcsdr("compare", *tools, phantoms, "--json"))
    for ours, a, b in [
        (found["figures"], *(of_grades(phantoms, tool) for tool in tools)),
        *(
            (found["lesions"][own], *(of_lesion(phantoms, x, own, y) for x, y in (tools, tools[::-1])))
            for own in LESIONS
        ),
    ]:
        for key in a:
            gap, values = ours[key]["difference"], [ours[key][k]["value"] for k in ("a", "b", "difference")]
            assert values == pytest.approx([a[key], b[key], b[key] - a[key]], abs=1e-4)
            assert gap["low"] <= gap["value"] <= gap["high"]


def test_out_holds_a_row_for_each_image_and_the_plots_and_needs_no_torch(phantoms, tools, tmp_path):
    script = (
        "import sys; from mcsdr_core.cli import main; main(standalone_mode=False); "
        "assert 'torch' not in sys.modules"
    )
    arguments = ["evaluate", tools[0], phantoms, "--json", "--out", tmp_path]
    found = json.loads(subprocess.check_output([sys.executable, "-c", script, *arguments], cwd=ROOT))
    assert json.loads((tmp_path / "scores.json").read_text()) == found
    table = pd.read_csv(tmp_path / "images.csv")
    assert len(table) == 40 and set(table["seen"]) == {"unknown"}
    kappa = sklearn.cohen_kappa_score(table["true class"], table["class"], weights="quadratic")
    assert kappa == pytest.approx(found["qwk"])
    for key in ("dice", "iou", "cldice", "assd", "hd95"):
        assert table[f"{key} {LESIONS[1]}"].mean() == pytest.approx(
            found["lesions"][LESIONS[1]][key]["value"]
        )
    plots = {path.stem for path in (tmp_path / "plots").iterdir()}
    assert plots == {"roc", "precision-recall", "calibration", "lesion-precision-recall"}
    report = (tmp_path / "report.html").read_text()
    assert report.count("<img") == 4 and "another tool" in report
