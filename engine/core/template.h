/* Templates, the written form of predicates: lower-case lemmas around the slots {a0} and {a1}.
 * These functions only rename and fill the slots. core/predicate.h has the words. */
#pragma once

#include "base/arena.h"
#include "core/slots.h"

/* Whether {a1} comes first. */
gboolean psk_template_is_reversed(const char *template);

/* Exchanges the slots, in place. */
void psk_template_swap_slots(char *template);

/* The template with its slots renamed by the map. It is copied only where that changes it. */
const char *psk_template_remap(const char *template, PskSlotMap map, PskArena *arena);

/* A copy in which {a0} comes first. */
char *psk_template_dup_forward(const char *template);

/* The template with its arguments in place. */
char *psk_template_fill(const char *template, const char *arg0, const char *arg1);

/* Puts two templates over the same arguments into the one form in which their pair is listed:
 * template 1 has {a0} first, and is the lesser of the two when both are read forward. */
typedef struct {
    gboolean exchanged; /* the second of the given templates became template 1 */
    gboolean swapped;   /* the given {a0} became {a1} */
} PskPairOrder;
PskPairOrder psk_templates_normalize(char *templates[2]);

/* The id of a normalized pair, which is the same in every release. */
guint64 psk_templates_get_id(const char *template1, const char *template2);

/* Whether two heads are one word. British and American spellings are: "honour" and "honor". */
gboolean psk_heads_are_same(const char *first, const char *second);
