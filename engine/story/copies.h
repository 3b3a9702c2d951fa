/* Versions of one article and syndicated copies of one text make one story, which is one piece of
 * evidence.
 *
 * Two articles are one story if they have the same cleaned title, or the same id at the same
 * outlet. The same URL or the same lead is enough only where the titles have something in common
 * too: a section page keeps its URL, and a paywall notice is the lead of every article. */
#pragma once

#include "story/digest.h"

/* Numbers the stories from 0 in the order in which they first appear, and returns how many. */
guint psk_copies_group(const PskDigest *const *digests, guint n_digests, guint *stories);
