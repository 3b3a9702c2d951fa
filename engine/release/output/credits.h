/* A release's title, authors and licence: checking them, and their place in datapackage.json. */
#pragma once

#include "base/arena.h"
#include "base/json-writer.h"
#include "release/output/options.h"

/* Each must be one line of UTF-8. */
gboolean psk_credits_check(const PskCredits *credits, GError **error);

/* What was given, and for the rest what the release in `folder` has, if that is one. The result has
 * no NULL, no empty author and no space around a text, and lives in the arena. */
PskCredits psk_credits_complete(const PskCredits *given, const char *folder, PskArena *arena);

/* Frictionless's `contributors` and `licenses`. These two take complete credits. */
void psk_credits_add_standard(const PskCredits *credits, PskJson package);

/* The credits as they were given, which psk_credits_complete() reads from the `paraspike` member.
 */
void psk_credits_add_own(const PskCredits *credits, PskJson about);
