/* The more general forms of a pair of predicates.
 *
 * A step edits the two records, and then looks for predicates with those fields among the ones that
 * the corpus holds. So a general form is always a wording that an outlet has used.
 *
 *  1. Shared governors and negation go, and a passive with "by" becomes its active.
 *  2. Governors that differ go too:   agree to buy / acquire           -> buy / acquire
 *  3. A shared object becomes a slot: begin trial for / start trial of -> begin / start
 *     or a shared preposition goes:   die at / pass away at            -> die / pass away
 *     or a shared subject goes:       arrest / detain                  -> be arrested / be detained
 */
#pragma once

#include "core/predicate.h"

typedef enum {
    PSK_FORM_AS_SEEN,
    PSK_FORM_UNGOVERNED,
    PSK_FORM_WITHOUT_OBJECT,
    PSK_FORM_WITHOUT_SLOT,
} PskFormKind;

enum { PSK_MOST_FORMS = 3 };

typedef struct {
    PskFormKind kind;
    const PskPredicate *predicates[2];
    PskSlotMap maps[2]; /* from each one's slots to the pair's */
    const char *object; /* the word that now fills the last slot, or NULL */
} PskForm;

/* The corpus's predicates, by their fields. */
typedef struct PskGeneralizer PskGeneralizer;

PskGeneralizer *psk_generalizer_new(void);
void psk_generalizer_free(PskGeneralizer *generalizer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskGeneralizer, psk_generalizer_free)

/* Keeps the pointer. Of predicates with the same fields, the one with the most uses counts. */
void psk_generalizer_add(PskGeneralizer *generalizer, const PskPredicate *predicate, guint n_uses);

/* The predicate after steps 1 and 2. Composes `map` with the one from its slots to the given's. */
const PskPredicate *psk_generalizer_find_core(const PskGeneralizer *generalizer,
                                              const PskPredicate *predicate, PskSlotMap *map);

/* Writes up to PSK_MOST_FORMS, the most general last, and returns how many. There are none where
 * the two differ only in voice or governors. `map` is from the second's slots to the first's. */
guint psk_generalizer_list_forms(const PskGeneralizer *generalizer,
                                 const PskPredicate *const predicates[2], PskSlotMap map,
                                 PskForm *forms);
