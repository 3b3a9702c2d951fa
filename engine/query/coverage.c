#include "query/coverage.h"

#include "base/order.h"
#include "ingest/outlet.h"
#include "query/state.h"
#include "story/spike.h"

typedef struct {
    PskArena *arena;
    gint64 start;
    GArray *outlets;
    PskMap *places; /* outlet -> 1 + its place among them */
    GArray *hours;
} Counting;

static void count_member(const PskStoryMember *member, gpointer data)
{
    Counting *counting = data;
    if (counting->outlets->len == 0) {
        gint64 midnight = (gint64)psk_date_from_time(member->published) * PSK_SECONDS_PER_DAY;
        counting->start = member->published - (member->published - midnight) % PSK_SECONDS_PER_HOUR;
    }
    guint *place = psk_map_get(counting->places, psk_outlet_key(member->outlet));
    if (*place == 0) {
        PskStoryOutlet outlet = {psk_arena_string(counting->arena, member->outlet, -1),
                                 member->published};
        *place = g_array_append_val(counting->outlets, outlet)->len;
    }
    PskStoryOutlet *outlet = &g_array_index(counting->outlets, PskStoryOutlet, *place - 1);
    if (member->is_copy) {
        outlet->n_copies++;
        return;
    }
    guint index = MAX(member->published - counting->start, 0) / PSK_SECONDS_PER_HOUR;
    g_array_set_size(counting->hours, MAX(counting->hours->len, index + 1));
    PskStoryHour *hour = &g_array_index(counting->hours, PskStoryHour, index);
    hour->n_articles++;
    hour->n_new_outlets += outlet->n_articles++ == 0;
}

gboolean psk_query_load_coverage(PskQuery *query, guint64 story, PskArena *arena,
                                 PskCoverage *coverage, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) outlets = g_array_sized_new(FALSE, FALSE, sizeof(PskStoryOutlet), 1);
    g_autoptr(GArray) hours = g_array_sized_new(FALSE, TRUE, sizeof(PskStoryHour), 1);
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    Counting counting = {arena, 0, outlets, places, hours};
    if (!hold || (story && !psk_result_for_each_member(query->result, story, count_member,
                                                       &counting, error)))
        return FALSE;
    *coverage = (PskCoverage){
        psk_arena_copy(arena, outlets->data, outlets->len * sizeof(PskStoryOutlet)),
        outlets->len,
        counting.start,
        psk_arena_copy(arena, hours->data, hours->len * sizeof(PskStoryHour)),
        hours->len,
    };
    return TRUE;
}

GArray *psk_query_list_story_articles(PskQuery *query, guint64 story, const PskScope *scope,
                                      PskArena *arena, GError **error)
{
    g_autoptr(GArray) members = psk_query_list_members(query, story, scope, arena, error);
    if (!members)
        return NULL;
    gboolean wants_copies = scope && scope->outlet;
    for (guint i = 0; i < members->len; i++)
        wants_copies = wants_copies && g_array_index(members, PskStoryMember, i).is_copy;
    g_autoptr(PskMap) copied = psk_map_new(0);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(PskArticleRow));
    for (guint i = 0; i < members->len; i++) {
        const PskStoryMember *member = &g_array_index(members, PskStoryMember, i);
        PskArticleRow row = {member->article,
                             member->outlet,
                             member->url,
                             member->published,
                             psk_title_trim_outlet(member->title, member->outlet, arena),
                             ""};
        if (!member->is_copy || (wants_copies && psk_map_add(copied, psk_hash_string(row.title))))
            g_array_append_val(rows, row);
    }
    return rows;
}

static int compare_by_uses(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskWording *)b)->n_uses, ((const PskWording *)a)->n_uses);
}

GArray *psk_query_list_wordings(PskQuery *query, guint64 story, guint most, const PskTask *task,
                                PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) events =
        hold ? psk_query_list_story_events(query, story, NULL, arena, error) : NULL;
    if (!events)
        return NULL;
    g_autoptr(GArray) tables =
        psk_query_group_events(query, (const PskEventHead *)events->data, events->len);
    g_array_set_size(tables, most ? MIN(most, tables->len) : tables->len);
    if (!psk_query_fill_wordings(query, (PskWording *)tables->data, tables->len, task, arena,
                                 error))
        return NULL;
    g_array_sort(tables, compare_by_uses);
    while (tables->len > 0 && g_array_index(tables, PskWording, tables->len - 1).n_uses == 0)
        g_array_set_size(tables, tables->len - 1);
    return g_steal_pointer(&tables);
}
