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

GPtrArray *psk_list_unshared_words(const char *first, const char *second)
{
    char **sides[2] = {g_strsplit(first, " ", -1), g_strsplit(second, " ", -1)};
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (int side = 0; side < 2; side++)
        for (char **word = sides[side]; *word; word++)
            if (**word && !(*word)[strspn(*word, G_CSET_a_2_z "-'")] &&
                !g_strv_contains((const char *const *)sides[!side], *word) &&
                !g_strv_contains((const char *const *)word + 1, *word))
                g_ptr_array_add(words, g_strdup(*word));
    g_strfreev(sides[0]);
    g_strfreev(sides[1]);
    return words;
}

double psk_word_weights_score(PskWordWeights *weights, const char *first, const char *second)
{
    if (g_hash_table_size(weights) == 0)
        return 0;
    g_autoptr(GPtrArray) words = psk_list_unshared_words(first, second);
    double score = 0;
    for (guint i = 0; i < words->len; i++) {
        const float *weight = g_hash_table_lookup(weights, words->pdata[i]);
        score += weight ? *weight : 0;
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
