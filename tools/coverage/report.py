"""Results, in words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from tools.coverage.results import Result


def summary(results: Sequence[Result], selected: int, broken: Mapping[str, str]) -> Iterator[str]:
    causes: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        if result.name in broken and not result.passed:
            causes["broken upstream, or in Azure too"][broken[result.name]].append(result.name)
        elif not result.passed:
            causes[result.cause][result.detail].append(result.name)
    for cause, details in sorted(causes.items()):
        yield f"{cause} ({sum(map(len, details.values()))})"
        for detail, names in sorted(details.items(), key=lambda each: -len(each[1])):
            yield f"  {len(names):3} {detail}"
            yield f"        {' '.join(name.removeprefix('azurerm_') for name in names)}"
    passed = [result.name for result in results if result.passed]
    yield from (f"{name} passes, though broken.yaml lists it." for name in passed if name in broken)
    failed, not_run = len(results) - len(passed), selected - len(results)
    yield f"{len(passed)} of {selected} pass, {failed} fail, {not_run} not run."


def headline(result: Result) -> str:
    outcome = "passed" if result.passed else f"{result.step}: {result.cause}: {result.detail}"
    return f"{result.name} ({result.seconds:.0f} s at {result.commit}) {outcome}"


def account(result: Result, last: int, width: int) -> Iterator[str]:
    yield headline(result)
    if result.error:
        yield result.error
    for line, *bodies in result.exchanges[-last:] if last else ():
        yield line
        for arrow, body in zip("><", bodies, strict=True):
            if text := " ".join(body.split()):
                yield f"  {arrow} {text[:width]}{' [...]' * (len(text) > width)}"
