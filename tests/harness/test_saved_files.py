"""Files as editors and shells save them."""

import json

import pytest

from azure_harness.errors import BadInput
from azure_harness.workflows.check.given import read_given
from azure_harness.workflows.labs.starting import write_variables
from azure_harness.workflows.scenario.loading import load_runs
from fake_azure import Cloud
from tests.support.deployments import template
from tests.support.trees import write_tree

WORD = "Größe 日本"


@pytest.fixture(params=["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def save(request, tmp_path):
    def saved(name, text):
        file = tmp_path / "My Файлы" / name
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(text.replace("\n", "\r\n").encode(request.param))
        return file

    return saved


def test_a_scenario(save):
    (play,) = load_runs(save("a.yaml", f"# Note\ntitle: {WORD}\nsteps:\n- run: |\n    a\n    b\n"))
    assert (play.title, play.steps[0].run, play.step_lines) == (WORD, "a\nb\n", [4])


def test_a_catalog(save):
    text = f"namespace: A.B\ntypes:\n  c: {{defaults: {{properties: {{word: {WORD}, version: 3.10}}}}}}\n"
    cloud = Cloud(catalogs=[save("a.yaml", text)])
    group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/g"
    cloud.arm("PUT", group, {"location": "eastus"})
    made = cloud.arm("PUT", f"{group}/providers/A.B/c/d?api-version=2020-01-01", {"location": "eastus"})
    assert {"word": WORD, "version": "3.10"}.items() <= json.loads(made.body)["properties"].items()


def test_what_is_given(save):
    save("t.parameters.JSON", f'{{"parameters": {{"p": {{"value": "{WORD}"}}}}}}')
    files = [
        save("t.JSON", f"// Note\n{json.dumps(template(), indent=1)}"),
        save("a.yaml", f"- id: resourceGroups/g\n  tags: {{a: {WORD}}}\n"),
    ]
    deployment, resources = read_given(list(map(str, files)))
    assert (deployment.template, deployment.parameters) == (template(), {"p": {"value": WORD}})
    assert resources.bodies == {"resourceGroups/g": {"tags": {"a": WORD}}}


def test_a_labs_variables(save):
    file = save("terraform.tfvars", f'a = "{WORD}"\nb = 1\n')
    write_variables(file.parent, {"a": "other", "c": 2}, overwrite=False)
    assert file.read_text("utf-8") == f'a = "{WORD}"\nb = 1\nc = 2\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("title: a\nsteps:\n\t- run: a\n", r"a.yaml:3: .*Line 3 is indented with a tab"),
        ("title:\xa0a\nsteps:\n- run: a\n", r"a.yaml:2: .*Line 1 has a no-break space"),
        ("vars:\n\xa0\xa0a: 1\n", r"a.yaml:2: .*Line 2 has a no-break space"),
        ('title: a\nsteps: [{run: "a\\0"}]', r"a.yaml:2: Text cannot hold the character U\+0000"),
        ('title: "\\UFFFFFFFF"', "a.yaml:1: This is not valid YAML"),
        (f"title: a\nsteps: [{{files: {'a' * 300}}}]", "a.yaml:2: A path may be at most 255 bytes"),
    ],
    ids=["tab", "space after a key", "space before a key", "null", "no character", "long name"],
)
def test_what_an_editor_does_not_show_is_named(tmp_path, text, message):
    with pytest.raises(BadInput, match=message):
        load_runs(write_tree(tmp_path, {"a.yaml": text}) / "a.yaml")
