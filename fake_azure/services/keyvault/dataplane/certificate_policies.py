"""A certificate's policy: how its next version is made."""

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.services.keyvault.dataplane.items import Item

PFX = "application/x-pkcs12"
PEM = "application/x-pem-file"
SELF, UNKNOWN = "Self", "Unknown"
_LONGEST_VALIDITY = 1200
_SECTIONS = ("key_props", "secret_props", "x509_props", "issuer", "attributes")


def revise_policy(item: Item, sent: Document, *, issuer: str = SELF) -> Document:
    """Replace the sections that were sent, and fill in the rest. `issuer` is for a policy that has none."""
    policy: Document = item.state.setdefault("policy", {})
    for name in _SECTIONS:
        if (section := documents.read(sent, name, dict)) is not None:
            policy[name] = {key: value for key, value in section.items() if value not in (None, "")}
    if documents.read(sent, "lifetime_actions", list) is not None:
        policy["lifetime_actions"] = documents.read_list(sent, "lifetime_actions", dict)
    documents.fill(policy, _defaults(documents.read(policy, "issuer.name", str) or issuer))
    if documents.read(policy, "secret_props.contentType", str) not in (PFX, PEM):
        raise Malformed(f"Expected {PFX} or {PEM}. Path 'policy.secret_props.contentType'.")
    if not 0 < (documents.read(policy, "x509_props.validity_months", int) or 0) <= _LONGEST_VALIDITY:
        raise Malformed(f"Expected 1 to {_LONGEST_VALIDITY}. Path 'policy.x509_props.validity_months'.")
    return policy


def _defaults(issuer: str) -> Document:
    renewal = "EmailContacts" if issuer == UNKNOWN else "AutoRenew"
    return {
        "key_props": {"exportable": True, "kty": "RSA", "key_size": 2048, "reuse_key": False},
        "secret_props": {"contentType": PFX},
        "x509_props": {
            "ekus": ["1.3.6.1.5.5.7.3.1", "1.3.6.1.5.5.7.3.2"],
            "key_usage": ["digitalSignature", "keyEncipherment"],
            "validity_months": 12,
            "basic_constraints": {"ca": False},
        },
        "lifetime_actions": [{"trigger": {"lifetime_percentage": 80}, "action": {"action_type": renewal}}],
        "issuer": {"name": issuer},
        "attributes": {"enabled": True},
    }
