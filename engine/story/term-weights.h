/* Turns articles and sentences into tf-idf vectors. A term weighs more the fewer of the day's
 * articles hold it. */
#pragma once

#include "story/boilerplate.h"
#include "story/terms.h"

/* Sets the vectors, fingerprints and outlet keys of the readings. `boilerplate` may be NULL. */
void psk_readings_weigh_terms(PskReading *readings, guint n_readings,
                              const PskVocabulary *vocabulary, const PskMap *boilerplate,
                              PskArena *arena);
