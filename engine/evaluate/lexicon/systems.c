#include "evaluate/lexicon/systems.h"

enum { BATCH = 256 };

PskComparison *psk_compare_text_pairs(const GArray *pairs, const PskLexicon *lexicon,
                                      PskCompareOptions options, PskArena *arena,
                                      const PskTask *task, GError **error)
{
    g_autoptr(PskComparer) comparer = psk_comparer_new(lexicon, options, error);
    g_autoptr(PskCompareScratch) scratch =
        comparer ? psk_compare_scratch_new(comparer, error) : NULL;
    if (!scratch)
        return NULL;
    PskComparison *results = psk_arena_array(arena, PskComparison, pairs->len);
    for (guint first = 0; first < pairs->len; first += BATCH) {
        if (!psk_task_report(task, "Comparing", first, pairs->len, error))
            return NULL;
        const char *texts[2 * BATCH];
        guint n = MIN(BATCH, pairs->len - first);
        for (guint i = 0; i < 2 * n; i++)
            texts[i] = g_array_index(pairs, PskTextPair, first + i / 2).texts[i % 2];
        psk_comparer_compare(comparer, scratch, texts, n, arena, results + first);
    }
    return results;
}

gboolean psk_systems_run(PskSystemResults *all, const GArray *pairs, const PskLexicon *lexicon,
                         PskArena *arena, const PskTask *task, GError **error)
{
    *all = (PskSystemResults){&g_array_index(pairs, PskTextPair, 0), pairs->len};
    for (PskSystem system = 0; system < PSK_N_SYSTEMS; system++) {
        PskCompareOptions options = {.without_wordnet = system == PSK_SYSTEM_WITHOUT_WORDNET};
        all->results[system] =
            psk_compare_text_pairs(pairs, system == PSK_SYSTEM_WITHOUT_LEXICON ? NULL : lexicon,
                                   options, arena, task, error);
        if (!all->results[system])
            return FALSE;
    }
    return TRUE;
}
