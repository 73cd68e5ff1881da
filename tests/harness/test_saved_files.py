"""Files as editors and shells save them."""

import json

import pytest

from azure_harness.check import Inputs, check_module
from azure_harness.check.given import read_given
from azure_harness.errors import BadInput
from azure_harness.labs.variables import write_variables
from azure_harness.results.secrets import secrets_of
from azure_harness.scenario.loading import load_plays
from azure_harness.staging import Listener
from azure_harness.terraform.variable_files import VariableFiles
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
    (play,) = load_plays(save("a.yaml", f"# Note\ntitle: {WORD}\nsteps:\n- run: |\n    a\n    b\n"))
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


def test_a_variable_file_is_copied_and_never_changed(save, tmp_path):
    text = f'{{"a": "{WORD}"}}'
    file = save("a.tfvars.json", text)
    before = file.read_bytes()
    _, name = VariableFiles(tmp_path, print).made_readable(["-var-file", str(file)], tmp_path)
    assert ((tmp_path / name).read_bytes(), file.read_bytes()) == (text.encode(), before)


@pytest.mark.e2e
def test_terraform_gets_the_variables_that_powershell_wrote(tmp_path):
    module = f"""
    variable "a" {{}}
    variable "b" {{ sensitive = true }}
    output "same" {{ value = var.a == "{WORD}" && nonsensitive(var.b) == "Zq86-word" }}
    """
    folder = write_tree(tmp_path / "module", {"main.tf": module})
    (folder / "terraform.tfvars").write_text(f'a = "{WORD}"\r\n', "utf-16")
    (tmp_path / "b.tfvars").write_text('b = "Zq86-word"\r\n', "utf-16")
    notices, listener = [], Listener()
    listener.notice = notices.append
    result = check_module(Inputs(folder, variable_files=[tmp_path / "b.tfvars"]), listener=listener)
    assert result.passed
    assert result.steps[1].state.raw["outputs"]["same"]["value"] is True
    assert secrets_of(result).hide("Zq86-word") == "***"
    assert sum("Using a UTF-8 copy" in each for each in notices) == 2
    assert WORD in (folder / "terraform.tfvars").read_text("utf-16")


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
        load_plays(write_tree(tmp_path, {"a.yaml": text}) / "a.yaml")
