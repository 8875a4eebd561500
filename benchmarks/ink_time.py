"""Prints the table of docs/ink.md: how the time of a build grows with the shapes on one face."""

import json
import math
import tempfile
import time
from pathlib import Path

import printkit


def grid(count: int, *cell: dict[str, object]) -> list[dict[str, object]]:
    side = round(math.sqrt(count))
    return [{"draw": "grid", "columns": side, "rows": side, "cell": cell}]


def heap(count: int) -> list[dict[str, object]]:
    boxes = ([n * 0.618 % 1 * 90, n * 0.7549 % 1 * 90, 100, 100] for n in range(count))
    return [{"draw": "ellipse", "box": box, "fill": f"#{n * 9973:06x}"[:7]} for n, box in enumerate(boxes)]


DISC = {"draw": "ellipse", "fill": "navy", "keep_ink": True}
NUMBER = {"draw": "text", "text": "{row}", "font_size": 3, "fill": "white", "align": "center"}
FACES = {
    "Squares in a grid": lambda count: grid(count, {"draw": "rect", "fill": "#cfe3ee"}),
    "Numbered discs in a grid": lambda count: grid(count // 2, DISC, NUMBER),
    "Discs in a heap": heap,
}


def seconds(front: list[dict[str, object]], ink: str) -> float:
    board = {"id": "board", "kind": "board", "size": [190, 190], "front": front}
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "kit.json")
        spec.write_text(json.dumps({"printkit": 1, "title": "Shapes", "components": [board]}))
        start = time.process_time()
        printkit.build(spec, Path(folder, "kit.pdf"), ink=ink, paper="a4", printer="none")
        return time.process_time() - start


if __name__ == "__main__":
    seconds(FACES["Numbered discs in a grid"](8), "mono")
    print("| Face | Ink | 1,000 shapes | 10,000 shapes | Ratio |\n|---|---|---|---|---|")
    for name, face in FACES.items():
        for ink in ("saver", "mono"):
            few, many = (seconds(face(count), ink) for count in (1000, 10_000))
            print(f"| {name} | `{ink}` | {few:.2f} s | {many:.2f} s | {many / few:.1f} |", flush=True)
