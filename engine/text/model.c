#include "text/model.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/huge.h"

#include <math.h>

/* The version changes with the network's sizes, the tag sets or the features. */
enum { VERSION = 1, WEIGHT_UNIT = 4096 };

static const char MAGIC[] = "PSKPARSE";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    HEADER_SIZE = MAGIC_SIZE + 3 * sizeof(guint32),
    WORD_SIZE = sizeof(guint64) + sizeof(PskWordUses) + 1 + PSK_VECTOR_SIZE,
    FIXED_SIZE = HEADER_SIZE + PSK_N_UPOS * sizeof(guint64) +
                 PSK_N_NETWORK_WEIGHTS * sizeof(gint16) +
                 (gsize)PSK_N_EMBEDDINGS * PSK_EMBEDDING_SIZE + sizeof(guint64),
};

G_STATIC_ASSERT(PSK_N_XPOS < 64);

PskParserModel *psk_parser_model_new(void)
{
    PskParserModel *model = psk_huge_alloc0(sizeof *model);
    model->lexemes = g_array_new(FALSE, TRUE, sizeof(PskLexeme));
    model->lemmas = g_strdup("");
    return model;
}

void psk_parser_model_free(PskParserModel *model)
{
    g_array_unref(model->lexemes);
    g_free(model->lemmas);
    g_aligned_free(model);
}

static guint64 take_number(const guint8 **at, gsize size)
{
    guint64 number = 0;
    for (gsize i = 0; i < size; i++)
        number |= (guint64) * (*at)++ << (8 * i);
    return number;
}

static void take_bytes(const guint8 **at, void *bytes, gsize size)
{
    memcpy(bytes, *at, size);
    *at += size;
}

static gboolean take_lexemes(const guint8 **at, GArray *lexemes, guint n_words)
{
    g_array_set_size(lexemes, n_words);
    for (guint i = 0; i < n_words; i++) {
        PskLexeme *lexeme = &g_array_index(lexemes, PskLexeme, i);
        lexeme->hash = take_number(at, sizeof(guint64));
        take_bytes(at, &lexeme->uses, sizeof lexeme->uses);
        lexeme->capital_rate = take_number(at, 1);
        take_bytes(at, lexeme->vector, sizeof lexeme->vector);
        if (lexeme->capital_rate >= PSK_N_CAPITAL_RATES || (i && lexeme[-1].hash >= lexeme->hash))
            return FALSE;
    }
    return TRUE;
}

static gboolean take_body(const guint8 *at, PskParserModel *model, guint n_words, guint lemmas_size)
{
    for (int upos = 0; upos < PSK_N_UPOS; upos++) {
        model->xpos_sets[upos] = take_number(&at, sizeof(guint64));
        if (model->xpos_sets[upos] >> PSK_N_XPOS)
            return FALSE;
    }
    float *weights = (float *)&model->weights;
    for (gsize i = 0; i < PSK_N_NETWORK_WEIGHTS; i++)
        weights[i] = (float)(gint16)take_number(&at, sizeof(gint16)) / WEIGHT_UNIT;
    take_bytes(&at, model->embeddings, sizeof model->embeddings);
    if (!take_lexemes(&at, model->lexemes, n_words) ||
        !g_utf8_validate_len((const char *)at, lemmas_size, NULL))
        return FALSE;
    g_free(model->lemmas);
    model->lemmas = g_strndup((const char *)at, lemmas_size);
    return TRUE;
}

PskParserModel *psk_parser_model_decode(const guint8 *bytes, gsize size, GError **error)
{
    if (size < HEADER_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0) {
        psk_fail(error, PSK_ERROR_INPUT, "not a parser model");
        return NULL;
    }
    const guint8 *at = bytes + MAGIC_SIZE;
    guint version = take_number(&at, sizeof(guint32));
    guint64 n_words = take_number(&at, sizeof(guint32));
    guint64 lemmas_size = take_number(&at, sizeof(guint32));
    if (version != VERSION) {
        psk_fail(error, version > VERSION ? PSK_ERROR_TOO_NEW : PSK_ERROR_INPUT,
                 "the model is of version %u, but this program reads version %d", version, VERSION);
        return NULL;
    }
    g_autoptr(PskParserModel) model = psk_parser_model_new();
    const guint8 *stamp = bytes + size - sizeof(guint64);
    model->stamp = psk_hash_bytes(bytes, stamp - bytes);
    if (size != FIXED_SIZE + n_words * WORD_SIZE + lemmas_size ||
        model->stamp != take_number(&stamp, sizeof(guint64)) ||
        !take_body(at, model, n_words, lemmas_size)) {
        psk_fail(error, PSK_ERROR_DAMAGED, "the parser model is damaged or cut short");
        return NULL;
    }
    return g_steal_pointer(&model);
}

PskParserModel *psk_parser_model_load(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    if (!file)
        return NULL;
    PskParserModel *model = psk_parser_model_decode(
        (const guint8 *)g_mapped_file_get_contents(file), g_mapped_file_get_length(file), error);
    if (!model)
        g_prefix_error(error, "%s: ", path);
    return model;
}

static void put_number(GString *out, guint64 number, gsize size)
{
    for (gsize i = 0; i < size; i++)
        g_string_append_c(out, (char)(number >> (8 * i)));
}

gboolean psk_parser_model_save(const PskParserModel *model, const char *path, GError **error)
{
    g_autoptr(GString) out = g_string_new(MAGIC);
    put_number(out, VERSION, sizeof(guint32));
    put_number(out, model->lexemes->len, sizeof(guint32));
    put_number(out, strlen(model->lemmas), sizeof(guint32));
    for (int upos = 0; upos < PSK_N_UPOS; upos++)
        put_number(out, model->xpos_sets[upos], sizeof(guint64));
    const float *weights = (const float *)&model->weights;
    for (gsize i = 0; i < PSK_N_NETWORK_WEIGHTS; i++)
        put_number(out, lrintf(psk_clamp(weights[i] * WEIGHT_UNIT, G_MININT16, G_MAXINT16)),
                   sizeof(gint16));
    g_string_append_len(out, (const char *)model->embeddings, sizeof model->embeddings);
    for (guint i = 0; i < model->lexemes->len; i++) {
        const PskLexeme *lexeme = &g_array_index(model->lexemes, PskLexeme, i);
        put_number(out, lexeme->hash, sizeof(guint64));
        g_string_append_len(out, (const char *)&lexeme->uses, sizeof lexeme->uses);
        put_number(out, lexeme->capital_rate, 1);
        g_string_append_len(out, (const char *)lexeme->vector, sizeof lexeme->vector);
    }
    g_string_append(out, model->lemmas);
    put_number(out, psk_hash_bytes(out->str, out->len), sizeof(guint64));
    return g_file_set_contents(path, out->str, (gssize)out->len, error);
}
