#include "store/rules.h"

#include "store/sql.h"

static PskSql select_all(const PskResult *result, const char *table)
{
    return psk_sql_start_printf(result->store,
                                "SELECT record FROM %s_%" G_GINT64_FORMAT " ORDER BY rowid", table,
                                result->generation);
}

static PskUnpacker copy_record(const PskSql *sql, PskArena *arena)
{
    gsize size;
    const void *bytes = psk_sql_get_blob(sql, 0, &size);
    return psk_unpacker_start(psk_arena_copy(arena, bytes, size), size);
}

GArray *psk_result_load_candidates(const PskResult *result, gboolean all, PskLexicon *lexicon,
                                   GError **error)
{
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(PskCandidate));
    g_auto(PskSql) sql = select_all(result, "rules");
    while (psk_sql_step(&sql)) {
        PskUnpacker unpacker = copy_record(&sql, lexicon->arena);
        PskCandidate candidate;
        psk_unpack_candidate(&unpacker, lexicon, &candidate);
        if (!psk_unpacker_finish(&unpacker, "rule", &sql.error) ||
            (!all && candidate.rule.rank == 0))
            break;
        g_array_append_val(candidates, candidate);
    }
    return psk_sql_finish(&sql, error) ? g_steal_pointer(&candidates) : NULL;
}

gboolean psk_result_load_senses(const PskResult *result, PskLexicon *lexicon, GError **error)
{
    g_auto(PskSql) senses = select_all(result, "senses");
    while (psk_sql_step(&senses)) {
        PskUnpacker unpacker = copy_record(&senses, lexicon->arena);
        PskSense sense;
        psk_unpack_sense(&unpacker, lexicon, &sense);
        if (!psk_unpacker_finish(&unpacker, "cluster", &senses.error))
            break;
        g_array_append_val(lexicon->senses, sense);
    }
    if (!psk_sql_finish(&senses, error))
        return FALSE;
    g_auto(PskSql) prior = select_all(result, "prior");
    while (!lexicon->prior && psk_sql_step(&prior)) {
        gsize size;
        const void *bytes = psk_sql_get_blob(&prior, 0, &size);
        lexicon->prior = g_bytes_new(bytes, size);
    }
    return psk_sql_finish(&prior, error);
}
