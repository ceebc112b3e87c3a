import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.arithmetic import from_digits, is_prime, to_digits
from factorcade.core.errors import BadInput
from factorcade.core.rng import draw
from factorcade.core.setup import Setup
from factorcade.i18n import format_score
from factorcade.ui.draw.typeset import width_of, wrap


def test_primes():
    assert [n for n in range(30) if is_prime(n)] == [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]


@given(st.integers(0, 10**1500))
def test_digits_agree_with_python(number):
    assert to_digits(number) == str(number)
    assert from_digits(str(number)) == number


def test_scores_beyond_pythons_limit():
    assert to_digits(10**5000) == "1" + "0" * 5000
    assert format_score(12345 * 10**4996) == "1.234\xa0×\xa010⁵⁰⁰⁰"
    with pytest.raises(BadInput, match="digits"):
        from_digits("1" * 100_001)


def test_the_generator_never_changes():
    assert draw(0) == 0xE220A8397B1DCDAF  # SplitMix64's first output from 0.
    assert [Setup("any", 1).deal(n, range(2, 10)) for n in range(8)] == [5, 5, 5, 4, 3, 8, 9, 7]


def test_deals_are_even_and_repeats_add_weight():
    deals = [Setup("any", 7, numbers=(2, 3, 3, 3)).deal(n, ()) for n in range(4000)]
    assert 900 < deals.count(2) < 1100
    assert set(deals) == {2, 3}


def test_a_number_is_not_left_alone_on_the_last_line():
    room = width_of("Common Divisors, max", 16) + 1
    assert wrap("Common Divisors, max 20", 16, room) == ("Common Divisors,", "max 20")
    assert wrap("lesson 625.", 16, width_of("lesson", 16) + 1) == ("lesson", "625.")
