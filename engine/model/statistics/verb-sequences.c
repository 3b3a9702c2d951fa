#include "model/statistics/verb-sequences.h"

#include "story/boilerplate.h"

#include <math.h>

enum { MOST_USES = 24 };

/* A share of the two verbs' articles that counts as often. */
static const double HIGH_SHARE = 0.01;
/* Added to a verb's articles, so that one meeting of two rare verbs does not count as often. */
static const double SMOOTHING = 20;

/* A verb's articles are counted under its hash, and two verbs' meetings under the sum of theirs and
 * of one of these. */
enum { SUCCESSIVE, CONJOINED, RESTATED };

typedef struct {
    guint64 head;
    guint64 subject;
    guint passage;
} Use;

/* Each head once for each sentence that has it. */
static guint list_uses(const PskReading *reading, Use *uses)
{
    guint n_uses = 0;
    for (guint p = 0; p < reading->n_passages; p++) {
        const PskPassage *passage = &reading->passages[p];
        guint first_of_passage = n_uses;
        for (guint i = 0; i < passage->n_propositions && n_uses < MOST_USES; i++) {
            const PskProposition *proposition = &passage->propositions[i];
            Use use = {psk_hash_string(proposition->predicate->root),
                       psk_span_hash_folded(proposition->args[0].head, passage->text), p};
            guint earlier = first_of_passage;
            while (earlier < n_uses && uses[earlier].head != use.head)
                earlier++;
            if (earlier == n_uses && !(proposition->flags & PSK_PROPOSITION_OVERRULED))
                uses[n_uses++] = use;
        }
    }
    return n_uses;
}

/* The word that a conjunction joins to the start of the predicate, or NULL. It often has no
 * proposition of its own: "shot" in "shot and killed a man". */
static char *dup_conjunct(const char *text, PskSpan predicate)
{
    static const char *const conjunctions[] = {" and ", " or ", ", "};
    for (gsize i = 0; i < G_N_ELEMENTS(conjunctions); i++) {
        gsize length = strlen(conjunctions[i]);
        if (predicate.start < length ||
            g_ascii_strncasecmp(text + predicate.start - length, conjunctions[i], length) != 0)
            continue;
        PskSpan word = {predicate.start - length, predicate.start - length};
        while (word.start > 0 && g_ascii_isalpha(text[word.start - 1]))
            word.start--;
        return psk_span_dup(word, text);
    }
    return NULL;
}

static void add_conjuncts(PskMap *counts, const PskPassage *passage, const PskWordNet *wordnet)
{
    for (guint i = 0; i < passage->n_propositions; i++) {
        const PskProposition *proposition = &passage->propositions[i];
        if (i > 0 && proposition[-1].span.start == proposition->span.start)
            continue;
        g_autofree char *word = dup_conjunct(passage->text, proposition->span);
        g_auto(GStrv) verbs =
            word ? psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_VERB, word) : NULL;
        if (verbs && verbs[0] && !g_str_equal(verbs[0], proposition->predicate->root)) {
            guint64 heads =
                psk_hash_string(verbs[0]) + psk_hash_string(proposition->predicate->root);
            psk_counts_at(counts, heads + CONJOINED)->n++;
        }
    }
}

static void add_article(PskMap *counts, const PskReading *reading, const PskWordNet *wordnet)
{
    for (guint p = 0; p < reading->n_passages; p++)
        add_conjuncts(counts, &reading->passages[p], wordnet);
    Use uses[MOST_USES];
    guint n_uses = list_uses(reading, uses);
    for (guint j = 0; j < n_uses; j++) {
        psk_counts_at(counts, uses[j].head)->n++;
        for (guint i = 0; i < j; i++) {
            gboolean successive = uses[i].passage == uses[j].passage || uses[i].passage > 0;
            gboolean restated =
                !successive && uses[j].passage == 1 && uses[i].subject == uses[j].subject;
            if (uses[i].head != uses[j].head && (successive || restated))
                psk_counts_at(counts,
                              uses[i].head + uses[j].head + (successive ? SUCCESSIVE : RESTATED))
                    ->n++;
        }
    }
}

void psk_verb_sequences_count_day(PskMap *counts, const PskDay *day, const PskWordNet *wordnet)
{
    g_autoptr(PskMap) titles = psk_map_new(0);
    for (const PskReading *reading = day->readings; reading < day->readings + day->n_readings;
         reading++)
        if (reading->n_passages > 0 &&
            psk_map_add(titles, psk_passage_get_fingerprint(&reading->passages[0])))
            add_article(counts, reading, wordnet);
}

static float look_up_conjoined(GHashTable *conjoined, const char *first, const char *second)
{
    g_autofree char *verbs = g_strconcat(first, " ", second, NULL);
    const char *strength = g_hash_table_lookup(conjoined, verbs);
    return strength ? (float)g_ascii_strtod(strength, NULL) : 0;
}

PskSequenceScores psk_verb_sequences_measure(const PskMap *counts, GHashTable *conjoined,
                                             const char *head1, const char *head2)
{
    guint64 first = psk_hash_string(head1), second = psk_hash_string(head2);
    double high = HIGH_SHARE * sqrt((SMOOTHING + psk_counts_get(counts, first).n) *
                                    (SMOOTHING + psk_counts_get(counts, second).n));
    /* One meeting is left out: it may be the very article that is being judged. */
    static const double left_out[] = {[SUCCESSIVE] = 0.5, [CONJOINED] = 1, [RESTATED] = 1};
    float scores[G_N_ELEMENTS(left_out)];
    for (guint i = 0; i < G_N_ELEMENTS(left_out); i++)
        scores[i] =
            (float)log1p(MAX(0, psk_counts_get(counts, first + second + i).n - left_out[i]) / high);
    float known =
        look_up_conjoined(conjoined, head1, head2) + look_up_conjoined(conjoined, head2, head1);
    return (PskSequenceScores){scores[SUCCESSIVE], fmaxf(known, scores[CONJOINED]),
                               scores[RESTATED]};
}
