"""Cards that each answer the question of the card before."""

from printkit.spec.generate.dealing import Deal, Dealing, Dealt, Word
from printkit.spec.generate.text_size import length_of
from printkit.spec.generate.ways._pairs import distinct_pairs, measures, shuffled_apart
from printkit.spec.schema.terms import flag, number, or_field
from printkit.spec.values import Value

_FEWEST = 4
_END = Word("", "", "", 0)


def deal(dealing: Dealing) -> Dealt:
    pairs = distinct_pairs(dealing, _FEWEST)
    dealing.random.shuffle(pairs)
    asked = [*pairs, _END] if dealing.flag("ends") else pairs
    size = len(asked)
    printed = shuffled_apart(size, [(step, (step + 1) % size) for step in range(size)], dealing.random)
    numbers = {step: number for number, step in enumerate(printed, 1)}
    order = [_card(asked, step, numbers[step]) for step in range(size)]
    hands = [
        {"id": f"hand{at}", "cards": tuple(sorted(numbers[step] for step in hand))}
        for at, hand in enumerate(_hands(size, dealing.whole("holders", 0)), 1)
    ]
    return Dealt(
        {"cards": [order[step] for step in printed], "order": order, "hands": hands},
        {"first": numbers[0], **measures(pairs)},
    )


def _card(asked: list[Word], step: int, number: int) -> dict[str, Value]:
    answered, asks = asked[step - 1], asked[step]
    return {
        "id": f"card{number}",
        "card": number,
        "answer": answered.answer,
        "question": asks.question,
        "picture": asks.picture,
        "next_answer": asks.answer,
        "first": step == 0,
        "last": step == len(asked) - 1,
        # A text that does not fit is most likely the longer one.
        "row": answered.row if length_of(answered.answer) > length_of(asks.question) else asks.row,
    }


def _hands(size: int, holders: int) -> list[list[int]]:
    """The steps of each holder who has several. Among three or more, nobody answers their own question."""
    if not 0 < holders < size:
        return []
    hands = [list(range(first, size, holders)) for first in range(holders)]
    if holders > 2 and hands[0][-1] == size - 1:
        hands[holders // 2].append(hands[0].pop())
    return [hand for hand in hands if len(hand) > 1]


DEAL = Deal(
    "Cards that each hold one row's answer and the next row's question, in a single ring.",
    {
        "ends": or_field(flag("Opens the ring into a line, with one more card.")),
        "holders": or_field(number("How many people share the cards out.", whole=True, minimum=0)),
    },
    deal,
)
