/* Extraction from real titles, scored against judgements (data/labels/titles.tsv).
 *
 * The label file names each title by a hash, and holds a judgement for every extraction that was
 * judged. The titles themselves come from the user's copy of the corpus. Our side is extracted
 * anew, so that the score follows the code, and what has no judgement counts as wrong. The
 * baseline's side is scored from its rows as they stand. */
#pragma once

#include "extract/reader.h"

/* OURS and BASELINE are two-slot verbs. The other two are judged on titles of their own. */
typedef enum {
    PSK_TITLES_OURS,
    PSK_TITLES_BASELINE,
    PSK_TITLES_ONE_SLOT,
    PSK_TITLES_NOUN,
    PSK_N_TITLES_SYSTEMS
} PskTitlesSystem;
typedef enum { PSK_SENTENCE_CASE, PSK_TITLE_CASE, PSK_N_LETTER_CASES } PskLetterCase;

typedef struct {
    guint n_titles;
    guint n_facts; /* titles that state a binary fact */
    guint n_facts_given;
    guint n_extractions;
    guint n_right;
    guint n_unjudged;
} PskTitlesCounts;

typedef struct {
    PskTitlesCounts counts[PSK_N_TITLES_SYSTEMS][PSK_N_LETTER_CASES];
    guint n_missing; /* labelled titles that were never offered, and so are left out */
} PskTitlesScore;

typedef struct PskTitleLabels PskTitleLabels;

PskTitleLabels *psk_title_labels_load(const char *path, GError **error);
void psk_title_labels_free(PskTitleLabels *labels);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskTitleLabels, psk_title_labels_free)

/* Keeps the title if it is one of the labelled ones. */
void psk_title_labels_offer(PskTitleLabels *labels, const char *title);

PskTitlesScore psk_title_labels_score(const PskTitleLabels *labels, const PskReader *reader);
