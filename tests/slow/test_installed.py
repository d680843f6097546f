"""`mcsdr demo`, installed as users install it, away from the checkout."""

import site
import subprocess
import sys
import venv

import pytest

from tests.support import ROOT, TINY, sets

pytestmark = pytest.mark.slow


def built_wheel(folder):
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [built_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git URL"])
def test_the_demo_runs_from_an_install(source, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    packages = next(tmp_path.glob("env/lib/*/site-packages"))
    before = {path.name for path in packages.iterdir()}
    subprocess.run([tmp_path / "env/bin/pip", "install", "--no-deps", source(tmp_path / "dist")], check=True)
    assert {path.name for path in packages.iterdir() if path.suffix != ".dist-info"} - before == {
        "mcsdr_core"
    }
    # Borrows 6 GB of dependencies. That folder's own .pth files, which name the checkout, aren't read.
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    subprocess.run([tmp_path / "env/bin/mcsdr", "demo", *sets(TINY)], cwd=tmp_path, check=True)
    assert (tmp_path / "runs/demo/model/bundle.json").is_file()
    where = [tmp_path / "env/bin/python", "-c", "import mcsdr_core; print(mcsdr_core.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(packages))
