"""Input that is past a limit is refused within a cap on memory and on CPU time."""

import json

import pytest

from tests.support.caps import capped
from tests.support.deployments import output, request, template
from tests.support.trees import write_tree

COMMAND_LINE = """
import json, sys
from azure_harness.cli import main

for words in json.load(sys.stdin):
    sys.argv[1:] = words
    try:
        main()
    except SystemExit as end:
        print("exit", end.code, file=sys.stderr)
"""
CLOUD = """
import json, sys
from fake_azure import Cloud

cloud = Cloud()
group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/g"
cloud.arm("PUT", group, {"location": "eastus"})
for body in json.load(sys.stdin):
    answer = cloud.arm("PUT", f"{group}/providers/Microsoft.Resources/deployments/d", body)
    print(answer.status, json.loads(answer.body)["error"]["code"], file=sys.stderr)
"""


def multiplying(first, level):
    return f"v0: &v0 {first}\n" + "".join(
        f"v{n + 1}: &v{n + 1} {level % ', '.join([f'*v{n}'] * 9)}\n" for n in range(30)
    )


FILES = {
    "aliases.yaml": (multiplying("x" * 99, "[%s]"), "at most 1 MB, also after its aliases"),
    "merges.yaml": (multiplying(f"{{a: {'x' * 99}}}", "{<<: [%s]}"), "at most 1 MB, also after its aliases"),
    "loop.yaml": ("&a [*a]", "at most 100 levels"),
    "deep.yaml": ("[" * 500_000, "at most 100 levels"),
    "huge.yaml": ("", "at most 1 MB"),
}
JSON_FILES = {"deep.json": ("[" * 500_000, "100"), "huge.json": ("", "at most 4 MB")}


@pytest.mark.parametrize(
    ("command", "files"),
    [("run", FILES), ("check . --catalog", FILES), ("check . --given", FILES | JSON_FILES)],
    ids=["scenario", "catalog", "given"],
)
def test_a_file_past_a_limit_gets_exit_2_and_one_line_with_its_name(tmp_path, command, files):
    write_tree(tmp_path, {"main.tf": ""} | {name: text for name, (text, _) in files.items()})
    for file in tmp_path.glob("huge.*"):
        with file.open("wb") as sparse:
            sparse.truncate(2**31)
    lines = capped(COMMAND_LINE, [[*command.split(), name] for name in files], tmp_path)
    for file in tmp_path.glob("huge.*"):
        file.unlink()
    assert lines[1::2] == ["exit 2"] * len(files)
    for line, (name, (_, cause)) in zip(lines[::2], files.items(), strict=True):
        assert name in line
        assert cause in line


def test_a_request_past_a_limit_is_refused():
    doubling = {f"v{n + 1}": f"[concat(variables('v{n}'), variables('v{n}'))]" for n in range(60)}
    bodies = [
        {"properties": "x" * 4_200_000},
        json.loads('{"a":' * 101 + "1" + "}" * 101),
        request(template(variables={"v": f"[{'not(' * 101}true(){')' * 101}]"})),
        request(template(variables={"v0": "x", **doubling})),
        request(template(outputs={f"o{n}": output("") for n in range(65)})),
    ]
    assert capped(CLOUD, bodies) == [
        "413 RequestContentTooLarge",
        "400 InvalidRequestContent",
        *["400 InvalidTemplate"] * 3,
    ]
