import random
import resource
import shutil
import struct
import subprocess
import sys
import unicodedata
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from mcsdr_core.config.task import Task
from mcsdr_core.data import catalogue, layout
from mcsdr_core.data.images import read_image
from mcsdr_core.data.masks import write_mask
from mcsdr_core.data.phantom import LESIONS
from mcsdr_core.workflow.subsets import divide
from tests.support import (
    GRADING_IMAGES,
    LABELS,
    ONE_MEMBER,
    TESTING_IMAGES,
    as_plain,
    checked,
    contents,
    mcsdr,
    run_tiny,
    write_dicom,
    write_patients,
)

# Packed by `7z a -mm=Deflate64`. The noise repeats from further back than plain Deflate can refer.
DEFLATE64 = Path(__file__).with_name("deflate64.zip")
DEFLATE64_CONTENT = bytes(40_000).join([random.Random(0).randbytes(600)] * 2)


def seen_by_steps(dataset):
    """Each part's images with their truth, whatever files hold them."""
    with layout.opened(dataset) as folder:
        return {
            name: {(s.image_hash, s.grade, s.masks and tuple(map(bool, s.masks)), s.split) for s in samples}
            for name, samples in divide(checked(folder)).items()
        }


@pytest.fixture
def plain(phantoms, tmp_path):
    return as_plain(phantoms, tmp_path / "plain")


def test_the_plain_layout_gives_the_same_parts(phantoms, plain):
    assert seen_by_steps(plain) == seen_by_steps(phantoms)


@pytest.mark.parametrize("wrapper", ["", "DRAC 2022/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_zip_gives_the_same_parts(wrapper, slash, phantoms, plain, tmp_path):
    for folder in (phantoms, plain):
        with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
            for path, content in contents(folder).items():
                archive.writestr(f"{wrapper}{path}".replace("/", slash), content)
                archive.writestr(f"__MACOSX/{wrapper}{path.with_name(f'._{path.name}')}", "litter")
        assert seen_by_steps(tmp_path / "set.zip") == seen_by_steps(phantoms)


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_accents_in_a_zip_that_does_not_say_its_encoding(encoding, tmp_path):
    name = "images/Müller.png".encode(encoding)
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr("x" * len(name), "")
    (tmp_path / "set.zip").write_bytes((tmp_path / "set.zip").read_bytes().replace(b"x" * len(name), name))
    with layout.opened(tmp_path / "set.zip") as folder:
        assert (folder / "images/Müller.png").exists()


def test_a_set_as_a_clinic_saves_it_trains_the_same_model(phantoms, plain, tmp_path):
    table = pd.read_csv(plain / "labels.csv")
    (plain / "labels.csv").unlink()
    for path in (plain / "images").iterdir():
        name = unicodedata.normalize("NFD", f"œil é 眼 {path.stem}")
        write_dicom(path.with_name(f"{name}.dcm"), read_image(path) * np.uint16(257))
        path.unlink()
    for path in plain.glob("masks/*/*"):
        red = np.asarray(Image.open(path))[..., None] * np.uint8([1, 0, 0])
        Image.fromarray(red).save(path.with_name(f"œil é 眼 {path.stem}.tif"))
        path.unlink()
    table["image name"] = "œil é 眼 " + table["image name"].str.removesuffix(".png")
    table.to_excel(plain / "Labels.xlsx", startrow=2)
    (plain / "images/Thumbs.db").touch()
    assert seen_by_steps(plain) == seen_by_steps(phantoms)
    for source, out in ((phantoms, "clean"), (shutil.make_archive(plain, "zip", plain), "clinic")):
        run_tiny(source, tmp_path / out, *ONE_MEMBER, "tim.rounds=0")
    for weights in ("grader", "members/convnext"):
        clean, clinic = (tmp_path / out / f"model/{weights}.safetensors" for out in ("clean", "clinic"))
        assert clean.read_bytes() == clinic.read_bytes()


def test_the_plain_layout_tells_no_lesion_from_not_annotated(plain):
    pd.read_csv(plain / "labels.csv").drop(columns="annotated").to_csv(plain / "labels.csv", index=False)
    assert "have masks for only some lesions" in mcsdr("check", plain, fails=True)
    for name in {path.name for path in plain.glob("masks/*/*")} | {"001.png"}:
        for path in (plain / "masks" / lesion / name for lesion in LESIONS):
            if not path.exists():
                write_mask(path, np.zeros((64, 64), bool))
    found = catalogue.read(plain, Task())
    masks = {case.name: case.masks for case in found.cases}
    assert (masks["001.png"], masks["004.png"], found.problems) == ((None, None, None), None, [])


def test_two_images_with_one_name_never_stand_in_for_each_other(dataset, plain):
    shutil.copy(plain / "images/002.png", plain / "images/1.tif")
    assert "count as one name" in mcsdr("check", plain, fails=True)
    (dataset / TESTING_IMAGES / "041.png").rename(dataset / TESTING_IMAGES / "030.png")
    write_patients(dataset, {"030.png": "ann"})
    assert "030.png could mean" in mcsdr("check", dataset, fails=True)
    write_patients(dataset, {"b. Testing Set/030.png": "ann", "a. Training Set/030": "bob"})
    namesakes = [case for case in checked(dataset).cases if case.name == "030.png"]
    assert [(case.details.patient, case.grade) for case in namesakes] == [("bob", 1), ("ann", None)]


def test_tables_that_disagree_or_go_unread_are_reported(dataset):
    (dataset / LABELS).with_name("second reader.csv").write_text("image name,DR grade\n001.png,2\n")
    write_patients(dataset, {"001.png": "ann"}, "person")
    (dataset / "metadata.csv").touch()
    output = mcsdr("check", dataset, fails=True)
    assert "second reader.csv, line 2: 001.png already has another grade" in output
    assert "patients.csv has no patient" in output and "metadata.csv is not read" in output


def test_a_set_of_two_fields_of_view_is_refused(dataset):
    write_patients(dataset, {1: 12, 2: 12.2, 3: 6}, "field of view")
    assert "003.png covers 6 × 6 mm, but the set's field of view is 12 × 12" in mcsdr(
        "check", dataset, fails=True
    )


@pytest.mark.parametrize(
    "name", ["../escaped.png", "images/../../escaped.png", "{}/escaped.png", "..\\escaped.png"]
)
def test_a_zip_entry_cannot_leave_its_folder(name, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr(name.format(tmp_path), "text")
    assert "outside its folder" in mcsdr("check", tmp_path / "set.zip", fails=True)
    assert [path.name for path in tmp_path.iterdir()] == ["set.zip"]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zips_faults_are_named_by_their_place_in_it(dataset, tmp_path):
    (dataset / GRADING_IMAGES / "030.png").write_text("damaged")
    path = shutil.make_archive(tmp_path / "set", "zip", dataset)
    assert f"set.zip/{GRADING_IMAGES}/030.png is not a PNG" in mcsdr("check", path, fails=True)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(f"{GRADING_IMAGES}/001.png", "another")
    assert "holds these twice" in mcsdr("check", path, fails=True)
    (tmp_path / "set.zip").write_bytes((tmp_path / "set.zip").read_bytes()[:5000])
    assert "set.zip can't be unpacked" in mcsdr("check", path, fails=True)


def test_input_past_the_limits_is_refused_under_a_memory_cap(plain, tmp_path):
    def check(dataset):
        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

        command = [sys.executable, "-m", "mcsdr_core", "check", dataset]
        environment = {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
        return subprocess.run(command, preexec_fn=cap, env=environment, capture_output=True, text=True).stderr

    for side in (9000, 60000):  # Pillow itself objects only to the second.
        png = bytearray((plain / "images/001.png").read_bytes())
        png[16:24] = struct.pack(">II", side, side)
        png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
        (plain / f"images/{side}.png").write_bytes(png)
    assert check(plain).count("has more than 67,108,864 pixels") == 2
    with zipfile.ZipFile(tmp_path / "vast.zip", "w") as archive:
        archive.writestr("images/a.png", "small")
        archive.infolist()[0].file_size = 2**40
    assert "unpacks to 1,099,511,627,776 bytes" in check(tmp_path / "vast.zip")


def test_a_zip_in_deflate64_opens_and_is_checked(tmp_path):
    with layout.opened(DEFLATE64) as folder:
        assert (folder / "images/a.png").read_bytes() == DEFLATE64_CONTENT
    size = struct.pack("<I", len(DEFLATE64_CONTENT))
    (tmp_path / "set.zip").write_bytes(DEFLATE64.read_bytes().replace(size, struct.pack("<I", 100)))
    assert "doesn't match its size or checksum" in mcsdr("check", tmp_path / "set.zip", fails=True)


def test_a_zip_with_a_password_says_so(tmp_path):
    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        archive.writestr("images/a.png", "secret")
        archive.infolist()[0].flag_bits |= 1
    assert "locked with a password" in mcsdr("check", tmp_path / "set.zip", fails=True)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("глаз", "cp1251"), ("眼底", "gbk"), ("眼底", "shift_jis"), ("Zoë", "mac_roman"), ("глаз", "cp1252")],
)
def test_names_that_an_encoding_garbled_ask_for_utf_8(name, encoding, tmp_path):
    (tmp_path / "images").mkdir()
    (tmp_path / f"images/{name}.png").touch()
    text = f"image,grade\n{name}.png,1\nabsent.png,0\n"
    (tmp_path / "labels.csv").write_bytes(text.encode(encoding, "replace"))
    garbled, absent = layout.scan(tmp_path, Task()).problems
    assert "save it as UTF-8" in garbled and absent.endswith("there is no image absent.png")
    (tmp_path / "labels.csv").write_bytes(text.replace("absent", "é").encode())
    (absent,) = layout.scan(tmp_path, Task()).problems
    assert absent.endswith("there is no image é.png")


def test_a_refused_table_is_the_only_problem(plain):
    (plain / "labels.csv").write_text("")
    (problem,) = layout.scan(plain, Task()).problems
    assert "has no header" in problem
