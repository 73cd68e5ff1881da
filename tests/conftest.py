"""Settings that every test shares."""

import pytest


@pytest.fixture(autouse=True, scope="session")
def _private_list_of_served_clouds(tmp_path_factory):
    """Keeps a test's `fakeazure env` from finding the user's own `serve`, or another worker's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield
