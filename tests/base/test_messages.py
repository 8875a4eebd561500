import ast
import pickle
import re
from pathlib import Path

import pytest

import printkit
from printkit.base.messages import Flag, counted, joined, say, worded
from printkit.base.problems import problem

PACKAGE = Path(printkit.__file__).parent
CODED = {"refuse", "problem", "error", "warn"}
# How many templates each function takes, after its code if it has one.
TEMPLATES = dict.fromkeys([*CODED, "lacks"], 2) | dict.fromkeys(["say", "note", "not_now"], 1)


@pytest.mark.parametrize(
    ("template", "value", "text"),
    [
        ("{x:,} and {x}", 1200, "1,200 and 1200"),
        ("{x:q}", "a\nb", '"a b"'),
        ("{x:q3}", "abcd", '"abc..."'),
        ("{x:and}", [1, 2, 3], "1, 2 and 3"),
        ("{x:q-or}", ["a", "b"], '"a" or "b"'),
        ("{x:or}", ["a"], "a"),
        ('{"a": 1} {other} {x}', "{x} {--paper}", '{"a": 1} {other} {x} {--paper}'),
        ("{--backs fold}, {--margin}, {x}", Flag("paper", "a3"), "--backs fold, --margin, --paper a3"),
        ("{x}", joined(["{part1}", counted(1, "die", "dice"), counted(2, "row")]), "{part1}, 1 die, 2 rows"),
    ],
)
def test_a_message_reads_as_its_template_says(template, value, text):
    message = say(template, x=value)
    assert (message, message.template, message.values) == (text, template, {"x": value})


def test_a_message_is_not_filled_in_twice():
    assert say(say("{name}", name="{other}"), other="wrong") == "{other}"


def test_a_shell_words_the_options_at_any_depth_and_leaves_the_users_text():
    inner = say("{--backs fold} for {name:q}", name="--margin")
    message = say("Use {ways:or}.", ways=[inner, Flag("paper", "a3")])
    assert worded(message, lambda flag: f"<{flag.name}={flag.value}>") == (
        'Use <backs=fold> for "--margin" or <paper=a3>.'
    )
    assert worded("plain --margin", repr) == "plain --margin"


def test_a_problem_keeps_its_values_between_processes():
    sent = problem("no-file", "No {name:q}.", "Try {other}.", name="a", other="b")
    received = pickle.loads(pickle.dumps(sent))
    assert (received, received.values) == (sent, {"name": "a", "other": "b"})


def texts(node, assigned):
    """What the expression may be, through conditions and the latest assignment to a variable."""
    if isinstance(node, ast.IfExp):
        return texts(node.body, assigned) + texts(node.orelse, assigned)
    if isinstance(node, ast.BinOp):
        return texts(node.left, assigned) + texts(node.right, assigned)
    if isinstance(node, ast.Name):
        earlier = [value for name, value in assigned if name == node.id and value.end_lineno < node.lineno]
        return texts(max(earlier, key=lambda value: value.lineno), assigned) if earlier else []
    return [node]


def assignments(scope):
    for node in ast.walk(scope):
        if isinstance(node, ast.Assign):
            target, value = node.targets[0], node.value
            both = isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple)
            pairs = zip(target.elts, value.elts, strict=False) if both else [(target, value)]
            yield from ((name.id, each) for name, each in pairs if isinstance(name, ast.Name))


def call_faults(call, name, assigned):
    words = call.args
    if name in CODED:
        code, *words = words
        for each in texts(code, assigned):
            is_text = isinstance(each, ast.Constant | ast.JoinedStr)
            if is_text and not re.fullmatch(r"'[a-z0-9]+(-[a-z0-9]+)*'", ast.unparse(each)):
                yield "no code"
                return
    # A problem takes these two as its own arguments, and not as values.
    given = {keyword.arg for keyword in call.keywords} - ({"place", "setting"} if name in CODED else set())
    for text in (text for word in words[: TEMPLATES[name]] for text in texts(word, assigned)):
        if isinstance(text, ast.JoinedStr):
            yield "an f-string"
        elif isinstance(text, ast.Constant) and None not in given:
            fields = re.findall(r"\{(\w+)(?::[^{}]+)?\}", str(text.value))
            yield from (f"no value for {field}" for field in fields if field not in given)


def faults(source):
    tree = ast.parse(source)
    parts = [part for node in tree.body for part in (node.body if isinstance(node, ast.ClassDef) else [node])]
    constants = [pair for part in parts if isinstance(part, ast.Assign) for pair in assignments(part)]
    for part in parts:
        assigned = [*constants, *assignments(part)]
        for call in ast.walk(part):
            if isinstance(call, ast.Call) and call.args:
                name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
                if name in TEMPLATES:
                    yield from ((call.lineno, fault) for fault in call_faults(call, name, assigned))


@pytest.mark.parametrize(
    ("body", "found"),
    [
        ('refuse("a-b", "No {x:q}.", "Use {--backs fold}.", x=1)', []),
        ('refuse("It is bad.", "Mend it.")', ["no code"]),
        ('report.note(f"{x}")', ["an f-string"]),
        ('cause, fix = "A.", f"{x}" if x else ""\n report.warn("a", cause, fix)', ["an f-string"]),
        ('fix = "Use {y}."\n problem("a", "No {x}.", fix, x=1)', ["no value for y"]),
    ],
)
def test_the_check_of_the_source_finds_each_fault(body, found):
    assert [fault for _, fault in faults(f"def f():\n {body}")] == found


def test_every_problem_has_a_code_a_template_and_its_values():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = [
        f"{name}:{line}: {fault}"
        for name, path in files.items()
        for line, fault in faults(path.read_text(encoding="utf-8"))
    ]
    assert not found, "\n".join(found)
