"""Text in both languages, and the catalogue of messages."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

CATALOGUE = Path(__file__).with_name("messages.toml")


class Text(NamedTuple):
    en: str
    zh: str

    def to(self, lang: str) -> str:
        return self.zh if lang == "zh" else self.en

    def fill(self, **values: object) -> "Text":
        """Fill the `{fields}`, each language from its own side of any value that is a Text."""

        def filled(lang: str) -> str:
            own = {k: v.to(lang) if isinstance(v, Text) else v for k, v in values.items()}
            return self.to(lang).format(**own)

        return Text(filled("en"), filled("zh"))


LANGUAGES = Text._fields


@cache
def catalogue(path: Path = CATALOGUE) -> dict[str, Text]:
    entries = tomllib.loads(path.read_text(encoding="utf-8"))
    return {key: Text(**sides) for key, sides in entries.items()}


def say(key: str, /, **values: object) -> Text:
    return catalogue()[key].fill(**values)


def listed(items: Iterable[Text | str]) -> Text:
    texts = [item if isinstance(item, Text) else Text(item, item) for item in items]
    return Text(", ".join(t.en for t in texts), "、".join(t.zh for t in texts))


def joined(sentences: Iterable[Text]) -> Text:
    texts = list(sentences)
    return Text(" ".join(t.en for t in texts), "".join(t.zh for t in texts))
