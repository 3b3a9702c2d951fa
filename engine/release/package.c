#include "release/package.h"

#include "config.h"
#include "release/table.h"

#include <json.h>

/* Raise it when a file or a column goes or changes its meaning. */
enum { RELEASE_FORMAT = 1 };

static const char *const type_names[] = {
    [PSK_COLUMN_STRING] = "string",
    [PSK_COLUMN_INTEGER] = "integer",
    [PSK_COLUMN_NUMBER] = "number",
    [PSK_COLUMN_DATE] = "date",
};

/* Adds to an object, or to an array if `key` is NULL. Returns the value. */
static json_object *add(json_object *parent, const char *key, json_object *value)
{
    if (key)
        json_object_object_add(parent, key, value);
    else
        json_object_array_add(parent, value);
    return value;
}

static void add_text(json_object *parent, const char *key, const char *text)
{
    add(parent, key, json_object_new_string(text));
}

static void add_count(json_object *parent, const char *key, guint64 count)
{
    add(parent, key, json_object_new_uint64(count));
}

static void add_stamp(json_object *parent, const char *key, guint64 stamp)
{
    g_autofree char *text = g_strdup_printf("%016" G_GINT64_MODIFIER "x", stamp);
    add_text(parent, key, text);
}

static void add_foreign_key(json_object *schema, const PskColumn *column, const char *suffix)
{
    json_object *keys = json_object_object_get(schema, "foreignKeys");
    if (!keys)
        keys = add(schema, "foreignKeys", json_object_new_array());
    json_object *key = add(keys, NULL, json_object_new_object());
    add_text(key, "fields", column->name);
    json_object *reference = add(key, "reference", json_object_new_object());
    g_autofree char *resource = g_strconcat(column->refers_to, suffix, NULL);
    add_text(reference, "resource", resource);
    add_text(reference, "fields", column->name);
}

static void add_schema(json_object *resource, const PskTableSchema *table, const char *suffix)
{
    json_object *schema = add(resource, "schema", json_object_new_object());
    json_object *fields = add(schema, "fields", json_object_new_array());
    for (const PskColumn *column = table->columns; column->name; column++) {
        json_object *field = add(fields, NULL, json_object_new_object());
        add_text(field, "name", column->name);
        add_text(field, "type", type_names[column->type]);
        add_text(field, "description", column->description);
        if (column->refers_to)
            add_foreign_key(schema, column, suffix);
    }
    if (table->key)
        add_text(schema, "primaryKey", table->key);
}

static void add_dialect(json_object *resource, const PskTableSchema *table)
{
    json_object *dialect = add(resource, "dialect", json_object_new_object());
    add_text(dialect, "delimiter", "\t");
    add_text(dialect, "lineTerminator", "\n");
    add(dialect, "doubleQuote", json_object_new_boolean(TRUE));
    add(dialect, "skipInitialSpace", json_object_new_boolean(FALSE));
    add(dialect, "header", json_object_new_boolean(!table->is_bare));
}

static void add_resource(json_object *resources, PskFolder *folder, const PskTableSchema *table,
                         gboolean is_json)
{
    const char *suffix = is_json ? "-jsonl" : "";
    g_autofree char *name = g_strdelimit(g_strconcat(table->name, suffix, NULL), "/", '-');
    g_autofree char *path = g_strconcat(table->name, is_json ? ".jsonl" : ".tsv", NULL);
    const PskFileFacts *facts = psk_folder_get_facts(folder, path);
    g_autofree char *hash = g_strconcat("sha256:", facts->sha256, NULL);

    json_object *resource = add(resources, NULL, json_object_new_object());
    add_text(resource, "name", name);
    add_text(resource, "path", path);
    add_text(resource, "profile", is_json ? "data-resource" : "tabular-data-resource");
    add_text(resource, "description", table->description);
    add_text(resource, "format", is_json ? "jsonl" : "tsv");
    add_text(resource, "mediatype", is_json ? "application/jsonl" : "text/tab-separated-values");
    add_text(resource, "encoding", "utf-8");
    add_count(resource, "bytes", facts->size);
    add_text(resource, "hash", hash);
    if (!is_json)
        add_dialect(resource, table);
    add_schema(resource, table, suffix);
}

static void add_method(json_object *about, const PskRelease *release)
{
    const PskSummary *summary = release->summary;
    add_text(about, "method", psk_method_get_name(summary->method.kind));
    add(about, "as_published", json_object_new_boolean(summary->method.as_published));
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double minimum = release->options.min_confidence;
    g_ascii_formatd(number, sizeof number, "%.15g", minimum);
    add(about, "min_confidence",
        summary->is_calibrated ? json_object_new_double_s(minimum, number) : NULL);
    add(about, "has_text", json_object_new_boolean(!release->options.no_text));
    json_object *models = add(about, "models", json_object_new_object());
    add_stamp(models, "reader", summary->provenance.reader_stamp);
    add_stamp(models, "weights", summary->provenance.weights_stamp);
}

static void add_provenance(json_object *package, const PskRelease *release)
{
    json_object *about = add(package, "paraspike", json_object_new_object());
    add_count(about, "format", RELEASE_FORMAT);
    add_text(about, "version", PSK_VERSION);
    add_method(about, release);

    const PskProvenance *provenance = &release->summary->provenance;
    json_object *corpus = add(about, "corpus", json_object_new_object());
    add_text(corpus, "first_day", psk_date_format(provenance->first_day).text);
    add_text(corpus, "last_day", psk_date_format(provenance->last_day).text);
    add_count(corpus, "days", provenance->n_days);
    add_count(corpus, "articles", provenance->n_articles);
    add_count(corpus, "outlets", provenance->n_outlets);
    add_stamp(corpus, "stamp", provenance->articles_stamp);

    json_object *rows = add(about, "rows", json_object_new_object());
    for (guint i = 0; i < release->resources->len; i++) {
        const PskResource *table = &g_array_index(release->resources, PskResource, i);
        add_count(rows, table->schema->name, table->n_rows);
    }
}

static void add_heading(json_object *package, const PskSummary *summary)
{
    const char *method = psk_method_get_name(summary->method.kind);
    PskDateText first = psk_date_format(summary->provenance.first_day);
    PskDateText last = psk_date_format(summary->provenance.last_day);
    g_autofree char *name = g_strconcat("paraspike-", method, "-", last.text, NULL);
    g_autofree char *title =
        g_strdup_printf("Paraphrases from the news of %s to %s", first.text, last.text);
    add_text(package, "profile", "data-package");
    add_text(package, "name", name);
    add_text(package, "title", title);
    add_text(package, "description",
             "Different ways in which news outlets said the same thing, mined with Paraspike. The "
             "quoted sentences belong to their outlets.");
}

/* Validators refuse an empty file, so the descriptor leaves one out. */
static gboolean has_lines(const PskResource *table, gboolean is_json)
{
    if (table->schema->is_bare)
        return !is_json && table->n_rows > 0;
    return !is_json || table->n_rows > 0;
}

gboolean psk_package_write(const PskRelease *release, GError **error)
{
    json_object *package = json_object_new_object();
    add_heading(package, release->summary);
    add_provenance(package, release);
    json_object *resources = add(package, "resources", json_object_new_array());
    for (int is_json = FALSE; is_json <= TRUE; is_json++) {
        for (guint i = 0; i < release->resources->len; i++) {
            const PskResource *table = &g_array_index(release->resources, PskResource, i);
            if (has_lines(table, is_json))
                add_resource(resources, release->folder, table->schema, is_json);
        }
    }
    g_autofree char *text = g_strconcat(
        json_object_to_json_string_ext(package, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED |
                                                    JSON_C_TO_STRING_NOSLASHESCAPE),
        "\n", NULL);
    json_object_put(package);
    return psk_folder_write(release->folder, PSK_DESCRIPTOR_NAME, text, -1, error);
}
