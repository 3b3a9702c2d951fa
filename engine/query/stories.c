#include "query/stories.h"

#include "base/hash.h"
#include "base/id.h"
#include "base/order.h"
#include "base/url.h"
#include "ingest/outlet.h"
#include "query/corpus.h"
#include "query/state.h"
#include "store/articles.h"

enum { LONGEST_HEADLINE = 300 }; /* characters */

static gboolean is_in_bounds(const PskBounds *bounds, const PskStoryMember *member)
{
    return psk_bounds_hold(bounds, psk_date_from_time(member->published)) &&
           (!bounds->outlet || bounds->outlet == psk_outlet_key(member->outlet));
}

static PskStoryMember copy_member(const PskStoryMember *member, PskArena *arena)
{
    PskStoryMember copy = *member;
    copy.article = psk_arena_string(arena, member->article, -1);
    copy.outlet = psk_arena_string(arena, member->outlet, -1);
    return copy;
}

/* Sets the member's link and title from the stored article: cleaning may have cut "Fact check:" or
 * "Opinion:" from the title that was mined. A post's title is its text. */
static gboolean look_up_member(PskQuery *query, PskStoryMember *member, PskArena *arena,
                               gboolean *is_restricted, GError **error)
{
    g_autoptr(GPtrArray) versions = psk_store_load_versions(
        query->store, psk_date_from_time(member->published), member->article, error);
    member->url = member->title = "";
    for (guint i = 0; versions && i < versions->len; i++) {
        PskArticle *article = versions->pdata[i];
        *is_restricted |= article->restricted;
        if (*member->title || article->published != member->published ||
            !g_str_equal(article->outlet, member->outlet))
            continue;
        char **title = *article->title ? &article->title : &article->text;
        psk_text_remove_url_secrets(title);
        gboolean is_long = g_utf8_strlen(*title, -1) > LONGEST_HEADLINE;
        g_autofree char *start = is_long ? g_utf8_substring(*title, 0, LONGEST_HEADLINE) : NULL;
        g_autofree char *cut = is_long ? g_strconcat(start, "…", NULL) : NULL;
        member->title = psk_arena_string(arena, is_long ? cut : *title, -1);
        member->url = psk_arena_string(arena, article->url, -1);
    }
    return versions != NULL;
}

typedef struct {
    PskStory story;
    PskStoryMember headline;
    gboolean is_in_scope;
} Summary;

typedef struct {
    PskBounds bounds;
    PskArena *arena;
    GArray *summaries;
    PskMap *places;  /* story -> 1 + its place among them */
    PskMap *outlets; /* of a story and an outlet */
} Summing;

static void add_to_summary(const PskStoryMember *member, gpointer data)
{
    Summing *summing = data;
    PskDate day = psk_date_from_time(member->published);
    guint *place = psk_map_get(summing->places, member->story);
    if (*place == 0) {
        g_array_append_vals(summing->summaries,
                            &(Summary){{member->story, day}, {.article = "", .outlet = ""}}, 1);
        *place = summing->summaries->len;
    }
    Summary *summary = &g_array_index(summing->summaries, Summary, *place - 1);
    summary->story.last_day = day;
    summary->is_in_scope = summary->is_in_scope || is_in_bounds(&summing->bounds, member);
    if (member->is_headline)
        summary->headline = copy_member(member, summing->arena);
    if (!member->is_copy) {
        summary->story.n_articles++;
        summary->story.n_outlets += psk_map_add(
            summing->outlets, psk_hash_join(member->story, psk_outlet_key(member->outlet)));
    }
}

static int compare_summaries(gconstpointer a, gconstpointer b)
{
    const PskStory *first = &((const Summary *)a)->story, *second = &((const Summary *)b)->story;
    if (first->n_articles != second->n_articles)
        return PSK_COMPARE(second->n_articles, first->n_articles);
    if (first->first_day != second->first_day)
        return PSK_COMPARE(first->first_day, second->first_day);
    return PSK_COMPARE(first->id, second->id);
}

/* `only` is one story, or 0 for all. */
static GArray *list_stories(PskQuery *query, guint64 only, const PskScope *scope, guint most,
                            PskTextPolicy policy, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) outlets = psk_map_new(0);
    Summing summing = {{0}, arena, summaries, places, outlets};
    if (!hold || !psk_query_resolve_scope(query, scope, &summing.bounds, error) ||
        !psk_result_for_each_member(query->result, only, add_to_summary, &summing, error))
        return NULL;
    g_array_sort(summaries, compare_summaries);

    g_autoptr(GArray) stories = g_array_new(FALSE, FALSE, sizeof(PskStory));
    for (guint i = 0; i < summaries->len && (most == 0 || stories->len < most); i++) {
        Summary *summary = &g_array_index(summaries, Summary, i);
        gboolean is_restricted = FALSE;
        if (!summary->is_in_scope)
            continue;
        if (!look_up_member(query, &summary->headline, arena, &is_restricted, error))
            return NULL;
        gboolean is_shown = policy == PSK_TEXT_ALL || (policy == PSK_TEXT_PUBLIC && !is_restricted);
        summary->story.headline = is_shown ? summary->headline.title : "";
        summary->story.headline_outlet = is_shown ? summary->headline.outlet : "";
        if (!psk_corrections_hide_text(query->corrections, summary->headline.title))
            g_array_append_val(stories, summary->story);
    }
    return g_steal_pointer(&stories);
}

GArray *psk_query_list_stories(PskQuery *query, const PskScope *scope, guint most,
                               PskTextPolicy policy, PskArena *arena, GError **error)
{
    return list_stories(query, 0, scope, most, policy, arena, error);
}

gboolean psk_query_find_story(PskQuery *query, guint64 id, PskArena *arena, PskStory *story,
                              GError **error)
{
    g_autoptr(GArray) found =
        id ? list_stories(query, id, NULL, 1, PSK_TEXT_ALL, arena, error) : NULL;
    *story = found && found->len ? g_array_index(found, PskStory, 0) : (PskStory){0};
    return found || !id;
}

gboolean psk_query_load_story(PskQuery *query, guint64 id, PskArena *arena, PskStory *story,
                              GError **error)
{
    if (!psk_query_find_story(query, id, arena, story, error))
        return FALSE;
    return story->id ||
           psk_fail(error, PSK_ERROR_NOT_FOUND,
                    "%s: there is no story %s, or it is about a hidden entity",
                    psk_store_get_path(query->store), psk_id_format(PSK_ID_STORY, id).text);
}

gboolean psk_query_name_stories(PskQuery *query, GArray *bursts, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(PskMap) known = psk_map_new(sizeof(PskStory));
    for (guint i = 0; hold && i < bursts->len; i++) {
        PskBurst *burst = &g_array_index(bursts, PskBurst, i);
        gboolean is_new = psk_map_add(known, burst->story);
        PskStory *story = psk_map_get(known, burst->story);
        if (is_new && !psk_query_find_story(query, burst->story, arena, story, error))
            return FALSE;
        burst->story = story->id;
        burst->headline = story->headline;
        burst->headline_outlet = story->headline_outlet;
    }
    return hold != NULL;
}

typedef struct {
    PskBounds bounds;
    PskArena *arena;
    GArray *members;
} Listing;

static void add_member(const PskStoryMember *member, gpointer data)
{
    Listing *listing = data;
    if (is_in_bounds(&listing->bounds, member)) {
        PskStoryMember copy = copy_member(member, listing->arena);
        g_array_append_val(listing->members, copy);
    }
}

GArray *psk_query_list_members(PskQuery *query, guint64 story, const PskScope *scope,
                               PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(PskStoryMember));
    Listing listing = {{0}, arena, members};
    if (!hold || !psk_query_resolve_scope(query, scope, &listing.bounds, error) ||
        !psk_result_for_each_member(query->result, story, add_member, &listing, error))
        return NULL;
    for (guint i = 0; i < members->len; i++)
        if (!look_up_member(query, &g_array_index(members, PskStoryMember, i), arena,
                            &(gboolean){0}, error))
            return NULL;
    return g_steal_pointer(&members);
}

GArray *psk_members_count_outlets(const GArray *members)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskNameCount));
    for (guint i = 0; i < members->len; i++)
        g_array_append_vals(
            rows, &(PskNameCount){g_array_index(members, PskStoryMember, i).outlet, 1}, 1);
    return psk_outlets_add_up(rows);
}

GArray *psk_query_list_story_events(PskQuery *query, guint64 story, const PskScope *scope,
                                    PskArena *arena, GError **error)
{
    GArray *events = psk_query_list_events(query, NULL, NULL, scope, arena, error);
    guint n_kept = 0;
    for (guint i = 0; events && i < events->len; i++)
        if (g_array_index(events, PskEventHead, i).story == story)
            g_array_index(events, PskEventHead, n_kept++) = g_array_index(events, PskEventHead, i);
    return events ? g_array_set_size(events, n_kept) : NULL;
}
