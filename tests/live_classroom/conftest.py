import pytest

from live import Books, classroom_in


@pytest.fixture
def server(data):
    """Two classes, 5b and 6a, each with four pupils and an assignment."""
    Books(data).add_class("5b").add_class("6a", ["Eve Roy", "Finn Ek", "Gia Sun", "Hal Wu"])
    with classroom_in(data) as client:
        yield client
