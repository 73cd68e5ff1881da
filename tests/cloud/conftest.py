import pytest

from tests.support.azure import Azure


@pytest.fixture
def azure():
    return Azure()
