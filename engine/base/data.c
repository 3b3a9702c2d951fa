#include "base/data.h"

#include "base/hash.h"
#include "config.h"

/* From build/app/cli/paraspike up to build. */
enum { LEVELS_SEARCHED = 3 };

static char *find_data_folder(void)
{
    if (g_getenv("PARASPIKE_DATA"))
        return g_strdup(g_getenv("PARASPIKE_DATA"));
    g_autofree char *above = g_file_read_link("/proc/self/exe", NULL);
    for (int level = 0; above && level < LEVELS_SEARCHED; level++) {
        g_autofree char *below = above;
        above = g_path_get_dirname(below);
        g_autofree char *folder = g_build_filename(above, "share", "paraspike", NULL);
        if (g_file_test(folder, G_FILE_TEST_IS_DIR))
            return g_steal_pointer(&folder);
    }
    return g_strdup(PSK_DATA_DIR);
}

char *psk_data_dup_path(const char *name)
{
    g_autofree char *folder = find_data_folder();
    return g_build_filename(folder, name, NULL);
}

GHashTable *psk_word_list_load(const char *name, GError **error)
{
    g_autofree char *folder = psk_data_dup_path("words");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *contents = NULL;
    if (!g_file_get_contents(path, &contents, NULL, error))
        return NULL;
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    char *rest = contents;
    for (char *line; (line = strsep(&rest, "\r\n"));) {
        if (*line == '\0' || *line == '#')
            continue;
        char *value = g_strdup(line);
        char *entry = strsep(&value, "\t");
        g_hash_table_replace(words, entry, value ? value : "");
    }
    return words;
}

guint64 psk_word_list_get_stamp(GHashTable *words)
{
    guint64 stamp = 0;
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, words);
    for (gpointer entry, value; g_hash_table_iter_next(&entries, &entry, &value);)
        stamp += psk_hash_join(psk_hash_string(entry), psk_hash_string(value));
    return stamp;
}
