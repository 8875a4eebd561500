import random

from printkit.drawing.box_index import BoxIndex


def test_it_finds_what_a_plain_search_finds_newest_first():
    dice, index, boxes = random.Random(1), BoxIndex(), []
    for _ in range(600):
        x, y = dice.uniform(-50, 50), dice.uniform(-50, 50)
        box = x, y, x + dice.choice([0, 0.3, 4, 90]), y + dice.choice([0, 0.3, 4, 90])
        expected = [
            number
            for number, other in enumerate(boxes)
            if other[0] <= box[2] and box[0] <= other[2] and other[1] <= box[3] and box[1] <= other[3]
        ]
        assert list(index.overlapping(box)) == expected[::-1]
        index.add(box)
        boxes.append(box)
