/* Whether two predicates over the same arguments say the opposite of each other.
 *
 * It counts the reversals between them: a "not", a governing verb such as "refuse", heads that are
 * opposites, and other words that are. An odd count is a contradiction: "not go to" and "go to",
 * "test negative" and "test positive", "cancel launch of" and "launch". An even count is none: "not
 * accept" and "reject". Opposites come from WordNet and from data/words/opposites.txt. */
#pragma once

#include "model/features/frame.h"
#include "model/features/lexicon.h"

/* Threads may share it. */
typedef struct PskOpposites PskOpposites;

/* Keeps the pointers. */
PskOpposites *psk_opposites_new(const PskFrameReader *frames, PskLexicon *lexicon, GError **error);
void psk_opposites_free(PskOpposites *opposites);

/* `reversed`: the first slot of one holds what the second slot of the other does. */
gboolean psk_frames_contradict(const PskOpposites *opposites, const PskFrame *first,
                               const PskFrame *second, gboolean reversed);
