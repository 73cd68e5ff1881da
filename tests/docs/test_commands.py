"""Every `fakeazure` and `make` command that a page or an example gives is one that exists."""

import re
import shlex
from itertools import takewhile

import pytest

from azure_harness.cli.app import build_group
from azure_harness.workflows.scenario.library import select_runs
from azure_harness.workflows.scenario.shipped import shipped_scenarios
from fake_azure import all_rules
from tests.support.manual import EXAMPLES, PAGES, ROOT, blocks_in, prose_of, transcript_of

CLI = build_group()
TARGETS = set(re.findall(r"^([a-z-]+):.*##", (ROOT / "Makefile").read_text(), re.MULTILINE))
TAKE_SCENARIOS = {"run", "matrix", "bisect", "diff", "lab start", "lab prove"}
TAKE_FILES = {"--catalog", "--given", "--var-file"}


def commands_of(page, program):
    """The words after `program`, wherever a line of shell or a code span calls it."""
    text = PAGES[page]
    lines = [
        *(line for block in blocks_in(text, "sh") for line in block.replace("\\\n", "").splitlines()),
        *(command for block in blocks_in(text, "console") for command, _ in transcript_of(block)),
        *re.findall(r"`([^`\n]+)`", prose_of(page)),
    ]
    call = re.compile(rf"(?:^|&& |\$\()(?:\w+=\S+ )*(?:\.venv/bin/)?{program} ([^)]*)")
    for found in filter(None, map(call.search, lines)):
        yield list(
            takewhile(lambda word: word not in ("&", "&&", "<", ">", "|"), shlex.split(found[1], True))
        )


def mistakes_in(words, folders):
    command, path, rest = CLI, [], [word for word in words if word != "--docker"]
    while rest and hasattr(command, "commands") and not rest[0].startswith("-"):
        path.append(rest.pop(0))
        command = command.commands[path[-1]]
    context = command.context_class(command, **command.context_settings)
    values, extra, _ = command.make_parser(context).parse_args(rest)
    yield from extra
    name = " ".join(path)
    for parameter in command.params:
        given = values.get(parameter.name)
        given = [given] if isinstance(given, str) else given if isinstance(given, list | tuple) else []
        is_subject = parameter is command.params[0] and parameter.param_type_name == "argument"
        for value in given:
            if re.search("[A-Z]{3}", value) or value.startswith("../"):
                continue  # A placeholder, or what a tutorial has made.
            if is_subject and name in TAKE_SCENARIOS and value.partition(":")[0] in shipped_scenarios():
                select_runs([value])
            elif (is_subject and name in {*TAKE_SCENARIOS, "check", "sweep"}) or TAKE_FILES & {
                *parameter.opts
            }:
                if not any((folder / value).exists() for folder in folders):
                    yield value
            elif "--without-rule" in parameter.opts and value not in all_rules():
                yield value


@pytest.mark.parametrize("page", PAGES)
def test_fakeazure_commands_parse_and_name_what_exists(page):
    folders = [ROOT, EXAMPLES, EXAMPLES / "experiments", (ROOT / page).parent]
    commands = list(commands_of(page, "fakeazure"))
    saved = tuple(f"{words[words.index('--save') + 1]}/" for words in commands if "--save" in words)
    mistakes = [each for words in commands for each in mistakes_in(words, folders)]
    assert [each for each in mistakes if not each.startswith(saved)] == []


@pytest.mark.parametrize(
    "line", ["check nowhere", "run no-such-incident", "env extra", "run --without-rule no.such-rule"]
)
def test_a_wrong_command_would_be_noticed(line):
    assert list(mistakes_in(line.split(), [ROOT])) == [line.split()[-1]]


def test_make_targets_exist():
    named = {(page, words[0]) for page in PAGES for words in commands_of(page, "make")}
    assert {(page, target) for page, target in named if target not in TARGETS} == set()


def test_contributing_lists_every_make_target():
    assert {words[0] for words in commands_of("CONTRIBUTING.md", "make")} == TARGETS
