"""The digests that the cache remembers."""

import hashlib

from azure_harness.toolchain.cache import Cache


def test_a_digest_follows_the_program_when_it_changes(tmp_path):
    program = tmp_path / "terraform-provider-mine"
    for content in (b"one build", b"a later build"):
        program.write_bytes(content)
        first, remembered = (Cache(tmp_path / "cache").sha256(program) for _ in range(2))
        assert first == remembered == hashlib.sha256(content).hexdigest()


def test_a_cache_that_cannot_be_written_still_gives_a_digest(tmp_path):
    program = tmp_path / "program"
    program.write_bytes(b"")
    assert Cache(program / "below a file").sha256(program) == hashlib.sha256(b"").hexdigest()
