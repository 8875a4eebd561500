"""A drawing as PDF operators. Large builds spend their time here, so whatever repeats is written once."""

from collections.abc import Callable
from functools import lru_cache

from printkit.drawing.color import Color
from printkit.drawing.geometry import Matrix, Outline
from printkit.drawing.items import Bitmap, Group, Image, Path, Run
from printkit.export.notation import matrix_numbers, number, numbers

_VERBS = {"M": " m", "L": " l", "C": " c", "Z": "h"}
_CAPS = {"butt": "0 J", "round": "1 J", "square": "2 J"}
# The miter limit is SVG's, so that all exports agree.
_JOINS = {"miter": "0 j 4 M", "round": "1 j", "bevel": "2 j"}


class Content:
    """Writes the streams of one document.

    `show` gives the operators for a run. `store` puts a form, an image or an opacity into the file and gives
    its reference; the resource is named after its object number, /X12 for "12 0 R" (/G12 for an opacity).
    """

    def __init__(self, show: Callable[[Run], str], store: Callable[[Group | Bitmap | float], str]) -> None:
        self._show = show
        self._store = store
        self._names: dict[Group | Bitmap | float, str] = {}

    def stream(self, group: Group) -> tuple[str, frozenset[str]]:
        """The operators for a page or a form, and the names of the resources that they use."""
        out: list[str] = []
        used: set[str] = set()
        self._group(group, out, used, None, "")
        return "\n".join(out), frozenset(used)

    def _group(
        self, group: Group, out: list[str], used: set[str], fill: Color | None, pen: str
    ) -> tuple[Color | None, str]:
        """`fill` and `pen` are what is in force before the group, and the result is what is after it.

        Opacity and dashes never stay in force, so that forms and images need not reset them.
        """
        add, show = out.append, self._show
        before = fill, pen
        enclosed = group.transform or group.clip is not None
        if enclosed:
            add(_enter(group.transform, group.clip))
        for item in group.items:
            if type(item) is Run:
                if item.color is not fill and item.color != fill:
                    if item.color.alpha < 1 and (item.color.alpha or not item.font.is_color):
                        add(f"q {self._opacity(item.color, used)}{_fill(item.color)} {show(item)} Q")
                        continue
                    fill = item.color
                    add(_fill(fill))
                add(show(item))
            elif type(item) is Group:
                if item.shared:
                    add(self._name(item, used) + " Do")
                else:
                    fill, pen = self._group(item, out, used, fill, pen)
            elif type(item) is Path:
                fill, pen = self._path(item, out, used, fill, pen)
            elif type(item) is Image:
                box = item.box
                place = numbers((box.width, 0, 0, -box.height, box.x, box.bottom))
                add(f"q {place} cm {self._name(item.bitmap, used)} Do Q")
        if enclosed:
            add("Q")
            return before
        return fill, pen

    def _path(
        self, path: Path, out: list[str], used: set[str], fill: Color | None, pen: str
    ) -> tuple[Color | None, str]:
        # PDF would draw a width of 0 as the thinnest line that the printer has.
        stroke = path.stroke if path.stroke_width > 0 else None
        if not path.outline or not (path.fill or stroke):
            return fill, pen
        shape, rule = _shape(path.outline), "*" if path.even_odd else ""
        wanted = _pen(stroke, path.stroke_width, path.cap, path.join) if stroke else pen
        if path.dash or (path.fill and path.fill.alpha < 1) or (stroke and stroke.alpha < 1):
            if path.fill:
                out.append(f"q {self._opacity(path.fill, used)}{_fill(path.fill)} {shape} f{rule} Q")
            if stroke:
                dash = f"[{numbers(path.dash)}] 0 d " if sum(path.dash) > 0.001 else ""
                out.append(f"q {self._opacity(stroke, used)}{dash}{wanted} {shape} S Q")
            return fill, pen
        if path.fill and path.fill != fill:
            fill = path.fill
            out.append(_fill(fill))
        if wanted != pen:
            out.append(wanted)
        out.append(f"{shape} {'B' if stroke else 'f'}{rule}" if path.fill else f"{shape} S")
        return fill, wanted

    def _opacity(self, color: Color, used: set[str]) -> str:
        return f"{self._name(round(color.alpha, 3), used, '/G')} gs " if color.alpha < 1 else ""

    def _name(self, thing: Group | Bitmap | float, used: set[str], prefix: str = "/X") -> str:
        name = self._names.get(thing)
        if name is None:
            name = self._names[thing] = prefix + self._store(thing).split()[0]
        used.add(name)
        return name


@lru_cache(maxsize=2048)
def _enter(transform: Matrix | None, clip: Outline | None) -> str:
    moved = f" {matrix_numbers(transform)} cm" if transform else ""
    return f"q{moved}" if clip is None else f"q{moved} {_shape(clip) or '0 0 0 0 re'} W n"


@lru_cache(maxsize=2048)
def _shape(outline: Outline) -> str:
    return " ".join([numbers(points) + _VERBS[verb] for verb, points in outline])


@lru_cache(maxsize=1024)
def _fill(color: Color) -> str:
    # Grey as grey, so that a printer uses its black ink and not a mix of three.
    return f"{number(color.red)} g" if color.red == color.green == color.blue else f"{numbers(color[:3])} rg"


@lru_cache(maxsize=1024)
def _pen(color: Color, width: float, cap: str, join: str) -> str:
    return f"{_fill(color).upper()} {number(width, 4)} w {_CAPS[cap]} {_JOINS[join]}"
