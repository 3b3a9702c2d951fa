#include "model/statistics/verb-sequences.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"
#include "story/boilerplate.h"

#include <math.h>

enum { MOST_USES = 24 };

/* A share of the two verbs' articles that counts as a habit. */
static const double HABITUAL_SHARE = 0.01;
/* Added to a verb's articles, so that two rare verbs are not fast friends after one meeting. */
static const double IMAGINED_ARTICLES = 20;

typedef struct {
    guint32 successive;
    guint32 conjoined;
    guint32 restated;
} Meetings;

struct PskVerbSequences {
    const PskWordNet *wordnet;
    PskMap *known;    /* sum of two heads -> float, from conjoined-verbs.txt */
    PskMap *articles; /* head -> guint32 */
    PskMap *meetings; /* sum of two heads -> Meetings */
};

typedef struct {
    guint64 head;
    guint64 subject;
    guint passage;
} Use;

PskVerbSequences *psk_verb_sequences_new(const PskWordNet *wordnet, GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("conjoined-verbs.txt", error);
    if (!list)
        return NULL;
    PskVerbSequences *succession = g_new0(PskVerbSequences, 1);
    *succession = (PskVerbSequences){wordnet, psk_map_new(sizeof(float)),
                                     psk_map_new(sizeof(guint32)), psk_map_new(sizeof(Meetings))};
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, list);
    for (gpointer verbs, strength; g_hash_table_iter_next(&entries, &verbs, &strength);) {
        const char *space = strchr(verbs, ' ');
        if (space)
            *(float *)psk_map_get(succession->known, psk_hash_bytes(verbs, space - (char *)verbs) +
                                                         psk_hash_string(space + 1)) =
                (float)g_ascii_strtod(strength, NULL);
    }
    return succession;
}

void psk_verb_sequences_free(PskVerbSequences *succession)
{
    psk_map_free(succession->known);
    psk_map_free(succession->articles);
    psk_map_free(succession->meetings);
    g_free(succession);
}

/* Each head once for each sentence that has it. */
static guint list_uses(const PskReading *reading, Use *uses)
{
    guint n_uses = 0;
    for (guint p = 0; p < reading->n_passages; p++) {
        const PskPassage *passage = &reading->passages[p];
        guint first_of_passage = n_uses;
        for (guint i = 0; i < passage->n_propositions && n_uses < MOST_USES; i++) {
            const PskProposition *proposition = &passage->propositions[i];
            Use use = {psk_hash_string(proposition->predicate->head),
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

static void add_conjuncts(PskVerbSequences *succession, const PskPassage *passage)
{
    for (guint i = 0; i < passage->n_propositions; i++) {
        const PskProposition *proposition = &passage->propositions[i];
        if (i > 0 && proposition[-1].span.start == proposition->span.start)
            continue;
        g_autofree char *word = dup_conjunct(passage->text, proposition->span);
        g_auto(GStrv) verbs =
            word ? psk_wordnet_dup_base_forms(succession->wordnet, PSK_WORDNET_VERB, word) : NULL;
        if (verbs && verbs[0] && !g_str_equal(verbs[0], proposition->predicate->head)) {
            guint64 heads =
                psk_hash_string(verbs[0]) + psk_hash_string(proposition->predicate->head);
            ((Meetings *)psk_map_get(succession->meetings, heads))->conjoined++;
        }
    }
}

static void add_article(PskVerbSequences *succession, const PskReading *reading)
{
    for (guint p = 0; p < reading->n_passages; p++)
        add_conjuncts(succession, &reading->passages[p]);
    Use uses[MOST_USES];
    guint n_uses = list_uses(reading, uses);
    for (guint j = 0; j < n_uses; j++) {
        ++*(guint32 *)psk_map_get(succession->articles, uses[j].head);
        for (guint i = 0; i < j; i++) {
            gboolean successive = uses[i].passage == uses[j].passage || uses[i].passage > 0;
            gboolean restated =
                !successive && uses[j].passage == 1 && uses[i].subject == uses[j].subject;
            if (uses[i].head == uses[j].head || !(successive || restated))
                continue;
            Meetings *meetings = psk_map_get(succession->meetings, uses[i].head + uses[j].head);
            meetings->successive += successive;
            meetings->restated += restated;
        }
    }
}

void psk_verb_sequences_add_day(PskVerbSequences *succession, const PskDay *day)
{
    g_autoptr(PskMap) titles = psk_map_new(0);
    for (const PskReading *reading = day->readings; reading < day->readings + day->n_readings;
         reading++)
        if (reading->n_passages > 0 &&
            psk_map_add(titles, psk_passage_get_fingerprint(&reading->passages[0])))
            add_article(succession, reading);
}

static double count_articles(const PskVerbSequences *succession, guint64 head)
{
    const guint32 *count = psk_map_find(succession->articles, head);
    return IMAGINED_ARTICLES + (count ? *count : 0);
}

PskSequenceScores psk_verb_sequences_measure(const PskVerbSequences *succession, const char *head1,
                                             const char *head2)
{
    guint64 first = psk_hash_string(head1);
    guint64 second = psk_hash_string(head2);
    const Meetings *meetings = psk_map_find(succession->meetings, first + second);
    const float *known = psk_map_find(succession->known, first + second);
    float conjoined = known ? *known : 0;
    if (!meetings)
        return (PskSequenceScores){.conjoined = conjoined};
    double habit = HABITUAL_SHARE *
                   sqrt(count_articles(succession, first) * count_articles(succession, second));
    /* One meeting is left out: it may be the very article that is being judged. */
    return (PskSequenceScores){
        (float)log1p(MAX(0, meetings->successive - 0.5) / habit),
        fmaxf(conjoined, (float)log1p(MAX(0, meetings->conjoined - 1.0) / habit)),
        (float)log1p(MAX(0, meetings->restated - 1.0) / habit)};
}
