import pytest

from tests.support.web import add_app, add_plan


@pytest.fixture
def plan(azure):
    return add_plan(azure)


@pytest.fixture
def app(azure, plan):
    return add_app(azure, plan)
