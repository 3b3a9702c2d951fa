#include "model/label/answers.h"

#include "base/error.h"
#include "ingest/lines.h"

#define PUNCTUATION " \t,;:.|#=()[]{}'*`"
#define DIGITS "0123456789"

/* No sheet is longer, and the number fits in any type. */
enum { MOST_ITEMS = 100000000 };

static gboolean is_one_of(const char *word, const char *const *words)
{
    return word && g_strv_contains(words, word);
}

static gboolean means_yes(const char *word)
{
    return is_one_of(word, (const char *[]){"y", "yes", "right", "true", "1", "+", NULL});
}

static gboolean means_no(const char *word)
{
    return is_one_of(word, (const char *[]){"n", "no", "none", "wrong", "false", "0", "-", NULL});
}

static gboolean means_skip(const char *word)
{
    return is_one_of(word, (const char *[]){"?", "skip", NULL});
}

static gboolean parse_number(const char *word, guint most, guint *number)
{
    guint64 value = 0;
    gboolean ok = word && g_ascii_string_to_unsigned(word, 10, 1, most, &value, NULL);
    *number = value;
    return ok;
}

/* Runs of digits and runs of other characters: "12y" is two words. */
static GStrv split_words(const char *line)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    while (*line && !(line[0] == '#' && !g_ascii_isdigit(line[1]))) {
        gsize length =
            g_ascii_isdigit(*line) ? strspn(line, DIGITS) : strcspn(line, PUNCTUATION DIGITS);
        g_autofree char *word = g_strndup(line, length);
        if (length > 0)
            g_strv_builder_add(words, word);
        line += MAX(length, 1);
    }
    return g_strv_builder_end(words);
}

/* Each of these reads the answer that `*words` points to, and moves past it. */
static gboolean take_yes_or_no(char ***words, guint item, PskPhraseSet *gold, GError **error)
{
    if (!means_yes(**words) && !means_no(**words))
        return psk_fail(error, PSK_ERROR_INPUT, "item %u needs y, n or ?, not \"%s\"", item,
                        **words);
    *gold = means_yes(*(*words)++) ? psk_phrase_set_first(2) : 0;
    return TRUE;
}

static gboolean take_phrases(char ***words, guint item, guint n_phrases, PskPhraseSet *gold,
                             GError **error)
{
    char **word = *words;
    *words += g_strv_length(word);
    *gold = !word[1] && g_str_equal(*word, "all") ? psk_phrase_set_first(n_phrases) : 0;
    if (*gold || (!word[1] && means_no(*word)))
        return TRUE;
    for (; *word; word++) {
        guint first = 0, last = 0;
        gboolean ok = parse_number(*word, n_phrases, &first);
        last = first;
        if (ok && g_strcmp0(word[1], "-") == 0 && word[2]) {
            word += 2;
            ok = parse_number(*word, n_phrases, &last) && last >= first;
        }
        if (!ok)
            return psk_fail(error, PSK_ERROR_INPUT,
                            "item %u needs numbers of phrases from 1 to %u, or none, not \"%s\"",
                            item, n_phrases, *word);
        *gold |= psk_phrase_set_first(last) & ~psk_phrase_set_first(first - 1);
    }
    return TRUE;
}

static gboolean take_answer(PskLabels *key, char ***words, const char *judge, GError **error)
{
    guint item = 0;
    if (!parse_number(**words, MOST_ITEMS, &item) || item > key->items->len)
        return psk_fail(error, PSK_ERROR_INPUT, "\"%s\" is not an item of the sheet, which has %u",
                        **words, key->items->len);
    if (!*++*words)
        return psk_fail(error, PSK_ERROR_INPUT, "item %u has no answer: write ? to skip it", item);
    if (means_skip(**words)) {
        ++*words;
        return TRUE;
    }
    PskLabel *label = psk_labels_get(key, item - 1);
    PskPhraseSet gold = 0;
    if (label->kind == PSK_LABEL_PAIR ? !take_yes_or_no(words, item, &gold, error)
                                      : !take_phrases(words, item, label->n_phrases, &gold, error))
        return FALSE;
    if (*label->judge && label->gold != gold)
        return psk_fail(error, PSK_ERROR_INPUT, "item %u already has another answer", item);
    label->judge = judge;
    label->gold = gold;
    return TRUE;
}

typedef struct {
    PskLabels *key;
    const char *judge;
    gboolean started;
} Reader;

static gboolean read_line(char *line, gpointer user_data, GError **error)
{
    Reader *reader = user_data;
    PskLabels *key = reader->key;
    g_autofree char *plain = psk_line_dup_plain(line);
    g_auto(GStrv) words = split_words(plain);
    reader->started |= *words && g_ascii_isdigit(**words);
    if (!reader->started || !*words)
        return TRUE;
    /* In "1: 1 2  2: 3 4" the second item would pass for a phrase of the first. */
    plain[strcspn(plain + 1, "#") + 1] = '\0';
    if (key->items->len > 0 && psk_labels_get(key, 0)->kind != PSK_LABEL_PAIR &&
        strchr(plain, ':') != strrchr(plain, ':'))
        return psk_fail(error, PSK_ERROR_INPUT, "an event or a cluster needs a line of its own");
    for (char **rest = words; *rest;)
        if (!take_answer(key, &rest, reader->judge, error))
            return FALSE;
    return TRUE;
}

gboolean psk_answers_read(PskLabels *key, const char *path, const char *judge, GError **error)
{
    Reader reader = {key, psk_arena_string(key->arena, judge, -1)};
    return psk_for_each_line(path, read_line, &reader, error) &&
           (reader.started ||
            psk_fail(error, PSK_ERROR_INPUT,
                     "%s holds no answers: each starts with the number of its item", path));
}
