#include "query/series.h"

#include "base/order.h"
#include "base/url.h"
#include "query/matcher.h"
#include "query/state.h"
#include "query/stories.h"
#include "store/days.h"

/* Version 0.1.0 parsed days with the secrets in their links. */
static const char *copy_without_secrets(PskArena *arena, const char *text)
{
    g_autofree char *copy = psk_url_dup_without_secrets(text, NULL);
    return psk_arena_string(arena, copy, -1);
}

static PskArticleRow make_row(const PskReading *reading, PskArena *arena)
{
    g_autoptr(GString) lead = g_string_new(NULL);
    for (guint i = 1; i < reading->n_passages; i++)
        g_string_append_printf(lead, "%s%s", i > 1 ? " " : "", reading->passages[i].text);
    return (PskArticleRow){
        .id = copy_without_secrets(arena, reading->id),
        .outlet = psk_arena_string(arena, reading->outlet, -1),
        .url = copy_without_secrets(arena, reading->url),
        .published = reading->published,
        .title = psk_arena_string(arena, reading->n_passages ? reading->passages[0].text : "", -1),
        .lead = psk_arena_string(arena, lead->str, -1),
    };
}

static gboolean add_rows(PskMatcher *matcher, PskDate date, PskArena *arena, GArray *rows,
                         GError **error)
{
    g_auto(PskMatches) matches = {0};
    if (!psk_matcher_find(matcher, date, &matches, error) ||
        (matches.articles->len > 0 && !psk_matcher_load_day(matcher, &matches, error)))
        return FALSE;
    for (guint i = 0; i < matches.articles->len; i++) {
        guint32 article = g_array_index(matches.articles, guint32, i);
        if (article < matches.day->n_readings) {
            PskArticleRow row = make_row(&matches.day->readings[article], arena);
            g_array_append_val(rows, row);
        }
    }
    return TRUE;
}

GArray *psk_query_list_subject_articles(PskQuery *query, const PskSubject *subject,
                                        const PskScope *scope, const PskTask *task, PskArena *arena,
                                        GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new(query, error);
    g_autoptr(PskMatcher) matcher =
        hold ? psk_matcher_new(query, subject, scope ? scope->outlet : NULL, error) : NULL;
    g_autoptr(GArray) days = matcher ? psk_store_list_days(query->store, error) : NULL;
    if (!days)
        return NULL;
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskArticleRow));
    for (guint i = 0; i < days->len; i++) {
        PskDate date = g_array_index(days, PskDayStamp, i).date;
        if ((!scope || psk_scope_has_day(*scope, date)) &&
            (!psk_task_check(task, error) || !add_rows(matcher, date, arena, rows, error)))
            return NULL;
    }
    return g_steal_pointer(&rows);
}

void psk_articles_keep_hour(GArray *articles, gint64 start)
{
    guint n_kept = 0;
    for (guint i = 0; i < articles->len; i++) {
        PskArticleRow article = g_array_index(articles, PskArticleRow, i);
        if (article.published >= start && article.published < start + PSK_SECONDS_PER_HOUR)
            g_array_index(articles, PskArticleRow, n_kept++) = article;
    }
    g_array_set_size(articles, n_kept);
}

static int compare_heads(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskEventHead *)b)->n_articles,
                       ((const PskEventHead *)a)->n_articles);
}

/* An event may come more than once. */
static GArray *list_heads(PskQuery *query, const PskSubject *subject, const PskScope *days,
                          PskArena *arena, GError **error)
{
    if (subject->story)
        return psk_query_list_story_events(query, subject->story, days, arena, error);
    g_auto(GStrv) firsts = psk_split_alternatives(subject->names[0]);
    g_auto(GStrv) seconds = psk_split_alternatives(subject->names[1]);
    g_autoptr(GArray) heads = g_array_new(FALSE, FALSE, sizeof(PskEventHead));
    for (guint i = 0; i < MAX(g_strv_length(firsts), 1); i++) {
        for (guint j = 0; j < MAX(g_strv_length(seconds), 1); j++) {
            g_autoptr(GArray) found =
                psk_query_list_events(query, firsts[i], seconds[j], days, arena, error);
            if (!found)
                return NULL;
            g_array_append_vals(heads, found->data, found->len);
        }
    }
    g_array_sort(heads, compare_heads);
    return g_steal_pointer(&heads);
}

static int compare_rows(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const PskEventRow *)b)->n_listed, ((const PskEventRow *)a)->n_listed);
}

static guint count_listed(const PskEvent *event, const PskMap *ids)
{
    g_autoptr(PskMap) sources = psk_map_new(0);
    for (guint i = 0; i < event->n_mentions; i++)
        if (psk_map_find(ids, psk_hash_string(event->mentions[i].article)))
            psk_map_add(sources, event->mentions[i].source);
    return psk_map_get_size(sources);
}

GArray *psk_query_list_subject_events(PskQuery *query, const PskSubject *subject,
                                      const PskScope *scope, const GArray *articles,
                                      const PskTask *task, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    PskScope days = scope ? *scope : (PskScope){0};
    days.outlet = NULL;
    g_autoptr(GArray) heads = hold ? list_heads(query, subject, &days, arena, error) : NULL;
    if (!heads)
        return NULL;
    g_autoptr(PskMap) ids = psk_map_new(0);
    for (guint i = 0; articles && i < articles->len; i++)
        psk_map_add(ids, psk_hash_string(g_array_index(articles, PskArticleRow, i).id));
    g_autoptr(PskMap) seen = psk_map_new(0);
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(PskEventRow));
    for (guint i = 0; i < heads->len; i++) {
        PskEventRow row = {g_array_index(heads, PskEventHead, i)};
        if (!psk_map_add(seen, row.head.id))
            continue;
        g_autoptr(PskEvent) event =
            psk_task_check(task, error) ? psk_query_load_event(query, row.head.id, error) : NULL;
        if (!event)
            return NULL;
        row.n_listed = articles ? count_listed(event, ids) : row.head.n_articles;
        if (row.n_listed == 0)
            continue;
        if (!psk_query_choose_title(query, event, PSK_TEXT_ALL, arena, &row.title, error))
            return NULL;
        g_array_append_val(rows, row);
    }
    g_array_sort(rows, compare_rows);
    return g_steal_pointer(&rows);
}
