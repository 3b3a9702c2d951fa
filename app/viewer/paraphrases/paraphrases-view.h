/* The Paraphrases view: the lexicon's clusters and rules, the ranked pairs, and comparing two
 * headlines. paraphrases/place.h has its place. Without a document it has the shipped lexicon
 * alone, and no pairs. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskParaphrasesView, psk_paraphrases_view, PSK, PARAPHRASES_VIEW, PskView)
