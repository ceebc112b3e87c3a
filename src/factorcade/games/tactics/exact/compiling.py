"""Turning functions into machine code, which runs on many threads at once."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])


def inlined(function: F) -> F:
    """Compile a helper that kernels call, into each of them."""
    return cast("F", njit(inline="always")(function))


def kernel(function: F) -> F:
    """Compile a function. Numba keeps the code beside the `.pyc` files, if it can."""
    fresh = njit(nogil=True)(function)
    try:
        kept = njit(nogil=True, cache=True)(function)
    except RuntimeError:
        return cast("F", fresh)

    def call(*arguments: Any) -> Any:
        nonlocal kept
        try:
            return kept(*arguments)
        except Exception:  # A kernel raises nothing itself; a damaged cache raises anything.
            with suppress(Exception):
                kept.recompile()  # This empties the cache for the next run.
            kept = fresh
            return fresh(*arguments)

    return cast("F", call)


def _count_trailing_zeros(_typing: Any, _word: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, True))

    return types.int64(types.int64), generate


lowest_bit: Callable[[int], int] = intrinsic(_count_trailing_zeros)
