#include "extract/extractor.h"

#include "extract/noun-extractor.h"
#include "extract/pattern-extractor.h"
#include "extract/tree-extractor.h"
#include "extract/tree-repair.h"

struct PskExtractor {
    const PskEventNouns *nouns;
    PskSyntax *tree;
    PskExtractions *found;
    GArray *propositions;
    GArray *names;
};

PskExtractor *psk_extractor_new(const PskWordTable *table, const PskEventNouns *nouns,
                                const PskConfidence *confidence)
{
    PskExtractor *extractor = g_new0(PskExtractor, 1);
    extractor->nouns = nouns;
    extractor->tree = psk_syntax_new(table);
    extractor->found = psk_extractions_new(psk_word_table_get_builder(table), confidence);
    extractor->propositions = g_array_new(FALSE, FALSE, sizeof(PskProposition));
    extractor->names = g_array_new(FALSE, FALSE, sizeof(PskSpan));
    return extractor;
}

void psk_extractor_free(PskExtractor *extractor)
{
    psk_syntax_free(extractor->tree);
    psk_extractions_free(extractor->found);
    g_array_unref(extractor->propositions);
    g_array_unref(extractor->names);
    g_free(extractor);
}

/* The last word before a cut may be half of one, and its noun phrase may go on after the cut. */
static const PskNode *find_unfinished_start(const PskSyntax *tree)
{
    const PskNode *word = tree->end - 1;
    gboolean ends_phrase = word->upos == PSK_UPOS_PUNCT || word->upos == PSK_UPOS_ADP ||
                           word->upos == PSK_UPOS_CCONJ || word->upos == PSK_UPOS_SCONJ ||
                           word->upos == PSK_UPOS_DET || word->upos == PSK_UPOS_PRON ||
                           word->xpos == PSK_XPOS_TO;
    while (!ends_phrase && word > tree->nodes &&
           (psk_node_is_nominal(word - 1) || word[-1].xpos == PSK_XPOS_POS))
        word--;
    return word;
}

void psk_extractor_read(PskExtractor *extractor, const PskSentence *sentence,
                        const float *certainties, guint32 offset, gboolean is_cut, PskArena *arena)
{
    if (sentence->n_tokens == 0)
        return;
    PskSyntax *tree = extractor->tree;
    psk_syntax_set(tree, sentence, certainties, offset);
    psk_syntax_repair(tree);
    const PskNode *limit = is_cut ? find_unfinished_start(tree) : tree->end;
    psk_extractions_start(extractor->found, arena, tree);
    psk_extract_from_tree(tree, extractor->found);
    psk_extract_by_pattern(tree, extractor->found);
    psk_extract_nouns(tree, extractor->nouns, extractor->found);
    psk_extractions_finish(extractor->found, limit, extractor->propositions);
    psk_nominal_find_names(tree, limit, extractor->names);
}

static gpointer move_to_arena(GArray *array, PskArena *arena, guint *n)
{
    *n = array->len;
    gpointer copy =
        psk_arena_copy(arena, array->data, (gsize)array->len * g_array_get_element_size(array));
    g_array_set_size(array, 0);
    return copy;
}

void psk_extractor_fill(PskExtractor *extractor, PskPassage *passage, PskArena *arena)
{
    passage->propositions = move_to_arena(extractor->propositions, arena, &passage->n_propositions);
    passage->names = move_to_arena(extractor->names, arena, &passage->n_names);
}
