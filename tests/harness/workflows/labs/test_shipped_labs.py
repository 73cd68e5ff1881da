"""The labs that ship. One is proved here, and `make proofs` proves them all."""

import pytest

from azure_harness.results.listener import Listener
from azure_harness.toolchain.choice import Allowances
from azure_harness.workflows.labs.proving import prove_lab
from azure_harness.workflows.labs.starting import locate
from azure_harness.workflows.scenario.loading import load_lab
from azure_harness.workflows.scenario.shipped import shipped_labs
from tests.support.cli import fakeazure


@pytest.mark.e2e
def test_it_starts_unsolved_and_each_fix_does_what_it_says():
    proofs = list(prove_lab(locate("lost-state-pipeline"), Listener(), Allowances()))
    assert len(proofs) >= 3
    assert [(proof.claim, proof.faults) for proof in proofs if not proof.held] == []


def test_each_has_a_wrong_fix_and_several_have_two_right_ones():
    fixes = [load_lab(locate(name))[1].fixes.values() for name in shipped_labs()]
    assert len(fixes) >= 8
    assert all(any(fix.misses for fix in each) for each in fixes)
    assert sum(sum(not fix.misses for fix in each) >= 2 for each in fixes) >= 3


def test_the_list_has_a_line_for_each_with_its_name_first():
    lines = fakeazure("lab", "list").stdout.splitlines()
    assert [line.split()[0] for line in lines] == list(shipped_labs())
    assert any(line.startswith("subnet-deletion ") and "vanished" in line for line in lines)
