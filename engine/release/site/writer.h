/* Writes one entry as template calls. For the script, the entry is a record, and more records may
 * lie beside it under keys such as KEY.NAME. For a page of HTML it is *plain*: it has its sentences
 * and drawings in place, and the first rows of its lists. */
#pragma once

#include "release/site/state.h"

typedef struct {
    const PskSite *site;
    gconstpointer entry; /* a PskEntry, or what a page is about */
    GString *shard;      /* takes the records; NULL where the entry is plain */
    PskArena *arena;     /* the thread's, which lasts as the site does */
    GError *error;       /* the first */
} PskWriter;

/* Appends the calls for an entry, or for a row of one of its lists. */
typedef void (*PskWriteFunc)(PskWriter *writer, GString *calls, gconstpointer item);

static inline gboolean psk_writer_is_plain(const PskWriter *writer)
{
    return writer->shard == NULL;
}

/* Adds the record KEY.NAME, or with NULL the entry's own. */
void psk_writer_add_record(PskWriter *writer, const char *name, const GString *calls);

/* Several threads share the release's query, so take this while using it. */
GMutexLocker *psk_writer_lock_query(const PskWriter *writer);

typedef struct {
    const char *name; /* unique among the entry's lists */
    PskWriteFunc write_row;
    guint n_first; /* rows that show at once */
    guint n_next;  /* rows that each "Show more" adds */
    guint most;    /* after which it only says how many it leaves out; 0 is 2,000 */
} PskRowsClass;

/* Appends the first rows, and a button that says how many are left and fetches them. `items` may
 * be NULL. */
void psk_write_rows(PskWriter *writer, GString *calls, const PskRowsClass *class,
                    const GPtrArray *items);

/* The same as two values: the number of rows, and the rows. */
void psk_write_counted_rows(PskWriter *writer, GString *calls, const PskRowsClass *class,
                            const GPtrArray *items);
