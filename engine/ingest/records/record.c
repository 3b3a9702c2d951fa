#include "ingest/records/record.h"

#include "base/data.h"
#include "ingest/limits.h"

enum { LONGEST_NAME = 127, MOST_SPELLINGS = 4096, MOST_OTHERS = 64 };

typedef struct {
    char text[LONGEST_NAME + 1];
} Key;

struct PskFieldNames {
    GHashTable *private_values; /* the word list, which owns the `values` of the names */
    GHashTable *fields;         /* key -> PskFieldName */
    GHashTable *spellings;      /* the same for each name as some file has spelled it */
    GHashTable *lists;
};

const char *psk_field_get_name(PskField field)
{
    static const char *const names[PSK_N_FIELDS] = {
        "title", "text",   "date",    "time",       "outlet", "url",     "id",     "language",
        "zone",  "conllu", "arrival", "restricted", "site",   "private", "profile"};
    return names[field];
}

void psk_record_clear(PskRecord *record)
{
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        g_clear_pointer(&record->values[field], g_free);
    for (guint i = 0; record->others && i < record->others->len; i++)
        g_free(g_array_index(record->others, PskValue, i).text);
    g_clear_pointer(&record->others, g_array_unref);
}

static gboolean is_listed(const char *values, const char *value)
{
    g_auto(GStrv) listed =
        g_strsplit(*values == '*' ? "false f no n 0 0.0 null none" : values, " ", -1);
    g_autofree char *word = g_strchomp(g_strdup(value));
    char **found = listed;
    while (*found && g_ascii_strcasecmp(*found, word) != 0)
        found++;
    return *values == '*' ? !*found : *found != NULL;
}

/* Takes `value.text`. */
static void keep_other(PskRecord *record, PskValue value)
{
    if (!record->others)
        record->others = g_array_sized_new(FALSE, FALSE, sizeof(PskValue), 2);
    guint place = record->others->len;
    while (place > 0 &&
           g_array_index(record->others, PskValue, place - 1).name.rank > value.name.rank)
        place--;
    if (record->others->len < MOST_OTHERS)
        g_array_insert_val(record->others, place, value);
    else
        g_free(value.text);
}

void psk_record_offer(PskRecord *record, PskFieldName name, const char *value)
{
    PskValue held = {record->names[name.field], record->values[name.field]};
    gboolean is_best = !held.text || name.rank < held.name.rank;
    if (!value || !(is_best || name.is_guess))
        return;
    value += strspn(value, " \t\r\n");
    if (*value == '\0' || (name.values && !is_listed(name.values, value)))
        return;
    PskValue offered = {name, g_strchomp(g_strdup(value))};
    if (is_best) {
        record->values[name.field] = offered.text;
        record->names[name.field] = name;
    }
    PskValue loser = is_best ? held : offered;
    if (loser.text && loser.name.is_guess)
        keep_other(record, loser);
    else
        g_free(loser.text);
}

void psk_record_set(PskRecord *record, PskField field, const char *value)
{
    psk_record_set_from(record, field, value, NULL);
}

void psk_record_set_from(PskRecord *record, PskField field, const char *value, const char *spelling)
{
    psk_record_offer(record, (PskFieldName){field, .spelling = spelling}, value);
}

void psk_record_replace(PskRecord *record, PskField field, const char *value, const char *spelling)
{
    g_autofree char *old = g_steal_pointer(&record->values[field]); /* `value` may lie in it */
    psk_record_set_from(record, field, value, spelling);
}

gboolean psk_record_next_value(const PskRecord *record, PskField field, guint *cursor,
                               PskValue *value)
{
    if ((*cursor)++ == 0) {
        *value = (PskValue){record->names[field], record->values[field]};
        return value->text != NULL;
    }
    if (!record->others || !record->names[field].is_guess)
        return FALSE;
    /* The cursor is now one more than the number of values that have been looked at. */
    for (; *cursor - 2 < record->others->len; (*cursor)++) {
        *value = g_array_index(record->others, PskValue, *cursor - 2);
        if (value->name.field == field && strlen(value->text) <= PSK_MOST_FIELD_BYTES &&
            g_utf8_validate(value->text, -1, NULL))
            return TRUE;
    }
    return FALSE;
}

void psk_record_mark_private_if(PskRecord *record, gboolean is_private)
{
    psk_record_set(record, PSK_FIELD_PRIVATE, is_private ? "true" : NULL);
}

gboolean psk_record_has_words(const PskRecord *record)
{
    return record->values[PSK_FIELD_TITLE] || record->values[PSK_FIELD_TEXT];
}

/* A remark in brackets, as in "Date (UTC)", is no part of a name. */
static const char *make_key(const char *name, Key *key)
{
    gsize length = 0;
    for (const char *c = name; *c && length < LONGEST_NAME && (*c != '(' || length == 0); c++) {
        if ((guchar)*c >= 0x80 && (g_str_has_prefix(c, "\u00a0") || g_str_has_prefix(c, "\ufeff")))
            c = g_utf8_next_char(c) - 1;
        else if (g_ascii_isalnum(*c) || (guchar)*c >= 0x80)
            key->text[length++] = g_ascii_tolower(*c);
    }
    key->text[length] = '\0';
    return key->text;
}

gboolean psk_names_match(const char *first, const char *second)
{
    Key one, other;
    return g_str_equal(make_key(first, &one), make_key(second, &other));
}

static void add_name(GHashTable *table, const char *name, PskFieldName meaning)
{
    Key key;
    g_hash_table_replace(table, g_strdup(make_key(name, &key)),
                         g_memdup2(&meaning, sizeof meaning));
}

static void add_names(GHashTable *table, const char *line, PskField field)
{
    g_auto(GStrv) names = g_strsplit(line ? line : "", " ", -1);
    PskTier tier = PSK_TIER_SURE;
    for (guint rank = 0; names[rank]; rank++) {
        if (g_str_equal(names[rank], "|"))
            tier++;
        else
            add_name(table, names[rank],
                     (PskFieldName){field, rank, .is_guess = TRUE, .tier = tier});
    }
}

PskFieldNames *psk_field_names_load(const PskImportOptions *options, GError **error)
{
    g_autoptr(GHashTable) lines = psk_word_list_load("fields.txt", error);
    GHashTable *private_values = lines ? psk_word_list_load("private.txt", error) : NULL;
    if (!private_values)
        return NULL;
    PskFieldNames *names = g_new(PskFieldNames, 1);
    names->private_values = private_values;
    names->fields = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    names->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    names->lists = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    add_names(names->lists, g_hash_table_lookup(lines, "list"), PSK_N_FIELDS);
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        if (!options->field_names[field])
            add_names(names->fields, g_hash_table_lookup(lines, psk_field_get_name(field)), field);
    }
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, private_values);
    for (gpointer name, values; g_hash_table_iter_next(&entries, &name, &values);)
        add_name(names->fields, name, (PskFieldName){PSK_FIELD_PRIVATE, 0, values});
    /* Last, so that the user's name wins where it is also the usual name of another field. */
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        if (options->field_names[field])
            add_name(names->fields, options->field_names[field], (PskFieldName){field, 0});
    }
    return names;
}

void psk_field_names_free(PskFieldNames *names)
{
    g_hash_table_unref(names->fields);
    g_hash_table_unref(names->spellings);
    g_hash_table_unref(names->lists);
    g_hash_table_unref(names->private_values);
    g_free(names);
}

const PskFieldName *psk_field_names_find(const PskFieldNames *names, const char *name)
{
    gpointer known;
    if (g_hash_table_lookup_extended(names->spellings, name, NULL, &known))
        return known;
    Key key;
    const PskFieldName *usual = g_hash_table_lookup(names->fields, make_key(name, &key));
    /* Half of the room is kept for names that mean something. */
    if (g_hash_table_size(names->spellings) >= (usual ? MOST_SPELLINGS : MOST_SPELLINGS / 2) ||
        strlen(name) > LONGEST_NAME)
        return usual;
    char *spelling = g_strdup(name);
    PskFieldName *spelled = g_memdup2(usual, sizeof *usual);
    if (spelled)
        spelled->spelling = spelling;
    g_hash_table_insert(names->spellings, spelling, spelled);
    return spelled;
}

gboolean psk_field_names_is_list(const PskFieldNames *names, const char *name)
{
    Key key;
    return g_hash_table_contains(names->lists, make_key(name, &key));
}
