"""Publishing into a real store, at once and under SIGKILL."""

import itertools
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest

from mcsdr_core import variables
from mcsdr_core.data.memory import Subject
from mcsdr_core.errors import McsdrError
from mcsdr_core.registry.store import Registry
from mcsdr_core.storage import locks
from mcsdr_core.storage.bucket import Bucket
from tests.cluster.proxy import proxy
from tests.support import ONE_MEMBER, TESTING_IMAGES, TINY, mcsdr, register_variant, sets

pytestmark = pytest.mark.cluster
FORK = multiprocessing.get_context("fork")


def verified_state(root):
    state = Registry(root).state()
    for version in state.versions:
        assert "Verified" in mcsdr("audit", f"{root}@{version}")
    return state


@pytest.mark.parametrize("store", ["minio", "seaweedfs"], indirect=True)
def test_publishers_that_race_lose_no_version(store, bucket, trained):
    barrier = FORK.Barrier(4)

    def publish(number):
        create = Bucket.create
        arrived = set()

        def together(self, content):  # All try for the key, and for the first entry, at one moment.
            if self.key.endswith(("key.json", "000001.json")) and self.key not in arrived:
                arrived.add(self.key)
                barrier.wait(30)
            return create(self, content)

        Bucket.create = together
        register_variant(Registry.start(bucket), trained / "model", number)

    publishers = [FORK.Process(target=publish, args=(number,)) for number in range(4)]
    for process in publishers:
        process.start()
    for process in publishers:
        process.join()
    assert [process.exitcode for process in publishers] == [0] * 4
    state = verified_state(bucket)
    assert state.reigns == [1, 2, 3, 4] and len({event.model for event in state.versions.values()}) == 4


def publish_until_killed(store, bucket, model, survived_writes):
    """Kills the publisher as one more write passes on its way to the store. Returns its exit code."""
    writes = itertools.count()

    def kill_in_time(chunk):
        if chunk.startswith(b"PUT ") and next(writes) == survived_writes:
            os.kill(publisher.pid, signal.SIGKILL)
        return chunk

    def publish():
        os.environ[variables.ENDPOINT] = endpoint
        register_variant(Registry(bucket), model, survived_writes)

    with proxy(store.port, upward=kill_in_time) as endpoint:
        publisher = FORK.Process(target=publish)
        publisher.start()
        publisher.join()
    return publisher.exitcode


def test_a_publisher_killed_at_any_request_leaves_a_whole_champion(store, bucket, trained):
    register_variant(Registry.start(bucket), trained / "model", "first")
    champions = []
    for survived_writes in range(9):  # Seven files and the log's entry.
        ending = publish_until_killed(store, bucket, trained / "model", survived_writes)
        state = verified_state(bucket)
        champions.append((ending, state.champion))
        assert state.champion == len(state.versions)
    assert champions[0] == (-signal.SIGKILL, 1) and champions[-1][0] == 0
    # A retry of a killed run finishes its work.
    assert register_variant(Registry(bucket), trained / "model", 3).version == verified_state(bucket).champion


def test_a_lost_answer_does_not_register_twice(store, bucket, trained, monkeypatch):
    registry, pending, cut = Registry.start(bucket), threading.Event(), []

    def watch(chunk):
        if chunk.startswith(b"PUT ") and b"/log/" in chunk[:200] and not cut:
            pending.set()
        return chunk

    def lose_answer(chunk):
        if not pending.is_set():
            return chunk
        pending.clear()
        cut.append(chunk)
        return None

    with proxy(store.port, watch, lose_answer) as endpoint:
        monkeypatch.setenv(variables.ENDPOINT, endpoint)
        registry.exclude(Subject(patients=("someone",)), "test", "consent")
        assert b" 200 " in cut[0] and len(registry.log.read()) == 1


def test_a_store_without_conditional_writes_is_refused(store, bucket, monkeypatch):
    monkeypatch.setattr(Bucket, "create", lambda self, content: self.write(content) or True)
    with pytest.raises(McsdrError, match="ignores If-None-Match"):
        Registry.start(bucket)


def test_two_whole_runs_share_a_registry_in_a_bucket(store, bucket, phantoms, tmp_path):
    def command(name, seed):
        overrides = [*TINY, *ONE_MEMBER, "tim.rounds=0", f"seed={seed}", "split.holdout=0.45"]
        options = sets([*overrides, "gate.floors={mean_dice: 0, qwk: -1}"])
        return ["run", phantoms, "--recipe", "demo", "--out", tmp_path / name, "--registry", bucket, *options]

    runs = [subprocess.Popen([sys.executable, "-m", "mcsdr_core", *map(str, command(n, n))]) for n in "12"]
    assert [run.wait() for run in runs] == [0, 0]
    state = verified_state(bucket)
    assert len(state.versions) == 2 and state.reigns == [1]
    assert (tmp_path / "1/split.csv").read_text() == (tmp_path / "2/split.csv").read_text()

    winner = Registry(bucket).lineage(1).recipe["seed"]
    assert "nothing was trained" in mcsdr(*command("3", winner))
    mcsdr("predict", f"{bucket}@champion", phantoms / TESTING_IMAGES, "--out", bucket.parent / "predicted")
    assert (bucket.parent / "predicted/grades.csv").read() == (
        tmp_path / "3/predictions/grades.csv"
    ).read_bytes()


def test_a_bucket_has_one_writer_whose_lease_ends_with_it(store, bucket, monkeypatch):
    def die_writing():
        with locks.exclusively(bucket):
            os.kill(os.getpid(), signal.SIGKILL)

    def assert_refused():
        with pytest.raises(McsdrError, match="Another mcsdr is writing"), locks.exclusively(bucket):
            pass

    writer = FORK.Process(target=die_writing)
    writer.start()
    writer.join()
    with monkeypatch.context() as patch:  # Another machine can only wait for the lease to end.
        patch.setattr(socket, "gethostname", lambda: "another")
        assert_refused()
    with locks.exclusively(bucket):
        assert_refused()
    assert not bucket.files()
    (bucket / locks.LOCK / "1").write(
        locks.Lease(host="another", process=1, until=0).model_dump_json().encode()
    )
    with locks.exclusively(bucket):
        assert_refused()
