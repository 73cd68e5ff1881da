"""Shows that every rule fires: that it refuses a request, or notes an effect, in some test's cloud.

Only a run of the whole suite can tell, so the verdict is given only with --every-rule-fires.
"""

import pytest

from fake_azure import Journal, all_rules

_fired = set()


def shown_by_its_absence(rule):
    """For a rule that leaves no word in the journal, once a test has seen another answer with it off."""
    _fired.add(rule)


def pytest_addoption(parser):
    parser.addoption("--every-rule-fires", action="store_true", help="fail if no test makes some rule fire")


@pytest.fixture(autouse=True, scope="session")
def _watch_journals():
    append = Journal._append

    def noting(journal, exchange):
        _fired.update([exchange.refused_by, *(effect.rule for effect in exchange.effects)])
        append(journal, exchange)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Journal, "_append", noting)
        yield


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _fired.update(getattr(node, "workeroutput", {}).get("fired", ()))


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["fired"] = list(_fired)
    elif config.getoption("--every-rule-fires") and (silent := sorted(all_rules().keys() - _fired)):
        reporter = config.pluginmanager.get_plugin("terminalreporter")
        reporter.write_line(
            f"\nNo test made these rules fire. Give them examples: {' '.join(silent)}", red=True
        )
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED
