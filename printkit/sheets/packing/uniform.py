"""The most pieces of one size that edge-to-edge cuts get from a sheet."""

from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.sheets.packing.patterns import Block, Footprint, Pattern, Space, piece_count

_MOST_BLOCKS = 4
# Small pieces can be divided in too many ways to try them all, and gain next to nothing by it.
_MOST_TRIES = 8_000

_Found = tuple[int, Pattern]


@lru_cache(maxsize=1024)
def fullest(footprint: Footprint, space: Space) -> Pattern:
    """Of the fullest patterns, the one with the fewest blocks; upright if that is as good."""
    plain = max((False, True), key=lambda turned: footprint.capacity(space, turned))
    _, _, across, down = footprint.lying(plain)
    best: Pattern = (
        Block(
            footprint, plain, across, down, footprint.grid(space, plain)[0], footprint.capacity(space, plain)
        ),
    )
    rim = max(across, down)
    width, height = space[0] - 2 * rim, space[1] - 2 * rim
    bare = Footprint(footprint.width, footprint.height)
    ways = sum(bare.grid((width, height), False) + bare.grid((width, height), True))

    @cache
    def divided(space: Space, blocks: int) -> _Found:
        """Takes a block off the left or the top, and divides the rest again."""
        found: _Found = (0, ())
        for turned, columns, rows, rest in _first_blocks(bare, space, blocks == 1):
            count, others = divided(rest, blocks - 1) if blocks > 1 else (0, ())
            if count + columns * rows > found[0]:
                block = Block(
                    footprint,
                    turned,
                    width + rim - space[0],
                    height + rim - space[1],
                    columns,
                    columns * rows,
                )
                found = (count + block.pieces, (block, *others))
        return found

    for blocks in range(2, _MOST_BLOCKS + 1):
        if piece_count(best) >= width * height // footprint.area or ways ** (blocks - 1) > _MOST_TRIES:
            break
        count, pattern = divided((width, height), blocks)
        if count > piece_count(best):
            best = pattern
    return best


def _first_blocks(footprint: Footprint, space: Space, last: bool) -> Iterator[tuple[bool, int, int, Space]]:
    """Each block that spans the space one way: its turn, columns, rows and the space that it leaves."""
    for turned in (False, True):
        width, height, _, _ = footprint.lying(turned)
        columns, rows = space[0] // width, space[1] // height
        if last:
            yield turned, columns, rows, (0, 0)
        elif columns and rows:
            for taken in range(rows, 0, -1):
                yield turned, columns, taken, (space[0], space[1] - taken * height)
            for taken in range(columns, 0, -1):
                yield turned, taken, rows, (space[0] - taken * width, space[1])
