"""Why a download failed: an error that passes and is worth another try, or the fault of our own disk."""

import errno
import os
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import TypeVar

from azure_harness.errors import EnvironmentFault

PAUSES = (0.5, 2.0)  # Seconds before each further try.
DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)

T = TypeVar("T")


class Unreachable(EnvironmentFault):
    """The channel or the vendor gave no answer, so what is cached will have to do."""

    def __init__(self, message: str, *, is_passing: bool = False) -> None:
        super().__init__(message)
        self.is_passing = is_passing


def retried(attempt: Callable[[], T]) -> T:
    for pause in PAUSES:
        try:
            return attempt()
        except Unreachable as error:
            if not error.is_passing:
                raise
        time.sleep(pause)
    return attempt()


def is_passing_status(status: int) -> bool:
    is_busy = status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    return is_busy or status >= HTTPStatus.INTERNAL_SERVER_ERROR


def raise_disk_error_in(text: str) -> None:
    """For a tool that tells its errors only in words. The cache's lock turns the OSError into advice."""
    for number in DISK_ERRORS:
        if os.strerror(number).lower() in text.lower():
            raise OSError(number, os.strerror(number))
