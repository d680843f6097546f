import shutil

import nibabel
import numpy as np
import pandas as pd

from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from tests.support import SEGMENTATION_IMAGES, TESTING_IMAGES, mcsdr


def volume(path):
    return np.asarray(nibabel.load(path).dataobj)


def test_the_organisers_example_comes_back_from_its_own_masks(shared, tmp_path):
    examples = shared / "data/drac/submission_examples"
    for number, lesion in enumerate(LESIONS, 1):
        for index, layer in enumerate(volume(examples / f"{number}.nii.gz")[..., :12].T):
            write_mask(tmp_path / "predictions/masks" / lesion / f"{index * 97}.png", layer > 0)
    shutil.copy(examples / "task_3_submission_example.csv", tmp_path / "grades.csv")
    mcsdr("export", tmp_path / "predictions", "--out", tmp_path / "masks-only")
    for name in ("1.nii.gz", "2.nii.gz", "3.nii.gz"):
        ours, theirs = nibabel.load(tmp_path / "masks-only" / name), nibabel.load(examples / name)
        assert np.array_equal(volume(ours.get_filename()), volume(examples / name)[..., :12])
        assert ours.get_data_dtype() == theirs.get_data_dtype() and np.array_equal(ours.affine, theirs.affine)
    mcsdr("export", tmp_path, "--out", tmp_path / "grades-only")
    pd.testing.assert_frame_equal(
        pd.read_csv(tmp_path / "grades-only/grading.csv"), pd.read_csv(tmp_path / "grades.csv")
    )


def test_x_comes_first_and_any_size_becomes_dracs(tmp_path):
    top_right = np.zeros((64, 128), bool)
    top_right[:16, 64:] = True
    write_mask(tmp_path / "masks/a/1.png", top_right)
    mcsdr("export", tmp_path, "--out", tmp_path / "out")
    exported = volume(tmp_path / "out/1.nii.gz")
    assert exported.shape == (1024, 1024, 1) and exported[520:, :250].all()
    assert not exported[:504].any() and not exported[:, 262:].any()


def test_each_task_gets_its_own_testing_images(trained, dataset, tmp_path):
    testing = dataset / SEGMENTATION_IMAGES.with_name("b. Testing Set")
    testing.mkdir()
    for name in ("042.png", "044.png"):
        (dataset / TESTING_IMAGES / name).rename(testing / name)
    mcsdr("export", trained / "predictions", "--dataset", dataset, "--out", tmp_path / "out")
    assert volume(tmp_path / "out/3.nii.gz").shape == (1024, 1024, 2)
    assert pd.read_csv(tmp_path / "out/grading.csv")["case"].tolist() == ["041.png", "043.png", "045.png"]
    shutil.copy(dataset / SEGMENTATION_IMAGES / "001.png", testing / "043.png")
    output = mcsdr(
        "export", trained / "predictions", "--dataset", dataset, "--out", tmp_path / "out", fails=True
    )
    assert "have no prediction" in output and "043.png" in output
