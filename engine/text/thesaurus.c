#include "text/thesaurus.h"

#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"

#include <math.h>

enum { MOST_SENSES = 12, MOST_POINTERS = 12, FILTER_BITS = 2048 };

/* See lexnames(5WN). */
enum { VERB_COMMUNICATION = 32 };

/* How a synset stands to the word. */
typedef enum { OWN, ABOVE, OPPOSITE, IMPLIED, DERIVED, N_ROLES } Role;

typedef struct {
    PskSynset synset;
    Role role;
    float weight;
} Neighbour;

struct PskSenses {
    GArray *neighbours; /* sorted by synset */
    guint field;
    guint8 filter[FILTER_BITS / 8]; /* a bit for each neighbour's synset */
};

struct PskThesaurus {
    const PskWordNet *wordnet;
    GMutex lock;
    PskMap *known; /* -> PskSenses * */
};

PskThesaurus *psk_thesaurus_new(const PskWordNet *wordnet)
{
    PskThesaurus *thesaurus = g_new0(PskThesaurus, 1);
    thesaurus->wordnet = wordnet;
    thesaurus->known = psk_map_new(sizeof(PskSenses *));
    g_mutex_init(&thesaurus->lock);
    return thesaurus;
}

void psk_thesaurus_free(PskThesaurus *thesaurus)
{
    gsize cursor = 0;
    guint64 key;
    for (PskSenses **senses; (senses = psk_map_next(thesaurus->known, &cursor, &key));) {
        if (*senses)
            g_array_unref((*senses)->neighbours);
        g_free(*senses);
    }
    psk_map_free(thesaurus->known);
    g_mutex_clear(&thesaurus->lock);
    g_free(thesaurus);
}

static void follow(const PskWordNet *wordnet, Neighbour from, PskWordNetRelation relation,
                   Role role, GArray *neighbours)
{
    PskSynset targets[MOST_POINTERS];
    guint n = psk_wordnet_follow(wordnet, from.synset, relation, targets, MOST_POINTERS);
    for (guint i = 0; i < n; i++)
        g_array_append_vals(neighbours, &(Neighbour){targets[i], role, from.weight}, 1);
}

static void add_sense(const PskWordNet *wordnet, Neighbour sense, GArray *neighbours)
{
    g_array_append_val(neighbours, sense);
    guint first_above = neighbours->len;
    follow(wordnet, sense, PSK_WORDNET_HYPERNYM, ABOVE, neighbours);
    follow(wordnet, sense, PSK_WORDNET_SIMILAR_TO, ABOVE, neighbours);
    follow(wordnet, sense, PSK_WORDNET_VERB_GROUP, ABOVE, neighbours);
    for (guint i = first_above, end = neighbours->len; i < end; i++) {
        Neighbour above = g_array_index(neighbours, Neighbour, i);
        above.weight /= 2;
        follow(wordnet, above, PSK_WORDNET_ANTONYM, OPPOSITE, neighbours);
    }
    follow(wordnet, sense, PSK_WORDNET_ANTONYM, OPPOSITE, neighbours);
    follow(wordnet, sense, PSK_WORDNET_ENTAILMENT, IMPLIED, neighbours);
    follow(wordnet, sense, PSK_WORDNET_CAUSE, IMPLIED, neighbours);
    follow(wordnet, sense, PSK_WORDNET_DERIVATION, DERIVED, neighbours);
}

static void add_class(const PskWordNet *wordnet, PskWordNetClass class, const char *lemma,
                      GArray *neighbours)
{
    PskSynset synsets[MOST_SENSES];
    guint n = psk_wordnet_find_synsets(wordnet, class, lemma, synsets, MOST_SENSES);
    for (guint i = 0; i < n; i++)
        add_sense(wordnet, (Neighbour){synsets[i], OWN, 1 / sqrtf(sqrtf((float)i + 1))},
                  neighbours);
}

static int compare_neighbours(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Neighbour *)a)->synset, ((const Neighbour *)b)->synset);
}

static guint find_filter_bit(PskSynset synset)
{
    return synset / PSK_WORDNET_N_CLASSES % FILTER_BITS;
}

static PskSenses *read_senses(const PskWordNet *wordnet, const char *lemma, gboolean as_verb)
{
    g_autoptr(GArray) neighbours = g_array_new(FALSE, FALSE, sizeof(Neighbour));
    add_class(wordnet, as_verb ? PSK_WORDNET_VERB : PSK_WORDNET_NOUN, lemma, neighbours);
    if (!as_verb)
        add_class(wordnet, PSK_WORDNET_ADJECTIVE, lemma, neighbours);
    if (neighbours->len == 0)
        return NULL;
    PskSenses *senses = g_new0(PskSenses, 1);
    senses->field =
        psk_wordnet_get_lexicographer_file(wordnet, g_array_index(neighbours, Neighbour, 0).synset);
    g_array_sort(neighbours, compare_neighbours);
    for (guint i = 0; i < neighbours->len; i++) {
        guint bit = find_filter_bit(g_array_index(neighbours, Neighbour, i).synset);
        senses->filter[bit / 8] |= 1 << bit % 8;
    }
    senses->neighbours = g_steal_pointer(&neighbours);
    return senses;
}

const PskSenses *psk_thesaurus_look_up(PskThesaurus *thesaurus, const char *lemma, gboolean as_verb)
{
    guint64 key = psk_hash_string(lemma) + (as_verb != FALSE);
    g_mutex_lock(&thesaurus->lock);
    gboolean is_new = psk_map_add(thesaurus->known, key);
    PskSenses **known = psk_map_get(thesaurus->known, key);
    if (is_new)
        *known = read_senses(thesaurus->wordnet, lemma, as_verb);
    const PskSenses *senses = *known;
    g_mutex_unlock(&thesaurus->lock);
    return senses;
}

gboolean psk_senses_are_of_speech(const PskSenses *senses)
{
    return senses && senses->field == VERB_COMMUNICATION;
}

/* What it means for two words to reach one synset in these roles, the lesser role first. */
static float *find_degree(PskRelatedness *relatedness, Role lesser, Role greater)
{
    float *const degrees[N_ROLES][N_ROLES] = {
        [OWN] = {&relatedness->synonyms, &relatedness->hypernym, &relatedness->antonyms,
                 &relatedness->cause, &relatedness->derived},
        [ABOVE] = {[ABOVE] = &relatedness->sisters, [OPPOSITE] = &relatedness->antonyms},
    };
    return degrees[lesser][greater];
}

void psk_relatedness_raise(PskRelatedness *relatedness, const PskSenses *first,
                           const PskSenses *second, float weight)
{
    if (!first || !second)
        return;
    if (first->field == second->field)
        relatedness->same_field = MAX(relatedness->same_field, weight);
    const Neighbour *theirs = (const Neighbour *)(gpointer)second->neighbours->data;
    const Neighbour *end = theirs + second->neighbours->len;
    for (guint i = 0; i < first->neighbours->len; i++) {
        const Neighbour *ours = &g_array_index(first->neighbours, Neighbour, i);
        guint bit = find_filter_bit(ours->synset);
        if (!(second->filter[bit / 8] >> bit % 8 & 1))
            continue;
        while (theirs < end && theirs->synset < ours->synset)
            theirs++;
        for (const Neighbour *same = theirs; same < end && same->synset == ours->synset; same++) {
            float *degree =
                find_degree(relatedness, MIN(ours->role, same->role), MAX(ours->role, same->role));
            if (degree)
                *degree = MAX(*degree, weight * ours->weight * same->weight);
        }
    }
}
