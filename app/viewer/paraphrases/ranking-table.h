/* A ranking as a table. It sorts nothing itself: it says which order the user has asked for.
 *
 * Signals: "sorted", and "selected" (const PskPair *). */
#pragma once

#include "document/request.h"
#include "query/ranking.h"

#include <adwaita.h>

#define PSK_TYPE_RANKING_TABLE (psk_ranking_table_get_type())
G_DECLARE_FINAL_TYPE(PskRankingTable, psk_ranking_table, PSK, RANKING_TABLE, AdwBin)

/* The ranking lives as long as the request. With `keeps_place` the table stays scrolled where it
 * is. Nothing is selected afterwards. */
void psk_ranking_table_set(PskRankingTable *self, PskRequest *request, const PskRanking *ranking,
                           gboolean keeps_place);

/* Without "selected". The position may be GTK_INVALID_LIST_POSITION. */
void psk_ranking_table_select(PskRankingTable *self, guint position);
guint psk_ranking_table_get_selected(PskRankingTable *self);

/* Sets the filter's `sort` and `reversed`. */
void psk_ranking_table_get_order(PskRankingTable *self, PskPairFilter *filter);
