"""Run as a program, this is az, installed first if need be."""

import os
import sys

from azure_harness.errors import HarnessError
from azure_harness.runtime.sandbox.variables import restore_outer_network
from azure_harness.text import notify
from azure_harness.toolchain import AZ_VERSION, Toolchain


def main() -> None:
    inside = dict(os.environ)  # Only the installer may see past the fake.
    try:
        restore_outer_network()
        command = Toolchain(notify).az(AZ_VERSION)
    except HarnessError as error:
        notify(f"error: {error}")
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(130)
    os.execve(command[0], [*command, *sys.argv[1:]], inside)


if __name__ == "__main__":
    main()
