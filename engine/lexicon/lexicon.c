#include "lexicon/lexicon.h"

PskLexicon *psk_lexicon_new(void)
{
    PskLexicon *lexicon = g_new(PskLexicon, 1);
    *lexicon = (PskLexicon){g_array_new(FALSE, FALSE, sizeof(PskRule)),
                            g_array_new(FALSE, FALSE, sizeof(PskSense)), psk_predicate_table_new(),
                            psk_arena_new()};
    return lexicon;
}

void psk_lexicon_free(PskLexicon *lexicon)
{
    g_array_unref(lexicon->rules);
    g_array_unref(lexicon->senses);
    psk_predicate_table_free(lexicon->predicates);
    psk_arena_free(lexicon->arena);
    g_clear_pointer(&lexicon->prior, g_bytes_unref);
    g_free(lexicon);
}

const char *psk_type_get_name(PskType type)
{
    static const char *const names[PSK_N_TYPES] = {"any",    "person", "organization", "place",
                                                   "amount", "time",   "event",        "thing"};
    return names[type];
}

const char *psk_relation_get_name(PskRuleRelation relation)
{
    static const char *const names[] = {"same", "entails", "entailed"};
    return names[relation];
}
