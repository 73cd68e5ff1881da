"""The rule reference, written from the rules themselves."""

import re
from collections import Counter
from itertools import groupby
from urllib.parse import urlsplit

from fake_azure import Confidence, Rule, all_rules

_INTRODUCTION = """\
# Rules

<!-- Written by `make docs` from the rules in fake_azure/. -->

A rule is one piece of Azure's behaviour: a refusal, or a side effect that the request did not name. The
journal and every report name the rule that spoke. `--without-rule NAME` switches one off, which is how a
scenario proves its cause.

Nobody on this project has run against real Azure. Each rule rests on public evidence, and its confidence is
model-labelled:

| Confidence | Means | Rules |
|---|---|---|
| recorded | Seen in HTTP traffic captured from real Azure | {recorded} |
| reported | Quoted by a user, or stated by Microsoft, in a public thread or file | {reported} |
| documented | Stated in Microsoft's documentation | {documented} |
| unverified | Recalled or inferred, with no confirming source | {unverified} |
"""


def rule_reference() -> str:
    rules = all_rules().values()
    counts = Counter(rule.confidence for rule in rules)
    parts = [_INTRODUCTION.format(**{level.value: counts[level] for level in Confidence})]
    for area, members in groupby(rules, key=lambda rule: rule.name.partition(".")[0]):
        parts += [f"## {area}\n", *map(_section, members)]
    return "\n".join(parts)


def _section(rule: Rule) -> str:
    facts = []
    if error := rule.error:
        message = " ".join(error.message.replace("{{", "{").replace("}}", "}").split())
        facts.append(f"Error: {error.status} `{error.code}`: {_code_span(message)}")
    if rule.since or rule.until:
        days = (f"{word} {day}" for word, day in (("since", rule.since), ("until", rule.until)) if day)
        facts.append(f"Holds {' and '.join(days)}.")
    if rule.fix:
        facts.append(f"Fix: {rule.fix}")
    sources = ", ".join(f"[{_label(link)}]({link})" for link in rule.evidence) or "no link"
    facts.append(f"Evidence: {rule.confidence}; {sources}")
    if rule.caveat:
        facts.append(f"Caveat: {rule.caveat}")
    if rule.fixed:
        facts.append("Cannot be switched off.")
    return f"### {rule.name}\n\n{rule.says}\n\n" + "".join(f"- {fact}\n" for fact in facts)


def _code_span(text: str) -> str:
    return f"`` {text} ``" if "`" in text else f"`{text}`"


def _label(link: str) -> str:
    if thread := re.fullmatch(r"https://github\.com/([^/]+/[^/]+)/(?:issues|pull)/(\d+)", link):
        return f"{thread[1]}#{thread[2]}"
    parts = urlsplit(link)
    return parts.path.rstrip("/").rpartition("/")[2] or parts.netloc
