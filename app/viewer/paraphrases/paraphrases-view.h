/* The Paraphrases view: the ranking and a pair's evidence. Its place is the pair's id; 0 stands for
 * the first in the table. */
#pragma once

#include "widgets/view.h"

G_DECLARE_FINAL_TYPE(PskParaphrasesView, psk_paraphrases_view, PSK, PARAPHRASES_VIEW, PskView)
