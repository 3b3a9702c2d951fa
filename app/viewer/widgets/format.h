/* Formats the engine's values for display. News text is never markup: it is highlighted with Pango
 * attributes, here called marks. */
#pragma once

#include "core/event.h"
#include "draw/text.h"
#include "pipeline/update.h"

#include <pango/pango.h>

/* Text from a file or a feed, fit to be shown: valid UTF-8, and without the controls that would
 * reverse it or the text after it. Offsets into valid text stay the same. NULL stays NULL. */
char *psk_dup_displayable(const char *text);

/* One date, or two with a dash between. */
PskShortText psk_name_days(PskDate first, PskDate last);

/* "Halcyra + Pixelwren", or the first alone where the second is "". */
char *psk_dup_names(const char *const names[2]);

/* "14 articles · 11 outlets" */
char *psk_dup_support(guint n_articles, guint n_outlets);

/* The templates in the set, parted by dots. */
char *psk_dup_phrases(const PskEvent *event, PskPhraseSet phrases);

/* "3 new articles. 12 pairs mined." It names the weights, unless the project has none of its own.
 */
char *psk_dup_outcome(const PskUpdate *update, const PskUpdateReport *report);

/* The text with A and B, as the factor graph has them, for every {a0} and {a1}. `marks` gets a
 * tint for each. */
char *psk_dup_lettered(const char *templates, PangoAttrList *marks);

/* Tints the arguments in the same colours, and sets the predicate in bold. */
PangoAttrList *psk_mark_mention(const PskMention *mention);

/* The same for the text of psk_dup_names(). */
PangoAttrList *psk_mark_names(const char *const names[2]);
