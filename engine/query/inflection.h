/* Matches words as people type them against templates, which hold lemmas. */
#pragma once

#include <glib.h>

typedef struct PskInflector PskInflector;

PskInflector *psk_inflector_new(GError **error);
void psk_inflector_free(PskInflector *inflector);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskInflector, psk_inflector_free)

/* A typed text, with the lemmas that each of its words may stand for. */
typedef struct PskTyped PskTyped;

PskTyped *psk_typed_new(const PskInflector *inflector, const char *text);
void psk_typed_free(PskTyped *typed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTyped, psk_typed_free)

/* Bit i stands for the typed word i. Words past the last bit are ignored. */
typedef guint32 PskTypedWords;

/* The words that a search must find: all but slots, auxiliaries and articles, if any others remain.
 */
PskTypedWords psk_typed_get_required(const PskTyped *typed);

/* The typed word itself and the lemmas that it may stand for. */
const char *const *psk_typed_get_forms(const PskTyped *typed, guint word);

/* The words that are neither slots, auxiliaries nor articles. */
PskTypedWords psk_typed_get_content(const PskTyped *typed);

/* Whether it has a slot: "{a0}", "X", "A", "B's", "someone". */
gboolean psk_typed_has_slot(const PskTyped *typed);

/* The words that are a form of a word of the template. */
PskTypedWords psk_typed_find_forms(const PskTyped *typed, const char *template);

/* The words that begin a word of the template or are a form of one. A text with a slot is a whole
 * phrase: it finds all its words if it is the template, and otherwise none. */
PskTypedWords psk_typed_find(const PskTyped *typed, const char *template);

enum { PSK_TYPED_NO_MATCH = 1000 };

/* Whether the text as a whole is the template: the number of auxiliaries, articles and slots that
 * must be overlooked for that, or PSK_TYPED_NO_MATCH. */
guint psk_typed_measure(const PskTyped *typed, const char *template);
