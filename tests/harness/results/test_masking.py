"""What is masked, however it is spelt, and what must stay as it is."""

import base64
import json
import stat
from urllib.parse import quote, quote_plus

import pytest

from azure_harness.reporting.views.cloud import cloud_view
from azure_harness.results.secrets import Secrets
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.terraform.sensitive import NOTES, Sensitivity
from azure_harness.terraform.state import State

ODD = 'p<a>ss "wörd"\\Zq8/+'
GROUPS = "/subscriptions/e2def23a-3893-4140-a0f8-a4819bb557a1/resourceGroups"


def declaring(*values):
    secrets = Secrets()
    secrets.found.declare(values)
    return secrets


def planning(*resources, secrets=None):
    """Each is its values and its marks."""
    changes = [
        {
            "address": f"a.n{index}",
            "change": {"actions": ["create"], "after": after, "after_sensitive": marks},
        }
        for index, (after, marks) in enumerate(resources)
    ]
    secrets = secrets or Secrets()
    secrets.found.add_plan(TerraformPlan.from_json({"resource_changes": changes}))
    return secrets


def in_base64(text, codec="utf-8"):
    return base64.b64encode(text.encode(codec)).decode()


@pytest.mark.parametrize(
    "spelling",
    [
        ODD,
        ODD.upper(),
        json.dumps(ODD)[1:-1],
        json.dumps(json.dumps(ODD, ensure_ascii=False)[1:-1])[1:-1],
        r"p\u003ca\u003ess \"wörd\"\\Zq8/+",
        quote(ODD, safe=""),
        quote_plus(ODD),
        "p&lt;a&gt;ss &quot;wörd&quot;\\Zq8/+",
        ODD.replace(" ", "\n│ "),
        *(in_base64(f"{lead}{ODD} and more") for lead in ("", "a", "ab")),
        in_base64(ODD, "utf-16-le"),
    ],
)
def test_a_value_is_masked_however_it_is_spelt(spelling):
    assert declaring(ODD).hide(f"({spelling})") == "(***)"


def test_what_can_be_taken_out_of_a_value_is_masked():
    secrets = declaring('{"a": {"b": "in-the-json"}}', in_base64("was-encoded"), "first line\nsecond line")
    secrets.found.declare(["user:Zq81-part", {"zq8@example.test": 54321, "owner": True}])
    text = "in-the-json, was-encoded, second line, Zq81-part, zq8@example.test, 54321, 6543210, owner, true"
    assert secrets.hide(text) == "***, " * 6 + "6543210, owner, true"


def test_a_value_too_short_to_recognise_is_masked_where_it_was_marked_and_json_stays_json():
    after = {"priority": 150, "port": 5432, "tags": {"pin": "42", "on": "true", "floor": "42"}}
    secrets = planning((after, {"priority": True, "port": True, "tags": {"pin": True, "on": True}}))
    shown = json.loads(secrets.hide_in_json(json.dumps(after | {"other": [5432, 150]})))
    tags = {"pin": "***", "on": "***", "floor": "42"}
    assert shown == {"priority": "***", "port": "***", "tags": tags, "other": ["***", 150]}


def test_one_secret_in_a_map_masks_the_map_and_leaves_its_common_words_elsewhere():
    tags = {"env": "prod", "hash": "Zq81-made-from-it"}
    secrets = planning(({"tags": tags}, {"tags": True}), ({"echo": tags}, {}))
    assert secrets.hide_in_json(json.dumps(tags)) == '{"env": "***", "hash": "***"}'
    assert secrets.hide("prod has Zq81-made-from-it") == "prod has ***"


def test_a_sensitive_output_takes_no_id_name_or_host_away():
    group, host = f"{GROUPS}/shop", "https://shop.vault.azure.net/"
    attributes = {"id": group, "name": "shop", "vault_uri": host, "sku": "standard", "token": "Zq81-token"}
    resource = {"mode": "managed", "type": "a", "name": "b", "instances": [{"attributes": attributes}]}
    values = {**attributes, "whole": attributes}
    outputs = {name: {"value": value, "sensitive": True} for name, value in values.items() if name != "sku"}
    secrets = Secrets()
    secrets.found.add_state(State.from_json({"resources": [resource], "outputs": outputs}))
    text = f"GET {group} -> 200, {host} of shop is standard: "
    assert secrets.hide(text + "Zq81-token") == text + "***"


def test_a_secret_that_is_a_common_word_changes_no_type_count_or_public_name():
    secrets = declaring("network", "subnets", "prod", "1000", "4140", "location")
    planning(({"name": "shop-prod"}, {}), secrets=secrets)
    subnet = f"{GROUPS}/shop-prod/providers/Microsoft.Network/virtualNetworks/hub/subnets/web"
    text = f"{subnet} Microsoft.Network/virtualNetworks/subnets azurerm_virtual_network 1000 to add"
    assert secrets.hide(f"{text}: prod, 1000") == f"{text}: ***, ***"
    assert secrets.hide_in_json('{"location": "prod"}') == '{"location": "***"}'


def test_resources_whose_names_are_secret_stay_apart():
    names = ["shop-Zq81", "shop-Zq82"]
    secrets = planning(*(({"name": name}, {"name": True}) for name in names))
    resources = [{"id": f"{GROUPS}/{name}", "name": name, "type": "a/b"} for name in reversed(names)]
    view = cloud_view(resources, secrets)
    assert [each["name"] for each in view.values()] == ["***(2)", "***(1)"]
    assert "zq8" not in json.dumps(view).lower()
    assert secrets.hide("Microsoft.Web/sites/shop-Zq81") == "Microsoft.Web/sites/***(1)"
    assert secrets.hide('the group "SHOP-ZQ82"') == 'the group "***(2)"'


def test_an_id_that_is_given_as_a_secret_keeps_its_form():
    table = "{}/{}/providers/Microsoft.Network/routeTables/{}"
    secret = table.format(GROUPS, "theirs", "routes")
    assert declaring(secret).hide(secret) == table.format(GROUPS, "***(1)", "***(2)")


def test_the_notes_are_the_owners_alone_and_a_line_cut_short_spoils_no_other(tmp_path):
    declaring("first-Zq81").found.append_to(tmp_path)
    with (tmp_path / NOTES).open("a") as file:
        file.write('\n["declared", "cut sh')
    declaring("second-Zq82").found.append_to(tmp_path)
    assert Secrets(Sensitivity.noted_in(tmp_path)).hide("first-Zq81 second-Zq82") == "*** ***"
    assert stat.S_IMODE((tmp_path / NOTES).stat().st_mode) == 0o600
