import gzip
import io
import random
import re

import pytest

from mcsdr_core import config, variables
from mcsdr_core.data.manifests import Manifest
from mcsdr_core.errors import McsdrError
from mcsdr_core.models import initial, weights
from mcsdr_core.storage import Folder, connection, locate
from tests.cluster.proxy import proxy
from tests.models.test_models import save_timm
from tests.support import MASKS, TESTING_IMAGES, contents, mcsdr, run_tiny, steps, tiny_jobs

pytestmark = pytest.mark.cluster
on_both_stores = pytest.mark.parametrize("store", ["minio", "seaweedfs"], indirect=True)


def upload(folder, location):
    location.put_all(folder, Folder(folder).files())
    return location


@on_both_stores
def test_over_a_thousand_objects_and_a_large_one_come_back_whole(bucket, tmp_path):
    for number in range(1100):
        Folder(tmp_path / MASKS / "2. Nonperfusion Areas" / f"œil {number}+50%#?.png").write(b"%d" % number)
    Folder(tmp_path / "large").write(random.Random(0).randbytes(70 * 2**20))
    Folder(tmp_path / "empty").write(b"")
    (bucket / "set-2/neighbour").write(b"shares the prefix")
    with upload(tmp_path, bucket / "set").local() as copy:
        assert contents(copy) == contents(tmp_path)
    assert (
        (bucket / "set/empty").is_file() and not (bucket / "set").is_file() and not (bucket / "no").is_file()
    )
    (bucket / "set").remove_all((bucket / "set").files())
    assert bucket.files() == ["set-2/neighbour"]


@on_both_stores
@pytest.mark.parametrize("writer", ["mcsdr", "another tool"])
def test_damage_in_transit_is_caught(store, bucket, monkeypatch, writer):
    content, file = b"retina " * 100, bucket / "file"
    if writer == "mcsdr":
        file.write(content)
    else:
        connection.client().put_object(file.bucket, file.key, io.BytesIO(content), len(content))
    faults = [lambda chunk: None, lambda chunk: chunk.replace(b"retina", b"cornea", 1)]

    def damage(chunk):
        return faults.pop()(chunk) if faults and b"retina" in chunk else chunk

    with proxy(store.port, downward=damage) as endpoint:
        monkeypatch.setenv(variables.ENDPOINT, endpoint)
        assert file.read() == content and not faults
        faults += [lambda chunk: chunk.replace(b"retina", b"cornea", 1)] * 2
        with pytest.raises(McsdrError, match="doesn't match its stored checksum"):
            file.read()


def test_mistakes_are_named(bucket, monkeypatch):
    assert "There is nothing at" in mcsdr("check", bucket / "absent", fails=True)
    assert "NoSuchBucket" in mcsdr("check", "s3://no-such-bucket/set", fails=True)
    assert "not a path, or an s3://" in mcsdr("check", "gs://bucket/set", fails=True)
    monkeypatch.setenv(variables.SECRET_KEY, "wrong-secret")
    assert "SignatureDoesNotMatch" in mcsdr("check", bucket, fails=True)
    monkeypatch.delenv(variables.ENDPOINT)
    monkeypatch.delenv("AWS_ENDPOINT_URL", raising=False)
    assert "No object store is set up" in mcsdr("check", bucket, fails=True)


def test_a_problem_in_a_bucket_is_named_by_its_uri(bucket, phantoms):
    (upload(phantoms, bucket) / f"{TESTING_IMAGES}/041.png").write(b"damaged")
    assert f"{bucket}/{TESTING_IMAGES}/041.png is not a PNG" in mcsdr("check", bucket, fails=True)


@on_both_stores
def test_unchanged_data_is_a_full_cache_hit_and_new_data_at_the_old_uri_is_not(
    bucket, phantoms, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    dataset, out = upload(phantoms, bucket / "set"), bucket / "out"

    def trainings():
        return {
            step
            for step in steps(run_tiny(dataset, out, "tim.rounds=0"), "done")
            if step.startswith(("Train", "MAE"))
        }

    assert len(trainings()) == 5
    upload(phantoms, dataset)  # The same bytes, with new dates.
    assert trainings() == set()
    masks = dataset / f"{MASKS}/2. Nonperfusion Areas"
    first, *others = masks.files()
    for name in others:
        (masks / name).write((masks / first).read())
    assert trainings() == {"Train member vit", "Train member convnext", "Train member segformer"}

    mcsdr("predict", out / "model", dataset / str(TESTING_IMAGES), "--out", bucket / "again")
    assert (bucket / "again/grades.csv").read() == (out / "predictions/grades.csv").read()
    assert not (out / "work/checkpoints").files()


def test_a_step_downloads_only_what_it_needs(store, bucket, phantoms, tmp_path, monkeypatch):
    (upload(phantoms, bucket / "set") / "B. Image Quality Assessment/001.png").write(b"not ours")
    fetched = []

    def note(chunk):
        fetched.extend(re.findall(r"^GET (/\S+)", chunk[:2000].decode("latin-1")))
        return chunk

    with proxy(store.port, upward=note) as endpoint:
        monkeypatch.setenv(variables.ENDPOINT, endpoint)
        jobs = tiny_jobs(bucket / "set", bucket / "out", tmp_path)
        assert len(fetched) > 65 and not [path for path in fetched if "Quality" in path]
        fetched.clear()
        jobs.trainer.train(jobs.grader, tmp_path / "grader")
        images = sorted(path.rpartition("/")[2] for path in fetched if "/files/" in path)
        assert images == sorted(sample.files[0] for sample in Manifest(jobs.grader.data).samples)


def test_a_recipe_and_its_weights_can_come_from_a_bucket(bucket, tmp_path, monkeypatch):
    (bucket / "recipes/base.yaml").write(b"base: demo\ngrader: {network: {weights: lab/grader}}")
    (bucket / "recipes/mine.yaml").write(b"base: base.yaml\nseed: 7")
    loaded = config.load(str(bucket / "recipes/mine.yaml"))
    source = save_timm(tmp_path, loaded.grader.network)
    with monkeypatch.context() as hub:
        hub.setattr(
            weights, "_from_hub", lambda _, name: tmp_path / name if (tmp_path / name).exists() else None
        )
        mcsdr("weights", "--recipe", bucket / "recipes/mine.yaml", "--to", bucket / "weights")
    monkeypatch.setenv(variables.WEIGHTS, str(bucket / "weights"))
    monkeypatch.setattr(weights, "_from_hub", None)
    assert initial.grader(loaded.grader, loaded.declared).body.conv_head.weight.equal(source.conv_head.weight)
    assert locate(bucket / "weights").files() == ["lab/grader/config.json", "lab/grader/model.safetensors"]
    with pytest.raises(McsdrError, match=r"have no model\.safetensors"):
        weights.fetch("lab/absent")


def put_as_another_tool(file, content, content_type="application/octet-stream", **headers):
    stream = io.BytesIO(content)
    connection.client().put_object(file.bucket, file.key, stream, len(content), content_type, headers)


@on_both_stores
def test_an_object_stored_with_gzip_encoding_or_as_a_page_is_read(bucket):
    content, encoded = b"image name,DR grade\n" * 500, {"Content-Encoding": "gzip"}
    put_as_another_tool(bucket / "labels.csv", gzip.compress(content), "text/csv", **encoded)
    put_as_another_tool(bucket / "report.html", content, "text/html")
    put_as_another_tool(bucket / "labels.csv.gz", packed := gzip.compress(content), "application/gzip")
    assert [(bucket / name).read() for name in bucket.files()] == [content, packed, content]


@on_both_stores
def test_folder_markers_are_no_files(bucket):
    (bucket / "images/a.png").write(b"retina")
    (bucket / "SYNTHETIC.txt").write(b"")
    put_as_another_tool(bucket / "masks", b"", "application/x-directory")
    put_as_another_tool(bucket / "images_$folder$", b"")
    assert bucket.files() == ["SYNTHETIC.txt", "images/a.png"]
