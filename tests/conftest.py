import shutil

import pytest
from hypothesis import settings

from mcsdr_core.data import synthetic
from tests.support import SHARED, run_tiny

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def phantoms(tmp_path_factory):
    """A small data set that no test may change."""
    root = tmp_path_factory.mktemp("phantoms")
    synthetic.write(root, graded=40, masked=20, testing=5, size=64)
    return root


@pytest.fixture
def dataset(phantoms, tmp_path):
    return shutil.copytree(phantoms, tmp_path / "dataset")


@pytest.fixture(scope="session")
def trained(phantoms, tmp_path_factory):
    """A finished run of tiny networks, trained just enough to draw masks that aren't empty."""
    out = tmp_path_factory.mktemp("trained")
    run_tiny(phantoms, out, "members.*.steps=40", "members.*.lr=0.004", "tim.rounds=1")
    return out


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the reference data in ../shared, which is not part of the project")
    return SHARED
