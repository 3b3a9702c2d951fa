#include "shell/recent.h"

#define KEY "recent-projects"

enum { MOST_RECENT = 4 };

GStrv psk_recent_list(GSettings *settings)
{
    g_autoptr(GVariant) paths = g_settings_get_value(settings, KEY);
    return g_variant_dup_bytestring_array(paths, NULL);
}

static void rewrite(GSettings *settings, const char *path, gboolean puts_first)
{
    g_auto(GStrv) former = psk_recent_list(settings);
    const char *paths[MOST_RECENT] = {path};
    guint length = puts_first ? 1 : 0;
    for (guint i = 0; former[i] && length < MOST_RECENT; i++)
        if (!g_str_equal(former[i], path))
            paths[length++] = former[i];
    g_settings_set_value(settings, KEY, g_variant_new_bytestring_array(paths, length));
}

void psk_recent_add(GSettings *settings, const char *path)
{
    rewrite(settings, path, TRUE);
}

void psk_recent_remove(GSettings *settings, const char *path)
{
    rewrite(settings, path, FALSE);
}
