/* An item as its file spells it, before it is checked and cleaned, and the names of its fields.
 *
 * data/words/fields.txt lists each field's usual names, best first. Names match by their letters
 * and digits alone, so "Source Name", "source_name" and the JSON path source.name are one name. */
#pragma once

#include "ingest/options.h"

typedef struct {
    PskField field;
    guint rank;         /* 0 is the best */
    const char *values; /* for PSK_FIELD_PRIVATE, those that count, as in data/words/private.txt */
} PskFieldName;

typedef struct {
    guint64 line;
    char *values[PSK_N_FIELDS]; /* NULL where absent or blank */
    guint ranks[PSK_N_FIELDS];
} PskRecord;

void psk_record_clear(PskRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskRecord, psk_record_clear)

/* Copies `value`, unless it is NULL or blank or the field has a value of no worse a rank. */
void psk_record_offer(PskRecord *record, PskFieldName name, const char *value);

/* Offers `value` with the best rank, so the first value that is set wins. */
void psk_record_set(PskRecord *record, PskField field, const char *value);

gboolean psk_record_has_words(const PskRecord *record);

typedef struct PskFieldNames PskFieldNames;

PskFieldNames *psk_field_names_load(const PskImportOptions *options, GError **error);
void psk_field_names_free(PskFieldNames *names);

/* NULL for an unknown name. */
const PskFieldName *psk_field_names_find(const PskFieldNames *names, const char *name);

/* Whether a JSON member of this name holds the articles of a response. */
gboolean psk_field_names_is_list(const PskFieldNames *names, const char *name);

/* "title", as in --title-field. */
const char *psk_field_get_name(PskField field);
