"""The learned policy and critic, in whole numbers, so that every Python gives the same answer.

A layer's outputs lie side by side in one long integer, 32 bits each. Adding or scaling a whole row
of weights is then a single operation, which is many times quicker than a loop.
"""

import struct
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import compress, islice
from operator import mul

from engine.bots import weight_files
from engine.bots.briscola.features import AMOUNT_UNIT, WIDTH, Numbers

WEIGHT_BITS = 8  # after the binary point
ADVANTAGE_UNIT = 0.1  # the wins that the policy's output takes as 1
_ONE = 1 << 10  # as an input to a layer
_OUTPUT_ONE = _ONE << WEIGHT_BITS
_REMEMBERED = 2048  # sums of each kind: a search meets the same suits again and again

Matrix = Sequence[Sequence[int]]  # a row for each input, and last the bias


class Layer:
    def __init__(self, matrix: Matrix) -> None:
        self._lanes = struct.Struct(f"<{len(matrix[0])}i")
        self._ones = self._joined([1] * len(matrix[0]))
        self._signs = self._ones << 31
        *self.rows, bias = [(self._joined(row) ^ self._signs) - self._signs for row in matrix]
        self.bias = bias * _ONE

    def _joined(self, row: Sequence[int]) -> int:
        return int.from_bytes(self._lanes.pack(*row), "little")

    def _split(self, joined: int) -> tuple[int, ...]:
        return self._lanes.unpack(joined.to_bytes(self._lanes.size, "little"))

    def of_fields(self, fields: Numbers, first: int = 0) -> int:
        """What the bits of these fields add, from the `first` input on."""
        total, rows = 0, self.rows
        for field in fields:
            while field:
                total += rows[first + (field & -field).bit_length() - 1]
                field &= field - 1
            first += WIDTH
        return total * _ONE

    def of(self, inputs: Sequence[int], first: int = 0) -> int:
        rows = self.rows[first:] if first else self.rows
        total: int = sum(map(mul, filter(None, inputs), compress(rows, inputs)))
        return total

    def rectified(self, total: int) -> tuple[int, ...]:
        """The next layer's inputs, given the sum of all that this one's add."""
        raised = total + self.bias + self._signs  # the top bit: that the lane is not negative
        kept = (raised >> 31 & self._ones) * ((1 << 31 - WEIGHT_BITS) - 1)
        return self._split(raised >> WEIGHT_BITS & kept)

    def outputs(self, inputs: Sequence[int]) -> list[float]:
        lanes = self._split((self.of(inputs) + self.bias + self._signs) ^ self._signs)
        return [lane / _OUTPUT_ONE for lane in lanes]


class Trunk:
    def __init__(self, layers: Iterator[Layer]) -> None:
        trumps, plain, self._wide, self.narrow = [next(layers) for _ in range(4)]
        self._suit_size = len(trumps.rectified(0))
        self._trumps = lru_cache(_REMEMBERED)(partial(self._suit, trumps, 0))
        self._plain = lru_cache(_REMEMBERED)(partial(self._suit, plain, self._suit_size))
        self._rest = lru_cache(_REMEMBERED)(self._table)

    def _suit(self, layer: Layer, first: int, fields: Numbers) -> int:
        return self._wide.of(layer.rectified(layer.of_fields(fields)), first)

    def _table(self, fields: Numbers, amounts: Numbers) -> int:
        first, scaled = 2 * self._suit_size, [each * _ONE // AMOUNT_UNIT for each in amounts]
        wide = self._wide
        return wide.of_fields(fields, first) + wide.of(scaled, first + len(fields) * WIDTH)

    def total(self, suits: Sequence[Numbers], fields: Numbers, amounts: Numbers) -> int:
        """What goes into the narrow layer."""
        total = sum(map(self._plain, suits[1:]), self._trumps(suits[0]))
        return self.narrow.of(self._wide.rectified(total + self._rest(fields, amounts)))


class Networks:
    """The layers are those of tools/training/briscola/networks.py, in the same order."""

    def __init__(self, matrices: Sequence[Matrix]) -> None:
        layers = map(Layer, matrices)
        self._policy, self._choice = Trunk(layers), next(layers)
        *self._merit, _ = [row[0] for row in matrices[5]]
        next(layers)
        self._critic, self._verdict = Trunk(layers), next(layers)
        self._card = lru_cache(_REMEMBERED)(self._choice.of_fields)

    def advantages(
        self, suits: Sequence[Numbers], fields: Numbers, amounts: Numbers, cards: Sequence[Numbers]
    ) -> list[float]:
        """By card, in wins. Only their differences mean anything."""
        shared = self._policy.total(suits, fields, amounts) + self._policy.narrow.bias
        hidden = [self._choice.rectified(shared + self._card(card)) for card in cards]
        return [sum(map(mul, each, self._merit)) * ADVANTAGE_UNIT / _OUTPUT_ONE for each in hidden]

    def outlook(
        self, suits: Sequence[Numbers], fields: Numbers, amounts: Numbers
    ) -> tuple[list[float], list[float]]:
        """For three sides, the leader's first: the log-odds of a win, and the points to come."""
        critic = self._critic
        found = self._verdict.outputs(critic.narrow.rectified(critic.total(suits, fields, amounts)))
        return found[:3], [each * AMOUNT_UNIT for each in found[3:]]


def packed(matrices: Sequence[Matrix]) -> bytes:
    """Each matrix as its two sizes and its rows, in 16 bits: all low bytes, and then all high."""
    numbers = []
    for matrix in matrices:
        numbers += [len(matrix), len(matrix[0]), *[each for row in matrix for each in row]]
    both = struct.pack(f"<{len(numbers)}h", *[each + 128 for each in numbers])  # most high bytes: 0
    return zlib.compress(both[::2] + both[1::2], 9)


def unpacked(stored: bytes) -> list[Matrix]:
    both = zlib.decompress(stored)
    low, high = both[: len(both) // 2], memoryview(both[len(both) // 2 :]).cast("b")
    numbers = iter([256 * top + bottom - 128 for bottom, top in zip(low, high, strict=True)])
    matrices: list[Matrix] = []
    for rows in numbers:
        columns = next(numbers)
        matrices.append([list(islice(numbers, columns)) for _ in range(rows)])
    return matrices


@lru_cache(1)
def networks(players: int) -> Networks:
    return Networks(unpacked(weight_files.read("briscola", players)))
