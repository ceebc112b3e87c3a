"""The inner loops, as machine code.

A *view* of a board sees one colour, or two colours as one, and so sees only a shape. Its table has
the exact distance of every such shape from the target's, and no board is nearer than any of its
views. Indices are cast to unsigned, which spares Numba's test for negative ones.
"""

import numpy as np
from numpy import uint64 as u

from factorcade.games.tactics.exact.compiling import inlined, kernel, lowest_bit
from factorcade.games.tactics.exact.packing import HALF, Array
from factorcade.games.tactics.rules.moves import STEPS
from factorcade.games.tactics.solver.shapes import EVERYWHERE, LOW, LOW_BITS

MOVE_COUNT = len(STEPS)
ALL_MOVES = 2**MOVE_COUNT - 1
BATCH = 512
HOPELESS = 2**15 - 1
_UNKNOWN = 255
_DEPTH_BIT = 57
_BOARD_BITS = 2**_DEPTH_BIT - 1
_FIRST, _SECOND, _BANNED, _OPEN, _ORIGIN = range(5)


@inlined
def _moved(word: int, shifts: Array, move: int) -> Array:
    m = u(move)
    result = word & shifts[m, 0]
    for n in range(1, 13, 3):
        result |= (word & shifts[m, n]) << (shifts[m, n + 1] & 63) >> (shifts[m, n + 2] & 63)
    return result


@inlined
def _seen_shape(first: int, second: int, keep_first: int, keep_second: int) -> int:
    both = first & keep_first | second & keep_second
    shape: int = (both | both >> HALF) & EVERYWHERE
    return shape


@inlined
def _rank(shape: int, lows: Array, highs: Array) -> Array:
    return u(lows[u(shape & LOW)]) + u(highs[u(shape >> LOW_BITS)])


@inlined
def _thirds(shape: int) -> tuple[Array, Array, Array]:
    """The rows of a table of images that together move a shape."""
    return u(shape & 511), u(512 + (shape >> 9 & 511)), u(1024 + (shape >> 18))


@inlined
def _next_shape(shape: int) -> int:
    """The next larger number with as many bits."""
    carried = shape + (shape & -shape)
    return carried | (shape ^ carried) >> 2 + lowest_bit(shape)


@kernel
def measure(goal: int, size: int, lows: Array, highs: Array, images: Array, table: Array) -> None:
    """Fill a table by breadth-first search. `images` has each move's effect on a third of a shape.

    Early rounds spread out from the frontier. Once most shapes are near it, it is quicker to ask
    each unknown shape for one neighbour that is known.
    """
    table[:] = _UNKNOWN
    table[_rank(goal, lows, highs)] = 0
    distance, frontier, unknown = 0, 1, len(table) - 1
    while unknown:
        spreading = frontier * 12 < unknown
        wanted = distance if spreading else _UNKNOWN
        shape = (1 << size) - 1
        for place in range(len(table)):
            if table[place] == wanted:
                a, b, c = _thirds(shape)
                for move in range(MOVE_COUNT):
                    there = _rank(images[a, move] | images[b, move] | images[c, move], lows, highs)
                    if spreading:
                        table[there] = min(table[there], distance + 1)
                    elif table[there] == distance:
                        table[place] = distance + 1
                        break
            shape = _next_shape(shape)
        distance += 1
        frontier = 0
        for place in range(len(table)):
            frontier += table[place] == distance
        unknown -= frontier


@kernel
def mirror(table: Array, size: int, lows: Array, highs: Array, images: Array, out: Array) -> None:
    """Fill `out` with the table of a shape, from the table of its mirror image."""
    shape = (1 << size) - 1
    for place in range(len(table)):
        a, b, c = _thirds(shape)
        out[place] = table[_rank(images[a, 0] | images[b, 0] | images[c, 0], lows, highs)]
        shape = _next_shape(shape)


@inlined
def _move_masks(
    shape: int, moves: int, lows: Array, highs: Array, table: Array, images: Array
) -> tuple[int, int]:
    """Return which of some moves bring a shape nearer its goal, and which take it no further.

    Each is a mask with a bit for each move. The bits above those hold the shape's distance plus
    one, so that a zero means that nothing has been worked out yet.
    """
    distance = np.int64(table[_rank(shape, lows, highs)])
    nearer = no_further = distance + 1 << MOVE_COUNT
    a, b, c = _thirds(shape)
    while moves:
        move = lowest_bit(moves)
        moves, m = moves & moves - 1, u(move)
        then = table[_rank(images[a, m] | images[b, m] | images[c, m], lows, highs)]
        nearer |= (then < distance) << move
        no_further |= (then <= distance) << move
    return nearer, no_further  # type: ignore[return-value]


@inlined
def _sift_by_pairs(
    nodes: Array, count: int, left: int, lows: Array, pairs: Array, places: Array, read: Array
) -> int:
    """Drop the nodes that the table of a pair of colours puts too far away. Gives how many stay."""
    pickers, mirrors, highs, table = pairs
    for pair in range(len(pickers)):
        images = mirrors[pair]
        for n in range(count):
            place = u(0)
            for side in range(2):
                keep_first, keep_second = pickers[pair, side, 0], pickers[pair, side, 1]
                shape = _seen_shape(nodes[_FIRST, n], nodes[_SECOND, n], keep_first, keep_second)
                a, b, c = _thirds(shape ^ pickers[pair, side, 2])
                image = images[a] | images[b] | images[c]
                rank = u(lows[u(image & LOW)]) + u(highs[side, u(image >> LOW_BITS)])
                place = place << u(16) | rank
            places[n] = place
        for n in range(count):
            read[0, n] = table[places[n] >> u(16), places[n] & u(0xFFFF)]
        kept = 0
        for n in range(count):
            for field in (_FIRST, _SECOND, _BANNED, _ORIGIN):
                nodes[field, u(kept)] = nodes[field, n]
            kept += read[0, n] <= left
        count = kept
    return count


@kernel
def descend(
    roots: Array,
    depth: int,
    views: Array,
    lows: Array,
    highs: Array,
    distances: Array,
    masks: Array,
    pairs: Array,
    images: Array,
    shifts: Array,
    order: Array,
    met: Array,
    stop: Array,
    path: Array,
) -> tuple[int, int]:
    """Search `depth` moves on from some boards. Return the nodes made, and the solved root or -1.

    It goes depth first, but a batch of nodes at a time and one view at a time, so that many reads
    of memory are under way at once. The masks of `_move_masks` rule out most moves without ever
    making them. They are kept in `masks`, unless that is empty.
    """
    levels = np.empty((depth + 1, 5, BATCH + MOVE_COUNT), np.int64)
    queues = np.empty((depth + 1, BATCH + MOVE_COUNT), np.uint64)
    taken, queued = np.zeros(depth + 1, np.int64), np.zeros(depth + 1, np.int64)
    shapes = np.empty(BATCH + MOVE_COUNT, np.int64)
    places = np.empty(BATCH + MOVE_COUNT, np.uint64)
    read = np.empty((2, BATCH + MOVE_COUNT), np.int64)
    level, count, made = 0, len(roots), 0
    for n in range(count):
        for field in range(3):
            levels[0, field, n] = roots[n, field]
    while not stop[0]:
        nodes, queue, left = levels[level], queues[level], depth - level
        made += count
        for n in range(count):
            queue[n] = n
            nodes[_OPEN, n] = ALL_MOVES & ~nodes[_BANNED, n]
        for view in range(len(views)):
            keep_first, keep_second, start = views[view, 0], views[view, 1], u(views[view, 2])
            view_highs = highs[view]
            for n in range(count):
                node = queue[n]
                shape = _seen_shape(
                    nodes[_FIRST, node], nodes[_SECOND, node], keep_first, keep_second
                )
                shapes[n] = shape
                places[n] = (start + _rank(shape, lows, view_highs)) << u(1)
            if len(masks):
                for n in range(count):
                    read[0, n], read[1, n] = masks[places[n]], masks[places[n] + u(1)]
            else:
                for n in range(count):
                    # With two moves to spare, a view allows every move and needs no masks.
                    spare = distances[places[n] >> u(1)] + 2 <= left
                    read[0, n] = read[1, n] = spare << MOVE_COUNT
            kept = 0
            for n in range(count):
                nearer, no_further = read[0, n], read[1, n]
                if nearer == 0 or no_further == 0:
                    asked = ALL_MOVES if len(masks) else nodes[_OPEN, queue[n]]
                    nearer, no_further = _move_masks(
                        shapes[n], asked, lows, view_highs, distances[start:], images
                    )
                    if len(masks):  # Another thread may be writing too, but it writes the same.
                        masks[places[n]], masks[places[n] + u(1)] = nearer, no_further
                slack = left + 1 - (nearer >> MOVE_COUNT)
                node = queue[n]
                moves = nodes[_OPEN, node] & (
                    nearer & -(slack >= 0) | no_further & -(slack >= 1) | -(slack >= 2)
                )
                nodes[_OPEN, node], queue[u(kept)] = moves, node
                kept += moves != 0
            count = kept
        taken[level], queued[level] = 0, count

        while taken[level] == queued[level]:
            level -= 1
            if level < 0:
                return made, -1
        nodes, children, left = levels[level], levels[level + 1], depth - level - 1
        count = 0
        while count < BATCH and taken[level] < queued[level]:
            node = queues[level, taken[level]]
            taken[level] += 1
            moves = nodes[_OPEN, node]
            while moves:
                move = lowest_bit(moves)
                moves &= moves - 1
                first = _moved(nodes[_FIRST, node], shifts, move)
                second = _moved(nodes[_SECOND, node], shifts, move)
                child = u(count)
                children[_FIRST, child], children[_SECOND, child] = first, second
                children[_BANNED, child] = (
                    nodes[_BANNED, node] & order[u(move), 0] | order[u(move), 1]
                )
                children[_ORIGIN, child] = np.int64(node) * 64 + move
                count += 1
        count = _sift_by_pairs(children, count, left, lows, pairs, places, read)
        # A board met before, with no fewer moves left, was reached by an earlier way to write it.
        for n in range(count):
            mixed = u(children[_FIRST, n]) * u(0x9E3779B97F4A7C15) + u(children[_SECOND, n])
            places[n] = (mixed * u(0xBF58476D1CE4E5B9) >> u(40) << u(1)) & u(len(met) - 1)
        kept = 0
        for n in range(count):
            first, second, slot = children[_FIRST, n], children[_SECOND, n], places[n]
            same = (met[slot] & _BOARD_BITS == first) & (met[slot + u(1)] == second)
            most = (met[slot] >> _DEPTH_BIT) * same
            met[slot], met[slot + u(1)] = first | max(most, left + 1) << _DEPTH_BIT, second
            for field in (_FIRST, _SECOND, _BANNED, _ORIGIN):
                children[field, u(kept)] = children[field, n]
            kept += most <= left
        count = kept
        level += 1
        if left == 0 and count:
            root = 0
            for back in range(depth, 0, -1):
                root, path[back - 1] = divmod(levels[back, _ORIGIN, root], 64)
            return made, root
    return made, -1


@kernel
def grade(
    boards: Array,
    left: int,
    views: Array,
    lows: Array,
    highs: Array,
    distances: Array,
    images: Array,
    grades: Array,
) -> None:
    """Grade each move of each board by how far its views then are from their goals.

    A move after which any view is more than `left` moves away is graded `HOPELESS`.
    """
    for view in range(len(views)):
        table, view_highs = distances[views[view, 2] :], highs[view]
        for n in range(len(boards)):
            shape = _seen_shape(boards[n, 0], boards[n, 1], views[view, 0], views[view, 1])
            a, b, c = _thirds(shape)
            for move in range(MOVE_COUNT):
                image = images[a, move] | images[b, move] | images[c, move]
                far = np.int64(table[_rank(image, lows, view_highs)])
                cost = far * far + HOPELESS * (far > left)
                grades[n, move] = min(HOPELESS, grades[n, move] + cost)
