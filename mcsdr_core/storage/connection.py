"""The object store's client, set up from the environment, and how its failures are met."""

import functools
import logging
import os
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlsplit
from xml.etree.ElementTree import ParseError

import tenacity
import urllib3
from minio import Minio
from minio.error import InvalidResponseError, MinioException, S3Error, ServerError

from mcsdr_core import variables
from mcsdr_core.errors import McsdrError
from mcsdr_core.storage.location import TRANSFERS

T = TypeVar("T")

# Parts of one upload that the client sends at once.
_PARTS = 3
_PASSING = ("RequestTimeout", "SlowDown", "NoSuchUpload", "ConditionalRequestConflict")


class Damaged(Exception):
    """What arrived is not what was stored."""


class _Pool(urllib3.PoolManager):
    """Sorts out the answers of proxies and web servers, which the client would take for the store's."""

    def urlopen(self, *args: Any, **kwargs: Any) -> urllib3.BaseHTTPResponse:
        response = super().urlopen(*args, **kwargs)
        is_page = "html" in response.headers.get("content-type", "")
        if is_page and "x-amz-request-id" not in response.headers and not _is_passing(response.status):
            response.close()
            raise ValueError(
                f"it answers with a web page (HTTP {response.status}), as a console or a login does. "
                f"Set {variables.ENDPOINT} to the address of the store's S3 API."
            )
        return response


def client() -> Minio:
    """There is no default endpoint and no search for credentials, so no request goes anywhere unasked."""
    endpoint = variables.store_endpoint()
    access, secret, token = variables.store_credentials()
    if not endpoint:
        raise McsdrError(
            f"No object store is set up: set {variables.ENDPOINT}, as in https://store.example:9000. "
            f"On a cluster it comes from the ConfigMap {variables.CONFIG_MAP}."
        )
    if not access or not secret:
        raise McsdrError(f"The store needs {variables.ACCESS_KEY} and {variables.SECRET_KEY}.")
    # The process is part of the key: a fork must not share its parent's sockets.
    return _connect(endpoint, access, secret, token, os.environ.get(variables.REGION) or None, os.getpid())


@functools.cache
def _connect(endpoint: str, access: str, secret: str, token: str | None, region: str | None, _: int) -> Minio:
    url = urlsplit(endpoint)
    if url.scheme not in ("http", "https") or url.path.strip("/"):
        raise McsdrError(f"The store's endpoint {endpoint!r} must look like https://store.example:9000.")
    pool = _Pool(maxsize=TRANSFERS * _PARTS, timeout=urllib3.Timeout(connect=10, read=60), retries=False)
    return Minio(
        url.netloc,
        access_key=access,
        secret_key=secret,
        session_token=token,
        secure=url.scheme == "https",
        region=region,
        http_client=pool,
    )


def persistently(what: str, action: Callable[[Minio], T]) -> T:
    """Tries through an outage, for as long as the environment allows. A refusal is final at once."""

    def warn(attempt: tenacity.RetryCallState) -> None:
        if attempt.attempt_number == 2 and attempt.outcome:
            logging.getLogger(__name__).warning("Still trying to %s: %s", what, attempt.outcome.exception())

    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_may_pass),
        stop=tenacity.stop_after_delay(variables.store_patience()),
        wait=tenacity.wait_random_exponential(0.2, max=4),
        before_sleep=warn,
        reraise=True,
    )
    try:
        return retrying(action, client())
    except (MinioException, urllib3.exceptions.HTTPError, Damaged, ValueError, ParseError) as error:
        cause = f"{error.message} ({error.code})" if isinstance(error, S3Error) else error
        raise McsdrError(f"Can't {what} at {variables.store_endpoint()}: {cause}") from None


def _is_passing(status: int) -> bool:
    return status >= 500 or status == 429


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, S3Error):
        return _is_passing(error.response.status) or error.code in _PASSING
    if isinstance(error, ServerError):
        return _is_passing(error.status_code)
    if isinstance(error, urllib3.exceptions.DecodeError):
        return False
    if isinstance(error, urllib3.exceptions.SSLError):
        return "CERTIFICATE_VERIFY_FAILED" not in str(error) and "WRONG_VERSION" not in str(error)
    return isinstance(error, urllib3.exceptions.HTTPError | InvalidResponseError | Damaged)
