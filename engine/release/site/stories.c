/* A story with its outlets and its wordings, and the timeline of the largest. */
#include "query/stories.h"
#include "base/id.h"
#include "base/order.h"
#include "base/url.h"
#include "draw/story-timeline.h"
#include "ingest/outlet.h"
#include "release/site/figures.h"
#include "release/site/search.h"
#include "release/site/sections.h"

/* Each costs a look-up, and there are tens of thousands of stories. */
enum { MOST_HEADLINES = 4 };

enum { STORIES_IN_TIMELINE = 25, TIMELINE_HEIGHT = 600, SECONDS_PER_MINUTE = 60 };

typedef struct {
    PskSiteMember **end;             /* of its list */
    guint64 outlets[MOST_HEADLINES]; /* of the members that have their headlines */
    guint n_outlets;
} Growth;

typedef struct {
    PskSite *site;
    Growth *stories; /* by rank */
    GError *error;
} Gathering;

static gboolean is_early_outlet(Growth *growth, const char *name)
{
    if (growth->n_outlets == MOST_HEADLINES)
        return FALSE;
    guint64 key = psk_outlet_key(name);
    for (guint i = 0; i < growth->n_outlets; i++)
        if (growth->outlets[i] == key)
            return FALSE;
    growth->outlets[growth->n_outlets++] = key;
    return TRUE;
}

/* Members come day by day, so their headlines lie close together in the project's file. */
static void add_member(const PskStoryMember *member, gpointer data)
{
    Gathering *gathering = data;
    PskSite *site = gathering->site;
    const guint *rank = psk_map_find(site->release->story_ranks, member->story);
    if (!rank || member->is_copy || gathering->error)
        return;
    Growth *growth = &gathering->stories[*rank];
    PskSiteMember *kept = psk_arena_array(site->arena, PskSiteMember, 1);
    kept->member = *member;
    kept->member.article = psk_arena_string(site->arena, member->article, -1);
    kept->member.outlet = psk_arena_string(site->arena, member->outlet, -1);
    if (is_early_outlet(growth, member->outlet))
        psk_query_look_up_member(site->release->query, &kept->member, site->release->text,
                                 site->arena, &gathering->error);
    *growth->end = kept;
    growth->end = &kept->next;
}

static void share_among_days(PskSite *site, const PskSiteStory *story)
{
    PskSiteShare *share = NULL;
    const PskSiteDay *last = NULL;
    for (const PskSiteMember *each = story->members; each; each = each->next) {
        PskSiteDay *day = psk_site_find_day(site, psk_date_from_time(each->member.published));
        if (!day)
            continue;
        if (day != last) {
            share = psk_arena_copy(site->arena, &(PskSiteShare){story}, sizeof *share);
            psk_site_add_to_list(site, &day->stories, share);
        }
        share->n_articles++;
        last = day;
    }
}

void psk_site_gather_stories(PskSite *site)
{
    const GArray *stories = site->release->stories;
    for (guint i = 0; i < stories->len; i++) {
        const PskStory *story = &g_array_index(stories, PskStory, i);
        PskSiteStory *entry = psk_site_add_entry(
            site, PSK_ENTRY_STORY, psk_id_format(PSK_ID_STORY, story->id).text, sizeof *entry);
        entry->story = story;
        entry->headline =
            psk_title_trim_outlet(story->headline, story->headline_outlet, site->arena);
    }
}

gboolean psk_site_gather_members(PskSite *site, GError **error)
{
    const GPtrArray *stories = site->entries[PSK_ENTRY_STORY];
    g_autofree Growth *growths = g_new0(Growth, stories->len + 1);
    for (guint i = 0; i < stories->len; i++)
        growths[i].end = &((PskSiteStory *)stories->pdata[i])->members;
    Gathering gathering = {site, growths};
    gboolean is_finished =
        psk_query_for_each_member(site->release->query, add_member, &gathering, error);
    if (!psk_task_settle(is_finished, gathering.error, error))
        return FALSE;
    for (guint i = 0; i < stories->len; i++)
        share_among_days(site, stories->pdata[i]);
    return TRUE;
}

/* As three values: the title, whether it is a label, and a headline's outlet. Without a headline,
 * the arguments of its largest event name it. */
static void append_title(GString *calls, const PskSiteStory *story)
{
    if (*story->headline) {
        psk_calls_printf(calls, "|%s||%s", story->headline, story->story->headline_outlet);
        return;
    }
    const PskEventHead *event =
        story->events ? &((const PskSiteEvent *)story->events->pdata[0])->cited->head : NULL;
    psk_calls_printf(calls, "|%s%s%s|1|", event ? event->args[0] : "Headline withheld",
                     event && *event->args[1] ? " / " : "", event ? event->args[1] : "");
}

void psk_calls_append_story_values(GString *calls, const PskSiteStory *entry)
{
    const PskStory *story = entry->story;
    append_title(g_string_append(calls, entry->key), entry);
    psk_calls_printf(calls, "|%s|%u|%u", psk_calls_days(story->first_day, story->last_day).text,
                     story->n_articles, story->n_outlets);
}

void psk_write_story_row(PskWriter *writer, GString *calls, gconstpointer entry)
{
    psk_calls_append_story_values(g_string_append(calls, "{story-row|"), entry);
    g_string_append_c(calls, '}');
}

typedef struct {
    const PskStoryMember *first;
    guint n_articles;
} Outlet;

/* By the times of their first articles. */
static GPtrArray *list_outlets(const PskSiteStory *story, PskArena *arena)
{
    GPtrArray *outlets = g_ptr_array_new();
    g_autoptr(PskMap) known = psk_map_new(sizeof(Outlet *));
    for (const PskSiteMember *each = story->members; each; each = each->next) {
        Outlet **outlet = psk_map_get(known, psk_outlet_key(each->member.outlet));
        if (!*outlet) {
            *outlet = psk_arena_copy(arena, &(Outlet){&each->member}, sizeof(Outlet));
            g_ptr_array_add(outlets, *outlet);
        }
        (*outlet)->n_articles++;
    }
    return outlets;
}

/* As one value: 15 May 2020, 09:05. */
static void append_time(GString *calls, gint64 time)
{
    PskDate date = psk_date_from_time(time);
    int minutes = (int)((time - (gint64)date * PSK_SECONDS_PER_DAY) / SECONDS_PER_MINUTE);
    psk_calls_printf(calls, "|%s, %d%d:%d%d", psk_calls_date(date).text, minutes / 600,
                     minutes / 60 % 10, minutes % 60 / 10, minutes % 10);
}

static void write_outlet(PskWriter *writer, GString *calls, gconstpointer item)
{
    const Outlet *outlet = item;
    psk_calls_printf(calls, "{outlet|%s", outlet->first->outlet);
    append_time(calls, outlet->first->published);
    psk_calls_printf(calls, "|%u}", outlet->n_articles);
}

static void append_headlines(GString *calls, const GPtrArray *outlets, PskArena *arena)
{
    for (guint i = 0; i < MIN(outlets->len, MOST_HEADLINES); i++) {
        const PskStoryMember *member = ((const Outlet *)outlets->pdata[i])->first;
        psk_calls_printf(calls, "{q|%s|%s|%s",
                         psk_title_trim_outlet(member->title, member->outlet, arena),
                         psk_link_is_safe(member->url) ? member->url : "", member->outlet);
        append_time(calls, member->published);
        psk_calls_printf(calls, "|%s}", *member->title ? "" : member->article);
    }
}

static void write_wordings(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSiteEvent *event = item;
    const PskEventHead *head = &event->cited->head;
    psk_calls_printf(calls, "{wordings|%s|%s|%s|%s|%u|", event->key, head->args[0], head->args[1],
                     psk_calls_days(head->day, head->last_day).text, head->n_articles);
    g_string_append_c(g_string_append(calls, event->wordings), '}');
}

/* Of each day from its first to its last. */
static guint *count_days(const PskSiteStory *entry, PskArena *arena)
{
    const PskStory *story = entry->story;
    guint *counts = psk_arena_array(arena, guint, story->last_day - story->first_day + 1);
    for (const PskSiteMember *each = entry->members; each; each = each->next) {
        PskDate date = psk_date_from_time(each->member.published);
        counts[CLAMP(date, story->first_day, story->last_day) - story->first_day]++;
    }
    return counts;
}

static void append_days(GString *calls, const PskSiteStory *entry, PskArena *arena)
{
    const PskStory *story = entry->story;
    const guint *counts = count_days(entry, arena);
    guint highest = 0;
    for (PskDate date = story->first_day; date <= story->last_day; date++)
        highest = MAX(highest, counts[date - story->first_day]);
    for (PskDate date = story->first_day; date <= story->last_day; date++)
        if (counts[date - story->first_day] > 0)
            psk_calls_printf(calls, "{story-day|{to-day|%s|%s}|%u|%d|%d}",
                             psk_date_format(date).text, psk_calls_date(date).text,
                             counts[date - story->first_day], (int)counts[date - story->first_day],
                             (int)highest);
}

void psk_write_story(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass outlet_rows = {"outlets", write_outlet, 12, 100};
    static const PskRowsClass event_rows = {"events", write_wordings, 3, 20};
    const PskSiteStory *own = entry;
    const PskStory *story = own->story;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GPtrArray) outlets = list_outlets(own, arena);
    append_title(g_string_append(calls, "{story"), own);
    g_string_append_c(calls, '|');
    if (story->first_day == story->last_day)
        psk_calls_printf(calls, "{to-day|%s|%s}", psk_date_format(story->first_day).text,
                         psk_calls_date(story->first_day).text);
    else
        g_string_append(calls, psk_calls_days(story->first_day, story->last_day).text);
    psk_calls_printf(calls, "|%u|", story->n_articles);
    append_headlines(calls, outlets, arena);
    g_string_append_c(calls, '|');
    if (outlets->len > MOST_HEADLINES)
        psk_calls_printf(calls, "%u", MOST_HEADLINES);
    psk_write_counted_rows(writer, calls, &event_rows, own->events);
    psk_write_counted_rows(writer, calls, &outlet_rows, outlets);
    g_string_append_c(calls, '|');
    if (story->first_day < story->last_day)
        append_days(calls, own, arena);
    g_string_append_c(calls, '}');
    if (story - (const PskStory *)writer->site->release->stories->data <
        PSK_MOST_SEARCHED_STORIES) {
        g_autoptr(GString) row = g_string_new(NULL);
        psk_write_story_row(writer, row, own);
        psk_writer_add_record(writer, "row", row);
    }
}

static PskScene *draw_timeline(gconstpointer timeline, const PskCanvas *canvas)
{
    return psk_draw_story_timeline(timeline, canvas);
}

static void append_largest_of_days(GString *calls, const PskSite *site)
{
    const GPtrArray *days = site->entries[PSK_ENTRY_DAY];
    for (guint i = 0; i < days->len; i++) {
        const PskSiteDay *day = days->pdata[i];
        if (!day->stories)
            continue;
        const PskSiteShare *largest = day->stories->pdata[0];
        psk_calls_printf(calls, "{largest|%s|%s|%u|{story-row|",
                         psk_date_format(day->day.date).text, psk_calls_date(day->day.date).text,
                         day->stories->len);
        psk_calls_append_story_values(calls, largest->entry);
        psk_calls_append_share(calls, largest,
                               ((const PskSiteStory *)largest->entry)->story->n_articles);
        g_string_append(calls, "}}");
    }
}

void psk_write_story_timeline(PskWriter *writer, GString *calls, gconstpointer unused)
{
    const PskSite *site = writer->site;
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GPtrArray) largest = psk_site_list_first(site, PSK_ENTRY_STORY, STORIES_IN_TIMELINE);
    PskStorySeries *series = psk_arena_array(arena, PskStorySeries, largest->len);
    psk_calls_printf(calls, "{story-timeline|%u|%u|", site->entries[PSK_ENTRY_STORY]->len,
                     largest->len);
    for (guint i = 0; i < largest->len; i++) {
        const PskSiteStory *entry = largest->pdata[i];
        series[i] = (PskStorySeries){*entry->story, entry->story->n_articles,
                                     entry->story->n_outlets, count_days(entry, arena)};
        series[i].story.headline = entry->headline;
        psk_calls_printf(calls, "%s ", entry->key);
    }
    g_string_append_c(calls, '|');
    if (largest->len > 0)
        psk_calls_append_plot(calls, draw_timeline, &(PskStoryTimeline){series, largest->len},
                              TIMELINE_HEIGHT, TRUE);
    append_largest_of_days(g_string_append_c(calls, '|'), site);
    g_string_append_c(calls, '}');
}
