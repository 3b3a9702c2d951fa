#include "release/steps.h"

#include "base/json-writer.h"
#include "config.h"
#include "release/output/credits.h"
#include "release/output/table.h"

/* Raise it when a file or a column goes or changes its meaning. */
enum { RELEASE_FORMAT = 1 };

static const char *const type_names[] = {
    [PSK_COLUMN_STRING] = "string",
    [PSK_COLUMN_INTEGER] = "integer",
    [PSK_COLUMN_NUMBER] = "number",
    [PSK_COLUMN_DATE] = "date",
};

static void add_stamp(PskJson parent, const char *key, guint64 stamp)
{
    g_autofree char *text = g_strdup_printf("%016" G_GINT64_MODIFIER "x", stamp);
    psk_json_add_text(parent, key, text);
}

static void add_foreign_keys(PskJson schema, const PskColumn *column, const char *suffix)
{
    for (PskJson keys = {0}; column->name; column++) {
        if (!column->refers_to)
            continue;
        keys = keys.writer ? keys : psk_json_add_array(schema, "foreignKeys");
        PskJson key = psk_json_add_object(keys, NULL);
        psk_json_add_text(key, "fields", column->name);
        PskJson reference = psk_json_add_object(key, "reference");
        g_autofree char *resource = g_strconcat(column->refers_to, suffix, NULL);
        psk_json_add_text(reference, "resource", resource);
        psk_json_add_text(reference, "fields", column->name);
    }
}

static void add_schema(PskJson resource, const PskTableSchema *table, const char *suffix)
{
    PskJson schema = psk_json_add_object(resource, "schema");
    PskJson fields = psk_json_add_array(schema, "fields");
    for (const PskColumn *column = table->columns; column->name; column++) {
        PskJson field = psk_json_add_object(fields, NULL);
        psk_json_add_text(field, "name", column->name);
        psk_json_add_text(field, "type", type_names[column->type]);
        psk_json_add_text(field, "description", column->description);
    }
    add_foreign_keys(schema, table->columns, suffix);
    if (table->key)
        psk_json_add_text(schema, "primaryKey", table->key);
}

static void add_dialect(PskJson resource, const PskTableSchema *table)
{
    PskJson dialect = psk_json_add_object(resource, "dialect");
    psk_json_add_text(dialect, "delimiter", "\t");
    psk_json_add_text(dialect, "lineTerminator", "\n");
    psk_json_add_flag(dialect, "doubleQuote", TRUE);
    psk_json_add_flag(dialect, "skipInitialSpace", FALSE);
    psk_json_add_flag(dialect, "header", !table->is_bare);
}

static void add_resource(PskJson resources, PskFolder *folder, const PskTableSchema *table,
                         gboolean is_json)
{
    const char *suffix = is_json ? "-jsonl" : "";
    g_autofree char *name = g_strdelimit(g_strconcat(table->name, suffix, NULL), "/", '-');
    g_autofree char *path = g_strconcat(table->name, is_json ? ".jsonl" : ".tsv", NULL);
    const PskFileFacts *facts = psk_folder_get_facts(folder, path);
    g_autofree char *hash = g_strconcat("sha256:", facts->sha256, NULL);

    PskJson resource = psk_json_add_object(resources, NULL);
    psk_json_add_text(resource, "name", name);
    psk_json_add_text(resource, "path", path);
    psk_json_add_text(resource, "profile", is_json ? "data-resource" : "tabular-data-resource");
    psk_json_add_text(resource, "description", table->description);
    psk_json_add_text(resource, "format", is_json ? "jsonl" : "tsv");
    psk_json_add_text(resource, "mediatype",
                      is_json ? "application/jsonl" : "text/tab-separated-values");
    psk_json_add_text(resource, "encoding", "utf-8");
    psk_json_add_count(resource, "bytes", facts->size);
    psk_json_add_text(resource, "hash", hash);
    if (!is_json)
        add_dialect(resource, table);
    add_schema(resource, table, suffix);
}

static void add_method(PskJson about, const PskRelease *release)
{
    const PskSummary *summary = release->summary;
    psk_json_add_text(about, "method", psk_method_get_name(summary->method));
    psk_json_add_flag(about, "as_published", summary->method.as_published);
    psk_json_add_number(about, "min_confidence",
                        summary->is_calibrated ? release->options.min_confidence : NAN);
    psk_json_add_flag(about, "has_text", release->text != PSK_TEXT_NONE);
    PskJson models = psk_json_add_object(about, "models");
    add_stamp(models, "reader", summary->provenance.reader_stamp);
    add_stamp(models, "weights", summary->provenance.weights_stamp);
    if (summary->provenance.prior_stamp)
        add_stamp(models, "prior", summary->provenance.prior_stamp);
    else
        psk_json_add_literal(models, "prior", "null");
}

static void add_provenance(PskJson package, const PskRelease *release)
{
    PskJson about = psk_json_add_object(package, "paraspike");
    psk_json_add_count(about, "format", RELEASE_FORMAT);
    psk_json_add_text(about, "version", PSK_VERSION);
    add_method(about, release);
    psk_credits_add_own(&release->options.credits, about);
    psk_json_add_count(about, "removals", release->summary->n_removals);

    const PskProvenance *provenance = &release->summary->provenance;
    PskJson corpus = psk_json_add_object(about, "corpus");
    psk_json_add_text(corpus, "first_day", psk_date_format(provenance->first_day).text);
    psk_json_add_text(corpus, "last_day", psk_date_format(provenance->last_day).text);
    psk_json_add_count(corpus, "days", provenance->n_days);
    psk_json_add_count(corpus, "articles", provenance->n_articles);
    psk_json_add_count(corpus, "outlets", provenance->n_outlets);
    add_stamp(corpus, "stamp", provenance->articles_stamp);

    PskJson rows = psk_json_add_object(about, "rows");
    for (guint i = 0; i < release->resources->len; i++) {
        const PskResource *table = &g_array_index(release->resources, PskResource, i);
        psk_json_add_count(rows, table->schema->name, table->n_rows);
    }
}

static void add_heading(PskJson package, const PskRelease *release)
{
    const PskSummary *summary = release->summary;
    const char *method = psk_method_get_name(summary->method);
    PskDateText last = psk_date_format(summary->provenance.last_day);
    g_autofree char *name = g_strconcat("paraspike-", method, "-", last.text, NULL);
    g_autofree char *title = psk_release_dup_title(release);
    psk_json_add_text(package, "profile", "data-package");
    psk_json_add_text(package, "name", name);
    psk_json_add_text(package, "title", title);
    psk_json_add_text(
        package, "description",
        "Different ways in which news outlets said the same thing, mined with Paraspike. The "
        "quoted sentences belong to their outlets.");
    psk_credits_add_standard(&release->options.credits, package);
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
    g_autoptr(GString) text = g_string_new(NULL);
    PskJson package = psk_json_start(text, PSK_JSON_INDENTED_OBJECT);
    add_heading(package, release);
    add_provenance(package, release);
    PskJson resources = psk_json_add_array(package, "resources");
    for (int is_json = FALSE; is_json <= TRUE; is_json++) {
        for (guint i = 0; i < release->resources->len; i++) {
            const PskResource *table = &g_array_index(release->resources, PskResource, i);
            if (has_lines(table, is_json))
                add_resource(resources, release->folder, table->schema, is_json);
        }
    }
    return psk_folder_write(release->folder, PSK_DESCRIPTOR_NAME, psk_json_finish(package)->str, -1,
                            error);
}
