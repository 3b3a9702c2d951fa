#include "ingest/records/record.h"

#include "base/data.h"

enum { LONGEST_NAME = 127 };

typedef struct {
    char text[LONGEST_NAME + 1];
} Key;

struct PskFieldNames {
    GHashTable *private_values; /* the word list, which owns the `values` of the names */
    GHashTable *fields;         /* key -> PskFieldName */
    GHashTable *lists;
};

const char *psk_field_get_name(PskField field)
{
    static const char *const names[PSK_N_FIELDS] = {"title",  "text",    "date",       "time",
                                                    "outlet", "url",     "id",         "language",
                                                    "conllu", "arrival", "restricted", "private"};
    return names[field];
}

void psk_record_clear(PskRecord *record)
{
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        g_clear_pointer(&record->values[field], g_free);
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

void psk_record_offer(PskRecord *record, PskFieldName name, const char *value)
{
    if (!value || (record->values[name.field] && record->ranks[name.field] <= name.rank))
        return;
    value += strspn(value, " \t\r\n");
    if (*value == '\0' || (name.values && !is_listed(name.values, value)))
        return;
    g_free(record->values[name.field]);
    record->values[name.field] = g_strchomp(g_strdup(value));
    record->ranks[name.field] = name.rank;
}

void psk_record_set(PskRecord *record, PskField field, const char *value)
{
    psk_record_offer(record, (PskFieldName){field, 0}, value);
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
        if (g_str_has_prefix(c, "\u00a0") || g_str_has_prefix(c, "\ufeff"))
            c = g_utf8_next_char(c) - 1;
        else if (g_ascii_isalnum(*c) || (guchar)*c >= 0x80)
            key->text[length++] = g_ascii_tolower(*c);
    }
    key->text[length] = '\0';
    return key->text;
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
    for (guint rank = 0; names[rank]; rank++)
        add_name(table, names[rank], (PskFieldName){field, rank});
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
    g_hash_table_unref(names->lists);
    g_hash_table_unref(names->private_values);
    g_free(names);
}

const PskFieldName *psk_field_names_find(const PskFieldNames *names, const char *name)
{
    Key key;
    return g_hash_table_lookup(names->fields, make_key(name, &key));
}

gboolean psk_field_names_is_list(const PskFieldNames *names, const char *name)
{
    Key key;
    return g_hash_table_contains(names->lists, make_key(name, &key));
}
