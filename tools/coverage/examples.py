"""Takes the examples out of the provider's repository."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from tools.coverage.repository import Repository

PROVIDERS = ("azurerm", "random", "null", "time", "tls", "local")
DATA_SOURCES = ("client_config", "subscription", "role_definition", "platform_image", "extended_locations")
PROVIDER_BLOCK = '\nprovider "azurerm" {\n  features {}\n}\n'
UNKNOWN = "unknown"


@dataclass(frozen=True)
class Example:
    name: str
    namespace: str
    """The one that most types of the provider's service folder belong to."""
    azure_type: str
    """Empty if the page shows no id of Resource Manager."""
    files: Mapping[str, bytes]
    """Empty if the measure leaves the example out."""
    root: str = "."
    variables: tuple[str, ...] = ()


def from_pages(repository: Repository) -> list[Example]:
    """One for every page, whether or not it can run."""
    pages = {
        f"azurerm_{path.partition('.')[0]}": content.decode(errors="replace")
        for path, content in repository.files("website/docs/r").items()
    }
    types = {name: _azure_type(page) for name, page in pages.items()}
    folders = repository.service_folders()
    namespaces = {
        folder: _commonest(
            types.get(name, "").partition("/")[0] for name in folders if folders[name] == folder
        )
        for folder in set(folders.values())
    }
    return [
        Example(
            name,
            namespaces.get(folders.get(name, "")) or types[name].partition("/")[0] or UNKNOWN,
            types[name],
            _module(name, page),
        )
        for name, page in sorted(pages.items())
    ]


def from_folders(repository: Repository) -> list[Example]:
    """Each root module under examples/. Most ask for a prefix and a location, and those two are given."""
    namespaces = {page.name: page.namespace for page in from_pages(repository)}
    files = repository.files("examples")
    code: dict[str, str] = {}
    for path, content in files.items():
        if path.endswith(".tf") and "/modules/" not in path:
            folder = str(PurePosixPath(path).parent)
            code[folder] = code.get(folder, "") + content.decode(errors="replace") + "\n"
    examples = []
    for folder, text in sorted(code.items()):
        required = {
            name
            for name, body in re.findall(r'^variable "([^"]+)" \{(\s*\}|.*?^\})', text, re.M | re.S)
            if not re.search(r"^\s*default\s*=", body, re.M)
        }
        values = {"prefix": "example", "location": "westeurope"}
        own = {path: content for path, content in files.items() if path.startswith(f"{folder}/")}
        if not _has_provider_block(text):
            own[f"{folder}/fakeazure_provider.tf"] = PROVIDER_BLOCK.encode()
        types = [name for name in re.findall(r'^resource "(\w+)"', text, re.M) if name in namespaces]
        namespace = _commonest(namespaces[name] for name in types if name != "azurerm_resource_group")
        can_run = required <= values.keys() and _needs_only_what_is_here(text) and not _has_provisioner(own)
        variables = tuple(f"-var={name}={value}" for name, value in values.items() if name in required)
        examples.append(Example(folder, namespace or UNKNOWN, "", own if can_run else {}, folder, variables))
    return examples


def _module(name: str, page: str) -> dict[str, bytes]:
    blocks = re.findall(r"```(?:hcl|terraform)\n(.*?)```", page, re.S)
    code = next((block for block in blocks if f'resource "{name}"' in block), None)
    if (
        not code
        or re.search(r"\bvar\.|\b(file\w*|templatefile)\(", code)
        or not _needs_only_what_is_here(code)
    ):
        return {}
    return {"main.tf": (code if _has_provider_block(code) else code + PROVIDER_BLOCK).encode()}


def _has_provider_block(code: str) -> bool:
    return bool(re.search(r'^\s*provider\s+"?azurerm"?\s*\{', code, re.M))


def _has_provisioner(files: Mapping[str, bytes]) -> bool:
    """One runs unconfined, and its SSH does not go through the proxy."""
    return any(
        re.search(rb'^\s*provisioner\s+"', files[path], re.M) for path in files if path.endswith(".tf")
    )


def _needs_only_what_is_here(code: str) -> bool:
    providers = re.findall(r'(?:resource|data)\s+"([a-z0-9]+)_', code)
    sources = re.findall(r'data\s+"(\w+)"', code)
    return set(providers) <= set(PROVIDERS) and set(sources) <= {f"azurerm_{name}" for name in DATA_SOURCES}


def _azure_type(page: str) -> str:
    """From the id that the page gives for an import. An association's id joins two, and the first counts."""
    found = re.search(r"terraform import \S+\s+['\"]?(/[^\s|;'\"]+)", page)
    if not found:
        return ""
    if "/providers/" not in found[1]:
        is_group = re.fullmatch(r"/subscriptions/[^/]+/resourceGroups/[^/]+", found[1])
        return "Microsoft.Resources/resourceGroups" if is_group else ""
    namespace, *rest = found[1].rpartition("/providers/")[2].strip("/").split("/")
    return "/".join([namespace, *rest[::2]]) if "." in namespace else ""


def _commonest(names: Iterable[str]) -> str:
    return next((name for name, _ in Counter(filter(None, names)).most_common(1)), "")
