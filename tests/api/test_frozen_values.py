import copy
import pickle
from dataclasses import FrozenInstanceError, asdict, replace

import pytest

import factorcade
from factorcade.core.cells import Moved, Vanished
from factorcade.ui.input.events import Back, Blur


def test_events_behave_as_frozen_dataclasses():
    landed = factorcade.Landed(((0, 0),), (6,))
    same = pickle.loads(pickle.dumps(copy.deepcopy(landed)))
    assert len({landed, same, replace(landed, numbers=(4,))}) == 2
    assert repr(landed) == "Landed(spots=((0, 0),), numbers=(6,))"
    assert asdict(landed) == {"spots": ((0, 0),), "numbers": (6,)}
    with pytest.raises(FrozenInstanceError):
        landed.numbers = ()


def test_values_of_different_kinds_are_never_equal():
    assert Back() == Back() != Blur()
    assert Moved() != () and Vanished(()) != ((),)


def test_the_package_has_exactly_its_public_names():
    assert all(getattr(factorcade, name).__name__ == name for name in factorcade.__all__)
    assert set(factorcade.__all__) <= set(dir(factorcade)) and not hasattr(factorcade, "GAMES")
