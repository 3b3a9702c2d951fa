/* A lexicon as bytes: the file lexicon.bin of a release and of data/lexicon/, and a project's own.
 *
 *   "PSKLEXI\n", version, predicates, rules, senses, the prior's counts, checksum (8 bytes)
 *
 * The numbers are those of base/pack.h. Equal lexicons give equal bytes. */
#pragma once

#include "lexicon/lexicon.h"

#define PSK_LEXICON_FILE "lexicon.bin"

/* Without examples, a rule's arguments are its common nouns, or else stand-ins for its types such
 * as "someone". The bytes then hold no sentence, name or link. */
GBytes *psk_lexicon_pack(const PskLexicon *lexicon, gboolean with_examples);

/* Fails with PSK_ERROR_INPUT, PSK_ERROR_TOO_NEW or PSK_ERROR_DAMAGED. */
PskLexicon *psk_lexicon_unpack(GBytes *bytes, GError **error);

/* `path` is a release's folder or its lexicon file, or NULL for the shipped lexicon. */
PskLexicon *psk_lexicon_load(const char *path, GError **error);
