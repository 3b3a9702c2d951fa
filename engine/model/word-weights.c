#include "model/word-weights.h"

#include "model/model-file.h"

PskWordWeights *psk_word_weights_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void psk_word_weights_set(PskWordWeights *weights, const char *word, float weight)
{
    g_hash_table_insert(weights, g_strdup(word), g_memdup2(&weight, sizeof weight));
}

static gboolean has_word(const char *text, const char *word, gsize length)
{
    for (const char *end; *text; text = end + (*end == ' ')) {
        for (end = text; *end && *end != ' ';)
            end++;
        if ((gsize)(end - text) == length && memcmp(text, word, length) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Sets `word` to the next one in `rest` that is plain, is not in `other`, and does not come again.
 */
static gboolean take_unshared_word(const char **rest, const char *other, GString *word)
{
    while (**rest) {
        const char *start = *rest, *end = start;
        gboolean is_plain = TRUE;
        for (; *end && *end != ' '; end++)
            is_plain &= g_ascii_islower(*end) || *end == '-' || *end == '\'';
        *rest = end + (*end == ' ');
        if (is_plain && end > start && !has_word(other, start, end - start) &&
            !has_word(*rest, start, end - start)) {
            g_string_append_len(g_string_truncate(word, 0), start, end - start);
            return TRUE;
        }
    }
    return FALSE;
}

GPtrArray *psk_list_unshared_words(const char *first, const char *second)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) word = g_string_new(NULL);
    for (int side = 0; side < 2; side++)
        for (const char *rest = side ? second : first;
             take_unshared_word(&rest, side ? first : second, word);)
            g_ptr_array_add(words, g_strdup(word->str));
    return words;
}

double psk_word_weights_score(PskWordWeights *weights, const char *first, const char *second)
{
    if (g_hash_table_size(weights) == 0)
        return 0;
    g_autoptr(GString) word = g_string_new(NULL);
    double score = 0;
    for (int side = 0; side < 2; side++) {
        for (const char *rest = side ? second : first;
             take_unshared_word(&rest, side ? first : second, word);) {
            const float *weight = g_hash_table_lookup(weights, word->str);
            score += weight ? *weight : 0;
        }
    }
    return score;
}

static int compare_words(gconstpointer first, gconstpointer second)
{
    return strcmp(first, second);
}

void psk_word_weights_format(PskWordWeights *weights, GString *text)
{
    g_autoptr(GList) words = g_list_sort(g_hash_table_get_keys(weights), compare_words);
    if (words)
        g_string_append(text, "\n# word WORD WEIGHT, where only one template has it\n");
    for (const GList *word = words; word; word = word->next) {
        g_string_append_printf(text, "word %s", (const char *)word->data);
        psk_model_file_append_number(text,
                                     *(const float *)g_hash_table_lookup(weights, word->data));
        g_string_append_c(text, '\n');
    }
}
