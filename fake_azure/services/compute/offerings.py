"""Samples of the platform images and machine sizes on offer. A machine may still use any other."""

import re

from fake_azure.catalog.regions import normalise, regions
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response

_PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.Compute"
_SKU = "/locations/{location}/publishers/{publisher}/artifactTypes/vmImage/offers/{offer}/skus/{sku}"

_WINDOWS_11 = {"win11-23h2": "22631.6060.251009", "win11-24h2": "26100.6899.251009"}
# By publisher and offer, a pattern for the start of a SKU's name and an illustrative version.
_IMAGES = {
    "canonical/ubuntuserver": {"16.04": "16.04.202109280", "18.04|18_04": "18.04.202401161"},
    "canonical/0001-com-ubuntu-server-focal": {"20_04-lts": "20.04.202505200"},
    "canonical/0001-com-ubuntu-server-jammy": {"22_04-lts": "22.04.202510230"},
    "canonical/ubuntu-24_04-lts": {"server|minimal": "24.04.202510010"},
    "canonical/ubuntu-22_04-lts": {"server": "22.04.202510230"},
    "almalinux/almalinux-x86_64": {"8": "8.10.202505200", "9": "9.6.202505220"},
    "openlogic/centos": {"7": "7.9.2023030700", "8": "8.5.2022101800"},
    "oracle/oracle-linux": {"ol8": "8.10.4", "ol9": "9.5.2"},
    "redhat/rhel": {"7": "7.9.2023032012", "8": "8.10.2025100610", "9": "9.6.2025100711"},
    "resf/rockylinux-x86_64": {"8": "8.9.20231119", "9": "9.6.20250531"},
    **{f"suse/sles-15-sp{pack}": {"gen[12]": "2025.09.15"} for pack in (5, 6, 7)},
    "microsoftcblmariner/azure-linux-3": {"azure-linux-3": "3.20250910.01"},
    "microsoftsqlserver/sql2019-ws2019": {"enterprise|standard|sqldev|web": "15.0.250909"},
    "microsoftsqlserver/sql2022-ws2022": {"enterprise|standard|sqldev|web": "16.0.250909"},
    "microsoftwindowsdesktop/windows-10": {"win10-22h2": "19045.6456.251009"},
    "microsoftwindowsdesktop/windows-11": _WINDOWS_11,
    "microsoftwindowsdesktop/office-365": _WINDOWS_11,
    "debian/debian-11": {"11": "0.20250703.2162"},
    "debian/debian-12": {"12": "0.20251006.2257"},
    "microsoftwindowsserver/windowsserver": {
        "2016-datacenter": "14393.8519.251009",
        "2019-datacenter": "17763.7919.251009",
        "2022-datacenter": "20348.4294.251009",
        "2025-datacenter": "26100.6899.251009",
    },
}
# By a family's pattern of names: its gigabytes for each core, and its counts of cores.
_FAMILIES = {
    "B{}ms": (4, (2, 4, 8)),
    "B{}s": (2, (2,)),
    "DS{}_v2": (3.5, (1, 2)),
    "F{}": (2, (2, 4, 8, 16)),
    "F{}s_v2": (2, (2, 4, 8, 16, 32)),
    **{f"D{{}}{series}": (4, (2, 4, 8, 16, 32, 64)) for series in ("s_v3", "s_v4", "s_v5", "ds_v5", "as_v5")},
    **{f"E{{}}{series}": (8, (2, 4, 8, 16, 32)) for series in ("s_v3", "s_v5", "ds_v5")},
}
_SIZES = [
    (f"Standard_{pattern.format(cores)}", cores, cores * memory)
    for pattern, (memory, counts) in _FAMILIES.items()
    for cores in counts
]


@route("GET", _PROVIDER + _SKU + "/versions")
def list_image_versions(
    call: Call, location: str, publisher: str, offer: str, sku: str, **_: str
) -> Response:
    call.is_sample = True
    for pattern, version in _IMAGES.get(f"{publisher}/{offer}".lower(), {}).items():
        if re.match(pattern, sku.lower()):
            image = {"id": f"{call.request.path}/{version}", "name": version, "location": normalise(location)}
            return json_response([image])
    raise call.not_modelled(f"the platform image {publisher}:{offer}:{sku}")


@route("GET", _PROVIDER + "/locations/{location}/vmSizes")
def list_sizes(call: Call, **_: str) -> Response:
    call.is_sample = True
    sizes = [
        {"name": name, "numberOfCores": cores, "memoryInMB": int(memory * 1024)}
        for name, cores, memory in _SIZES
    ]
    return json_response({"value": sizes})


@route("GET", _PROVIDER + "/skus")
def list_skus(call: Call, **_: str) -> Response:
    call.is_sample = True
    asked = re.search(r"location eq '([^']*)'", call.request.query.get("$filter", ""))
    locations = [normalise(asked[1])] if asked else list(regions())
    return json_response({"value": [_sku(location, *size) for location in locations for size in _SIZES]})


def _sku(location: str, name: str, cores: int, memory: float) -> Document:
    size = name.removeprefix("Standard_")
    capabilities = {"vCPUs": cores, "MemoryGB": f"{memory:g}", "PremiumIO": "s" in size.lower()}
    return {
        "resourceType": "virtualMachines",
        "name": name,
        "tier": "Standard",
        "size": size,
        "locations": [location],
        "restrictions": [],
        "capabilities": [{"name": key, "value": str(value)} for key, value in capabilities.items()],
    }
