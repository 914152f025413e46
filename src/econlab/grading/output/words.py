"""The words of the pages, in both languages."""

import re
from pathlib import Path

from econlab_kit.language import Text, catalogue

WORDS = Path(__file__).with_name("words.toml")
SYMBOLS = {
    **dict(zip("alpha beta delta epsilon varepsilon mu sigma phi Phi".split(), "αβδεεμσφΦ")),  # noqa: SIM905
    "sqrt": "√",
    "times": "×",
    "pm": "±",
    "le": "≤",
    "ge": "≥",
    "ne": "≠",
    "sum": "Σ",
}


def say(key: str, /, **values: object) -> Text:
    return catalogue(WORDS)[key].fill(**values)


def plain(markdown: str) -> str:
    """A prompt, readable where neither Markdown nor LaTeX is drawn."""
    text = re.sub(r"\\([A-Za-z]+)", lambda command: SYMBOLS.get(command[1], command[1]), markdown)
    text = re.sub(r"(?<!\\)\$|\*\*|`|\\", "", text)
    return re.sub(r"(?<!\n)\n(?![\n-])", " ", text)
