#include "core/story.h"

#include "base/map.h"

guint64 psk_story_find_commonest(const PskReading *const *articles, guint n)
{
    g_autoptr(PskMap) counts = psk_map_new(sizeof(guint));
    guint64 best = 0;
    guint most = 0;
    for (guint i = 0; i < n; i++) {
        guint count = articles[i]->story ? ++*(guint *)psk_map_get(counts, articles[i]->story) : 0;
        if (count > most) {
            best = articles[i]->story;
            most = count;
        }
    }
    return 3 * most >= n ? best : 0;
}
