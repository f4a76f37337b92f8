import json
from enum import StrEnum

import pytest

from game.kit.core.validation import DEEPEST, Fields, InputError, one_of, parse_json, quote, whole


@pytest.mark.parametrize("value", [True, 1.0, "1", None, [1], -1, 4])
def test_only_an_integer_in_range_is_whole(value):
    with pytest.raises(InputError, match=r'"turn" .* must be a whole number from 0 to 3'):
        whole(value, "turn", 0, 3)


@pytest.mark.parametrize("value", ["", "IO", "i", ["I"], 1])
def test_a_choice_among_letters_is_exactly_one_of_them(value):
    with pytest.raises(InputError, match=r'"kind" .* must be one of I, O, T'):
        one_of(value, "kind", "IOT")


def test_a_choice_comes_back_as_the_choices_own_value():
    side = StrEnum("Side", ["left", "right"])
    assert one_of("left", "side", list(side)) is side.left


def test_null_counts_as_absent_and_zero_does_not():
    fields = Fields({"delay": None, "repeat": 0}, "handling")
    assert fields.whole("delay", default=167) == 167
    assert fields.whole("repeat", default=33) == 0
    with pytest.raises(InputError, match='"delay" is missing'):
        fields.whole("delay")


def test_an_error_names_the_field_then_the_value_then_the_rule():
    with pytest.raises(InputError) as caught:
        Fields({"queue": "IX"}).letters("queue", "IO")
    assert str(caught.value) == 'The field "queue" has a wrong value: "X". It must be one of I, O.'


def test_a_name_that_came_from_outside_is_cut_short_too():
    with pytest.raises(InputError, match=r'"x{38}… has'):
        whole(-1, "x" * 1000)


def test_a_quoted_value_is_short_and_can_be_printed():
    assert len(quote("x" * 1000)) == 40
    assert quote("é\ud800") == '"é?"'


def test_nesting_is_limited():
    deepest = "[" * DEEPEST + "]" * DEEPEST
    assert parse_json(deepest) == json.loads(deepest)
    with pytest.raises(InputError, match="nested"):
        parse_json(f"[{deepest}]")


def test_brackets_in_text_are_not_nesting():
    value = ["\\", '"' + "[" * 50, "{" * 50]
    assert parse_json(json.dumps(value)) == value


def test_broken_json_is_located():
    with pytest.raises(InputError, match="line 2, column 6"):
        parse_json('{\n"a": }')
