#include "evaluate/lexicon/text-pairs.h"

#include "base/error.h"
#include "ingest/cells.h"
#include "ingest/lines.h"

#include <math.h>

enum { MOST_HEADING_LINES = 5 };

typedef struct {
    PskPairFormat format;
    PskArena *arena;
    GArray *pairs;
    guint n_heading_lines;
} Loading;

static gboolean parse_score(char *text, double *score)
{
    char *end;
    *score = g_ascii_strtod(g_strdelimit(text, ",", '.'), &end);
    return end > text && !*end && isfinite(*score);
}

static gboolean parse_headlines(char **fields, guint n, PskTextPair *pair)
{
    *pair = (PskTextPair){fields[0], {fields[2], fields[3]}};
    if (n >= 6 && *fields[4] && *fields[5])
        memcpy((void *)pair->main_words, (void *)(fields + 4), sizeof pair->main_words);
    gboolean is_known = psk_verdict_parse(fields[1], &pair->verdict, NULL);
    pair->gold = pair->verdict != PSK_VERDICT_DIFFERENT;
    return is_known;
}

static gboolean parse_levy_holt(char **fields, guint n, PskTextPair *pair)
{
    *pair =
        (PskTextPair){"", {g_strdelimit(fields[1], ",", ' '), g_strdelimit(fields[0], ",", ' ')}};
    pair->gold = g_ascii_strcasecmp(fields[2], "true") == 0;
    return pair->gold > 0 || g_ascii_strcasecmp(fields[2], "false") == 0;
}

static gboolean parse_sts(char **fields, guint n, PskTextPair *pair)
{
    *pair = (PskTextPair){"", {fields[1], fields[2]}, .gold = NAN};
    return !*fields[0] || parse_score(fields[0], &pair->gold);
}

static gboolean parse_simverb(char **fields, guint n, PskTextPair *pair)
{
    *pair = (PskTextPair){"", {fields[0], fields[1]}};
    return parse_score(fields[3], &pair->gold);
}

static const struct {
    gboolean (*parse)(char **fields, guint n, PskTextPair *pair);
    guint least_fields;
    const char *description;
} formats[] = {
    [PSK_PAIRS_HEADLINES] = {parse_headlines, 4,
                             "an id, a verdict such as event or different, and two texts"},
    [PSK_PAIRS_LEVY_HOLT] = {parse_levy_holt, 3,
                             "two propositions such as \"Ada,wrote,a book\" and True or False"},
    [PSK_PAIRS_STS] = {parse_sts, 3, "a similarity and two texts"},
    [PSK_PAIRS_SIMVERB] = {parse_simverb, 4, "two verbs, V and a similarity"},
};

static gboolean read_line(char *line, gpointer user_data, GError **error)
{
    Loading *loading = user_data;
    if (!g_utf8_validate(line, -1, NULL))
        return psk_fail(error, PSK_ERROR_INPUT, "it is not UTF-8 text");
    guint n = 0;
    char **fields =
        psk_line_split_cells(psk_arena_string(loading->arena, line, -1), loading->arena, &n);
    PskTextPair pair;
    if (n >= formats[loading->format].least_fields &&
        formats[loading->format].parse(fields, n, &pair)) {
        if (!isnan(pair.gold))
            g_array_append_val(loading->pairs, pair);
        return TRUE;
    }
    return (loading->pairs->len == 0 && ++loading->n_heading_lines <= MOST_HEADING_LINES) ||
           psk_fail(error, PSK_ERROR_INPUT, "expected %s, separated by tabs",
                    formats[loading->format].description);
}

GArray *psk_text_pairs_load(const char *path, PskPairFormat format, PskArena *arena, GError **error)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(PskTextPair));
    if (!psk_for_each_line(path, read_line, &(Loading){format, arena, pairs}, error))
        return NULL;
    if (pairs->len > 0)
        return g_steal_pointer(&pairs);
    psk_fail(error, PSK_ERROR_INPUT, "%s has no line of %s, separated by tabs", path,
             formats[format].description);
    return NULL;
}
