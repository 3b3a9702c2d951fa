/* The engine's values as the window words them. News text is only ever plain text: its marks are
 * Pango attributes. */
#pragma once

#include "core/event.h"
#include "core/method.h"

#include <pango/pango.h>

/* "4 Mar 2025" */
char *psk_dup_day(PskDate date);

/* "Halcyra + Pixelwren", or the first alone where the second is "". */
char *psk_dup_names(const char *const names[2]);

/* "14 articles · 11 outlets" */
char *psk_dup_support(guint n_articles, guint n_outlets);

/* The templates in the set, parted by dots. */
char *psk_dup_phrases(const PskEvent *event, PskPhraseSet phrases);

const char *psk_method_get_title(PskMethod method);
const char *psk_method_get_summary(PskMethod method);

/* The text with A and B, as the factor graph has them, for every {a0} and {a1}. `marks` gets a
 * tint for each. */
char *psk_dup_lettered(const char *text, PangoAttrList *marks);

/* Tints the arguments in the same colours, and sets the predicate in bold. */
PangoAttrList *psk_mark_mention(const PskMention *mention);

/* The same for the text of psk_dup_names(). */
PangoAttrList *psk_mark_names(const char *const names[2]);
