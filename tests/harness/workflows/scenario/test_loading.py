"""Reading scenario.yaml: what is accepted, and how the rest is refused."""

import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from azure_harness.errors import BadInput
from azure_harness.workflows.scenario.library import select_runs
from azure_harness.workflows.scenario.loading import load_runs
from azure_harness.workflows.scenario.schema import schema_text
from tests.support.scenarios import write_scenario, write_steps

SMALL = "title: Größe\ntools: {terraform: 1.10, azurerm: 3.10}\nsteps:\n  - terraform: apply\n"
WITH_VARIANTS = """
    title: Base
    cause: arm.location-known
    tools: {terraform: 1.5.7, azurerm: 2.46.0}
    vars: {a: 1, b: 2}
    steps:
      - {name: First, terraform: apply}
      - {name: Second, terraform: destroy}
    variants:
      tofu:
        tools: {tofu: 1.11.5}
      control:
        title: Control
        cause: none
        vars: {b: 3}
        after: First
        steps: [{name: Third, terraform: plan}]
      other:
        steps: [{name: Only, terraform: plan}]
"""


def refusal(path):
    with pytest.raises(BadInput) as raised:
        load_runs(path)
    return str(raised.value).removeprefix(str(path / "scenario.yaml"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "scenario.yaml").write_bytes(SMALL.replace("\n", newline).encode(encoding))
    (play,) = load_runs(tmp_path)
    assert (play.title, play.choice.version, play.choice.providers) == ("Größe", "1.10", {"azurerm": "3.10"})


def test_an_unquoted_value_is_converted_only_if_nothing_is_lost(tmp_path):
    write_steps(tmp_path, "- vars: {a: no, b: 010, c: 2024-01-01, d: 1.5, e: 7, f: true, g: 1:30, h: null}")
    expected = {"a": "no", "b": "010", "c": "2024-01-01", "d": 1.5, "e": 7, "f": True, "g": "1:30", "h": None}
    assert load_runs(tmp_path)[0].steps[0].vars == expected


def test_a_merge_key_gives_way_to_the_mappings_own_keys(tmp_path):
    write_steps(tmp_path, "- &first {name: One, terraform: apply}\n- {<<: *first, name: Two}")
    second = load_runs(tmp_path)[0].steps[1]
    assert (second.name, second.terraform) == ("Two", "apply")


def test_variants_are_laid_over_the_base(tmp_path):
    _, tofu, control, other = plays = load_runs(write_scenario(tmp_path / "story", WITH_VARIANTS))
    assert [play.name for play in plays] == ["story", "story:tofu", "story:control", "story:other"]
    assert (tofu.choice.engine, tofu.choice.providers) == ("tofu", {"azurerm": "2.46.0"})
    assert (tofu.title, tofu.cause) == ("Base", "arm.location-known")
    assert (control.title, control.cause, control.variables) == ("Control", None, {"a": 1, "b": 3})
    stories = [[step.name for step in play.steps] for play in (tofu, control, other)]
    assert stories == [["First", "Second"], ["First", "Third"], ["Only"]]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("expct: {added: 1}", "Unknown key 'expct'. Did you mean 'expect'?"),
        ("expect: {convergd: true}", "Unknown key 'convergd'. Did you mean 'converged'?"),
        ("expect: {cloud: [{type: a, nmaes: []}]}", "Unknown key 'nmaes'. Did you mean 'names'?"),
        ("expect: {plan: {a.b: {action: update, reson: x}}}", "Did you mean 'reason'?"),
        ("expect: {plan: {a.b: updat}}", "Did you mean 'update'?"),
        ("expect: {state: {a.b: taintd}}", "Did you mean 'tainted'?"),
        ("expect: {refused_by: arm.location-knwn}", "Did you mean 'arm.location-known'?"),
        ("expect: {added: true}", "'added' must be a whole number, not true."),
        ("expect: {added: -1}", "'added' must be zero or more"),
        ("expect: {cloud: {type: a, has: {'a..b': 1}}}", "is not a JMESPath expression"),
        ("expect: {fails: x, exit: 0}", "cannot both fail and exit with 0"),
        ("expect:", "'expect' has no value"),
        ("expect: {}", "'expect' is empty"),
        ("expect: {fails: ''}", "This text is empty"),
        ("expect: {output: []}", "'output' is empty"),
        ("expect: {plan: {}}", "'plan' is empty"),
        ("expect: {state: {a.b: {}}}", "'a.b' is empty"),
        ("expect: {cloud: {type: a, count: 0, has: {b: 1}}}", "'has' has nothing to look at"),
        ("expect: {requests: {code: Typo, count: 0}}", "a misspelt 'code' would pass"),
        ("terraform: plan", "The key 'terraform' appears twice"),
        ("run: ls", "A step has one action"),
        ("files: missing", "The scenario has no folder 'missing'"),
        ("files: ../other", "leaves the scenario's folder"),
        ("remove: /tmp/x", "leaves the scenario's folder"),
        ("remove: .", "is the scenario's folder itself"),
        ("write: {a/../../x: text}", "leaves the scenario's folder"),
        ("name: !!python/name:os.getcwd ''", "is not supported"),
        ("name: a: b", "This is not valid YAML"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, step, message):
    found = refusal(write_steps(tmp_path, f"- terraform: apply\n  {step}\n"))
    assert found.startswith(":4: ")
    assert message in found


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ": The file is empty."),
        ("- a", ":1: A scenario must be a mapping"),
        ("title: x", ":1: The key 'steps' is missing."),
        ("title: x\nformat: 2\nnovelty: 1", ":2: This fakeazure reads format 1, not 2."),
        (SMALL + "  - name: Idle", ":5: This step does nothing"),
        (SMALL + "  - apply", ":5: An item of 'steps' must be a mapping"),
        (SMALL + "  - expect: {added: 1}", ":5: 'added' needs a 'terraform' or a 'run'"),
        (SMALL + "  - terraform: terraform plan", ":5: Leave out the word 'terraform'"),
        (SMALL + "  - azure: {put: a, delete: b}", ":5: 'azure' takes exactly one of"),
        (SMALL + "  - azure: {edit: a}", ":5: 'edit' and 'set' go together"),
        (SMALL + "variants:\n  base: {}", ":6: 'base' names the scenario itself"),
        (SMALL + "variants:\n  fix:\n    after: Nope", ":7: There is no step named 'Nope'"),
        (SMALL + "variants:\n  fix: {tools: {tofu: ./mine}}", ":6: './mine' is not a version"),
        (SMALL + "vars: {a: \x01}", ":5: YAML does not allow the character U+0001"),
        (SMALL + "vars: &loop {a: *loop}", ":5: A scenario file may nest at most 100 levels"),
        pytest.param(SMALL + "vars: " + "[" * 5000, ":5: A scenario file may nest at most 100", id="deep"),
        pytest.param(SMALL + "#" * 2**20, ": A scenario file may hold at most 1 MB", id="large"),
    ],
)
def test_a_bad_file_gets_one_message(tmp_path, text, message):
    assert refusal(write_scenario(tmp_path, text)).startswith(message)


def test_aliases_may_not_expand_past_the_limit(tmp_path):
    levels = "".join(f"  v{n}: &v{n} [{', '.join([f'*v{n - 1}'] * 9)}]\n" for n in range(1, 12))
    text = f"{SMALL}vars:\n  v0: &v0 {'x' * 100}\n{levels}"
    assert "at most 1 MB, also after its aliases" in refusal(write_scenario(tmp_path, text))


def test_another_encoding_is_named(tmp_path):
    (tmp_path / "scenario.yaml").write_bytes(SMALL.encode("latin-1"))
    assert refusal(tmp_path).startswith(":1: The file is neither UTF-8 nor UTF-16")


def test_a_folder_to_lay_over_may_not_link_out_of_the_scenario(tmp_path):
    folder = write_steps(tmp_path / "story", "- files: fix", {"fix/main.tf": "", "../private.tf": ""})
    (folder / "fix/more.tf").symlink_to(tmp_path / "private.tf")
    assert "'fix/more.tf' is a link that leaves the scenario's folder" in refusal(folder)


KEYS = st.sampled_from(sorted(set(re.findall(r'"(\w+)": \{', schema_text()))))
LEAVES = st.none() | st.booleans() | st.integers(-1, 2) | st.sampled_from(["", "a", "empty", "'", "#", "a\0"])
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2)
)


@settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))
@given(key=KEYS, value=VALUES)
def test_any_value_under_any_key_loads_or_is_refused_with_its_place(tmp_path, key, value):
    step = {"terraform": "apply"}
    for part in ({key: value}, {"steps": [{key: value}]}, {"steps": [{**step, "expect": {key: value}}]}):
        write_scenario(tmp_path, json.dumps({"title": "x", "steps": [step], **part}))
        try:
            outcome = load_runs(tmp_path)[0].variant
        except BadInput as error:
            outcome = str(error)
        assert outcome == "base" or outcome.startswith(f"{tmp_path}/scenario.yaml:1: ")


def test_a_target_is_a_name_a_path_or_a_tree_with_or_without_a_variant(tmp_path):
    story = write_scenario(tmp_path / "all" / "story", WITH_VARIANTS)
    write_scenario(tmp_path / "all" / "tiny", SMALL)

    def names(*targets):
        return [play.name for play in select_runs([str(target) for target in targets])]

    assert names("taint-time-bomb:replace") == ["taint-time-bomb:replace"]
    assert names(f"{story}:base", f"{story}/scenario.yaml:tofu", f"{story}:tofu") == ["story", "story:tofu"]
    assert names(tmp_path) == ["story", "story:tofu", "story:control", "story:other", "tiny"]
    with pytest.raises(BadInput, match="Did you mean 'control'"):
        names(f"{story}:contrl")
    with pytest.raises(BadInput, match="Did you mean 'taint-time-bomb'"):
        names("taint-timebomb")
