/* CoNLL-U, the file format of Universal Dependencies: https://universaldependencies.org/format
 *
 * A sentence keeps its words. Lines for multiword tokens and empty nodes are passed over, as are
 * the FEATS and DEPS columns. A word without a Penn tag gets one from its UPOS and FEATS, and a
 * word without a lemma gets its form, in lower case unless it is a name. */
#pragma once

#include "text/sentence.h"

typedef struct {
    GPtrArray *comments; /* whole lines, "# text = ..." among them */
    PskSentence *sentence;
    gboolean has_tree; /* every word has a head; they then form one tree */
} PskConlluSentence;

void psk_conllu_sentence_free(PskConlluSentence *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskConlluSentence, psk_conllu_sentence_free)

/* Reads any number of sentences, as an array of PskConlluSentence. `length` may be -1. A message
 * starts with the line, counted from `first_line`. The sentence's text is its "# text" comment
 * where the forms spell that out, and else the forms, spaced as MISC says. */
GPtrArray *psk_conllu_parse(const char *text, gssize length, guint first_line, GError **error);

/* The same for a file, plain or compressed, or "-" for standard input. */
GPtrArray *psk_conllu_load(const char *path, GError **error);

/* Appends a sentence and the empty line after it. With NULL for `comments`, writes "# text". */
void psk_conllu_append(GString *out, const PskSentence *sentence, const GPtrArray *comments);
