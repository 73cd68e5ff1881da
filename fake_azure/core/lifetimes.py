"""What a cloud remembers of a resource after its deletion, so that one which is made again differs from it.

Only the most recent are remembered, or a client that keeps choosing new names would fill the memory.
"""

from collections.abc import Callable

from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.store import Store, Table

REMEMBERED = 1000


def count_up(store: Store, table_name: str, resource_id: ResourceId) -> int:
    """Add one to a resource's count, which outlasts the resource, and return it."""
    table = store.table(table_name)
    count: int = (table.get(resource_id.key) or 0) + 1
    forget_oldest(table, is_alive=lambda key: store.exists(split_path(key)[0]))
    _put_last(table, resource_id.key, count)
    return count


def forget_oldest(table: Table, *, is_alive: Callable[[str], bool]) -> None:
    """Call it for each new row. It looks at two old ones, so the table shrinks again after a peak."""
    for _ in range(2):
        if len(table) < REMEMBERED:
            return
        if is_alive(key := next(iter(table))):
            _put_last(table, key, table.get(key))
        else:
            table.delete(key)


def _put_last(table: Table, key: str, value: object) -> None:
    table.delete(key)
    table.put(key, value)
