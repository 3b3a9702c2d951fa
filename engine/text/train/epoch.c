#include "text/train/epoch.h"

#include "text/train/augment.h"
#include "text/train/casing.h"
#include "text/train/headline.h"

enum {
    INVENTED_COPIES = 6,
    LONGEST_SLOT_PHRASE = 3,
    LONGEST_PHRASE = 12,
    LONGEST_SLOT_CLAUSE = 14
};

/* The rest keep the treebank's tokens, which `parse --conllu` may be given. */
static const double JOINED_HYPHENS = 0.6;
static const double TITLE_CASE_SENTENCES = 0.06;
static const double TITLE_CASE_HEADLINES = 0.36;
static const double LAYOUT_CHANCE = 0.3;
static const double GRAFTED_PARTICIPLES = 0.6;
static const double GRAFTED_VERBS = 0.15;
static const double GRAFTED_QUOTES = 0.2;
static const double BORROWED_ARGUMENTS = 0.45;
static const double TREEBANK_HEADLINES = 0.5;
static const double PHRASE_HEADLINES = 0.06;
static const double KEPT_LEADS = 0.2;
static const double KEPT_TITLES = 0.7;

typedef struct {
    const PskEpochSources *sources;
    const PskWorkshop *shop;
    GArray *drawn;
    GArray *clauses;
    GArray *phrases;
} Epoch;

static void keep(GArray *trees, PskExample tree)
{
    if (tree.length > 0)
        g_array_append_val(trees, tree);
}

/* Changes the tree, which must be the epoch's own copy. */
static void add(Epoch *epoch, PskExample tree, double title_case_chance)
{
    if (tree.length > 0)
        psk_vary_case(epoch->shop, tree, title_case_chance);
    keep(epoch->drawn, tree);
}

static void add_headline(Epoch *epoch, PskExample tree)
{
    psk_capitalize(epoch->shop, tree);
    add(epoch, tree, TITLE_CASE_HEADLINES);
}

static void rewrite(Epoch *epoch, PskExample sentence)
{
    const PskWorkshop *shop = epoch->shop;
    keep(epoch->clauses, psk_make_headline(shop, sentence));
    keep(epoch->phrases, psk_make_phrase(shop, sentence, LONGEST_SLOT_PHRASE));
    if (psk_chance(shop, PHRASE_HEADLINES))
        add_headline(epoch, psk_make_phrase(shop, sentence, LONGEST_PHRASE));
}

static gboolean is_plain_clause(PskExample tree)
{
    int root = psk_example_find_root(tree);
    for (int i = 0; i < tree.length; i++)
        if (tree.words[i].upos == PSK_UPOS_PUNCT && strchr(":;?.", *tree.words[i].form))
            return FALSE;
    return psk_example_find_dependent(tree, root, PSK_DEP_NSUBJ) >= 0 ||
           psk_example_find_dependent(tree, root, PSK_DEP_NSUBJ_PASS) >= 0;
}

/* Puts `clause` in the last slot for a clause, and fills the others at random. */
static PskExample fill_layout(Epoch *epoch, PskExample clause)
{
    const PskWorkshop *shop = epoch->shop;
    PskExample tree =
        psk_example_copy(shop->arena, psk_pick_example(shop, epoch->sources->layouts));
    for (int i = tree.length - 1; i >= 0; i--) {
        if (g_str_equal(tree.words[i].form, "PHRASE")) {
            tree =
                psk_example_replace(shop->arena, tree, i, psk_pick_example(shop, epoch->phrases));
        } else if (g_str_equal(tree.words[i].form, "CLAUSE")) {
            tree = psk_example_replace(shop->arena, tree, i, clause);
            clause = psk_pick_example(shop, epoch->clauses);
        }
    }
    return tree;
}

/* Most tries fail, so these chances are far above the shares of headlines that change. */
static PskExample graft(const Epoch *epoch, PskExample clause)
{
    const PskWorkshop *shop = epoch->shop;
    if (psk_chance(shop, GRAFTED_PARTICIPLES))
        clause = psk_augment_participle(shop, clause, psk_pick_example(shop, epoch->clauses));
    if (psk_chance(shop, GRAFTED_VERBS))
        clause = psk_augment_second_verb(shop, clause, psk_pick_example(shop, epoch->clauses));
    return psk_chance(shop, GRAFTED_QUOTES) ? psk_augment_quotes(shop, clause) : clause;
}

static void add_clauses(Epoch *epoch)
{
    gboolean has_layouts = epoch->sources->layouts->len > 0 && epoch->phrases->len > 0;
    for (guint i = 0; i < epoch->clauses->len; i++) {
        PskExample clause = graft(epoch, g_array_index(epoch->clauses, PskExample, i));
        gboolean uses_layout = has_layouts && clause.length <= LONGEST_SLOT_CLAUSE &&
                               psk_chance(epoch->shop, LAYOUT_CHANCE);
        add_headline(epoch, uses_layout ? fill_layout(epoch, clause)
                                        : psk_example_copy(epoch->shop->arena, clause));
    }
}

static void add_treebank(Epoch *epoch, const GArray *treebank)
{
    const PskWorkshop *shop = epoch->shop;
    for (guint i = 0; i < treebank->len; i++) {
        PskExample tree = g_array_index(treebank, PskExample, i);
        PskExample joined = psk_example_join_hyphens(shop->arena, tree);
        if (psk_chance(shop, TREEBANK_HEADLINES))
            rewrite(epoch, joined);
        add(epoch, psk_chance(shop, JOINED_HYPHENS) ? joined : psk_example_copy(shop->arena, tree),
            TITLE_CASE_SENTENCES);
    }
}

/* A noun or a name that has this relation to the root, or -1. */
static int find_argument(PskExample tree, PskDep dep)
{
    int word = psk_example_find_dependent(tree, psk_example_find_root(tree), dep);
    PskUpos upos = word < 0 ? PSK_UPOS_X : tree.words[word].upos;
    return upos == PSK_UPOS_NOUN || upos == PSK_UPOS_PROPN ? word : -1;
}

/* Gives the tree another clause's subject or object, if one can be found of the same kind. That
 * puts the verbs of the invented headlines among the names and titles of real news. */
static PskExample borrow_argument(Epoch *epoch, PskExample tree, PskDep dep)
{
    enum { TRIES = 8 };
    PskArena *arena = epoch->shop->arena;
    int own = find_argument(tree, dep);
    if (own < 0 || epoch->clauses->len == 0 || !psk_chance(epoch->shop, BORROWED_ARGUMENTS))
        return tree;
    for (int i = 0; i < TRIES; i++) {
        PskExample lender = psk_pick_example(epoch->shop, epoch->clauses);
        int other = find_argument(lender, dep == PSK_DEP_OBJ ? dep : PSK_DEP_NSUBJ);
        if (other < 0 || lender.words[other].xpos != tree.words[own].xpos ||
            psk_is_plural(lender, other) != psk_is_plural(tree, own))
            continue;
        tree = psk_example_copy(arena, tree);
        for (int word = 0; word < tree.length; word++)
            tree.words[word].is_dropped = tree.words[word].head == own;
        tree = psk_example_extract(arena, tree, psk_example_find_root(tree));
        return psk_example_replace(arena, tree, find_argument(tree, dep),
                                   psk_example_extract(arena, lender, other));
    }
    return tree;
}

static void add_invented(Epoch *epoch, const GArray *headlines)
{
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(PskExample));
    for (guint i = 0; i < INVENTED_COPIES * headlines->len; i++) {
        PskExample tree = g_array_index(headlines, PskExample, i / INVENTED_COPIES);
        tree = borrow_argument(epoch, tree, PSK_DEP_NSUBJ);
        tree = borrow_argument(epoch, tree, PSK_DEP_NSUBJ_PASS);
        if (psk_chance(epoch->shop, 0.5))
            tree = borrow_argument(epoch, tree, PSK_DEP_OBJ);
        if (is_plain_clause(tree))
            keep(clauses, tree);
        else
            add_headline(epoch, psk_example_copy(epoch->shop->arena, tree));
    }
    g_array_append_vals(epoch->clauses, clauses->data, clauses->len);
}

static void add_news(Epoch *epoch, const GArray *titles, const GArray *leads)
{
    const PskWorkshop *shop = epoch->shop;
    for (guint i = 0; i < titles->len; i++)
        if (psk_chance(shop, KEPT_TITLES))
            add(epoch, psk_example_copy(shop->arena, g_array_index(titles, PskExample, i)),
                1.5 * TITLE_CASE_HEADLINES);
    for (guint i = 0; i < leads->len; i++) {
        PskExample lead = g_array_index(leads, PskExample, i);
        rewrite(epoch, lead);
        if (psk_chance(shop, KEPT_LEADS))
            add(epoch, psk_example_copy(shop->arena, lead), 2 * TITLE_CASE_SENTENCES);
    }
}

GArray *psk_epoch_draw(const PskEpochSources *sources, const PskWorkshop *shop)
{
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(PskExample));
    g_autoptr(GArray) phrases = g_array_new(FALSE, FALSE, sizeof(PskExample));
    Epoch epoch = {sources, shop, g_array_new(FALSE, FALSE, sizeof(PskExample)), clauses, phrases};
    add_treebank(&epoch, sources->treebank);
    add_news(&epoch, sources->titles, sources->leads);
    add_invented(&epoch, sources->headlines);
    add_clauses(&epoch);
    return epoch.drawn;
}
