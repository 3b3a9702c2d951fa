/* An item as its file spells it, before it is checked and cleaned, and the names of its fields.
 *
 * data/words/fields.txt lists each field's usual names, best first. Names match by their letters
 * and digits alone, so "Source Name", "source_name" and the JSON path source.name are one name.
 * A usual name is a guess, so the record keeps the values of the other names too, and a value that
 * cannot be what its name promised gives way to them (conversion.h, date-choice.h). */
#pragma once

#include "ingest/options.h"

/* A reader puts one of these in the place of what it could not decode, so that only the record
 * that needs the value is lost. Neither is valid UTF-8. */
#define PSK_BAD_ESCAPE "\xff\xfe\xfd"
#define PSK_BAD_BYTE "\xff\xfd\xfe"

/* The groups into which "|" divides a line of fields.txt, which says what they mean. */
typedef enum { PSK_TIER_SURE, PSK_TIER_DOUBTFUL, PSK_TIER_LAST } PskTier;

typedef struct {
    PskField field;
    guint rank;           /* 0 is the best */
    const char *values;   /* for PSK_FIELD_PRIVATE, those that count, as in private.txt */
    const char *spelling; /* in the file, for the user; it must last as long as the sink */
    gboolean is_guess;    /* neither the format nor the user says that it is this field */
    PskTier tier;
} PskFieldName;

typedef struct {
    PskFieldName name;
    char *text;
} PskValue;

typedef struct {
    guint64 line;
    char *values[PSK_N_FIELDS]; /* NULL where absent or blank */
    PskFieldName names[PSK_N_FIELDS];
    GArray *others; /* of PskValue: the guesses that lost, best first; or NULL */
} PskRecord;

void psk_record_clear(PskRecord *record);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskRecord, psk_record_clear)

/* Copies `value`, unless it is NULL or blank. The best rank wins, and among equals the first. */
void psk_record_offer(PskRecord *record, PskFieldName name, const char *value);

/* Offers `value` with the best rank, so the first value that is set wins. */
void psk_record_set(PskRecord *record, PskField field, const char *value);

/* The same, with the PskFieldName.spelling of where the value stood. */
void psk_record_set_from(PskRecord *record, PskField field, const char *value,
                         const char *spelling);

/* Sets `value` in the place of what the field had. NULL empties the field. */
void psk_record_replace(PskRecord *record, PskField field, const char *value, const char *spelling);

/* Lends a field's values, best first, but for those that are not UTF-8: start `cursor` at 0 and
 * call until FALSE. */
gboolean psk_record_next_value(const PskRecord *record, PskField field, guint *cursor,
                               PskValue *value);

void psk_record_mark_private_if(PskRecord *record, gboolean is_private);

gboolean psk_record_has_words(const PskRecord *record);

typedef struct PskFieldNames PskFieldNames;

PskFieldNames *psk_field_names_load(const PskImportOptions *options, GError **error);
void psk_field_names_free(PskFieldNames *names);

/* NULL for an unknown name. The result holds until `names` is freed. Not for several threads. */
const PskFieldName *psk_field_names_find(const PskFieldNames *names, const char *name);

/* Whether a JSON member of this name holds the articles of a response. */
gboolean psk_field_names_is_list(const PskFieldNames *names, const char *name);

/* Whether two spellings are one name. */
gboolean psk_names_match(const char *first, const char *second);

/* "title", as in --title-field. */
const char *psk_field_get_name(PskField field);
