#include "story/term-rates.h"

#include <math.h>

enum {
    MEMORY = 28,    /* days */
    EMPTY_DAYS = 1, /* imagined before the first, so that it is not the norm */
};

#define LEAST_LEVEL 0.05F /* a term below it is forgotten */
#define LEVEL_UNIT 2048.0F

typedef struct {
    PskTerm term;
    guint32 level; /* the mean of log(1 + count), in LEVEL_UNITs */
} Rate;

struct PskTermRates {
    GArray *rates; /* of Rate, by term */
    guint n_days;
    double size; /* the mean of log(articles) */
};

PskTermRates *psk_term_rates_new(void)
{
    PskTermRates *rates = g_new0(PskTermRates, 1);
    rates->rates = g_array_new(FALSE, FALSE, sizeof(Rate));
    return rates;
}

void psk_term_rates_free(PskTermRates *rates)
{
    g_array_unref(rates->rates);
    g_free(rates);
}

guint psk_term_rates_get_n_days(const PskTermRates *rates)
{
    return rates->n_days;
}

void psk_term_rates_add_day(PskTermRates *rates, const PskTerm *terms, const guint *counts,
                            guint n_terms, guint n_articles, float *expected)
{
    if (n_articles == 0)
        return;
    float scale = rates->n_days ? (float)(n_articles / exp(rates->size)) : 0;
    rates->n_days++;
    rates->size += (log(n_articles) - rates->size) / MIN(rates->n_days, MEMORY);
    float step = 1.0F / (float)MIN(rates->n_days + EMPTY_DAYS, MEMORY);

    g_autoptr(GArray) before = rates->rates;
    rates->rates = g_array_sized_new(FALSE, FALSE, sizeof(Rate), before->len + n_terms);
    for (guint i = 0, j = 0; i < before->len || j < n_terms;) {
        guint64 old = i < before->len ? g_array_index(before, Rate, i).term : G_MAXUINT64;
        guint64 new = j < n_terms ? terms[j] : G_MAXUINT64;
        float level = old <= new ? (float)g_array_index(before, Rate, i++).level / LEVEL_UNIT : 0;
        float today = 0;
        if (new <= old) {
            expected[j] = expm1f(level) * scale;
            today = log1pf((float)counts[j++]);
        }
        level += step * (today - level);
        Rate rate = {(PskTerm)MIN(old, new), (guint32)(level * LEVEL_UNIT)};
        if (level >= LEAST_LEVEL || today > 0)
            g_array_append_val(rates->rates, rate);
    }
}

void psk_term_rates_pack(const PskTermRates *rates, GString *bytes)
{
    psk_pack_number(bytes, rates->n_days);
    psk_pack_double(bytes, rates->size);
    psk_pack_number(bytes, rates->rates->len);
    for (guint i = 0, last = 0; i < rates->rates->len; i++) {
        Rate rate = g_array_index(rates->rates, Rate, i);
        psk_pack_number(bytes, rate.term - last);
        psk_pack_number(bytes, rate.level);
        last = rate.term;
    }
}

void psk_term_rates_unpack(PskTermRates *rates, PskUnpacker *unpacker)
{
    rates->n_days = psk_unpack_number(unpacker, G_MAXINT32);
    rates->size = psk_unpack_double(unpacker);
    g_array_set_size(rates->rates, psk_unpack_count(unpacker));
    for (guint i = 0, last = 0; i < rates->rates->len; i++) {
        last += psk_unpack_number(unpacker, G_MAXUINT32 - last);
        g_array_index(rates->rates, Rate, i) =
            (Rate){last, psk_unpack_number(unpacker, G_MAXUINT16)};
    }
}
