#include "lexicon/rule-labels.h"

#include "base/data.h"
#include "base/error.h"
#include "base/hash.h"
#include "ingest/source.h"

enum {
    SAMPLE,
    JUDGE,
    HELD_OUT,
    CLAIM,
    VERDICT,
    TEMPLATES,
    ROOTS = TEMPLATES + 2,
    FEATURES = ROOTS + 2
};

guint64 psk_roots_hash(const char *first, const char *second)
{
    return psk_hash_mix(psk_hash_string(first) + psk_hash_string(second));
}

gboolean psk_rule_label_grants(const PskRuleLabel *label, PskRuleRelation relation)
{
    const PskRuleVerdict verdicts[] = {PSK_VERDICT_SAME, PSK_VERDICT_FIRST_IMPLIES,
                                       PSK_VERDICT_SECOND_IMPLIES};
    return label->verdict == PSK_VERDICT_SAME || label->verdict == verdicts[relation];
}

static GString *format_header(void)
{
    GString *text =
        g_string_new("sample\tjudge\theld_out\tclaim\tverdict\ttemplate1\ttemplate2\troot1\troot2");
    PskFeatureTable features = psk_rule_features_get_constraints(PSK_RELATION_SAME).features;
    for (guint i = 0; i < features.n; i++)
        g_string_append_printf(text, "\t%s", features.items[i].name);
    return text;
}

static void append_text(GString *text, const char *field)
{
    g_autofree char *plain = g_strdelimit(g_strdup(field), "\t\r\n", ' ');
    g_string_append(text, plain);
}

char *psk_rule_labels_format(const GArray *labels)
{
    GString *text = format_header();
    for (guint i = 0; i < labels->len; i++) {
        const PskRuleLabel *label = &g_array_index(labels, PskRuleLabel, i);
        const char *fields[] = {label->sample,
                                label->judge,
                                label->is_held_out ? "1" : "0",
                                (char[]){(char)label->claim, '\0'},
                                (char[]){(char)label->verdict, '\0'},
                                label->templates[0],
                                label->templates[1],
                                label->root_words[0],
                                label->root_words[1]};
        for (guint f = 0; f < FEATURES; f++)
            append_text(g_string_append_c(text, f ? '\t' : '\n'), fields[f]);
        for (guint f = 0; f < PSK_N_RULE_FEATURES; f++) {
            char digits[G_ASCII_DTOSTR_BUF_SIZE];
            g_string_append_printf(
                text, "\t%s", g_ascii_formatd(digits, sizeof digits, "%.4g", label->features[f]));
        }
    }
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static gboolean parse_verdict(const char *word, PskRuleVerdict *verdict)
{
    *verdict = (guchar)g_ascii_tolower(*word);
    return *word && !word[1] && strchr("ynab?", (int)*verdict);
}

static gboolean parse_label(char *line, PskArena *arena, PskRuleLabel *label)
{
    const char *fields[FEATURES];
    for (guint f = 0; f < FEATURES; f++)
        if (!(fields[f] = strsep(&line, "\t")))
            return FALSE;
    float *features = psk_arena_array(arena, float, PSK_N_RULE_FEATURES);
    for (guint f = 0; f < PSK_N_RULE_FEATURES; f++) {
        char *field = strsep(&line, "\t"), *end = NULL;
        features[f] = field ? (float)g_ascii_strtod(field, &end) : NAN;
        if (!isfinite(features[f]) || end == field || *end)
            return FALSE;
    }
    *label = (PskRuleLabel){fields[SAMPLE],
                            fields[JUDGE],
                            g_str_equal(fields[HELD_OUT], "1"),
                            PSK_VERDICT_NONE,
                            PSK_VERDICT_NONE,
                            {fields[TEMPLATES], fields[TEMPLATES + 1]},
                            {fields[ROOTS], fields[ROOTS + 1]},
                            psk_roots_hash(fields[ROOTS], fields[ROOTS + 1]),
                            features};
    return !line && parse_verdict(fields[CLAIM], &label->claim) &&
           parse_verdict(fields[VERDICT], &label->verdict);
}

static gboolean fail_at(const PskSource *source, const char *expected, GError **error)
{
    return psk_fail(error, PSK_ERROR_INPUT, "%s, line %" G_GUINT64_FORMAT ": expected %s",
                    psk_source_get_name(source), psk_source_get_line_number(source), expected);
}

static gboolean finish_reading(GError *failure, GError **error)
{
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}

gboolean psk_rule_labels_read(const char *path, GArray *labels, PskArena *arena, GError **error)
{
    g_autofree char *name = path ? g_strdup(path) : psk_data_dup_path("labels/rules.tsv.zst");
    g_autoptr(PskSource) source = psk_source_open(name, error);
    if (!source)
        return FALSE;
    g_autoptr(GString) header = format_header();
    GError *failure = NULL;
    const char *line = psk_source_read_line(source, NULL, &failure);
    if (!failure && g_strcmp0(line, header->str) != 0)
        return fail_at(source, "the header of a file of rule labels, with this version's features",
                       error);
    while (!failure && (line = psk_source_read_line(source, NULL, &failure))) {
        PskRuleLabel label;
        if (!*line)
            continue;
        if (!g_utf8_validate(line, -1, NULL) ||
            !parse_label(psk_arena_string(arena, line, -1), arena, &label))
            return fail_at(source, "a verdict (y, n, a, b or ?), and a number for each feature",
                           error);
        g_array_append_val(labels, label);
    }
    return finish_reading(failure, error);
}

gboolean psk_rule_labels_answer(GArray *labels, const char *path, const char *judge, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return FALSE;
    GError *failure = NULL;
    for (char *line; (line = psk_source_read_line(source, NULL, &failure));) {
        guint64 number = 0;
        line[strcspn(line, "#")] = '\0';
        for (char *word; (word = strsep(&line, " \t,:;."));) {
            if (*word && number == 0) {
                if (!g_ascii_string_to_unsigned(word, 10, 1, MAX(labels->len, 1), &number, NULL) ||
                    number > labels->len)
                    return fail_at(source, "the number of one of the sheet's items", error);
            } else if (*word) {
                PskRuleLabel *label = &g_array_index(labels, PskRuleLabel, number - 1);
                if (!parse_verdict(word, &label->verdict))
                    return fail_at(source, "y, n, a, b or ? after an item's number", error);
                label->judge = judge;
                number = 0;
            }
        }
        if (number > 0)
            return fail_at(source, "y, n, a, b or ? after an item's number", error);
    }
    return finish_reading(failure, error);
}
