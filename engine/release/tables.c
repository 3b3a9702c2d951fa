#include "release/steps.h"

#include "base/map.h"
#include "base/order.h"
#include "query/events.h"
#include "query/evidence.h"
#include "query/stories.h"
#include "release/lexicon.h"
#include "release/schemas.h"

enum { PAIRS_PER_REPORT = 1024 };

static gboolean write_paraphrases(PskRelease *release, GError **error)
{
    g_autoptr(PskTableWriter) table =
        psk_table_writer_new(release->folder, &psk_paraphrases_schema);
    for (guint i = 0; i < psk_ranking_get_length(release->pairs); i++) {
        const PskPair *pair = psk_ranking_get_row(release->pairs, i);
        psk_table_writer_add_integer(table, pair->rank);
        psk_table_writer_add_id(table, PSK_ID_PAIR, pair->id);
        psk_table_writer_add_text(table, pair->templates[0]);
        psk_table_writer_add_text(table, pair->templates[1]);
        psk_table_writer_add_number(table, pair->confidence);
        psk_table_writer_add_number(table, pair->score);
        psk_table_writer_add_number(table, pair->chirps_score);
        psk_table_writer_add_integer(table, pair->n_instances);
        psk_table_writer_add_integer(table, pair->n_events);
        psk_table_writer_add_integer(table, pair->n_days);
        psk_table_writer_add_integer(table, pair->n_outlets);
        psk_table_writer_add_integer(table, pair->diverse);
        psk_table_writer_add_text(table, pair->args[0]);
        psk_table_writer_add_text(table, pair->args[1]);
        const guint64 *rule = psk_map_find(release->rule_ids, pair->id);
        psk_table_writer_add_text(table, rule ? psk_id_format(PSK_ID_RULE, *rule).text : "");
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, release->resources, error);
}

static void add_chirps_rule(PskTableWriter *table, const PskPair *pair)
{
    psk_table_writer_add_text(table, pair->templates[0]);
    psk_table_writer_add_text(table, pair->templates[1]);
    psk_table_writer_add_integer(table, pair->n_instances);
    psk_table_writer_add_integer(table, pair->n_days);
    psk_table_writer_end_row(table);
}

static void add_instance(const PskRelease *release, PskTableWriter *table, const PskPair *pair,
                         const PskEvidenceExample *example)
{
    psk_table_writer_add_id(table, PSK_ID_PAIR, pair->id);
    psk_table_writer_add_id(table, PSK_ID_EVENT, example->event);
    psk_table_writer_add_text(table, psk_date_format(example->day).text);
    psk_table_writer_add_text(table, example->args[0]);
    psk_table_writer_add_text(table, example->args[1]);
    for (int side = 0; side < 2; side++) {
        PskMention mention = psk_release_redact(release, &example->mentions[side]);
        psk_table_writer_add_text(table, mention.article);
        psk_table_writer_add_text(table, mention.outlet);
        psk_table_writer_add_text(table, mention.url);
        psk_table_writer_add_text(table, mention.text);
    }
    psk_table_writer_end_row(table);
}

/* An article's own words for its phrase and arguments may be all of its headline, so a restricted
 * one gives the pair's instead. */
static void add_chirps_instance(const PskRelease *release, PskTableWriter *table,
                                const PskPair *pair, const PskEvidenceExample *example)
{
    for (int side = 0; side < 2; side++) {
        const PskMention *mention = &example->mentions[side];
        gboolean is_restricted = psk_release_is_restricted(release, mention);
        psk_table_writer_add_text(table, mention->article);
        psk_table_writer_add_text(table, is_restricted ? pair->templates[side] : mention->surface);
        psk_table_writer_add_text(table, pair->templates[side]);
        for (guint i = 0; i < PSK_MOST_SLOTS; i++) {
            g_autofree char *argument = psk_span_dup(mention->args[i], mention->text);
            psk_table_writer_add_text(table, is_restricted ? example->args[i] : argument);
        }
    }
    psk_table_writer_end_row(table);
}

/* The files in the columns of Chirps keep to two-slot verbs. */
static gboolean write_instances(PskRelease *release, PskTableWriter *chirps_rules, PskMap *events,
                                const PskTask *task, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_instances_schema);
    g_autoptr(PskTableWriter) chirps =
        psk_table_writer_new(release->folder, &psk_chirps_instances_schema);
    guint n_pairs = psk_ranking_get_length(release->pairs);
    for (guint i = 0; i < n_pairs; i++) {
        const PskPair *pair = psk_ranking_get_row(release->pairs, i);
        g_autoptr(PskPairEvidence) evidence =
            psk_query_load_evidence(release->query, pair->id, NULL, 0, error);
        if (!evidence || (i % PAIRS_PER_REPORT == 0 &&
                          !psk_task_report(task, "Writing the tables", i, n_pairs, error)))
            return FALSE;
        gboolean is_for_chirps =
            evidence->n_examples > 0 ? evidence->examples->of_binary_verbs : *pair->args[1] != 0;
        if (is_for_chirps)
            add_chirps_rule(chirps_rules, pair);
        for (guint j = 0; j < evidence->n_examples; j++) {
            add_instance(release, table, pair, &evidence->examples[j]);
            if (is_for_chirps)
                add_chirps_instance(release, chirps, pair, &evidence->examples[j]);
            psk_map_add(events, evidence->examples[j].event);
        }
    }
    return psk_table_writer_finish(table, release->resources, error) &&
           psk_table_writer_finish(chirps, release->resources, error);
}

static int compare_events(gconstpointer a, gconstpointer b)
{
    const PskEventHead *first = a, *second = b;
    if (first->day != second->day)
        return first->day < second->day ? -1 : 1;
    return PSK_COMPARE(first->id, second->id);
}

static gboolean select_events(PskRelease *release, PskMap *wanted, GError **error)
{
    g_autoptr(GArray) all =
        psk_query_list_events(release->query, NULL, NULL, NULL, release->arena, error);
    for (guint i = 0; all && i < all->len; i++)
        if (psk_map_find(wanted, g_array_index(all, PskEventHead, i).id))
            g_array_append_val(release->events, g_array_index(all, PskEventHead, i));
    g_array_sort(release->events, compare_events);
    return all != NULL;
}

/* Adds them to `release->stories`. */
static gboolean write_stories(PskRelease *release, GError **error)
{
    g_autoptr(GArray) stories =
        psk_query_list_stories(release->query, NULL, 0, release->text, release->arena, error);
    if (!stories)
        return FALSE;
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_stories_schema);
    for (guint i = 0; i < stories->len; i++) {
        const PskStory *story = &g_array_index(stories, PskStory, i);
        psk_table_writer_add_id(table, PSK_ID_STORY, story->id);
        psk_table_writer_add_text(table, psk_date_format(story->first_day).text);
        psk_table_writer_add_text(table, psk_date_format(story->last_day).text);
        psk_table_writer_add_integer(table, story->n_articles);
        psk_table_writer_add_integer(table, story->n_outlets);
        psk_table_writer_add_text(table, story->headline);
        psk_table_writer_add_text(table, story->headline_outlet);
        psk_table_writer_end_row(table);
        *(PskStory *)psk_map_get(release->stories, story->id) = *story;
    }
    return psk_table_writer_finish(table, release->resources, error);
}

static gboolean write_events(PskRelease *release, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_events_schema);
    for (guint i = 0; i < release->events->len; i++) {
        const PskEventHead *event = &g_array_index(release->events, PskEventHead, i);
        psk_table_writer_add_id(table, PSK_ID_EVENT, event->id);
        psk_table_writer_add_text(table, psk_date_format(event->day).text);
        psk_table_writer_add_text(table, event->args[0]);
        psk_table_writer_add_text(table, event->args[1]);
        psk_table_writer_add_integer(table, event->n_articles);
        psk_table_writer_add_number(table, event->spike);
        psk_table_writer_add_number(table, event->objective);
        psk_table_writer_add_text(table, psk_date_format(event->last_day).text);
        gboolean has_story = event->story && psk_map_find(release->stories, event->story);
        psk_table_writer_add_text(table,
                                  has_story ? psk_id_format(PSK_ID_STORY, event->story).text : "");
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, release->resources, error);
}

gboolean psk_tables_write(PskRelease *release, const PskTask *task, GError **error)
{
    g_autoptr(PskMap) events = psk_map_new(0);
    g_autoptr(PskTableWriter) chirps_rules =
        psk_table_writer_new(release->folder, &psk_chirps_rules_schema);
    return write_paraphrases(release, error) &&
           write_instances(release, chirps_rules, events, task, error) &&
           select_events(release, events, error) && write_stories(release, error) &&
           write_events(release, error) && psk_release_write_lexicon(release, error) &&
           psk_table_writer_finish(chirps_rules, release->resources, error);
}
