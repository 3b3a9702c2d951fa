/* Quoted sentences. A sentence is kept once, beside its event, and other entries refer to it. */
#pragma once

#include "release/site/writer.h"

/* The sentence itself, marked in the event's order of arguments. */
void psk_calls_append_quote(GString *calls, const PskRelease *release, const PskMention *mention);

/* Where the entry is plain the same, and otherwise a reference to that mention of the event. */
void psk_write_quote(const PskWriter *writer, GString *calls, const PskSiteEvent *event,
                     guint index, const PskMention *mention);

/* Two sentences side by side, that of template `first` on the left, with links to their event and
 * its story. The map renames the pair's slots. */
void psk_write_example(const PskWriter *writer, GString *calls, const PskCitation *citation,
                       guint first, PskSlotMap map);

/* How well it would do as an example: best where both sentences are short main statements, and
 * call the arguments by the same names. */
guint psk_citation_rate(const PskRelease *release, const PskCitation *citation);
