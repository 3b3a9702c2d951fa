#include "release/steps.h"

#include "release/chirps.h"
#include "release/lexicon.h"
#include "release/output/cited-news.h"
#include "release/output/parallel.h"
#include "release/schemas.h"

static gboolean write_paraphrases(const PskRelease *release, GArray *resources, GError **error)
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
    return psk_table_writer_finish(table, resources, error);
}

static void add_instance(const PskRelease *release, PskTableWriter *table,
                         const PskCitation *citation)
{
    const PskEventHead *event = psk_citation_get_event(release->evidence, citation);
    psk_table_writer_add_id(table, PSK_ID_PAIR, citation->pair->pair->id);
    psk_table_writer_add_id(table, PSK_ID_EVENT, event->id);
    psk_table_writer_add_text(table, psk_date_format(event->day).text);
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        psk_table_writer_add_text(table,
                                  psk_citation_get_argument(release->evidence, citation, slot));
    for (int side = 0; side < 2; side++) {
        PskMention mention = psk_release_redact(release, citation->mentions[side]);
        psk_table_writer_add_text(table, mention.article);
        psk_table_writer_add_text(table, mention.outlet);
        psk_table_writer_add_text(table, mention.url);
        psk_table_writer_add_text(table, mention.text);
    }
    psk_table_writer_end_row(table);
}

static gboolean write_instances(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_instances_schema);
    for (guint i = 0; i < psk_ranking_get_length(release->pairs); i++) {
        const PskCitedPair *pair = &release->evidence->pairs[i];
        for (guint j = 0; j < pair->n_citations; j++)
            add_instance(release, table, &pair->citations[j]);
    }
    return psk_table_writer_finish(table, resources, error);
}

static gboolean write_stories(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_stories_schema);
    for (guint i = 0; i < release->stories->len; i++) {
        const PskStory *story = &g_array_index(release->stories, PskStory, i);
        psk_table_writer_add_id(table, PSK_ID_STORY, story->id);
        psk_table_writer_add_text(table, psk_date_format(story->first_day).text);
        psk_table_writer_add_text(table, psk_date_format(story->last_day).text);
        psk_table_writer_add_integer(table, story->n_articles);
        psk_table_writer_add_integer(table, story->n_outlets);
        psk_table_writer_add_text(table, story->headline);
        psk_table_writer_add_text(table, story->headline_outlet);
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, resources, error);
}

static gboolean write_events(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, &psk_events_schema);
    for (guint i = 0; i < release->evidence->n_events; i++) {
        const PskEventHead *event = &release->evidence->events[i].head;
        if (!release->evidence->events[i].is_listed)
            continue;
        psk_table_writer_add_id(table, PSK_ID_EVENT, event->id);
        psk_table_writer_add_text(table, psk_date_format(event->day).text);
        psk_table_writer_add_text(table, event->args[0]);
        psk_table_writer_add_text(table, event->args[1]);
        psk_table_writer_add_integer(table, event->n_articles);
        psk_table_writer_add_number(table, event->spike);
        psk_table_writer_add_number(table, event->objective);
        psk_table_writer_add_text(table, psk_date_format(event->last_day).text);
        gboolean has_story = event->story && psk_map_find(release->story_ranks, event->story);
        psk_table_writer_add_text(table,
                                  has_story ? psk_id_format(PSK_ID_STORY, event->story).text : "");
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, resources, error);
}

/* In the order in which datapackage.json lists their tables. */
static gboolean (*const writers[])(const PskRelease *release, GArray *resources, GError **error) = {
    write_paraphrases, write_instances,           write_stories,
    write_events,      psk_release_write_lexicon, psk_release_write_chirps,
};

typedef struct {
    const PskRelease *release;
    GArray *resources[G_N_ELEMENTS(writers)];
} Work;

static gboolean run_writer(guint item, guint worker, gpointer data, GError **error)
{
    const Work *work = data;
    return writers[item](work->release, work->resources[item], error);
}

gboolean psk_tables_write(PskRelease *release, const PskTask *task, GError **error)
{
    Work work = {release};
    for (guint i = 0; i < G_N_ELEMENTS(writers); i++)
        work.resources[i] = g_array_new(FALSE, FALSE, sizeof(PskResource));
    gboolean ok = psk_task_report(task, "Writing the tables", 0, 0, error) &&
                  psk_try_each(task, G_N_ELEMENTS(writers), run_writer, &work, error);
    for (guint i = 0; i < G_N_ELEMENTS(writers); i++) {
        g_array_append_vals(release->resources, work.resources[i]->data, work.resources[i]->len);
        g_array_unref(work.resources[i]);
    }
    return ok;
}
