"""A seed gives the same RSA key in every release."""

from fake_azure.core.seeds import Seeds
from fake_azure.services.keyvault.dataplane.key_material import generate


def test_a_seeded_rsa_key_stays_the_same():
    assert generate({"kty": "RSA"}, Seeds(0), "k")["n"].endswith("cY0kh6oYOBW9REEbNMURRL7DuQNeaHlIA5JSIbxw")
