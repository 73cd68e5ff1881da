"""Watches processes that a test has started."""

import psutil

from tests.support.cli import eventually

# A grandchild that has left the session, lost its parent and ignores every polite signal.
STUBBORN_DAEMON = (
    """(setsid sh -c 'trap "" INT TERM HUP; echo $$ > pid; exec sleep 600' > /dev/null 2>&1 &);"""
    " until [ -s pid ]; do sleep 0.01; done"
)


def pid_in(file):
    """Waits for a process to write its id."""
    return int(eventually(lambda: file.exists() and file.read_text().strip()))


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
