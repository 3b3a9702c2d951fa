#include "ingest/databases/layout.h"

#include "base/data.h"
#include "ingest/pages/paragraphs.h"

/* A line of about this length that ends no sentence was broken by its writer. */
enum { SHORTEST_WRAPPED = 45, LONGEST_WRAPPED = 85, MOST_PARAGRAPHS_BEFORE_LEAD = 5 };

#define WORD "[[:alpha:]\\x80-\\xff]+"

struct PskLayout {
    GHashTable *words;
    GHashTable *patterns; /* name -> GRegex */
    GHashTable *months;   /* name -> number, both strings */
    GRegex *date;
};

static GRegex *compile(const char *pattern, GError **error)
{
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_ANCHORED, 0, error);
}

static gboolean add_entry(PskLayout *layout, char *name, const char *value, GError **error)
{
    if (g_ascii_isdigit(*name)) {
        g_auto(GStrv) spellings = g_strsplit(value, " ", -1);
        for (char **spelling = spellings; *spelling; spelling++)
            g_hash_table_replace(layout->months, g_strdup(*spelling), name);
        return TRUE;
    }
    GRegex *regex = compile(value, error);
    return regex && g_hash_table_insert(layout->patterns, name, regex);
}

PskLayout *psk_layout_load(GError **error)
{
    GHashTable *words = psk_word_list_load("exports.txt", error);
    if (!words)
        return NULL;
    PskLayout *layout = g_new(PskLayout, 1);
    *layout = (PskLayout){
        words, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_regex_unref),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        /* "May 15, 2020 Friday 9:20 AM GMT", "Freitag 15. Mai 2020", "15 de mayo de 2020". */
        compile("(?J)(?:" WORD ",? +)?\?(?:(?<day>\\d\\d?)(?:\\.|er)? +(?:de )?(?<month>" WORD
                ")\\.?,? +(?:de )?|(?<month>" WORD ")\\.?,? +(?:(?<day>\\d\\d?),? +)?)"
                "(?<year>\\d{4})\\b(?:,? *" WORD ")?"
                "(?:,? +(?<time>\\d\\d?:\\d\\d(?::\\d\\d)?(?: *[AP]M)?(?: +[A-Z]{2,4}\\b)?))?",
                NULL)};
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, words);
    for (gpointer name, value; g_hash_table_iter_next(&entries, &name, &value);) {
        if (!add_entry(layout, name, value, error)) {
            psk_layout_free(layout);
            return NULL;
        }
    }
    return layout;
}

void psk_layout_free(PskLayout *layout)
{
    g_regex_unref(layout->date);
    g_hash_table_unref(layout->months);
    g_hash_table_unref(layout->patterns);
    g_hash_table_unref(layout->words);
    g_free(layout);
}

const char *psk_layout_match(const PskLayout *layout, const char *pattern, const char *text)
{
    const GRegex *regex = g_hash_table_lookup(layout->patterns, pattern);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    return regex && g_regex_match(regex, text, 0, &match) &&
                   g_match_info_fetch_pos(match, 0, NULL, &end)
               ? text + end
               : NULL;
}

char *psk_layout_dup_date(const PskLayout *layout, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(layout->date, text, 0, &match))
        return NULL;
    g_autofree char *name = g_match_info_fetch_named(match, "month");
    g_autofree char *key = g_ascii_strdown(name, -1);
    g_autofree char *day = g_match_info_fetch_named(match, "day");
    g_autofree char *year = g_match_info_fetch_named(match, "year");
    g_autofree char *time = g_match_info_fetch_named(match, "time");
    const char *month = g_hash_table_lookup(layout->months, key);
    if (!month)
        return NULL;
    return day && *day ? g_strdup_printf("%s-%s-%s %s", year, month, day, time ? time : "")
                       : g_strdup_printf("%s %s", name, year);
}

static gboolean continues(const PskExportLine *line, gboolean has_blocks)
{
    const char *before = line[-1].text;
    gsize length = strlen(before);
    if (line->starts_block)
        return FALSE;
    return (has_blocks && line->is_wrapped) ||
           (length >= SHORTEST_WRAPPED && length <= LONGEST_WRAPPED &&
            strlen(line->text) <= LONGEST_WRAPPED && !line[-1].is_bold &&
            g_utf8_validate(before, -1, NULL) && !psk_text_is_prose(before));
}

char *psk_layout_dup_lead(const PskExportLine *lines, guint n, gboolean has_blocks)
{
    g_autofree char *first = NULL;
    for (guint i = 0, tried = 0; i < n && tried <= MOST_PARAGRAPHS_BEFORE_LEAD; tried++) {
        g_autoptr(GString) paragraph = g_string_new(lines[i++].text);
        for (; i < n && continues(&lines[i], has_blocks); i++)
            g_string_append_printf(paragraph, " %s", lines[i].text);
        if (!g_utf8_validate(paragraph->str, -1, NULL) || psk_text_is_prose(paragraph->str))
            return g_strdup(paragraph->str);
        first = first ? first : g_strdup(paragraph->str);
    }
    return g_steal_pointer(&first);
}

void psk_layout_set_language(const PskLayout *layout, PskRecord *record, const char *name)
{
    if (name)
        psk_record_set_from(record, PSK_FIELD_LANGUAGE,
                            psk_layout_match(layout, "english", name) ? "en" : name, "language");
}

gboolean psk_layout_add_record(PskSink *sink, const PskRecord *record, GError **error)
{
    if (record->values[PSK_FIELD_DATE] && psk_record_has_words(record))
        return psk_sink_add(sink, record, error);
    psk_sink_skip(sink, record->line, "it has no %s",
                  psk_record_has_words(record) ? "line with a date" : "headline and no text");
    return TRUE;
}
