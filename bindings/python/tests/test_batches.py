import itertools
import json

import pytest

import pyqueens


@pytest.mark.parametrize(
    ("family", "option"),
    [
        ({"placed": 5}, "--placed=5"),
        ({"blocked_share": 0.5}, "--blocked-share=0.5"),
        ({"diagonals": 9}, "--diagonals=9"),
    ],
)
def test_batches_agree_with_the_command_and_with_single_calls(queens, family, option):
    instances = list(pyqueens.generate(12, **family, count=20, seed=3))
    lines = queens.run("generate", "12", option, "--count=20", "--seed=3").stdout
    counts = [pyqueens.count(**instance) for instance in instances]
    dumped = "\n".join(map(json.dumps, instances))
    for text in [lines, dumped]:
        assert list(map(int, queens.run("count", "--input=-", input=text).stdout.split())) == counts
    for batch in [instances, lines.splitlines(keepends=True)]:
        assert [answer.count for answer in pyqueens.count_many(batch)] == counts
        solutions = [answer.solution for answer in pyqueens.solve_many(batch)]
        assert solutions == [pyqueens.solve(**instance) for instance in instances]


def test_a_bad_or_slow_instance_loses_no_other_answer():
    batch = [{"n": 3}, {"n": 4, "columns": [2]}, "{", " \n", 5, {"n": 4, "queens": "e1"}, {"n": 26}, {"n": 6}]
    answers = list(pyqueens.count_many(batch, time_limit=0.5))
    assert [answer.status for answer in answers] == ["impossible", *["error"] * 4, "unfinished", "solved"]
    assert [answer.count for answer in answers] == [0, None, None, None, None, None, 4]
    assert "e1 is off" in answers[4].error


def test_a_choice_in_reading_a_line_is_a_warning():
    with pytest.warns(UserWarning, match="assumed an 8×8 board") as caught:
        assert [answer.count for answer in pyqueens.count_many(['{"queens":["a8"]}'] * 2)] == [4, 4]
    assert len(caught) == 1


def test_a_failing_source_loses_no_answer():
    def source():
        yield from [{"n": 4, "id": 1}] * 3
        raise KeyError

    counts = []
    with pytest.raises(KeyError):
        counts.extend(answer.count for answer in pyqueens.count_many(source()))
    assert counts == [2] * 3


def test_a_sat_solver_s_list_of_literals_is_checked():
    assert pyqueens.check([number if number in (2, 8, 9, 15) else -number for number in range(1, 17)])


def test_an_endless_batch_is_taken_only_as_it_is_needed():
    sizes = itertools.cycle([4, 6])
    answers = pyqueens.count_many({"n": n} for n in sizes)
    assert [answer.count for answer in itertools.islice(answers, 10_000)] == [2, 4] * 5000


def test_samples_are_those_of_the_command(queens):
    for method in ["uniform", "random"]:
        printed = queens.run(
            "solve", "10", f"--method={method}", "--count=9", "--seed=4", "--format=columns0"
        )
        drawn = list(pyqueens.samples(10, count=9, method=method, seed=4))
        assert [" ".join(map(str, it.columns)) for it in drawn] == printed.stdout.splitlines()
        assert pyqueens.solve(10, method=method, seed=4) == drawn[0]
        assert len({pyqueens.solve(12, method=method) for _ in range(5)}) > 1
    assert list(pyqueens.samples(3, count=5)) == []


def test_counts_by_square_and_models_are_those_of_the_command(queens):
    counts = pyqueens.count_by_square(8, queens="a8")
    assert str(counts) + "\n" == queens.run("count", "8", "--queens=a8", "--by-square").stdout
    assert (counts.total, counts.rows[0][0], counts.svg()[:4]) == (4, 4, "<svg")
    for form in ["dimacs", "minizinc"]:
        printed = queens.run("show", f"--format={form}", input="n = 6\nblocked: c4").stdout
        assert pyqueens.export(6, blocked="c4", format=form) == printed != ""


@pytest.mark.parametrize(
    "call",
    [
        lambda: pyqueens.generate(8),
        lambda: pyqueens.generate(8, placed=9),
        lambda: pyqueens.samples(25, count=1),
        lambda: pyqueens.samples(8, count=2, method="first"),
        lambda: pyqueens.solve_many([], method="best"),
    ],
)
def test_bad_requests_are_refused_at_once(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()
