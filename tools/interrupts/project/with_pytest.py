from typing import Any

import pytest


@pytest.mark.fakeazure(".")
def test_apply(terraform: Any) -> None:
    terraform.apply()
