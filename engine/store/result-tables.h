/* The tables of a generation, for the files of this folder. Each generation has its own, named
 * after its number, because dropping a table is far cheaper than deleting its rows. */
#pragma once

#include "base/date.h"
#include "store/sql.h"

typedef enum {
    /* What the days gave. */
    PSK_TABLE_STORIES,
    PSK_TABLE_EVENT_BLOCKS, /* see store/blocks.h */
    PSK_TABLE_EVENTS,       /* the block of each */
    PSK_TABLE_EVENT_HEADS,
    PSK_TABLE_BURSTS,
    PSK_TABLE_EVIDENCE,
    PSK_TABLE_CHECKPOINTS,
    /* What rests on the whole corpus. */
    PSK_TABLE_PAIRS,
    PSK_TABLE_PAIR_FEATURES, /* in blocks, each under its first rank */
    PSK_TABLE_PAIR_WORDS,
    PSK_TABLE_CLUSTERS,
    PSK_TABLE_RULES,
    PSK_TABLE_SENSES,
    PSK_TABLE_PRIOR,
    PSK_N_TABLES
} PskResultTable;

/* These two run within a write transaction. */
gboolean psk_result_tables_create(PskStore *store, gint64 generation, GError **error);

/* Moves the rows of the days before `day` from the generation `earlier`, which is left without
 * them. It costs as much as the later days' rows do, since the tables only change their names. */
gboolean psk_result_tables_inherit(PskStore *store, gint64 generation, gint64 earlier, PskDate day,
                                   GError **error);

/* Drops the tables of the generations that meet the condition, and runs `finish` on their rows. */
gboolean psk_result_tables_drop(PskStore *store, const char *condition, const char *finish,
                                GError **error);

/* A statement that adds a row from the parameters ?1 (key), ?2 (day), ?3 (score), ?4 (record or
 * block). */
PskSql psk_result_table_start_insert(PskStore *store, gint64 generation, PskResultTable table);
