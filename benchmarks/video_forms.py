"""The SIMD video instructions that ptxas accepts."""
import itertools
import random
from typing import Iterator

TYPES = ["u32", "s32"]


def all_forms() -> Iterator[str]:
    """Every opcode with every choice of modifiers."""
    for lanes in "24":
        for op in "vadd vsub vavrg vabsdiff vmin vmax".split():
            for types in itertools.product(TYPES, repeat=3):
                for finish in "", ".sat", ".add":
                    yield f"{op}{lanes}.{'.'.join(types)}{finish}"
        for test in itertools.product(TYPES, TYPES, "eq ne lt le gt ge".split()):
            for finish in "", ".add":
                yield f"vset{lanes}.{'.'.join(test)}{finish}"


def with_random_lanes(form: str, rng: random.Random) -> str:
    """The instruction on $0 to $3, with a random mask and random selectors."""
    count = int(form.split(".")[0][-1])
    letter = "h" if count == 2 else "b"
    mask = sorted(rng.sample(range(count), rng.randint(1, count)), reverse=True)
    selectors = [rng.choices(range(2 * count), k=count) for _ in "ab"]
    d, a, b = (letter + "".join(map(str, digits)) for digits in [mask, *selectors])
    return f"{form} $0.{d}, $1.{a}, $2.{b}, $3;"


def templates() -> list[str]:
    """Each form as it stands, and with a seeded mask and selectors."""
    rng = random.Random(1)
    return [text for form in all_forms()
            for text in (f"{form} $0, $1, $2, $3;", with_random_lanes(form, rng))]
