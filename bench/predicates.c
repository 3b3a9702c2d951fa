/* Says how a parsed project's distinct predicates grow.
 *
 *   predicates growth PROJECT   for each day, the articles and the distinct predicates up to it
 *   predicates list PROJECT     each distinct template */
#include "base/map.h"
#include "store/days.h"
#include "store/open.h"

#include <stdio.h>

static gboolean print_days(const char *path, gboolean lists, GError **error)
{
    g_autoptr(PskStore) store = psk_store_open(path, PSK_STORE_READ, error);
    g_autoptr(GArray) days = store ? psk_store_list_days(store, error) : NULL;
    g_autoptr(PskMap) seen = psk_map_new(0);
    gsize n_articles = 0;
    for (guint i = 0; days && i < days->len; i++) {
        g_autoptr(PskDay) day =
            psk_store_load_day(store, g_array_index(days, PskDayStamp, i).date, error);
        if (!day)
            return FALSE;
        n_articles += day->n_readings;
        for (guint p = 0; p < day->n_predicates; p++)
            if (psk_map_add(seen, day->predicates[p].id) && lists)
                puts(day->predicates[p].template);
        if (!lists)
            printf("%zu %zu\n", n_articles, psk_map_get_size(seen));
    }
    return days != NULL;
}

int main(int argc, char **argv)
{
    if (argc != 3 || !g_strv_contains((const char *[]){"growth", "list", NULL}, argv[1])) {
        fputs("Usage: predicates growth|list PROJECT\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    if (print_days(argv[2], g_str_equal(argv[1], "list"), &error))
        return 0;
    fprintf(stderr, "%s\n", error->message);
    return 1;
}
