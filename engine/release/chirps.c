#include "release/chirps.h"

#include "base/order.h"
#include "core/template.h"
#include "event/chirps.h"
#include "release/output/cited-news.h"
#include "release/schemas.h"

typedef struct {
    const PskCitedPair *cited;
    double score;
} Rule;

static int compare_rules(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Rule *)b)->score, ((const Rule *)a)->score);
}

/* The score is that of the two counts in the file. Another method than Chirps finds other instances
 * than those behind a pair's `chirps_score`. Ties stay in the order of the ranking. */
static GArray *list_rules(const PskRelease *release)
{
    const PskProvenance *corpus = &release->summary->provenance;
    GArray *rules = g_array_new(FALSE, FALSE, sizeof(Rule));
    for (guint i = 0; i < psk_ranking_get_length(release->pairs); i++) {
        const PskCitedPair *cited = &release->evidence->pairs[i];
        const PskPair *pair = cited->pair;
        Rule rule = {cited, pair->score == pair->chirps_score
                                ? pair->chirps_score
                                : psk_chirps_score(pair->n_instances, pair->n_days,
                                                   corpus->last_day - corpus->first_day + 1)};
        if (cited->n_citations > 0 ? cited->citations->of_binary_verbs : *pair->args[1] != 0)
            g_array_append_val(rules, rule);
    }
    g_array_sort(rules, compare_rules);
    return rules;
}

static void add_rule(PskTableWriter *table, const PskPair *pair)
{
    psk_table_writer_add_text(table, pair->templates[0]);
    psk_table_writer_add_text(table, pair->templates[1]);
    psk_table_writer_add_integer(table, pair->n_instances);
    psk_table_writer_add_integer(table, pair->n_days);
    psk_table_writer_end_row(table);
}

/* An article's own words for its phrase and arguments may be all of its headline, so a restricted
 * one gives the pair's instead. */
static void add_instance(const PskRelease *release, PskTableWriter *table,
                         const PskCitation *citation)
{
    const PskPair *pair = citation->pair->pair;
    PskSlotMap map = citation->instance->map;
    for (int side = 0; side < 2; side++) {
        const PskMention *mention = citation->mentions[side];
        gboolean is_restricted = psk_release_is_restricted(release, mention);
        g_autofree char *surface = g_strdup(mention->surface);
        if (map == PSK_SLOTS_CROSSED)
            psk_template_swap_slots(surface);
        psk_table_writer_add_text(table, mention->article);
        psk_table_writer_add_text(table, is_restricted ? pair->templates[side] : surface);
        psk_table_writer_add_text(table, pair->templates[side]);
        for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
            g_autofree char *argument =
                psk_span_dup(mention->args[psk_slot_map_apply(map, slot)], mention->text);
            psk_table_writer_add_text(
                table, is_restricted ? psk_citation_get_argument(release->evidence, citation, slot)
                                     : argument);
        }
    }
    psk_table_writer_end_row(table);
}

gboolean psk_release_write_chirps(const PskRelease *release, GArray *resources, GError **error)
{
    g_autoptr(GArray) rules = list_rules(release);
    g_autoptr(PskTableWriter) table =
        psk_table_writer_new(release->folder, &psk_chirps_rules_schema);
    g_autoptr(PskTableWriter) instances =
        psk_table_writer_new(release->folder, &psk_chirps_instances_schema);
    for (guint i = 0; i < rules->len; i++) {
        const PskCitedPair *cited = g_array_index(rules, Rule, i).cited;
        add_rule(table, cited->pair);
        for (guint j = 0; j < cited->n_citations; j++)
            add_instance(release, instances, &cited->citations[j]);
    }
    return psk_table_writer_finish(table, resources, error) &&
           psk_table_writer_finish(instances, resources, error);
}
