#include "ingest/records/file-kind.h"

enum { MOST_COLUMNS = 500, LONGEST_COLUMN = 127, LONGEST_VALUE = 300, MOST_NAMES_SHOWN = 3 };

static void clear_use(gpointer data)
{
    g_free(((PskFieldUse *)data)->name);
}

PskFileKind *psk_file_kind_new(const char *file)
{
    PskFileKind *kind = g_new(PskFileKind, 1);
    *kind = (PskFileKind){
        "",
        g_utf8_make_valid(file, -1),
        .n_files = 1,
        .columns = g_ptr_array_new_with_free_func(g_free),
        .articles = g_ptr_array_new_with_free_func((GDestroyNotify)psk_article_free),
        .first_values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify)g_ptr_array_unref),
    };
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        kind->fields[field] = g_array_new(FALSE, FALSE, sizeof(PskFieldUse));
        g_array_set_clear_func(kind->fields[field], clear_use);
    }
    return kind;
}

void psk_file_kind_free(PskFileKind *kind)
{
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        g_array_unref(kind->fields[field]);
    g_ptr_array_unref(kind->columns);
    g_ptr_array_unref(kind->articles);
    g_hash_table_unref(kind->first_values);
    g_free(kind->first_file);
    g_free(kind);
}

void psk_file_kind_add_column(PskFileKind *kind, const char *name)
{
    if (*name && kind->columns->len < MOST_COLUMNS && strlen(name) <= LONGEST_COLUMN &&
        g_utf8_validate(name, -1, NULL) &&
        !g_ptr_array_find_with_equal_func(kind->columns, name, g_str_equal, NULL))
        g_ptr_array_add(kind->columns, g_strdup(name));
}

void psk_file_kind_add_value(PskFileKind *kind, const char *column, const char *value)
{
    GPtrArray *values = g_hash_table_lookup(kind->first_values, column);
    if (!values && g_hash_table_size(kind->first_values) < MOST_COLUMNS) {
        values = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(kind->first_values, g_strdup(column), values);
    }
    if (values && values->len < PSK_FIRST_VALUES)
        g_ptr_array_add(values, g_utf8_make_valid(value, (gssize)strnlen(value, LONGEST_VALUE)));
}

void psk_file_kind_count_field(PskFileKind *kind, PskField field, const char *name, guint64 n)
{
    GArray *array = kind->fields[field];
    guint place = 0;
    while (place < array->len && !g_str_equal(g_array_index(array, PskFieldUse, place).name, name))
        place++;
    if (place == array->len) {
        if (!g_utf8_validate(name, -1, NULL))
            return;
        PskFieldUse new = {g_strdup(name)};
        g_array_append_val(array, new);
    }
    PskFieldUse *uses = &g_array_index(array, PskFieldUse, 0), use = uses[place];
    use.n_articles += n;
    for (; place > 0 && uses[place - 1].n_articles < use.n_articles; place--)
        uses[place] = uses[place - 1];
    uses[place] = use;
}

static const char *get_usual_name(const PskFileKind *kind, PskField field)
{
    return kind->fields[field]->len ? g_array_index(kind->fields[field], PskFieldUse, 0).name : "";
}

static gboolean have_same_columns(const PskFileKind *first, const PskFileKind *second)
{
    gboolean same = first->columns->len == second->columns->len;
    for (guint i = 0; same && i < first->columns->len; i++)
        same = g_str_equal(first->columns->pdata[i], second->columns->pdata[i]);
    return same;
}

static gboolean are_alike(const PskFileKind *first, const PskFileKind *second)
{
    if (!g_str_equal(first->format, second->format))
        return FALSE;
    if (first->n_articles == 0 || second->n_articles == 0)
        return have_same_columns(first, second);
    PskField words = first->fields[PSK_FIELD_TITLE]->len + second->fields[PSK_FIELD_TITLE]->len > 0
                         ? PSK_FIELD_TITLE
                         : PSK_FIELD_TEXT;
    return first->columns->len == 0 ||
           (g_str_equal(get_usual_name(first, words), get_usual_name(second, words)) &&
            g_str_equal(get_usual_name(first, PSK_FIELD_DATE),
                        get_usual_name(second, PSK_FIELD_DATE)));
}

GPtrArray *psk_file_kinds_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)psk_file_kind_free);
}

void psk_file_kinds_add(GPtrArray *kinds, PskFileKind *file, guint most_articles)
{
    guint place = 0;
    while (place < kinds->len && !are_alike(kinds->pdata[place], file))
        place++;
    if (place == kinds->len) {
        g_ptr_array_add(kinds, file);
        return;
    }
    PskFileKind *kind = kinds->pdata[place];
    kind->n_files += file->n_files;
    kind->n_articles += file->n_articles;
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        for (guint i = 0; i < file->fields[field]->len; i++) {
            const PskFieldUse *use = &g_array_index(file->fields[field], PskFieldUse, i);
            psk_file_kind_count_field(kind, field, use->name, use->n_articles);
        }
    }
    for (guint i = 0; i < file->columns->len; i++)
        psk_file_kind_add_column(kind, file->columns->pdata[i]);
    while (file->articles->len > 0 && kind->articles->len < most_articles)
        g_ptr_array_add(kind->articles, g_ptr_array_steal_index(file->articles, 0));
    psk_file_kind_free(file);
}

/* Says so where most articles lack the field. */
static void append_names(GString *summary, const GArray *uses, guint64 n_articles)
{
    guint64 n_filled = 0;
    for (guint i = 0; i < uses->len; i++)
        n_filled += g_array_index(uses, PskFieldUse, i).n_articles;
    for (guint i = 0; i < MIN(uses->len, MOST_NAMES_SHOWN); i++)
        g_string_append_printf(summary, "%s%s", i ? " or " : "",
                               g_array_index(uses, PskFieldUse, i).name);
    if (uses->len > MOST_NAMES_SHOWN)
        g_string_append(summary, " or others");
    if (n_filled > 0 && n_filled * 2 < n_articles)
        g_string_append_printf(summary, " (in %" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT ")",
                               n_filled, n_articles);
}

char *psk_file_kind_dup_summary(const PskFileKind *kind)
{
    static const PskField shown[] = {PSK_FIELD_TITLE, PSK_FIELD_TEXT, PSK_FIELD_DATE,
                                     PSK_FIELD_OUTLET};
    GString *summary = g_string_new(kind->first_file);
    if (kind->n_files > 1)
        g_string_append_printf(summary, " and %u more file%s", kind->n_files - 1,
                               kind->n_files > 2 ? "s" : "");
    if (*kind->format)
        g_string_append_printf(summary, " (%s)", kind->format);
    if (kind->n_articles == 0)
        g_string_append(summary, ": no articles");
    for (guint i = 0; kind->n_articles > 0 && i < G_N_ELEMENTS(shown); i++) {
        const GArray *uses = kind->fields[shown[i]];
        g_string_append_printf(summary, uses->len ? "%s%s from " : "%sno %s", i ? ", " : ": ",
                               psk_field_get_name(shown[i]));
        append_names(summary, uses, kind->n_articles);
        if (shown[i] == PSK_FIELD_DATE && kind->fields[PSK_FIELD_TIME]->len > 0) {
            g_string_append(summary, " and ");
            append_names(summary, kind->fields[PSK_FIELD_TIME], kind->n_articles);
        }
    }
    return g_string_free(summary, FALSE);
}
