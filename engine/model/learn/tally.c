#include "model/learn/tally.h"

#include "core/template.h"
#include "model/factors.h"

static guint count_heads(const PskLabel *label, PskPhraseSet phrases)
{
    guint n_heads = 0;
    for (guint i = 0; phrases; i++) {
        if (!psk_phrase_set_has(phrases, i))
            continue;
        n_heads++;
        for (guint j = i; j < label->n_phrases; j++)
            if (psk_heads_are_same(label->phrases[i].head, label->phrases[j].head))
                phrases &= ~(1U << j);
    }
    return n_heads;
}

static PskClusterCounts keep_clusters(guint output, guint gold, guint correct)
{
    return (PskClusterCounts){output >= 2 ? output : 0, gold >= 2 ? gold : 0,
                              output >= 2 && gold >= 2 ? correct : 0};
}

PskClusterTally psk_cluster_tally(const PskLabel *label, PskPhraseSet output)
{
    PskPhraseSet gold = psk_label_get_cluster(label);
    return (PskClusterTally){{
        keep_clusters(psk_phrase_set_count(output), psk_phrase_set_count(gold),
                      psk_phrase_set_count(output & gold)),
        keep_clusters(count_heads(label, output), count_heads(label, gold),
                      count_heads(label, output & gold)),
    }};
}

void psk_cluster_tally_add(PskClusterTally *sum, PskClusterTally more)
{
    for (PskClusterView view = 0; view < PSK_N_VIEWS; view++) {
        sum->views[view].output += more.views[view].output;
        sum->views[view].gold += more.views[view].gold;
        sum->views[view].correct += more.views[view].correct;
    }
}
