"""Look up paraphrases and compare texts with Paraspike's lexicon, through libparaspike.

    >>> import paraspike
    >>> [rule.template2 for rule in paraspike.lookup("resigned")]
    >>> paraspike.compare("Norvik buys Tellwave", "Tellwave sold to Norvik").same_event

The library is libparaspike.so.0 on the system's search path, or the file $PARASPIKE_LIBRARY.
"""
from __future__ import annotations

import functools
import os
import threading
import weakref
from typing import NamedTuple

from . import _library
from ._library import Error

__all__ = ["Comparison", "Error", "Lexicon", "Match", "Rule", "compare", "lookup"]


class Rule(NamedTuple):
    """Two templates that say the same, or of which the first entails the second."""

    template1: str
    template2: str
    relation: str  # "same" or "entails"
    confidence: float
    stories: int
    type0: str
    type1: str  # "" where the templates have one slot
    sense: str | None  # the name of a sense that holds both


class Match(NamedTuple):
    """A predicate of the first text, and the one of the second that it was aligned with."""

    template1: str
    template2: str
    confidence: float


class Comparison(NamedTuple):
    same_event: float  # the chance that both texts report one event
    entails: float  # the chance that the first implies the second
    matches: list[Match]


class Lexicon:
    """The shipped lexicon, or that of the release in the folder `path`. Threads may share it."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        self._library = _library.load()
        self._lock = threading.Lock()
        name = None if path is None else _library.refuse_nul(os.fsencode(path))
        self._handle = _library.call(self._library.psk_paraphraser_open, name)
        weakref.finalize(self, self._library.psk_paraphraser_free, self._handle).atexit = False

    def lookup(self, phrase: str) -> list[Rule]:
        """The rules of a word, a phrase or a headline, in the order of `paraspike lookup`."""
        psk = self._library
        with self._lock:
            rules = _library.call(psk.psk_paraphraser_look_up, self._handle, _encode(phrase))
        try:
            return [Rule(psk.psk_rule_list_get_template(rules, i, 0).decode(),
                         psk.psk_rule_list_get_template(rules, i, 1).decode(),
                         psk.psk_rule_list_get_relation(rules, i).decode(),
                         psk.psk_rule_list_get_confidence(rules, i),
                         psk.psk_rule_list_get_n_stories(rules, i),
                         psk.psk_rule_list_get_type(rules, i, 0).decode(),
                         psk.psk_rule_list_get_type(rules, i, 1).decode(),
                         (psk.psk_rule_list_get_sense(rules, i) or b"").decode() or None)
                    for i in range(psk.psk_rule_list_get_length(rules))]
        finally:
            psk.psk_rule_list_free(rules)

    def compare(self, text1: str, text2: str) -> Comparison:
        """Compares two headlines or sentences, as `paraspike compare` does."""
        psk = self._library
        same_event, entails = _library.Double(), _library.Double()
        with self._lock:
            pairs = _library.call(psk.psk_paraphraser_compare, self._handle, _encode(text1),
                                  _encode(text2), same_event, entails)
        try:
            return Comparison(same_event.value, entails.value,
                              [Match(psk.psk_pair_list_get_template(pairs, i, 0).decode(),
                                     psk.psk_pair_list_get_template(pairs, i, 1).decode(),
                                     psk.psk_pair_list_get_confidence(pairs, i))
                               for i in range(psk.psk_pair_list_get_length(pairs))])
        finally:
            psk.psk_pair_list_free(pairs)

    def __reduce__(self) -> str:
        raise TypeError("a Lexicon cannot be copied or pickled: open one in each process")


def _encode(text: str) -> bytes:
    return _library.refuse_nul(str.encode(text))


@functools.cache
def _open_shipped() -> Lexicon:
    return Lexicon()


def lookup(phrase: str) -> list[Rule]:
    """Lexicon.lookup() in the shipped lexicon, which is loaded once."""
    return _open_shipped().lookup(phrase)


def compare(text1: str, text2: str) -> Comparison:
    """Lexicon.compare() with the shipped lexicon, which is loaded once."""
    return _open_shipped().compare(text1, text2)
