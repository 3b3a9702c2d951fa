#include "release/steps.h"

#include "base/map.h"
#include "ingest/lines.h"
#include "release/schemas.h"

#include <json.h>
#include <math.h>

static const char *get_string(json_object *row, const char *key)
{
    json_object *value = json_object_object_get(row, key);
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

/* The templates are lent by `row`. */
static gboolean read_pair(json_object *row, PskPair *pair)
{
    const char *id = get_string(row, "pair_id");
    json_object *confidence = json_object_object_get(row, "confidence");
    *pair = (PskPair){
        .rank = json_object_get_int(json_object_object_get(row, "rank")),
        .templates = {get_string(row, "template1"), get_string(row, "template2")},
        .confidence = confidence ? json_object_get_double(confidence) : NAN,
    };
    return id && psk_id_parse(PSK_ID_PAIR, id, &pair->id, NULL) && pair->templates[0] &&
           pair->templates[1];
}

typedef struct {
    PskRelease *release;
    PskMap *is_new; /* a flag for each pair of this release */
} Comparison;

/* A line of the previous release clears its pair's flag, or else is listed as gone. */
static gboolean compare_line(char *line, gpointer user_data, GError **error)
{
    const Comparison *comparison = user_data;
    json_object *row = g_utf8_validate(line, -1, NULL) ? json_tokener_parse(line) : NULL;
    PskPair pair;
    gboolean is_pair = read_pair(row, &pair);
    gboolean *flag = is_pair ? psk_map_find(comparison->is_new, pair.id) : NULL;
    if (flag) {
        *flag = FALSE;
    } else if (is_pair) {
        for (int i = 0; i < 2; i++)
            pair.templates[i] = psk_arena_string(comparison->release->arena, pair.templates[i], -1);
        g_array_append_val(comparison->release->gone_pairs, pair);
    }
    json_object_put(row);
    return is_pair || psk_fail(error, PSK_ERROR_INPUT, "this is not a pair of a release");
}

static gboolean write_pairs(PskRelease *release, const PskTableSchema *schema, const GArray *pairs,
                            GError **error)
{
    g_autoptr(PskTableWriter) table = psk_table_writer_new(release->folder, schema);
    for (guint i = 0; i < pairs->len; i++) {
        const PskPair *pair = &g_array_index(pairs, PskPair, i);
        psk_table_writer_add_integer(table, pair->rank);
        psk_table_writer_add_id(table, PSK_ID_PAIR, pair->id);
        psk_table_writer_add_text(table, pair->templates[0]);
        psk_table_writer_add_text(table, pair->templates[1]);
        psk_table_writer_add_number(table, pair->confidence);
        psk_table_writer_end_row(table);
    }
    return psk_table_writer_finish(table, release->resources, error);
}

gboolean psk_changes_write(PskRelease *release, GError **error)
{
    release->new_pairs = g_array_new(FALSE, FALSE, sizeof(PskPair));
    release->gone_pairs = g_array_new(FALSE, FALSE, sizeof(PskPair));
    g_autoptr(PskMap) is_new = psk_map_new(sizeof(gboolean));
    for (guint i = 0; i < psk_ranking_get_length(release->pairs); i++)
        *(gboolean *)psk_map_get(is_new, psk_ranking_get_row(release->pairs, i)->id) = TRUE;
    g_autofree char *path = g_build_filename(release->options.previous, "paraphrases.jsonl", NULL);
    if (!psk_for_each_line(path, compare_line, &(Comparison){release, is_new}, error))
        return FALSE;
    for (guint i = 0; i < psk_ranking_get_length(release->pairs); i++) {
        const PskPair *pair = psk_ranking_get_row(release->pairs, i);
        if (*(gboolean *)psk_map_get(is_new, pair->id))
            g_array_append_vals(release->new_pairs, pair, 1);
    }
    return write_pairs(release, &psk_new_pairs_schema, release->new_pairs, error) &&
           write_pairs(release, &psk_gone_pairs_schema, release->gone_pairs, error);
}
