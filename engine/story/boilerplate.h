/* Sentences that outlets repeat from day to day ("Sign up here"), and so are not that day's news.
 */
#pragma once

#include "core/day.h"

/* A hash of a sentence's opening that ignores letter case, spacing and punctuation, so that copies
 * which were cut off at different places share it. */
guint64 psk_passage_get_fingerprint(const PskPassage *passage);

typedef struct PskBoilerplate PskBoilerplate;

PskBoilerplate *psk_boilerplate_new(void);
void psk_boilerplate_free(PskBoilerplate *boilerplate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskBoilerplate, psk_boilerplate_free)

/* Each day once. */
void psk_boilerplate_add_day(PskBoilerplate *boilerplate, const PskDay *day);

gboolean psk_boilerplate_has(const PskBoilerplate *boilerplate, guint64 fingerprint);
