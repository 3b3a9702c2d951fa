#include "api/paraspike.h"

#include "api/pair-list.h"
#include "api/rule-list.h"
#include "base/error.h"
#include "lexicon/compare.h"

struct PskParaphraser {
    PskLexicon *lexicon;
    PskLexiconSearch *search;
    /* These two are made by the first comparison. */
    PskComparer *comparer;
    PskCompareScratch *scratch;
};

PskParaphraser *psk_paraphraser_open(const char *path, GError **error)
{
    g_autoptr(PskParaphraser) self = g_new0(PskParaphraser, 1);
    self->lexicon = psk_lexicon_load(path, error);
    self->search = self->lexicon ? psk_lexicon_search_new(self->lexicon, error) : NULL;
    return self->search ? g_steal_pointer(&self) : NULL;
}

void psk_paraphraser_free(PskParaphraser *self)
{
    if (!self)
        return;
    g_clear_pointer(&self->scratch, psk_compare_scratch_free);
    g_clear_pointer(&self->comparer, psk_comparer_free);
    g_clear_pointer(&self->search, psk_lexicon_search_free);
    g_clear_pointer(&self->lexicon, psk_lexicon_free);
    g_free(self);
}

PskRuleList *psk_paraphraser_look_up(PskParaphraser *self, const char *phrase, GError **error)
{
    g_autoptr(PskLookup) lookup = psk_lexicon_search_look_up(self->search, phrase, error);
    return lookup ? psk_rule_list_new(lookup) : NULL;
}

static gboolean check_text(const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return psk_fail(error, PSK_ERROR_INPUT, "a text is not UTF-8");
    return strlen(text) <= PSK_MOST_COMPARED_BYTES ||
           psk_fail(error, PSK_ERROR_INPUT,
                    "a text has more than %d bytes: compare headlines or sentences",
                    PSK_MOST_COMPARED_BYTES);
}

PskPairList *psk_paraphraser_compare(PskParaphraser *self, const char *text1, const char *text2,
                                     double *same_event, double *entails, GError **error)
{
    if (!check_text(text1, error) || !check_text(text2, error))
        return NULL;
    if (!self->comparer)
        self->comparer = psk_comparer_new(self->lexicon, (PskCompareOptions){0}, error);
    if (self->comparer && !self->scratch)
        self->scratch = psk_compare_scratch_new(self->comparer, error);
    if (!self->scratch)
        return NULL;
    g_autoptr(PskArena) arena = psk_arena_new();
    PskComparison result;
    psk_comparer_compare(self->comparer, self->scratch, (const char *const[]){text1, text2}, 1,
                         arena, &result);
    if (same_event)
        *same_event = result.same_event;
    if (entails)
        *entails = result.entails;
    return psk_pair_list_new_from_matches(&result);
}
