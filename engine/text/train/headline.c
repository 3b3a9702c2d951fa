#include "text/train/headline.h"

#include "text/train/casing.h"

enum { FEWEST_WORDS = 3, MOST_WORDS = 22 };

static gboolean is_nominal(const PskWord *word)
{
    return word->upos == PSK_UPOS_NOUN || word->upos == PSK_UPOS_PROPN;
}

static gboolean has_lemma(const PskWord *word, const char *lemma)
{
    return g_ascii_strcasecmp(word->lemma, lemma) == 0;
}

static int find_own_subject(PskExample tree, int head)
{
    int subject = psk_example_find_dependent(tree, head, PSK_DEP_NSUBJ);
    return subject >= 0 ? subject : psk_example_find_dependent(tree, head, PSK_DEP_NSUBJ_PASS);
}

static gboolean starts_headline(PskExample tree, int head)
{
    int subject = find_own_subject(tree, head);
    PskDep dep = tree.words[head].dep;
    return subject >= 0 && subject < head && is_nominal(&tree.words[subject]) &&
           (dep == PSK_DEP_ROOT || dep == PSK_DEP_CCOMP || dep == PSK_DEP_CONJ ||
            dep == PSK_DEP_PARATAXIS || dep == PSK_DEP_ADVCL) &&
           (tree.words[head].upos == PSK_UPOS_VERB ||
            psk_example_find_dependent(tree, head, PSK_DEP_COP) >= 0);
}

static gboolean starts_phrase(PskExample tree, int head)
{
    PskDep dep = tree.words[head].dep;
    return is_nominal(&tree.words[head]) &&
           (dep == PSK_DEP_NSUBJ || dep == PSK_DEP_OBJ || dep == PSK_DEP_OBL ||
            dep == PSK_DEP_NMOD || dep == PSK_DEP_NSUBJ_PASS);
}

/* A copy of a random part whose top passes the test, without the words that tied it to the rest. */
static PskExample pick_part(const PskWorkshop *shop, PskExample tree,
                            gboolean (*test)(PskExample, int))
{
    int top = -1;
    for (int i = 0, found = 0; i < tree.length; i++)
        if (test(tree, i) && psk_chance(shop, 1.0 / ++found))
            top = i;
    if (top < 0)
        return (PskExample){0};
    PskExample part = psk_example_copy(shop->arena, tree);
    psk_uncapitalize(shop->arena, part);
    gboolean is_clause = find_own_subject(part, top) >= 0;
    for (int i = 0; i < part.length; i++) {
        PskDep dep = part.words[i].dep;
        part.words[i].is_dropped =
            part.words[i].head == top &&
            (dep == PSK_DEP_MARK || dep == PSK_DEP_CC || (dep == PSK_DEP_CASE && !is_clause));
    }
    return psk_example_extract(shop->arena, part, top);
}

/* How likely a subeditor is to cut the word, and all below it, however much room there is. */
static double get_cut_chance(PskExample tree, int index, int root)
{
    const PskWord *word = &tree.words[index];
    switch (word->dep) {
    case PSK_DEP_DET:
        return has_lemma(word, "the") || has_lemma(word, "a") ? 0.93 : 0;
    case PSK_DEP_PUNCT:
        return tree.words[word->head].dep == PSK_DEP_CONJ && *word->form == ',' ? 0.1 : 1;
    case PSK_DEP_MARK:
        return has_lemma(word, "that") ? 0.9 : 0;
    case PSK_DEP_NMOD_POSS:
        return word->upos == PSK_UPOS_PRON ? 0.7 : 0;
    case PSK_DEP_PARATAXIS:
    case PSK_DEP_DISCOURSE:
    case PSK_DEP_APPOS:
    case PSK_DEP_LIST:
        return 1;
    case PSK_DEP_ACL_RELCL:
    case PSK_DEP_ADVCL_RELCL:
    case PSK_DEP_OBL_UNMARKED:
        return 0.7;
    case PSK_DEP_ADVCL:
    case PSK_DEP_ADVMOD:
    case PSK_DEP_OBL:
        return word->head == root && index < find_own_subject(tree, root) ? 0.95 : 0;
    default:
        return 0;
    }
}

static int count_words(PskExample tree, int top)
{
    int n = 0;
    for (int i = 0; i < tree.length; i++)
        n += psk_example_is_below(tree, i, top);
    return n;
}

static gboolean is_optional(const PskWord *word)
{
    return word->dep == PSK_DEP_OBL || word->dep == PSK_DEP_NMOD || word->dep == PSK_DEP_ADVCL ||
           word->dep == PSK_DEP_ACL || word->dep == PSK_DEP_ACL_RELCL ||
           word->dep == PSK_DEP_CONJ || word->dep == PSK_DEP_AMOD;
}

static void shorten(const PskWorkshop *shop, PskExample tree, int root, int room)
{
    for (int i = 0; i < tree.length; i++)
        if (i != root && psk_chance(shop, get_cut_chance(tree, i, root)))
            tree.words[i].is_dropped = TRUE;
    for (int tries = 0; tries < 2 * tree.length && count_words(tree, root) > room; tries++) {
        PskWord *word = &tree.words[g_rand_int_range(shop->random, 0, tree.length)];
        word->is_dropped |= is_optional(word);
    }
}

static const char *add_s(PskArena *arena, const char *lemma)
{
    gsize length = strlen(lemma);
    if (length < 2 || g_str_equal(lemma, "be") || g_str_equal(lemma, "have"))
        return *lemma == 'h' ? "has" : "is";
    const char *last = lemma + length - 1;
    gboolean changes_y = *last == 'y' && !strchr("aeiou", last[-1]);
    gboolean takes_e = strchr("sxz", *last) || (*last == 'o' && last[-1] != 'o') ||
                       (*last == 'h' && strchr("cs", last[-1]));
    g_autofree char *form = g_strdup_printf("%.*s%s", (int)length - changes_y, lemma,
                                            changes_y ? "ies"
                                            : takes_e ? "es"
                                                      : "s");
    return psk_arena_string(arena, form, -1);
}

gboolean psk_is_plural(PskExample tree, int noun)
{
    PskXpos xpos = tree.words[noun].xpos;
    return xpos == PSK_XPOS_NNS || xpos == PSK_XPOS_NNPS || xpos == PSK_XPOS_CD ||
           psk_example_find_dependent(tree, noun, PSK_DEP_CONJ) >= 0;
}

static void make_present(const PskWorkshop *shop, PskExample tree, int verb, int subject)
{
    gboolean is_plural = psk_is_plural(tree, subject);
    PskWord *word = &tree.words[verb];
    word->form = is_plural ? word->lemma : add_s(shop->arena, word->lemma);
    word->xpos = is_plural ? PSK_XPOS_VBP : PSK_XPOS_VBZ;
}

static void make_to(PskWord *word)
{
    *word = (PskWord){"to", "to", PSK_UPOS_PART, PSK_XPOS_TO, word->head, PSK_DEP_MARK};
}

static gboolean is_negated(PskExample tree, int head)
{
    for (int i = 0; i < tree.length; i++)
        if (tree.words[i].head == head && has_lemma(&tree.words[i], "not"))
            return TRUE;
    return FALSE;
}

static void drop_auxiliaries(PskExample tree, int head)
{
    for (int i = 0; i < tree.length; i++)
        tree.words[i].is_dropped |=
            tree.words[i].head == head && tree.words[i].upos == PSK_UPOS_AUX;
}

/* "will buy" becomes "to buy", "has bought" "buys", "was bought" "bought" and "is dead" "dead". */
static void rewrite_tense(const PskWorkshop *shop, PskExample tree, int head, int subject)
{
    PskWord *word = &tree.words[head];
    int auxiliary = psk_example_find_dependent(tree, head, PSK_DEP_AUX);
    PskWord *helper = auxiliary >= 0 ? &tree.words[auxiliary] : NULL;
    if (is_negated(tree, head) || (helper && has_lemma(helper, "do")))
        return;
    if (helper && helper->xpos == PSK_XPOS_MD) {
        if (has_lemma(helper, "will") && word->dep == PSK_DEP_ROOT && psk_chance(shop, 0.85))
            make_to(helper);
    } else if (psk_example_find_dependent(tree, head, PSK_DEP_COP) >= 0) {
        gboolean has_case = psk_example_find_dependent(tree, head, PSK_DEP_CASE) >= 0;
        if (psk_chance(shop, word->upos == PSK_UPOS_ADJ || has_case ? 0.75 : 0.1))
            drop_auxiliaries(tree, head);
    } else if (psk_example_find_dependent(tree, head, PSK_DEP_AUX_PASS) >= 0 ||
               tree.words[subject].dep == PSK_DEP_NSUBJ_PASS || word->xpos == PSK_XPOS_VBG) {
        if (psk_chance(shop, 0.9))
            drop_auxiliaries(tree, head);
    } else if (word->upos == PSK_UPOS_VERB && !has_lemma(word, "be") && psk_chance(shop, 0.93) &&
               (word->xpos == PSK_XPOS_VBD || word->xpos == PSK_XPOS_VBN)) {
        drop_auxiliaries(tree, head);
        make_present(shop, tree, head, subject);
        if (helper && word->dep == PSK_DEP_ROOT && psk_chance(shop, 0.15) &&
            psk_example_find_dependent(tree, head, PSK_DEP_CONJ) < 0) {
            make_to(helper);
            word->form = word->lemma;
            word->xpos = PSK_XPOS_VB;
        }
    }
}

static void rewrite_clauses(const PskWorkshop *shop, PskExample tree)
{
    for (int i = 0; i < tree.length; i++) {
        const PskWord *word = &tree.words[i];
        int subject = find_own_subject(tree, i);
        if (subject < 0 && word->dep == PSK_DEP_CONJ)
            subject = find_own_subject(tree, word->head);
        if (subject >= 0 && tree.words[subject].upos != PSK_UPOS_PRON &&
            word->dep != PSK_DEP_ACL_RELCL && (word->dep != PSK_DEP_CCOMP || psk_chance(shop, 0.6)))
            rewrite_tense(shop, tree, i, subject);
    }
}

static void replace_and(const PskWorkshop *shop, PskExample tree)
{
    for (int i = 1; i < tree.length; i++) {
        PskWord *word = &tree.words[i];
        if (word->dep != PSK_DEP_CC || !has_lemma(word, "and") || !psk_chance(shop, 0.6))
            continue;
        *word = (PskWord){",",
                          ",",
                          PSK_UPOS_PUNCT,
                          PSK_XPOS_COMMA,
                          word->head,
                          PSK_DEP_PUNCT,
                          .is_dropped = *word[-1].form == ',' && !word[-1].is_dropped};
    }
}

static PskExample finish(const PskWorkshop *shop, PskExample tree, int fewest_words, int most_words)
{
    replace_and(shop, tree);
    tree = psk_example_extract(shop->arena, tree, psk_example_find_root(tree));
    gboolean is_good = tree.length >= fewest_words && tree.length <= most_words;
    for (int i = 0; i < tree.length; i++)
        is_good &= !tree.words[i].is_doubtful || tree.words[i].upos != PSK_UPOS_VERB;
    return is_good ? tree : (PskExample){0};
}

PskExample psk_make_headline(const PskWorkshop *shop, PskExample sentence)
{
    PskExample tree = pick_part(shop, sentence, starts_headline);
    if (tree.length == 0)
        return tree;
    shorten(shop, tree, psk_example_find_root(tree), g_rand_int_range(shop->random, 8, MOST_WORDS));
    rewrite_clauses(shop, tree);
    return finish(shop, tree, FEWEST_WORDS, MOST_WORDS);
}

PskExample psk_make_phrase(const PskWorkshop *shop, PskExample sentence, int most_words)
{
    PskExample tree = pick_part(shop, sentence, starts_phrase);
    if (tree.length == 0)
        return tree;
    shorten(shop, tree, psk_example_find_root(tree), most_words);
    return finish(shop, tree, 1, most_words);
}
