"""Puts messages into the words of one language, from the Fluent files in `locales/`."""

import warnings
from collections.abc import Callable, Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentType, fluent_number

from sunder_bridge.text.message import Figure, Message, Text

ENGLISH = "en"
_LOCALES = files(__package__).joinpath("locales")
_SEPARATOR = Message("list-separator")

# Fluent's own limit guards against hostile translations. Ours are not, and users' names can be long.
resolver.MAX_PART_LENGTH = 1_000_000


class CatalogWarning(UserWarning):
    """A sentence is missing, or does not fit its figures. The tests treat it as an error."""


class _Signed(FluentType):
    """`SIGNED($value)` in a sentence: a modifier, such as +2 or -3."""

    def __init__(self, number: int) -> None:
        self._number = int(number)

    def format(self, locale: Locale) -> str:
        return f"{self._number:+}"


class _Part(FluentType):
    """A message inside another, put into words only if the sentence uses it."""

    def __init__(self, catalog: "Catalog", message: Message, form: str | None = None) -> None:
        self.catalog = catalog
        self.message = message
        self._form = form

    def format(self, locale: Locale) -> str:
        return self.catalog.say(self.message, self._form)


def _at_start(name: FluentType) -> FluentType:
    """`START($who)` in a sentence: a name's `.start` form. A user's own text stays as it is."""
    return _Part(name.catalog, name.message, "start") if isinstance(name, _Part) else name


class Catalog:
    """One language's sentences. What it lacks or gets wrong is said by its `fallback`."""

    def __init__(self, language: str, sources: Iterable[str], fallback: "Catalog | None" = None) -> None:
        self.language = language
        functions: dict[str, Callable[[Any], FluentType]] = {"SIGNED": _Signed, "START": _at_start}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._fallback = fallback
        for source in sources:
            self._bundle.add_resource(FluentResource(source))

    def has(self, key: str) -> bool:
        """Tells whether this language has a sentence of its own for the key."""
        return self._bundle.has_message(key)

    def say(self, text: Text, form: str | None = None) -> str:
        """Gives the words as plain text, which whatever draws them must escape.

        `form` names an attribute of the sentence, which takes its place if it has one.
        """
        if isinstance(text, str):
            return text
        # A faulty sentence must not stop a ruling, so it is shown as well as it can be.
        words, faults = text.key, ["no such sentence"]
        if self.has(text.key):
            sentence = self._bundle.get_message(text.key)
            if pattern := sentence.attributes.get(form or "", sentence.value):
                separator = sentence.attributes.get("separator")
                between = str(self._bundle.format_pattern(separator)[0]) if separator else _SEPARATOR
                figures = {name: self._figure(figure, between) for name, figure in text.figures}
                said, errors = self._bundle.format_pattern(pattern, figures)
                words, faults = str(said), list(map(str, errors))
        if faults and self._fallback:
            return self._fallback.say(text, form)
        if faults:
            warnings.warn(f"{text.key}: {'; '.join(faults)}", CatalogWarning, stacklevel=2)
        return words

    def _figure(self, figure: Figure, separator: Text) -> str | FluentType:
        if isinstance(figure, int):
            # Ruling #1234 must read as it is typed.
            return fluent_number(figure, useGrouping=False)
        if isinstance(figure, tuple):
            return self.say(separator).join(map(self.say, figure))
        return _Part(self, figure) if isinstance(figure, Message) else figure


def languages() -> list[str]:
    """Lists the languages that have a catalog."""
    return sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir())


def sources_of(language: str) -> list[str]:
    """Reads a language's Fluent files."""
    found = (file for file in _LOCALES.joinpath(language).iterdir() if file.name.endswith(".ftl"))
    return [file.read_text(encoding="utf-8") for file in sorted(found, key=lambda file: file.name)]


@cache
def _load(language: str) -> Catalog:
    return Catalog(language, sources_of(language), None if language == ENGLISH else english())


def english() -> Catalog:
    """Gives the English catalog, which has every key, and which the terminal and typed commands use."""
    return _load(ENGLISH)


def catalog_for(language: str | None) -> Catalog:
    """Chooses the catalog for a Foundry language code, or English if there is none for it."""
    return _load(language) if language in languages() else english()
