#include "text/conllu.h"

#include "base/error.h"
#include "ingest/source.h"
#include "text/penn.h"

enum { ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC, N_COLUMNS };

static const char TEXT_COMMENT[] = "# text = ";

typedef struct {
    const char *columns[N_COLUMNS];
    guint line;
    gboolean space_after;
} Row;

/* The lines of the sentence being read. They point into the reader's copy of the text. */
typedef struct {
    GPtrArray *comments;
    GArray *rows;
    guint64 joined_until; /* the last word of the latest multiword token */
    gboolean space_after_joined;
} Block;

void psk_conllu_sentence_free(PskConlluSentence *entry)
{
    g_ptr_array_unref(entry->comments);
    psk_sentence_free(entry->sentence);
    g_free(entry);
}

static gboolean read_row(Block *block, char *line, guint number, GError **error)
{
    Row row = {.line = number};
    guint n = 0;
    for (char *column; (column = strsep(&line, "\t")); n++)
        if (n < N_COLUMNS)
            row.columns[n] = column;
    if (n != N_COLUMNS)
        return psk_fail(error, PSK_ERROR_INPUT,
                        "line %u: CoNLL-U has 10 columns separated by tabs, but this line has %u",
                        number, n);
    row.space_after = !strstr(row.columns[MISC], "SpaceAfter=No");
    char *rest;
    guint64 id = g_ascii_strtoull(row.columns[ID], &rest, 10);
    if (*rest == '-') {
        block->joined_until = g_ascii_strtoull(rest + 1, NULL, 10);
        block->space_after_joined = row.space_after;
    }
    if (*rest == '-' || *rest == '.')
        return TRUE;
    if (*rest || id != block->rows->len + 1)
        return psk_fail(error, PSK_ERROR_INPUT, "line %u: expected word %u, but found \"%s\"",
                        number, block->rows->len + 1, row.columns[ID]);
    if (*row.columns[FORM] == '\0')
        return psk_fail(error, PSK_ERROR_INPUT, "line %u: the word's form is empty", number);
    if (id <= block->joined_until)
        row.space_after = id == block->joined_until && block->space_after_joined;
    g_array_append_val(block->rows, row);
    return TRUE;
}

/* NULL if the forms do not spell out `text`. */
static PskSentence *align_forms(const GArray *rows, const char *text)
{
    g_autoptr(PskSentence) sentence = psk_sentence_new(text, -1);
    const char *at = text;
    for (guint i = 0; i < rows->len; i++) {
        const char *form = g_array_index(rows, Row, i).columns[FORM];
        gsize length = strlen(form);
        while (strncmp(at, form, length) != 0) {
            if (!g_unichar_isspace(g_utf8_get_char(at)))
                return NULL;
            at = g_utf8_next_char(at);
        }
        psk_sentence_add_token(sentence, (PskSpan){at - text, at - text + length});
        at += length;
    }
    return at[strspn(at, " \t")] ? NULL : g_steal_pointer(&sentence);
}

static PskSentence *make_sentence(const Block *block)
{
    for (guint i = 0; i < block->comments->len; i++) {
        const char *comment = block->comments->pdata[i];
        PskSentence *sentence = g_str_has_prefix(comment, TEXT_COMMENT)
                                    ? align_forms(block->rows, comment + strlen(TEXT_COMMENT))
                                    : NULL;
        if (sentence)
            return sentence;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < block->rows->len; i++) {
        const Row *row = &g_array_index(block->rows, Row, i);
        g_string_append(text, row->columns[FORM]);
        if (row->space_after && i + 1 < block->rows->len)
            g_string_append_c(text, ' ');
    }
    return align_forms(block->rows, text->str);
}

static gboolean annotate(PskSentence *sentence, guint index, const Row *row, GError **error)
{
    PskToken *token = &sentence->tokens[index];
    token->upos = psk_upos_from_name(row->columns[UPOS]);
    if (*row->columns[LEMMA] && !g_str_equal(row->columns[LEMMA], "_")) {
        token->lemma = psk_sentence_keep_string(sentence, row->columns[LEMMA], -1);
    } else if (token->upos != PSK_UPOS_PROPN) {
        g_autofree char *lower = g_utf8_strdown(token->form, -1);
        token->lemma = psk_sentence_keep_string(sentence, lower, -1);
    }
    token->xpos = psk_xpos_from_name(row->columns[XPOS]);
    token->dep = psk_dep_from_name(row->columns[DEPREL]);
    if (token->xpos == PSK_XPOS_NONE)
        token->xpos = psk_guess_penn_tag(token, row->columns[FEATS]);
    guint64 head = 0;
    if (!g_str_equal(row->columns[HEAD], "_") &&
        !g_ascii_string_to_unsigned(row->columns[HEAD], 10, 0, sentence->n_tokens, &head, NULL))
        return psk_fail(error, PSK_ERROR_INPUT, "line %u: the head \"%s\" is not from 0 to %u",
                        row->line, row->columns[HEAD], sentence->n_tokens);
    token->head = (int)head - 1;
    return TRUE;
}

static gboolean is_one_tree(const PskSentence *sentence)
{
    /* A walk upwards marks its words, and may stop only at the root or at an earlier walk's mark.
     */
    g_autofree guint *walk_of = g_new0(guint, sentence->n_tokens);
    guint roots = 0;
    for (guint walk = 1; walk <= sentence->n_tokens; walk++) {
        int at = (int)walk - 1;
        roots += sentence->tokens[at].head == PSK_NO_HEAD;
        for (; at != PSK_NO_HEAD && !walk_of[at]; at = sentence->tokens[at].head)
            walk_of[at] = walk;
        if (at != PSK_NO_HEAD && walk_of[at] == walk)
            return FALSE;
    }
    return roots == 1;
}

/* Comments without words wait for the next sentence. */
static gboolean finish_block(Block *block, GPtrArray *entries, GError **error)
{
    if (block->rows->len == 0)
        return TRUE;
    PskConlluSentence *entry = g_new0(PskConlluSentence, 1);
    entry->sentence = make_sentence(block);
    entry->comments = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < block->comments->len; i++)
        g_ptr_array_add(entry->comments, g_strdup(block->comments->pdata[i]));
    g_ptr_array_add(entries, entry);

    const Row *rows = &g_array_index(block->rows, Row, 0);
    for (guint i = 0; i < block->rows->len; i++) {
        if (!annotate(entry->sentence, i, &rows[i], error))
            return FALSE;
        entry->has_tree |= !g_str_equal(rows[i].columns[HEAD], "_");
    }
    if (entry->has_tree && !is_one_tree(entry->sentence))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "line %u: the heads of this sentence do not form one tree", rows[0].line);
    g_ptr_array_set_size(block->comments, 0);
    g_array_set_size(block->rows, 0);
    block->joined_until = 0;
    return TRUE;
}

static gboolean read_line(Block *block, char *line, guint number, GPtrArray *entries,
                          GError **error)
{
    if (line[strspn(line, " \t")] == '\0')
        return finish_block(block, entries, error);
    if (*line != '#')
        return read_row(block, line, number, error);
    g_ptr_array_add(block->comments, line);
    return TRUE;
}

GPtrArray *psk_conllu_parse(const char *text, gssize length, guint first_line, GError **error)
{
    const char *end;
    if (!g_utf8_validate(text, length, &end)) {
        for (const char *at = text; at < end; at++)
            first_line += *at == '\n';
        psk_fail(error, PSK_ERROR_INPUT, "line %u: the text is not UTF-8", first_line);
        return NULL;
    }
    g_autoptr(GPtrArray) entries =
        g_ptr_array_new_with_free_func((GDestroyNotify)psk_conllu_sentence_free);
    g_autoptr(GPtrArray) comments = g_ptr_array_new();
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    Block block = {comments, rows};
    g_autofree char *copy = g_strndup(text, end - text);
    char *rest = copy;
    guint number = first_line;
    const char *line_ends = strstr(copy, "\r\n") ? "\n" : "\r\n";
    for (char *line; (line = strsep(&rest, line_ends)); number++) {
        line[strcspn(line, "\r")] = '\0';
        if (!read_line(&block, line, number, entries, error))
            return NULL;
    }
    return finish_block(&block, entries, error) ? g_steal_pointer(&entries) : NULL;
}

GPtrArray *psk_conllu_load(const char *path, GError **error)
{
    g_autoptr(PskSource) source = psk_source_open(path, error);
    if (!source)
        return NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    GError *failure = NULL;
    gsize length;
    for (const char *line; (line = psk_source_read_line(source, &length, &failure));)
        g_string_append_c(g_string_append_len(text, line, (gssize)length), '\n');
    if (failure) {
        g_propagate_error(error, failure);
        return NULL;
    }
    GPtrArray *entries = psk_conllu_parse(text->str, (gssize)text->len, 1, error);
    if (!entries)
        g_prefix_error(error, "%s: ", psk_source_get_name(source));
    return entries;
}

static void append_on_one_line(GString *out, const char *text)
{
    gsize start = out->len;
    g_string_append(out, text);
    g_strdelimit(out->str + start, "\t\r\n", ' ');
}

void psk_conllu_append(GString *out, const PskSentence *sentence, const GPtrArray *comments)
{
    if (!comments) {
        g_string_append(out, TEXT_COMMENT);
        append_on_one_line(out, sentence->text);
        g_string_append_c(out, '\n');
    }
    for (guint i = 0; comments && i < comments->len; i++)
        g_string_append_printf(out, "%s\n", (const char *)comments->pdata[i]);
    for (guint i = 0; i < sentence->n_tokens; i++) {
        const PskToken *token = &sentence->tokens[i];
        gboolean is_joined = i + 1 < sentence->n_tokens && token[1].span.start == token->span.end;
        g_string_append_printf(out, "%u\t%s\t%s\t%s\t%s\t_\t%d\t%s\t_\t%s\n", i + 1, token->form,
                               token->lemma, psk_upos_get_name(token->upos),
                               psk_xpos_get_name(token->xpos), token->head + 1,
                               psk_dep_get_name(token->dep), is_joined ? "SpaceAfter=No" : "_");
    }
    g_string_append_c(out, '\n');
}
