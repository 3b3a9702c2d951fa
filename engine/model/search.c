/* With Z true the objective is a quadratic function of Y. A node of the search has chosen some
 * phrases, refused some and left the rest open. For each open phrase it keeps `gain`, what choosing
 * it adds now, and the sums of its positive and its negative ties to other open phrases.
 *
 * - A phrase that adds nothing even with all its friends is refused.
 * - One that adds something even with all its foes, and shuts out no rival, is chosen.
 * - No completion adds more than the sum of max(0, gain + friends / 2), as each tie has two ends.
 */
#include "model/search.h"

#include <math.h>

typedef struct {
    PskPhraseSet chosen;
    PskPhraseSet open;
    gint64 value;
    gint64 gain[PSK_MOST_PHRASES];
    gint64 friends[PSK_MOST_PHRASES];
    gint64 foes[PSK_MOST_PHRASES];
} Node;

typedef struct {
    const PskFactors *factors;
    PskPhraseSet rivals[PSK_MOST_PHRASES]; /* those that a hard factor sets against a phrase */
    PskPhraseSet best;
    gint64 best_value;
} Search;

static guint lowest(PskPhraseSet set)
{
    return __builtin_ctz(set);
}

static void refuse(const Search *search, Node *node, guint phrase)
{
    node->open &= ~(1U << phrase);
    for (PskPhraseSet rest = node->open; rest; rest &= rest - 1) {
        gint32 tie = search->factors->pairwise[phrase][lowest(rest)];
        node->friends[lowest(rest)] -= MAX(tie, 0);
        node->foes[lowest(rest)] -= MIN(tie, 0);
    }
}

static void refuse_all(const Search *search, Node *node, PskPhraseSet phrases)
{
    for (PskPhraseSet rest = phrases & node->open; rest; rest &= rest - 1)
        refuse(search, node, lowest(rest));
}

static void choose(const Search *search, Node *node, guint phrase)
{
    refuse_all(search, node, search->rivals[phrase] | 1U << phrase);
    node->chosen |= 1U << phrase;
    node->value += node->gain[phrase];
    for (PskPhraseSet rest = node->open; rest; rest &= rest - 1)
        node->gain[lowest(rest)] += search->factors->pairwise[phrase][lowest(rest)];
}

static void settle_plain_cases(const Search *search, Node *node)
{
    for (PskPhraseSet before = 0; before != node->open;) {
        before = node->open;
        for (PskPhraseSet rest = before; rest; rest &= rest - 1) {
            guint i = lowest(rest);
            if (node->gain[i] + node->friends[i] <= 0)
                refuse(search, node, i);
            else if (node->gain[i] + node->foes[i] > 0 && !(search->rivals[i] & node->open))
                choose(search, node, i);
        }
    }
}

static gboolean beats_best(const Search *search, gint64 value, PskPhraseSet y)
{
    return value > search->best_value || (value == search->best_value && y < search->best);
}

/* Gives the most that a completion can be worth, and the open phrase that promises most. */
static gint64 bound(const Node *node, guint *most_promising)
{
    gint64 twice_added = 0, greatest = G_MININT64;
    for (PskPhraseSet rest = node->open; rest; rest &= rest - 1) {
        gint64 promise = 2 * node->gain[lowest(rest)] + node->friends[lowest(rest)];
        twice_added += MAX(promise, 0);
        if (promise > greatest) {
            greatest = promise;
            *most_promising = lowest(rest);
        }
    }
    return node->value + twice_added / 2;
}

static void explore(Search *search, Node *node)
{
    for (guint phrase = 0;; refuse(search, node, phrase)) {
        settle_plain_cases(search, node);
        if (beats_best(search, node->value, node->chosen)) {
            search->best_value = node->value;
            search->best = node->chosen;
        }
        if (!beats_best(search, bound(node, &phrase), node->chosen))
            return;
        Node child = *node;
        choose(search, &child, phrase);
        explore(search, &child);
    }
}

static void find_rivals(Search *search)
{
    const PskFactors *factors = search->factors;
    memcpy(search->rivals, factors->conflicts, factors->n_phrases * sizeof(PskPhraseSet));
    for (guint article = 0; article < factors->n_articles; article++) {
        PskPhraseSet held = factors->articles[article] & psk_phrase_set_first(factors->n_phrases);
        for (PskPhraseSet rest = held; rest; rest &= rest - 1)
            search->rivals[lowest(rest)] |= held & ~(1U << lowest(rest));
    }
}

static Node make_root(const Search *search)
{
    const PskFactors *factors = search->factors;
    Node root = {0, psk_phrase_set_first(factors->n_phrases), factors->event};
    for (guint i = 0; i < factors->n_phrases; i++) {
        root.gain[i] = factors->unary[i];
        for (guint j = 0; j < factors->n_phrases; j++) {
            root.friends[i] += MAX(factors->pairwise[i][j], 0);
            root.foes[i] += MIN(factors->pairwise[i][j], 0);
        }
    }
    refuse_all(search, &root, factors->pinned_false);
    for (PskPhraseSet rest = factors->pinned_true; rest; rest &= rest - 1)
        choose(search, &root, lowest(rest));
    return root;
}

PskAssignment psk_search_solve(const PskFactors *factors)
{
    gboolean may_be_false = psk_factors_allow(factors, FALSE, 0);
    PskAssignment nothing = {FALSE, 0, may_be_false ? 0 : -INFINITY};
    if (!psk_factors_allow(factors, TRUE, factors->pinned_true))
        return nothing;
    /* Starting from an empty set worth 0 lets Z be true only where that is worth more. */
    Search search = {factors, .best_value = may_be_false ? 0 : G_MININT64};
    find_rivals(&search);
    Node root = make_root(&search);
    explore(&search, &root);
    if (may_be_false && search.best_value == 0)
        return nothing;
    return (PskAssignment){TRUE, search.best, psk_score_to_double(search.best_value)};
}
