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

gboolean psk_query_look_up_member(PskQuery *query, PskStoryMember *member, PskTextPolicy policy,
                                  PskArena *arena, GError **error)
{
    gboolean is_restricted = FALSE;
    if (!look_up_member(query, member, arena, &is_restricted, error))
        return FALSE;
    if (policy == PSK_TEXT_NONE || (policy == PSK_TEXT_PUBLIC && is_restricted) ||
        psk_corrections_hide_text(query->corrections, member->title))
        member->title = "";
    return TRUE;
}

typedef struct {
    PskStory story;
    PskStoryMember headline;
    gboolean is_in_scope; /* by a copy at least */
    guint n_in_scope;     /* articles */
} Summary;

typedef struct {
    PskBounds bounds;
    PskArena *arena;
    GArray *summaries;
    PskMap *places;  /* story -> 1 + its place among them */
    PskMap *outlets; /* of a story and an outlet; NULL where outlets are not counted */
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
    gboolean is_in_scope = is_in_bounds(&summing->bounds, member);
    summary->is_in_scope |= is_in_scope;
    summary->n_in_scope += is_in_scope && !member->is_copy;
    if (member->is_headline)
        summary->headline = copy_member(member, summing->arena);
    summary->story.n_articles += !member->is_copy;
    if (!member->is_copy && summing->outlets)
        summary->story.n_outlets += psk_map_add(
            summing->outlets, psk_hash_join(member->story, psk_outlet_key(member->outlet)));
}

static int compare_stories(gconstpointer a, gconstpointer b)
{
    const PskStory *first = a, *second = b;
    if (first->n_articles != second->n_articles)
        return PSK_COMPARE(second->n_articles, first->n_articles);
    if (first->first_day != second->first_day)
        return PSK_COMPARE(first->first_day, second->first_day);
    return PSK_COMPARE(first->id, second->id);
}

static int compare_summaries(gconstpointer a, gconstpointer b)
{
    return compare_stories(&((const Summary *)a)->story, &((const Summary *)b)->story);
}

static int compare_in_scope(gconstpointer a, gconstpointer b)
{
    int order = PSK_COMPARE(((const Summary *)b)->n_in_scope, ((const Summary *)a)->n_in_scope);
    return order ? order : compare_summaries(a, b);
}

/* `only` is one story, or 0 for all. The query is held. Counting outlets takes half of the time, so
 * where `few` stories will be shown it is left to count_outlets(). */
static GArray *summarize(PskQuery *query, guint64 only, gboolean few, const PskBounds *bounds,
                         PskArena *arena, GError **error)
{
    g_autoptr(GArray) summaries = g_array_new(FALSE, FALSE, sizeof(Summary));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) outlets = few && !only ? NULL : psk_map_new(0);
    Summing summing = {*bounds, arena, summaries, places, outlets};
    return psk_result_for_each_member(query->result, only, add_to_summary, &summing, error)
               ? g_steal_pointer(&summaries)
               : NULL;
}

static gboolean count_outlets(PskQuery *query, PskStory *story, PskArena *arena, GError **error)
{
    if (story->n_outlets > 0)
        return TRUE;
    g_autoptr(GArray) own = summarize(query, story->id, TRUE, &(PskBounds){0}, arena, error);
    if (own && own->len > 0)
        story->n_outlets = g_array_index(own, Summary, 0).story.n_outlets;
    return own != NULL;
}

/* Sets the story's headline, or else its id to 0 because it is about a hidden entity. */
static gboolean name_story(PskQuery *query, Summary *summary, PskTextPolicy policy, PskArena *arena,
                           GError **error)
{
    gboolean is_restricted = FALSE;
    if (!look_up_member(query, &summary->headline, arena, &is_restricted, error))
        return FALSE;
    gboolean is_shown = policy == PSK_TEXT_ALL || (policy == PSK_TEXT_PUBLIC && !is_restricted);
    summary->story.headline = is_shown ? summary->headline.title : "";
    summary->story.headline_outlet = is_shown ? summary->headline.outlet : "";
    if (psk_corrections_hide_text(query->corrections, summary->headline.title))
        summary->story.id = 0;
    return TRUE;
}

static GArray *list_stories(PskQuery *query, guint64 only, const PskScope *scope, guint most,
                            PskTextPolicy policy, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskBounds bounds;
    g_autoptr(GArray) summaries = hold && psk_query_resolve_scope(query, scope, &bounds, error)
                                      ? summarize(query, only, most > 0, &bounds, arena, error)
                                      : NULL;
    if (!summaries)
        return NULL;
    /* Where all are wanted, they are named day by day, as their headlines lie in the file. */
    if (most > 0)
        g_array_sort(summaries, compare_summaries);

    g_autoptr(GArray) stories = g_array_new(FALSE, FALSE, sizeof(PskStory));
    for (guint i = 0; i < summaries->len && (most == 0 || stories->len < most); i++) {
        Summary *summary = &g_array_index(summaries, Summary, i);
        if (!summary->is_in_scope)
            continue;
        if (!count_outlets(query, &summary->story, arena, error) ||
            !name_story(query, summary, policy, arena, error))
            return NULL;
        if (summary->story.id)
            g_array_append_val(stories, summary->story);
    }
    g_array_sort(stories, compare_stories);
    return g_steal_pointer(&stories);
}

const char *psk_title_trim_outlet(const char *title, const char *outlet, PskArena *arena)
{
    const char *dash = g_strrstr(title, " - ");
    return dash && dash > title && psk_outlet_key(dash + strlen(" - ")) == psk_outlet_key(outlet)
               ? psk_arena_string(arena, title, dash - title)
               : title;
}

typedef struct {
    const PskBounds *bounds;
    PskStorySeries *series;
    PskMap *outlets;
} Counting;

static void count_member(const PskStoryMember *member, gpointer data)
{
    Counting *counting = data;
    PskStorySeries *series = counting->series;
    if (member->is_copy || !is_in_bounds(counting->bounds, member))
        return;
    series->counts[psk_date_from_time(member->published) - series->story.first_day]++;
    series->n_outlets += psk_map_add(counting->outlets, psk_outlet_key(member->outlet));
}

static gboolean add_series(PskQuery *query, const Summary *summary, const PskBounds *bounds,
                           PskArena *arena, GArray *found, GError **error)
{
    PskStory story = summary->story;
    if (!count_outlets(query, &story, arena, error))
        return FALSE;
    story.headline = psk_title_trim_outlet(story.headline, story.headline_outlet, arena);
    PskStorySeries series = {
        story, summary->n_in_scope,
        .counts = psk_arena_array(arena, guint, story.last_day - story.first_day + 1)};
    g_autoptr(PskMap) outlets = psk_map_new(0);
    if (!psk_result_for_each_member(query->result, story.id, count_member,
                                    &(Counting){bounds, &series, outlets}, error))
        return FALSE;
    g_array_append_val(found, series);
    return TRUE;
}

/* Whether each of the folded words is part of the headline. */
static gboolean has_words(const char *headline, char **words)
{
    g_autofree char *folded = *words ? g_utf8_casefold(headline, -1) : NULL;
    while (*words && strstr(folded, *words))
        words++;
    return !*words;
}

GArray *psk_query_choose_stories(PskQuery *query, const PskStoryFilter *filter, PskArena *arena,
                                 GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskBounds bounds;
    g_autoptr(GArray) summaries =
        hold && psk_query_resolve_scope(query, &filter->scope, &bounds, error)
            ? summarize(query, 0, filter->most > 0, &bounds, arena, error)
            : NULL;
    if (!summaries)
        return NULL;
    g_array_sort(summaries, compare_in_scope);
    g_autofree char *typed = g_utf8_make_valid(filter->search ? filter->search : "", -1);
    g_autofree char *folded = g_utf8_casefold(typed, -1);
    g_auto(GStrv) words = g_strsplit_set(folded, " \t", -1);

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(PskStorySeries));
    for (guint i = 0; i < summaries->len && (filter->most == 0 || found->len < filter->most); i++) {
        Summary *summary = &g_array_index(summaries, Summary, i);
        if (summary->n_in_scope == 0)
            break;
        if (!psk_task_check(filter->task, error) ||
            !name_story(query, summary, filter->policy, arena, error))
            return NULL;
        if (summary->story.id && has_words(summary->story.headline, words) &&
            !add_series(query, summary, &bounds, arena, found, error))
            return NULL;
    }
    return g_steal_pointer(&found);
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
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskBounds bounds;
    g_autoptr(GArray) summaries = hold && psk_query_resolve_scope(query, scope, &bounds, error)
                                      ? summarize(query, story, TRUE, &bounds, arena, error)
                                      : NULL;
    if (!summaries)
        return NULL;
    PskStory whole = summaries->len ? g_array_index(summaries, Summary, 0).story : (PskStory){0};
    PskScope days = {MAX(bounds.from, whole.first_day - 1), MIN(bounds.to, whole.last_day + 1),
                     scope ? scope->outlet : NULL, TRUE, TRUE};
    GArray *events = psk_query_list_events(query, NULL, NULL, &days, arena, error);
    guint n_kept = 0;
    for (guint i = 0; events && i < events->len; i++)
        if (g_array_index(events, PskEventHead, i).story == story)
            g_array_index(events, PskEventHead, n_kept++) = g_array_index(events, PskEventHead, i);
    return events ? g_array_set_size(events, n_kept) : NULL;
}
