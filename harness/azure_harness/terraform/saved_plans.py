"""Keeps a rehearsal from applying a plan that it did not make. Such a plan carries a state and a backend."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import Arguments


@contextmanager
def watching_plans(home: Path, arguments: Arguments) -> Iterator[None]:
    """Refuses the command with BadInput, or lets it run and records the plan that it saves."""
    if arguments.command in ("apply", "destroy", "refresh", "init"):
        for operand in arguments.operands[:1]:
            _require_ours(home, arguments.root, operand)
    saved = {plan: _entry(home, plan) for plan in arguments.paths("out") if arguments.command == "plan"}
    try:
        yield
    finally:
        for plan, before in saved.items():
            if (entry := _entry(home, plan)) and entry != before:
                entry.parent.mkdir(parents=True, exist_ok=True)
                entry.touch()


def _require_ours(home: Path, root: Path, name: str) -> None:
    plan = root / name
    if plan.is_dir() and plan.resolve() != root:
        raise BadInput(f"Run Terraform inside {plan}, or use -chdir, instead of naming the folder.")
    if (entry := _entry(home, plan)) and not entry.exists():
        raise BadInput(
            f"Refusing to apply {plan}: this plan was not made against this folder's fake cloud, "
            "and it may carry a real state. Make it again with `terraform plan -out` here."
        )


def _entry(home: Path, plan: Path) -> Path | None:
    if not plan.is_file():
        return None
    digest = hashlib.sha256(plan.read_bytes()).hexdigest()
    return home / "ledger" / "plans" / hashlib.sha256(digest.encode()).hexdigest()
