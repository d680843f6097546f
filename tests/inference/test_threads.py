import os
import sys

import joblib
import onnx
import psutil
import pytest

from mcsdr_core.inference.student import StudentSession


@pytest.fixture
def threads(tmp_path, monkeypatch):
    """How many threads a student would compute with: those that it starts, and the caller's."""
    model = '<ir_version: 10, opset_import: ["": 18]> g (float[1] image) => (float[1] y) {y = Relu(image)}'
    onnx.save(onnx.parser.parse_model(model), tmp_path / "student.onnx")
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    sessions = [StudentSession(tmp_path / "student.onnx")]  # The first may start threads for all.

    def count():
        before = {thread.id for thread in psutil.Process().threads()}
        sessions.append(StudentSession(tmp_path / "student.onnx"))
        return 1 + len({thread.id for thread in psutil.Process().threads()} - before)

    return count


@pytest.mark.parametrize(
    ("value", "expected"),
    [("1", 1), (" 3 ", 3), ("2,1", 2), ("64", 4), ("", 4), ("0", 4), ("-1", 4), ("all", 4)],
)
def test_the_student_honours_omp_num_threads(threads, value, expected, monkeypatch):
    monkeypatch.setattr(joblib, "cpu_count", lambda **_: 4)
    monkeypatch.setenv("OMP_NUM_THREADS", value)
    assert threads() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="sets the affinity")
def test_without_it_the_student_keeps_to_the_cpus_that_it_may_use(threads):
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert threads() == 1
    finally:
        os.sched_setaffinity(0, allowed)
