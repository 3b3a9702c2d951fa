#include "extract/confidence.h"

#include "base/data.h"
#include "base/error.h"

#include <math.h>

#define AS_NAME(name) #name,
static const char *const cue_names[] = {PSK_CUE_LIST(AS_NAME)};

static const char weights_file[] = "extract/cues.txt";

gboolean psk_confidence_load(PskConfidence *confidence, GError **error)
{
    g_autoptr(GHashTable) weights = psk_word_list_load(weights_file, error);
    if (!weights)
        return FALSE;
    for (guint i = 0; i < PSK_N_CUES; i++) {
        const char *text = g_hash_table_lookup(weights, cue_names[i]);
        char *end = NULL;
        confidence->weights[i] = text ? (float)g_ascii_strtod(text, &end) : 0;
        if (end == text)
            return psk_fail(error, PSK_ERROR_DAMAGED, "words/%s has no weight for %s", weights_file,
                            cue_names[i]);
    }
    return TRUE;
}

float psk_confidence_get(const PskConfidence *confidence, PskCues cues, PskCertainty certainty)
{
    float log_odds = confidence->weights[PSK_CUE_INDEX_DOUBT] * (1 - certainty.arguments) +
                     confidence->weights[PSK_CUE_INDEX_PHRASE_DOUBT] * (1 - certainty.phrase) +
                     confidence->weights[PSK_CUE_INDEX_CORE_DOUBT] * (1 - certainty.cores);
    for (PskCues left = cues; left; left &= left - 1)
        log_odds += confidence->weights[__builtin_ctzll(left)];
    return roundf(100 / (1 + expf(-log_odds))) / 100;
}
