/* Twitter's account exports. In each, one file holds the tweets, and others, which may come later,
 * name the account and say whether it is protected. So the tweets are held until all is read. */
#pragma once

#include "ingest/outlet.h"
#include "ingest/records/file-kind.h"

typedef struct {
    GPtrArray *tweets; /* of PskArticle */
    GPtrArray *kinds;  /* of PskFileKind, for the files that they came from */
    char *name;        /* of the account, or NULL */
    char *changed_at;  /* when it was last protected or unprotected, or NULL */
    gboolean is_protected;
} PskAccountExport;

PskAccountExport *psk_account_export_new(void);
void psk_account_export_free(PskAccountExport *export);

/* The latest note counts. `time` is in ISO 8601. */
void psk_account_export_note_protection(PskAccountExport *export, const char *time,
                                        gboolean is_protected);

/* Makes the account the outlet of the tweets that have none. */
void psk_account_export_name_tweets(PskAccountExport *export, const PskOutlets *outlets);
