/* A row's key is the hash of the start of a word, and its record the steps from one rank to the
 * next. */
#include "store/pair-words.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/pack.h"
#include "store/sql.h"

typedef struct {
    GString *steps;
    guint last_rank;
} Posting;

struct PskPairWords {
    PskMap *postings;
};

PskPairWords *psk_pair_words_new(void)
{
    PskPairWords *words = g_new(PskPairWords, 1);
    words->postings = psk_map_new(sizeof(Posting));
    return words;
}

void psk_pair_words_free(PskPairWords *words)
{
    gsize cursor = 0;
    guint64 key;
    for (Posting *posting; (posting = psk_map_next(words->postings, &cursor, &key));)
        g_string_free(posting->steps, TRUE);
    psk_map_free(words->postings);
    g_free(words);
}

static void add_words(PskPairWords *words, const char *text, guint rank)
{
    for (gsize length; *text; text += length + (text[length] == ' ')) {
        length = strcspn(text, " ");
        if (*text == '{')
            continue;
        Posting *posting =
            psk_map_get(words->postings, psk_hash_bytes(text, MIN(length, PSK_INDEXED_BYTES)));
        posting->steps = posting->steps ? posting->steps : g_string_new(NULL);
        if (posting->last_rank != rank)
            psk_pack_number(posting->steps, rank - posting->last_rank);
        posting->last_rank = rank;
    }
}

void psk_pair_words_add(PskPairWords *words, const PskPair *pair)
{
    for (guint side = 0; side < 2; side++) {
        add_words(words, pair->templates[side], pair->rank);
        add_words(words, pair->heads[side] ? pair->heads[side] : "", pair->rank);
    }
}

const GString *psk_pair_words_next(const PskPairWords *words, gsize *cursor, guint64 *key)
{
    const Posting *posting = psk_map_next(words->postings, cursor, key);
    return posting ? posting->steps : NULL;
}

gboolean psk_result_find_word(const PskResult *result, const char *word, GArray *ranks,
                              GError **error)
{
    g_auto(PskSql) sql = psk_sql_start_printf(
        result->store, "SELECT record FROM pair_words_%" G_GINT64_FORMAT " WHERE word = ?",
        result->generation);
    psk_sql_bind_int(&sql, (gint64)psk_hash_bytes(word, MIN(strlen(word), PSK_INDEXED_BYTES)));
    if (psk_sql_step(&sql)) {
        gsize size;
        const void *bytes = psk_sql_get_blob(&sql, 0, &size);
        PskUnpacker unpacker = psk_unpacker_start(bytes, size);
        for (guint rank = 0; unpacker.next < unpacker.end && !unpacker.failed;) {
            rank += psk_unpack_number(&unpacker, result->n_pairs - rank);
            g_array_append_val(ranks, rank);
        }
        psk_unpacker_finish(&unpacker, "index of words", &sql.error);
    }
    return psk_sql_finish(&sql, error);
}
