#include "newsroom.h"

#include "base/date.h"

GString *newsroom_new(void)
{
    return g_string_new("date\tsource\ttitle\ttext\n");
}

void newsroom_add(GString *news, int day, const char *title, const char *lead)
{
    PskDate first = 0;
    psk_date_parse("2025-03-01", &first, NULL);
    g_string_append_printf(news, "%sT12:00:00Z\tOutlet%" G_GSIZE_FORMAT "\t%s\t%s\n",
                           psk_date_format(first + day).text, news->len, title, lead ? lead : "");
}

char *newsroom_mine(const GString *news, const char *method, const char *option)
{
    g_autofree char *path = test_write_file("news.tsv", news->str);
    /* A folder of its own, since a result without pairs does not replace a release. */
    static guint n_mines;
    g_autofree char *name = g_strdup_printf("release-%u", ++n_mines);
    char *release = test_scratch_path(name);
    g_autoptr(TestRun) run =
        test_run_cli(NULL, "run", path, "-o", release, "--method", method, option, NULL);
    g_test_message("%s", run->err);
    g_assert_cmpint(run->status, ==, 0);
    return release;
}

GPtrArray *newsroom_read(const char *release, const char *table)
{
    g_autofree char *path = g_build_filename(release, table, NULL);
    g_autofree char *text = test_read_file(path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(GStrv) columns = g_strsplit(lines[0], "\t", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (char **line = lines + 1; *line && **line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, "\t", -1);
        g_assert_cmpuint(g_strv_length(fields), ==, g_strv_length(columns));
        GHashTable *row = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        for (guint i = 0; columns[i]; i++)
            g_hash_table_insert(row, g_strdup(columns[i]), g_strdup(fields[i]));
        g_ptr_array_add(rows, row);
    }
    return rows;
}

GHashTable *newsroom_find_pair(const GPtrArray *pairs, const char *first, const char *second)
{
    for (guint i = 0; i < pairs->len; i++) {
        const char *templates[] = {newsroom_get(pairs->pdata[i], "template1"),
                                   newsroom_get(pairs->pdata[i], "template2"), NULL};
        if (g_strv_contains(templates, first) && g_strv_contains(templates, second))
            return pairs->pdata[i];
    }
    return NULL;
}
