/* CoNLL-U from the user's own parser. We only cut it into articles here: the trees are kept as they
 * are, and read when the articles are mined.
 *
 * An article starts at "# newdoc", or else at a sentence with a date. Its first sentence is the
 * title. Comments take the same names as columns do: "# date = ...", "# outlet = ...". */
#include "base/error.h"
#include "ingest/formats/formats.h"
#include "ingest/limits.h"

enum { ID, FORM, MISC = 9, N_COLUMNS };

/* A sentence, or the article that sentences are joined into. */
typedef struct {
    PskRecord record;
    GString *lines;
    GString *words;
    gboolean starts_document;
    gboolean has_tokens;
    gboolean has_text;    /* from "# text", so the words need no rebuilding */
    guint64 covered;      /* the last word of a multiword token */
    guint64 damaged_line; /* 0 if none is */
} Block;

static Block block_new(void)
{
    return (Block){.lines = g_string_new(NULL), .words = g_string_new(NULL)};
}

static void block_clear(Block *block)
{
    psk_record_clear(&block->record);
    g_string_free(block->lines, TRUE);
    g_string_free(block->words, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

static void block_reset(Block *block)
{
    block_clear(block);
    *block = block_new();
}

static const char *skip_prefix(const char *text, const char *prefix)
{
    gsize length = strlen(prefix);
    return g_ascii_strncasecmp(text, prefix, length) == 0 ? text + length : text;
}

static void read_comment(Block *sentence, char *comment, const PskFieldNames *names)
{
    const char *whole = g_strchug(comment);
    const char *key = skip_prefix(skip_prefix(whole, "meta::"), "newdoc");
    sentence->starts_document |= skip_prefix(whole, "newdoc") != whole;
    char *value = strpbrk(key, "=:");
    if (!value)
        return;
    *value++ = '\0';
    const PskFieldName *name = psk_field_names_find(names, key);
    if (g_str_equal(g_strchomp(comment), "text")) {
        g_string_assign(sentence->words, g_strstrip(value));
        sentence->has_text = TRUE;
    } else if (name && name->field != PSK_FIELD_TITLE && name->field != PSK_FIELD_TEXT &&
               name->field != PSK_FIELD_CONLLU) {
        psk_record_offer(&sentence->record, *name, value);
    }
}

static gboolean read_token(Block *sentence, const char *line)
{
    g_auto(GStrv) columns = g_strsplit(line, "\t", N_COLUMNS + 1);
    sentence->has_tokens = TRUE;
    if (g_strv_length(columns) != N_COLUMNS || !g_ascii_isdigit(*line))
        return FALSE;
    char *rest;
    guint64 number = g_ascii_strtoull(columns[ID], &rest, 10);
    if (sentence->has_text || *rest == '.' || number <= sentence->covered)
        return TRUE;
    if (*rest == '-')
        sentence->covered = g_ascii_strtoull(rest + 1, NULL, 10);
    g_string_append(sentence->words, columns[FORM]);
    if (!strstr(columns[MISC], "SpaceAfter=No"))
        g_string_append_c(sentence->words, ' ');
    return TRUE;
}

/* A document with an id may repeat its date on each sentence. */
static gboolean starts_article(const Block *sentence, const Block *article)
{
    if (sentence->starts_document)
        return TRUE;
    for (PskField field = 0; field < PSK_N_FIELDS; field++) {
        const char *new = sentence->record.values[field], *old = article->record.values[field];
        if (new &&old && field != PSK_FIELD_LANGUAGE && !g_str_equal(new, old))
            return TRUE;
    }
    return sentence->record.values[PSK_FIELD_DATE] && !article->record.values[PSK_FIELD_ID];
}

static gboolean end_article(Block *article, PskSink *sink, GError **error)
{
    gboolean going_on = TRUE;
    psk_sink_set_format(sink, "CoNLL-U");
    psk_record_set_from(&article->record, PSK_FIELD_TEXT, article->words->str,
                        "the other sentences");
    psk_record_set(&article->record, PSK_FIELD_CONLLU, article->lines->str);
    if (article->damaged_line)
        psk_sink_skip(sink, article->damaged_line,
                      "a word's line needs a number and ten columns, with tabs between them");
    else if (article->has_tokens)
        going_on = psk_sink_add(sink, &article->record, error);
    block_reset(article);
    return going_on;
}

static gboolean end_sentence(Block *sentence, Block *article, PskSink *sink, GError **error)
{
    if (article->has_tokens && starts_article(sentence, article) &&
        !end_article(article, sink, error))
        return FALSE;
    for (PskField field = 0; field < PSK_N_FIELDS; field++)
        psk_record_set_from(&article->record, field, sentence->record.values[field],
                            sentence->record.names[field].spelling);
    if (article->has_tokens) {
        g_string_append_printf(article->words, "%s ", g_strchomp(sentence->words->str));
    } else {
        article->record.line = sentence->record.line;
        psk_record_set_from(&article->record, PSK_FIELD_TITLE, sentence->words->str,
                            "the first sentence");
    }
    g_string_append_printf(article->lines, "%s\n", sentence->lines->str);
    article->has_tokens = TRUE;
    if (!article->damaged_line)
        article->damaged_line = sentence->damaged_line;
    block_reset(sentence);
    return TRUE;
}

static void read_line(Block *sentence, char *line, guint64 number, const PskSink *sink)
{
    if (sentence->lines->len == 0)
        sentence->record.line = number;
    g_string_append_printf(sentence->lines, "%s\n", line);
    if (*line == '#')
        read_comment(sentence, line + 1, psk_sink_get_field_names(sink));
    else if (!read_token(sentence, line) && !sentence->damaged_line)
        sentence->damaged_line = number;
}

gboolean psk_read_trees(PskSource *source, PskSink *sink, GError **error)
{
    g_auto(Block) sentence = block_new();
    g_auto(Block) article = block_new();
    g_autoptr(GError) failure = NULL;
    for (char *line; (line = psk_source_read_line(source, NULL, &failure));) {
        if (strstr(line, "\r1\t"))
            return psk_fail(error, PSK_ERROR_INPUT, "%s: its lines end in CR, and CoNLL-U needs LF",
                            psk_source_get_name(source));
        gboolean ends_sentence = *g_strchomp(line) == '\0' || *line == '#';
        if (ends_sentence && sentence.has_tokens && !end_sentence(&sentence, &article, sink, error))
            return FALSE;
        if (*line)
            read_line(&sentence, line, psk_source_get_line_number(source), sink);
        if (article.lines->len + sentence.lines->len > PSK_MOST_RECORD_BYTES)
            return psk_fail(error, PSK_ERROR_INPUT,
                            "%s:%" G_GUINT64_FORMAT ": an article passes the limit of %d MB; start "
                            "each with \"# newdoc\" and \"# date = 2020-05-15\"",
                            psk_source_get_name(source), psk_source_get_line_number(source),
                            PSK_MOST_RECORD_BYTES / PSK_MEGABYTE);
    }
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return FALSE;
    }
    return (!sentence.has_tokens || end_sentence(&sentence, &article, sink, error)) &&
           end_article(&article, sink, error);
}
