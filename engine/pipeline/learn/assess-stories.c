#include "base/hash.h"
#include "base/map.h"
#include "evaluate/stories.h"
#include "pipeline/learn/assess.h"
#include "store/days.h"
#include "store/results.h"

static guint64 make_key(gint64 published, const char *article)
{
    return psk_hash_join(published, psk_hash_string(article));
}

static void note_story(const PskStoryMember *member, gpointer stories)
{
    *(guint64 *)psk_map_get(stories, make_key(member->published, member->article)) = member->story;
}

static gboolean observe_day(PskStore *store, PskDate date, const PskMap *stories, GArray *labels,
                            guint *n_found, GError **error)
{
    g_autoptr(PskDay) day = NULL;
    for (guint i = 0; i < labels->len; i++) {
        PskStoryLabel *label = &g_array_index(labels, PskStoryLabel, i);
        if (label->day != date)
            continue;
        if (!day) {
            day = psk_store_load_day(store, date, error);
            if (!day)
                return FALSE;
            for (PskReading *at = day->readings; at < day->readings + day->n_readings; at++) {
                const guint64 *story = psk_map_find(stories, make_key(at->published, at->id));
                at->story = story ? *story : 0;
            }
        }
        psk_story_label_observe(label, day);
        *n_found += label->is_found;
    }
    return TRUE;
}

static gboolean observe(PskStore *store, PskMethod method, GArray *labels, GError **error)
{
    g_autoptr(PskResult) result = psk_store_open_result(store, method, error);
    g_autoptr(GArray) days = result ? psk_store_list_days(store, error) : NULL;
    g_autoptr(PskMap) stories = psk_map_new(sizeof(guint64));
    if (!days || !psk_result_for_each_member(result, 0, note_story, stories, error))
        return FALSE;
    guint n_found = 0;
    for (guint i = 0; i < days->len; i++)
        if (!observe_day(store, g_array_index(days, PskDayStamp, i).date, stories, labels, &n_found,
                         error))
            return FALSE;
    return n_found > 0 || psk_fail(error, PSK_ERROR_INPUT,
                                   "%s has none of the labelled pairs of articles; give labels for "
                                   "its own news with --labels",
                                   psk_store_get_path(store));
}

PskReport *psk_project_evaluate_stories(PskProject *project, PskMethod method, const char *path,
                                        GError **error)
{
    PskStore *store = psk_project_get_store(project);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) labels = psk_story_labels_load(path, arena, error);
    if (!labels || !psk_store_begin_read(store, error))
        return NULL;
    gboolean ok = observe(store, method, labels, error);
    psk_store_end_read(store);
    PskReport *report = ok ? psk_report_new() : NULL;
    if (report)
        psk_evaluate_stories(report, labels);
    return report;
}
