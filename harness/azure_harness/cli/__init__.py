"""The `fakeazure` command line: it parses, calls one workflow, and hands the results to the reporters."""

from azure_harness.cli.signals import exiting_on_signals

__all__ = ["main"]


def main() -> None:
    with exiting_on_signals():  # Before the imports, which are most of a start.
        from azure_harness.cli import app

        app.main()
