/* Collects a site's template calls, and writes them as pages and as shards for the script. */
#pragma once

#include "base/task.h"
#include "release/output/folder.h"
#include "release/site/template-calls.h"

/* Each has a folder, and 256 pages there that its entries share. */
typedef enum {
    PSK_ENTRY_PAIR,
    PSK_ENTRY_PHRASE,
    PSK_ENTRY_EVENT,
    PSK_ENTRY_ENTITY,
    PSK_ENTRY_CLUSTER,
    PSK_N_ENTRY_KINDS,
} PskEntryKind;

const char *psk_entry_kind_get_folder(PskEntryKind kind);

typedef struct PskPages PskPages;

PskPages *psk_pages_new(void);
void psk_pages_free(PskPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskPages, psk_pages_free)

/* `name` is the file's path in the release, and `title` is plain text. */
void psk_pages_add(PskPages *pages, const char *name, const char *title, const GString *calls);

/* A leading entry can be read without the script. */
void psk_pages_add_entry(PskPages *pages, PskEntryKind kind, const char *key, const GString *calls,
                         gboolean is_leading);

/* For {@KEY} and for the script. Keys that agree up to a dot lie in one shard. */
void psk_pages_add_record(PskPages *pages, const char *key, const GString *calls);
gboolean psk_pages_has_record(const PskPages *pages, const char *key);

/* Also writes the style sheet and the script. `footer` is shown below every page. */
gboolean psk_pages_write(const PskPages *pages, const GString *footer, PskFolder *folder,
                         const PskTask *task, GError **error);
