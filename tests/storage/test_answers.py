"""Answers that the real stores of tests/cluster don't give."""

from contextlib import ExitStack

import pytest

from mcsdr_core import variables
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage import locate
from tests.web_server import web_server

FILE = locate("s3://bucket/set/file")
XML, HTML = {"Content-Type": "application/xml"}, {"Content-Type": "text/html; charset=utf-8"}
PAGE = b"<!doctype html><html><body>Sign in<br></body></html>"


@pytest.fixture
def answering(monkeypatch):
    """Starts a store that gives these answers in turn, and returns those not yet given."""
    with ExitStack() as stack:

        def start(*answers, region="here"):
            left = list(answers)
            monkeypatch.setenv(variables.ENDPOINT, stack.enter_context(web_server(lambda _: left.pop(0))))
            monkeypatch.setenv(variables.REGION, region)
            return left

        for name in (variables.ACCESS_KEY, variables.SECRET_KEY):
            monkeypatch.setenv(name, "test")
        monkeypatch.setenv(variables.PATIENCE, "10")
        yield start


@pytest.mark.parametrize(
    "busy",
    [
        (429, XML, b"<Error><Code>TooManyRequests</Code></Error>"),
        (429, HTML, PAGE),
        (429, {}, b""),
        (503, HTML, PAGE),
    ],
)
def test_a_busy_store_is_asked_again(answering, busy):
    left = answering(*[busy, (200, {}, b"retina")] * 3)
    assert FILE.is_file() and FILE.read() == b"retina"
    FILE.write(b"retina")
    assert not left


@pytest.mark.parametrize("region", ["", "here"])
@pytest.mark.parametrize("status", [200, 302, 403, 404])
def test_a_web_page_is_named_at_once(answering, status, region):
    answering(*[(status, HTML | {"Location": "/login"}, PAGE)] * 4, region=region)
    for action in (FILE.files, FILE.is_file, FILE.read, lambda: FILE.write(b"lost")):
        with pytest.raises(McsdrError, match=f"answers with a web page .HTTP {status}"):
            action()


def test_an_answer_that_is_no_xml_is_a_message(answering):
    answering((200, {"Content-Type": "application/json"}, b"{}"))
    with pytest.raises(McsdrError, match="Can't list"):
        FILE.files()


def test_markers_beside_their_folders_are_no_files(answering):
    sizes = {"images": 0, "images/a.png": 5, "masks_$folder$": 0, "masks/a": 0, "masks/a/b/c.png": 5}
    listed = "".join(f"<Contents><Key>set/{k}</Key><Size>{n}</Size></Contents>" for k, n in sizes.items())
    answering((200, XML, f"<ListBucketResult><Name>bucket</Name>{listed}</ListBucketResult>".encode()))
    assert FILE.parent.files() == ["images/a.png", "masks/a/b/c.png"]
