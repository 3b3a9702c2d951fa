#include "extract/event-noun.h"

#include "base/data.h"
#include "base/error.h"
#include "base/map.h"

enum { MOST_SENSES = 8, MOST_FEATURE_BYTES = 96 };
enum { VERB, VALENCY, MODIFIER, PREPOSITIONS }; /* the fields of event-nouns.txt */

/* WordNet's lexicographer files. */
enum {
    ACT = 4,
    EVENT = 11,
    LOCATION = 15,
    PERSON = 18,
    PROCESS = 22,
    QUANTITY = 23,
    STATE = 26,
    TIME = 28
};

/* In log-odds. It is below 0 because extraction also asks for a participant, which most nouns that
 * name no event lack. */
static const double least_score = -0.5;

/* What WordNet says of a noun and its verb. */
typedef struct {
    guint n_files;
    guint files[2]; /* of the first senses */
    guint event_quarters;
    guint verb_fifths;
} Senses;

/* A row of event-nouns.txt. */
typedef struct {
    GStrv fields;
    PskEventNoun noun;
    Senses senses;
} Entry;

struct PskEventNouns {
    const PskWordNet *wordnet;
    GHashTable *entries; /* a noun's Entry */
    PskMap *weights;     /* a feature's hash -> double */
    guint64 stamp;
};

static int find_name(const char *const *names, const char *name)
{
    int i = 0;
    while (names[i] && !g_str_equal(names[i], name))
        i++;
    return names[i] ? i : -1;
}

static int read_valency(GStrv fields)
{
    return find_name((const char *[]){"intransitive", "transitive", "agentive", NULL},
                     fields[VALENCY]);
}

static int read_modifiers(GStrv fields)
{
    static const char *const names[] = {"none", "person", "place", "common", "thing", "any", NULL};
    static const int kinds[] = {0,
                                PSK_THING_PERSON,
                                PSK_THING_PLACE,
                                PSK_THING_OTHER,
                                PSK_THING_OTHER | PSK_THING_NAMED,
                                G_MAXINT};
    int i = find_name(names, fields[MODIFIER]);
    return i < 0 ? i : kinds[i];
}

static gboolean is_event_file(guint file)
{
    return file == ACT || file == EVENT || file == PROCESS;
}

/* 0 for a word that WordNet lacks. */
static guint find_first_file(const PskEventNouns *nouns, const char *noun)
{
    PskSynset sense;
    return psk_wordnet_find_synsets(nouns->wordnet, PSK_WORDNET_NOUN, noun, &sense, 1)
               ? psk_wordnet_get_lexicographer_file(nouns->wordnet, sense)
               : 0;
}

static Senses find_senses(const PskWordNet *wordnet, const char *noun, const char *verb)
{
    PskSynset synsets[MOST_SENSES];
    guint n = psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, noun, synsets, MOST_SENSES);
    Senses senses = {0};
    guint n_events = 0;
    for (guint i = 0; i < n; i++) {
        guint file = psk_wordnet_get_lexicographer_file(wordnet, synsets[i]);
        n_events += is_event_file(file);
        if (i < G_N_ELEMENTS(senses.files))
            senses.files[senses.n_files++] = file;
    }
    senses.event_quarters = n > 0 ? (4 * n_events + n - 1) / n : 5;
    guint as_noun = psk_wordnet_count_tags(wordnet, PSK_WORDNET_NOUN, noun, 0);
    guint as_verb = psk_wordnet_count_tags(wordnet, PSK_WORDNET_VERB, verb, 0);
    senses.verb_fifths = 5 * (as_verb + 1) / (as_noun + as_verb + 2);
    return senses;
}

static void free_entry(gpointer entry)
{
    g_strfreev(((Entry *)entry)->fields);
    g_free(entry);
}

static gboolean load_entries(PskEventNouns *nouns, GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("extract/event-nouns.txt", error);
    if (!list)
        return FALSE;
    nouns->stamp = psk_word_list_get_stamp(list);
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, list);
    for (gpointer noun, text; g_hash_table_iter_next(&rows, &noun, &text);) {
        Entry *entry = g_new0(Entry, 1);
        GStrv fields = entry->fields = g_strsplit(text, " ", -1);
        g_hash_table_insert(nouns->entries, g_strdup(noun), entry);
        if (g_strv_length(fields) <= PREPOSITIONS || read_valency(fields) < 0 ||
            read_modifiers(fields) < 0)
            return psk_fail(error, PSK_ERROR_DAMAGED,
                            "words/extract/event-nouns.txt: \"%s\" needs a verb, a valency, a "
                            "modifier and a preposition",
                            (const char *)noun);
        entry->noun = (PskEventNoun){"",
                                     read_valency(fields),
                                     read_modifiers(fields),
                                     (const char *const *)fields + PREPOSITIONS,
                                     TRUE,
                                     TRUE};
        g_strlcpy(entry->noun.verb, fields[VERB], sizeof entry->noun.verb);
        entry->senses = find_senses(nouns->wordnet, noun, entry->noun.verb);
    }
    return TRUE;
}

static gboolean load_weights(PskEventNouns *nouns, GError **error)
{
    g_autoptr(GHashTable) list = psk_word_list_load("extract/event-noun-weights.txt", error);
    if (!list)
        return FALSE;
    nouns->stamp = psk_hash_join(nouns->stamp, psk_word_list_get_stamp(list));
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, list);
    for (gpointer feature, text; g_hash_table_iter_next(&rows, &feature, &text);)
        *(double *)psk_map_get(nouns->weights, psk_hash_string(feature)) =
            g_ascii_strtod(text, NULL);
    return TRUE;
}

PskEventNouns *psk_event_nouns_load(const PskWordNet *wordnet, GError **error)
{
    g_autoptr(PskEventNouns) nouns = g_new0(PskEventNouns, 1);
    nouns->entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_entry);
    nouns->wordnet = wordnet;
    nouns->weights = psk_map_new(sizeof(double));
    return load_entries(nouns, error) && load_weights(nouns, error) ? g_steal_pointer(&nouns)
                                                                    : NULL;
}

void psk_event_nouns_free(PskEventNouns *nouns)
{
    psk_map_free(nouns->weights);
    g_hash_table_unref(nouns->entries);
    g_free(nouns);
}

guint64 psk_event_nouns_get_stamp(const PskEventNouns *nouns)
{
    return nouns->stamp;
}

gboolean psk_event_nouns_find(const PskEventNouns *nouns, const PskNode *noun,
                              gboolean asks_wordnet, PskEventNoun *entry)
{
    static const char *const of[] = {"of", NULL};
    const Entry *listed = g_hash_table_lookup(nouns->entries, noun->lemma);
    if (listed) {
        *entry = listed->noun;
        return TRUE;
    }
    g_autofree char *verb =
        asks_wordnet ? psk_wordnet_dup_derived_verb(nouns->wordnet, noun->lemma) : NULL;
    if (!verb)
        return FALSE;
    *entry = (PskEventNoun){"", PSK_NOUN_AGENTIVE, 0, of};
    entry->is_act =
        !g_str_equal(verb, noun->lemma) && is_event_file(find_first_file(nouns, noun->lemma));
    g_strlcpy(entry->verb, verb, sizeof entry->verb);
    return TRUE;
}

typedef struct {
    GFunc visit;
    gpointer user_data;
} Visitor;

static void add(const Visitor *visitor, const char *name, const char *value)
{
    char feature[MOST_FEATURE_BYTES];
    char *end = g_stpcpy(feature, name);
    for (; *value && end < feature + sizeof feature - 1; value++)
        *end++ = (char)(!g_ascii_isgraph(*value)  ? '_'
                        : g_ascii_isupper(*value) ? *value | 0x20
                                                  : *value);
    *end = '\0';
    visitor->visit(feature, visitor->user_data);
}

static void add_number(const Visitor *visitor, const char *name, guint value)
{
    add(visitor, name, (char[]){(char)('0' + value / 10 % 10), (char)('0' + value % 10), '\0'});
}

static void add_senses(const Visitor *visitor, const PskEventNouns *nouns, const char *noun,
                       const char *verb)
{
    const Entry *listed = g_hash_table_lookup(nouns->entries, noun);
    Senses senses = listed ? listed->senses : find_senses(nouns->wordnet, noun, verb);
    for (guint i = 0; i < senses.n_files; i++)
        add_number(visitor, i == 0 ? "sense1=" : "sense2=", senses.files[i]);
    add_number(visitor, "event-quarters=", senses.event_quarters);
    add_number(visitor, "verb-fifths=", senses.verb_fifths);
}

void psk_event_nouns_visit_features(const PskEventNouns *nouns, const PskNode *noun,
                                    const PskEventNoun *entry, GFunc visit, gpointer user_data)
{
    const Visitor *visitor = &(Visitor){visit, user_data};
    gsize length = strlen(noun->lemma);
    add(visitor, entry->is_listed ? "listed" : "unlisted", "");
    add(visitor, "lemma=", noun->lemma);
    add(visitor, "form=", noun->form);
    add(visitor, "ending=",
        g_str_equal(noun->lemma, entry->verb) ? "none" : noun->lemma + length - MIN(length, 3));
    add_senses(visitor, nouns, noun->lemma, entry->verb);
    add(visitor, "tag=", psk_xpos_get_name(noun->xpos));
    add(visitor, "dep=", psk_dep_get_name(noun->dep));
    add(visitor, "head=", noun->head ? noun->head->lemma : "");
    add(visitor, "before=", noun[-1].lemma);
    add(visitor, "after=", noun[1].lemma);
    add(visitor, "tag-before=", psk_xpos_get_name(noun[-1].xpos));
    PSK_FOR_CHILDREN (child, noun) {
        const PskNode *preposition = psk_node_find_child(child, PSK_DEPS(CASE));
        add(visitor, "child=", psk_dep_get_name(child->dep));
        if (psk_node_has_dep(child, PSK_DEPS(CASE) | PSK_DEPS(DET) | PSK_DEPS(AMOD)))
            add(visitor, "modifier=", child->lemma);
        else if (preposition)
            add(visitor, "preposition=", preposition->lemma);
    }
}

typedef struct {
    const PskMap *weights;
    double sum;
} Score;

static void add_weight(gpointer feature, gpointer data)
{
    Score *score = data;
    const double *weight = psk_map_find(score->weights, psk_hash_string(feature));
    score->sum += weight ? *weight : 0;
}

gboolean psk_event_nouns_is_event(const PskEventNouns *nouns, const PskNode *noun,
                                  const PskEventNoun *entry)
{
    Score score = {nouns->weights};
    psk_event_nouns_visit_features(nouns, noun, entry, add_weight, &score);
    return score.sum >= least_score;
}

PskThingKinds psk_event_nouns_classify(const PskEventNouns *nouns, const PskNode *word)
{
    guint file = find_first_file(nouns, word->lemma);
    gboolean is_like_surname = g_ascii_isupper(*word->form) && g_ascii_islower(word->form[1]) &&
                               !strpbrk(word->form, "0123456789");
    if (file == 0 && psk_node_is_name(word))
        return PSK_THING_NAMED | (is_like_surname ? PSK_THING_PERSON : 0);
    if (file == TIME || file == QUANTITY)
        return 0;
    if (file == PERSON || file == LOCATION)
        return file == PERSON ? PSK_THING_PERSON : PSK_THING_PLACE;
    /* A disease, such as Ebola, counts as a common noun. */
    return psk_node_is_name(word) && file != STATE ? PSK_THING_NAMED : PSK_THING_OTHER;
}
