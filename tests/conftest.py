import os
import shutil

import pytest
from hypothesis import settings

from mcsdr_core.data import synthetic
from tests.clinic import Clinic
from tests.support import SHARED, run_tiny

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_users_state(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))
    os.environ.pop("MLFLOW_TRACKING_URI", None)


@pytest.fixture(autouse=True)
def state(tmp_path_factory, monkeypatch):
    """Each test has its own list of registries, or one's exclusions would reach another's phantoms."""
    folder = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def phantoms(tmp_path_factory):
    """A small data set that no test may change."""
    root = tmp_path_factory.mktemp("phantoms")
    synthetic.write(root, graded=40, masked=20, testing=5, size=64)
    return root


@pytest.fixture
def dataset(phantoms, tmp_path):
    return shutil.copytree(phantoms, tmp_path / "dataset")


@pytest.fixture
def clinic(phantoms, tmp_path):
    return Clinic(phantoms, tmp_path)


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
