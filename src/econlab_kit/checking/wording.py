"""Put one call's outcome into words."""

import re

import numpy as np

from ..cases import Array, Case, Key
from ..language import Text, catalogue, listed, say
from .compare import close
from .records import FATAL, Ending, Outcome
from .relations import sample_size

# What a Chinese keyboard or a word processor types in place of Python's own characters.
LOOKALIKES = dict(zip("（），：；“”‘’【】。＝＋－＊／−–×　\xa0", "(),:;\"\"''[].=+-*/--*  "))


def setting(key: Key, case: Case) -> Text:
    """A public case in a few words: "On 8 points with h = 0.5"."""
    scalars = [
        f"{name} = {value!r}"
        for name, value in zip(key.parameters, case.arguments)
        if not isinstance(value, list | dict)
    ]
    size = sample_size(case.arguments)
    if size is None:
        return say("with_scalars", scalars=listed(scalars))
    return say("on_points_with" if scalars else "on_points", n=size, scalars=listed(scalars))


def _told_apart(got: float, wanted: float) -> tuple[str, str]:
    """Both numbers, with just enough digits to differ."""
    for digits in range(3, 12):
        shown = f"{got:.{digits}g}", f"{wanted:.{digits}g}"
        if shown[0] != shown[1] and "e+" not in shown[1]:
            break
    return shown


def mismatch(key: Key, case: Case, got: Array) -> Text:
    """The first wrong number of a public case."""
    index = np.unravel_index(close(got, case.expected).argmin(), got.shape)
    yours, wanted = _told_apart(float(got[index]), float(case.expected[index]))
    if case.expected.dtype == bool:
        wanted, yours = str(case.expected[index]), {"0": "False", "1": "True"}.get(yours, yours)
    subject, inside = (key.parts[index[0]], index[1:]) if key.parts else (say("result"), index)
    if inside and key.curve:
        place = case.arguments[key.parameters.index(key.curve)][inside[-1]]
        subject = say("at_point", subject=subject, name=key.curve, place=f"{place:g}")
    elif inside:
        subject = say("at_index", subject=subject, index=", ".join(map(str, inside)))
    return say("mismatch", setting=setting(key, case), subject=subject, got=yours, wanted=wanted)


def _shape(shape: tuple[int, ...]) -> Text:
    sizes = [size for size in shape if size != 1]
    if len(sizes) < 2:
        return say("numbers", n=sizes[0]) if sizes else say("one_number")
    return say("table", shape=" × ".join(map(str, sizes)))


def wrong_shape(key: Key, case: Case, outcome: Outcome) -> list[Text]:
    got = tuple(size for size in outcome.shape if size != 1)
    wanted = case.expected.squeeze().shape
    lengths = {
        name: len(value)
        for name, value in zip(key.parameters, case.arguments)
        if isinstance(value, list)
    }
    lines = [say("shape", setting=setting(key, case), got=_shape(got), wanted=_shape(wanted))]
    one_each = [name for name, length in lengths.items() if got[-1:] == (length,)]
    if len(got) > max(1, len(wanted)) and got[-1] == got[-2] and one_each:
        lines.append(say("shape_broadcast"))
    elif len(wanted) > 1 and got == wanted[::-1]:
        lines.append(say("shape_transposed"))
    elif len(got) > len(wanted) and one_each:
        lines.append(say("shape_not_summed"))
    elif len(got) < len(wanted) and not key.parts:
        lines.append(say("shape_collapsed"))
    elif len(got) == len(wanted) and one_each and key.curve not in (None, *one_each):
        lines.append(say("shape_other_argument", got=one_each[0], wanted=key.curve))
    elif key.curve and not key.parts:
        lines.append(say("shape_curve", wanted=key.curve))
    if key.parts:
        lines.append(say("shape_parts", parts=listed(key.parts)))
    return lines


def failure(outcome: Outcome) -> list[Text]:
    """An error, a syntax error or a stop by a limit."""
    if outcome.ending in FATAL:
        return [say(f"stopped_{outcome.ending}", limit=outcome.detail)]
    error = f"{outcome.error}: {outcome.detail}" if outcome.detail else outcome.error
    if outcome.ending is Ending.SYNTAX:
        lines = [say("syntax", line=outcome.line, error=error)]
    elif outcome.line:
        inside = outcome.function.isidentifier()
        key = "raised_in" if inside else "raised_at"
        lines = [say(key, function=outcome.function, line=outcome.line, error=error)]
    else:
        lines = [say("raised", error=error)]
    if outcome.code:
        lines.append(Text(f"    {outcome.code}", f"    {outcome.code}"))
    return lines + _advice(outcome, error)


# The first pattern found in "Type: message" picks the advice.
ADVICE = {
    r"ufunc 'bitwise_xor'|for \^": "caret",
    r"name '(TRUE|FALSE|T|F|NULL|c|length|[pqd]norm|lm|sd|nrow|cbind|rep|seq)' is not": "from_r",
    r"name '(sqrt|exp|log|mean|std|var|sin|pi|norm|inv|math)' is not": "needs_prefix",
    r"truth value of an? (array|Series)": "array_in_if",
    r"(size-1|length-1|0-dimensional) arrays can be converted": "scalar_function",
    r"Singular matrix": "singular",
    r"could not be broadcast|mismatch in its core dimension|not aligned": "shapes",
    r"object is not callable": "not_callable",
    r"^TypeError: \w+\(\) (takes|missing) ": "signature",
    r"^RecursionError": "recursion",
    r"^SystemExit": "exit",
    r"^MemoryError|^_ArrayMemoryError": "memory",
    r"^NotImplementedError": "leftover_stub",
}


def _advice(outcome: Outcome, error: str) -> list[Text]:
    if outcome.ending is Ending.SYNTAX:
        for typed, meant in LOOKALIKES.items():
            if f"U+{ord(typed):04X}" in outcome.detail:
                return [say("advice_lookalike", typed=typed, meant=meant)]
        return []
    for pattern, name in ADVICE.items():
        if re.search(pattern, error):
            return [catalogue()[f"advice_{name}"]]
    return []
