"""The signatures of paraspike.h's functions, and its errors as exceptions."""
import ctypes
import functools
import os
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_uint, c_void_p

Double = ctypes.c_double


class Error(Exception):
    """The library is missing, or one of its calls failed. The message can be shown as it is."""


class _GError(ctypes.Structure):
    _fields_ = [("domain", ctypes.c_uint32), ("code", ctypes.c_int), ("message", c_char_p)]


@functools.cache
def load() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(os.environ.get("PARASPIKE_LIBRARY") or "libparaspike.so.0")
    except OSError as error:
        raise Error(f"{error}: install Paraspike, or set PARASPIKE_LIBRARY to its path") from None
    failure = POINTER(POINTER(_GError))
    item = [c_void_p, c_uint]
    # Each is the result and then the parameters.
    signatures: dict[str, list[object]] = {
        "psk_paraphraser_open": [c_void_p, c_char_p, failure],
        "psk_paraphraser_free": [None, c_void_p],
        "psk_paraphraser_look_up": [c_void_p, c_void_p, c_char_p, failure],
        "psk_paraphraser_compare": [c_void_p, c_void_p, c_char_p, c_char_p, POINTER(Double),
                                    POINTER(Double), failure],
        "psk_rule_list_free": [None, c_void_p],
        "psk_rule_list_get_length": [c_uint, c_void_p],
        "psk_rule_list_get_template": [c_char_p, *item, c_uint],
        "psk_rule_list_get_relation": [c_char_p, *item],
        "psk_rule_list_get_confidence": [Double, *item],
        "psk_rule_list_get_n_stories": [c_uint, *item],
        "psk_rule_list_get_type": [c_char_p, *item, c_uint],
        "psk_rule_list_get_sense": [c_char_p, *item],
        "psk_pair_list_free": [None, c_void_p],
        "psk_pair_list_get_length": [c_uint, c_void_p],
        "psk_pair_list_get_template": [c_char_p, *item, c_uint],
        "psk_pair_list_get_confidence": [Double, *item],
        "g_error_free": [None, POINTER(_GError)],
    }
    for name, (result, *parameters) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters
    return library


def call(function: Callable[..., int | None], *arguments: object) -> int:
    """Calls a function that returns a pointer, and whose last parameter is a GError."""
    error = POINTER(_GError)()
    result = function(*arguments, ctypes.byref(error))
    if result:
        return result
    message = error.contents.message.decode(errors="replace")
    load().g_error_free(error)
    raise Error(message)


def refuse_nul(text: bytes) -> bytes:
    """C would read only what comes before it."""
    if b"\0" in text:
        raise ValueError("embedded null character")
    return text
