/* What a user can say about files that do not explain themselves. Every field may be NULL. */
#pragma once

#include <glib.h>

typedef enum {
    PSK_FIELD_TITLE,
    PSK_FIELD_TEXT,
    PSK_FIELD_DATE,
    PSK_FIELD_TIME, /* the time of day, where it has a column of its own */
    PSK_FIELD_OUTLET,
    PSK_FIELD_URL,
    PSK_FIELD_ID,
    PSK_FIELD_LANGUAGE,
    PSK_FIELD_ZONE, /* of a time of day that is apart */
    PSK_FIELD_CONLLU,
    PSK_FIELD_DATED_ON_ARRIVAL,
    PSK_FIELD_RESTRICTED,
    PSK_FIELD_SITE,    /* the address of the outlet's own site, where the link is an aggregator's */
    PSK_FIELD_PRIVATE, /* has a value if the source shows that the item was not public */
    PSK_FIELD_PROFILE, /* has a value if the record describes an account, among other things */
    PSK_N_FIELDS,
} PskField;

typedef struct {
    char *field_names[PSK_N_FIELDS]; /* a column, or a JSON path such as "meta.head" */
    char *outlet;                    /* of records that name none */
    char *encoding;                  /* as iconv names it */
    char *date_order;                /* "dmy", "mdy" or "ymd" */
    char *time_zone;                 /* of times that name none; UTC by default */
    const char *project;    /* the path of the project being added to, whose files are never read */
    gboolean are_from_form; /* the user has no command line, so messages advise no option */
} PskImportOptions;

static inline void psk_import_options_clear(PskImportOptions *options)
{
    for (guint field = 0; field < PSK_N_FIELDS; field++)
        g_clear_pointer(&options->field_names[field], g_free);
    g_clear_pointer(&options->outlet, g_free);
    g_clear_pointer(&options->encoding, g_free);
    g_clear_pointer(&options->date_order, g_free);
    g_clear_pointer(&options->time_zone, g_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskImportOptions, psk_import_options_clear)
