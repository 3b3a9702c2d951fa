/* The items of a blind sample as a judge reads them, and as their key keeps them. An item shows
 * templates with their arguments filled in, and perhaps sentences; never a score, a rank or an
 * outlet. */
#pragma once

#include "core/cluster.h"
#include "core/pair.h"
#include "model/label/label.h"

typedef struct {
    GString *text;
    PskLabels *key; /* item n is label n - 1 */
    GRand *random;
    gboolean pairs_with_sentences;
} PskSheet;

/* Starts with the judging instructions for that kind, from data/judging/. */
PskSheet *psk_sheet_new(PskLabelKind kind, gboolean pairs_with_sentences, guint32 seed,
                        GError **error);
void psk_sheet_free(PskSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSheet, psk_sheet_free)

/* Shows the phrases in random order, each with up to `n_sentences` from different sources. */
PskLabel *psk_sheet_add_event(PskSheet *sheet, const PskEvent *event, guint n_sentences);

/* `events` has the event of each instance. */
PskLabel *psk_sheet_add_pair(PskSheet *sheet, const PskPair *pair, const PskInstance *instances,
                             PskEvent *const *events, guint n_instances);

/* `heads` has one for each member. Of a large cluster it shows PSK_MOST_PHRASES at random. */
PskLabel *psk_sheet_add_cluster(PskSheet *sheet, const PskCluster *cluster,
                                const char *const *heads, const char *const args[PSK_MOST_SLOTS]);
