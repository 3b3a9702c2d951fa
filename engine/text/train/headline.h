/* Rewrites ordinary sentences, trees and all, as headlines.
 *
 * "On Monday the firm has agreed to buy a rival and a bank." becomes "firm agrees to buy rival ,
 * bank". Results have no capital of their own at the start; text/train/casing.h supplies it. */
#pragma once

#include "text/train/example.h"

/* From a random clause whose subject is not a pronoun. Empty if there is none that will do. */
PskExample psk_make_headline(const PskWorkshop *shop, PskExample sentence);

/* From a random noun phrase of up to `most_words`. Empty if there is none. */
PskExample psk_make_phrase(const PskWorkshop *shop, PskExample sentence, int most_words);

/* Whether the phrase takes a plural verb. */
gboolean psk_is_plural(PskExample tree, int noun);
