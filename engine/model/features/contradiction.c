#include "model/features/contradiction.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

/* The degree in WordNet from which two words count as related: see text/thesaurus.h. */
static const float LEAST_DEGREE = 0.6F;

/* For each pole, + and -, a bit for each scale that has the word there. */
typedef struct {
    guint64 poles[2];
} Polarity;

struct PskOpposites {
    GHashTable *links; /* data/words/opposite-links.txt */
    PskThesaurus *thesaurus;
    PskMap *polarities; /* by a word's hash */
    guint64 negating;   /* the scales whose - pole undoes its object */
    guint64 governing;  /* the list of words that reverse the verb after them */
    guint64 converse;   /* those whose poles change with the roles */
};

typedef struct {
    const char *text;
    Polarity polarity;
    const PskSenses *senses;
} Word;

typedef enum { UNRELATED, ALIKE, OPPOSITE } Relation;

static void add_pole(PskOpposites *opposites, GPtrArray *scales, char **fields)
{
    guint scale;
    if (!g_ptr_array_find_with_equal_func(scales, fields[0], g_str_equal, &scale)) {
        scale = scales->len;
        g_ptr_array_add(scales, g_strdup(fields[0]));
    }
    guint64 bit = (guint64)1 << scale % 64;
    opposites->negating |= g_str_has_prefix(fields[0], "not") ? bit : 0;
    opposites->converse |= g_str_has_prefix(fields[0], "swap") ? bit : 0;
    opposites->governing |= g_str_equal(fields[0], "governs") ? bit : 0;
    for (char **word = fields + 2; *word; word++)
        ((Polarity *)psk_map_get(opposites->polarities, psk_hash_string(*word)))
            ->poles[*fields[1] == '-'] |= bit;
}

PskOpposites *psk_opposites_new(PskThesaurus *thesaurus, GError **error)
{
    g_autoptr(GHashTable) lines = psk_word_list_load("opposites.txt", error);
    GHashTable *links = lines ? psk_word_list_load("opposite-links.txt", error) : NULL;
    if (!links)
        return NULL;
    PskOpposites *opposites = g_new0(PskOpposites, 1);
    *opposites = (PskOpposites){links, thesaurus, psk_map_new(sizeof(Polarity))};
    g_autoptr(GPtrArray) scales = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, lines);
    for (gpointer line; g_hash_table_iter_next(&entries, &line, NULL);) {
        g_auto(GStrv) fields = g_strsplit(line, " ", -1);
        if (g_strv_length(fields) > 2)
            add_pole(opposites, scales, fields);
    }
    return opposites;
}

void psk_opposites_free(PskOpposites *opposites)
{
    psk_map_free(opposites->polarities);
    g_hash_table_unref(opposites->links);
    g_free(opposites);
}

/* `second` may be "". */
static Polarity find_polarity(const PskOpposites *opposites, const char *first, const char *second)
{
    g_autofree char *word = *second ? g_strconcat(first, "_", second, NULL) : NULL;
    const Polarity *found =
        psk_map_find(opposites->polarities, psk_hash_string(word ? word : first));
    return found ? *found : (Polarity){0};
}

/* A particle makes another verb of the head, and a preposition may add a sense to it. */
static Word read_head(const PskOpposites *opposites, const PskPredicate *predicate)
{
    Word word = {predicate->root, find_polarity(opposites, predicate->root, predicate->particle)};
    Polarity more =
        find_polarity(opposites, predicate->root, psk_predicate_get_preposition(predicate));
    for (int pole = 0; pole < 2 && !*predicate->particle; pole++)
        word.polarity.poles[pole] |= more.poles[pole];
    if (!*predicate->particle && !psk_predicate_is(predicate, PSK_PREDICATE_LIGHT))
        word.senses = psk_thesaurus_look_up(opposites->thesaurus, word.text,
                                            !(predicate->kind == PSK_PREDICATE_COPULA));
    return word;
}

static Word read_object(const PskOpposites *opposites, const char *text)
{
    /* One deal is both a purchase and a sale, and the "hold" of "put on hold" starts nothing. */
    Polarity polarity = find_polarity(opposites, text, "");
    polarity.poles[0] &= ~opposites->negating;
    polarity.poles[1] &= ~opposites->converse;
    return (Word){text, polarity, psk_thesaurus_look_up(opposites->thesaurus, text, FALSE)};
}

static gboolean has_negative_prefix(const char *word, const char *stem)
{
    enum { SHORTEST_STEM = 4 };
    static const char *const prefixes[] = {"un", "dis", "de-", "non-"};
    for (gsize i = 0; i < G_N_ELEMENTS(prefixes) && strlen(stem) >= SHORTEST_STEM; i++)
        if (g_str_has_prefix(word, prefixes[i]) && g_str_equal(word + strlen(prefixes[i]), stem))
            return TRUE;
    return FALSE;
}

static Relation relate(const PskOpposites *opposites, const Word *first, const Word *second)
{
    const guint64 *a = first->polarity.poles, *b = second->polarity.poles;
    if (g_str_equal(first->text, second->text) || a[0] & b[0] ||
        a[1] & b[1] & ~opposites->governing)
        return ALIKE;
    if (a[0] & b[1] || a[1] & b[0])
        return OPPOSITE;
    PskRelatedness relatedness = {0};
    psk_relatedness_raise(&relatedness, first->senses, second->senses, 1);
    float likeness = MAX(relatedness.derived, MAX(relatedness.synonyms, relatedness.hypernym));
    if (likeness == 0 &&
        (relatedness.antonyms >= LEAST_DEGREE || has_negative_prefix(first->text, second->text) ||
         has_negative_prefix(second->text, first->text)))
        return OPPOSITE;
    return likeness >= LEAST_DEGREE ? ALIKE : UNRELATED;
}

/* The word against the predicate's objects. One that is alike outweighs one that is opposite. */
static Relation relate_to_objects(const PskOpposites *opposites, const Word *word,
                                  const PskPredicate *predicate)
{
    Relation found = UNRELATED;
    for (guint i = 0; i < predicate->objects.n && found != ALIKE; i++) {
        Word object = read_object(opposites, predicate->objects.items[i]);
        Relation relation = relate(opposites, word, &object);
        found = relation ? relation : found;
    }
    return found;
}

static gboolean have_opposite_objects(const PskOpposites *opposites, const PskPredicate *first,
                                      const PskPredicate *second)
{
    for (guint i = 0; i < first->objects.n; i++) {
        Word object = read_object(opposites, first->objects.items[i]);
        if (relate_to_objects(opposites, &object, second) == OPPOSITE)
            return TRUE;
    }
    return FALSE;
}

/* Whether it undoes its object, as "cancel" does. */
static gboolean negates(const PskOpposites *opposites, Polarity polarity)
{
    return (polarity.poles[1] & opposites->negating) != 0;
}

gboolean psk_predicate_undoes_object(const PskOpposites *opposites, const PskPredicate *predicate)
{
    return negates(opposites, find_polarity(opposites, predicate->root, predicate->particle));
}

static gboolean is_negated(const PskOpposites *opposites, const PskPredicate *predicate)
{
    gboolean negated = psk_predicate_is(predicate, PSK_PREDICATE_NOT) !=
                       g_str_equal(psk_predicate_get_preposition(predicate), "without");
    for (guint i = 0; i < predicate->governors.n; i++)
        negated ^= (find_polarity(opposites, predicate->governors.items[i], "").poles[1] &
                    opposites->governing) != 0;
    return negated;
}

typedef enum { ROLES_DIFFER, ROLES_SWAPPED, SAME_AGENT, SAME_OTHER_ROLE } Roles;

static Roles compare_roles(const PskPredicate *first, const PskPredicate *second, PskSlotMap map)
{
    Roles roles = ROLES_DIFFER;
    for (guint i = 0; i < first->n_slots; i++) {
        for (guint j = 0; j < second->n_slots; j++) {
            gboolean meet = psk_slot_map_apply(map, i) == j;
            if (first->slots[i].role != second->slots[j].role)
                continue;
            if (first->slots[i].role == PSK_SLOT_AGENT)
                return meet ? SAME_AGENT : ROLES_SWAPPED;
            roles = meet ? SAME_OTHER_ROLE : roles;
        }
    }
    return roles;
}

/* One's head against the other's objects: "launch" against "cancel launch of". */
static Relation relate_inner(const PskOpposites *opposites, const PskPredicate *outer,
                             const Word *outer_head, const Word *other_head)
{
    Relation relation = relate_to_objects(opposites, other_head, outer);
    if (relation && negates(opposites, outer_head->polarity))
        return relation == ALIKE ? OPPOSITE : ALIKE;
    return relation;
}

static gboolean are_opposite_links(const PskOpposites *opposites, const char *first,
                                   const char *second)
{
    return g_strcmp0(g_hash_table_lookup(opposites->links, first), second) == 0 ||
           g_strcmp0(g_hash_table_lookup(opposites->links, second), first) == 0;
}

gboolean psk_predicates_have_opposite_links(const PskOpposites *opposites,
                                            const PskPredicate *first, const PskPredicate *second)
{
    return are_opposite_links(opposites, first->particle, second->particle) ||
           are_opposite_links(opposites, psk_predicate_get_preposition(first),
                              psk_predicate_get_preposition(second));
}

/* "vote for" and "vote against", but not "die from" and "die due to". */
static gboolean have_opposite_links(const PskOpposites *opposites, const PskPredicate *first,
                                    const PskPredicate *second)
{
    gboolean has_source = g_str_equal(psk_predicate_get_preposition(first), "from") ||
                          g_str_equal(psk_predicate_get_preposition(second), "from");
    return g_str_equal(first->head, second->head) && !*first->particle == !*second->particle &&
           !(has_source && (first->objects.n > 0 || (first->kind == PSK_PREDICATE_COPULA))) &&
           psk_predicates_have_opposite_links(opposites, first, second);
}

/* Leaves negation aside. */
static Relation relate_predicates(const PskOpposites *opposites,
                                  const PskPredicate *const predicates[2], const Word heads[2])
{
    Relation relation = relate(opposites, &heads[0], &heads[1]);
    for (int i = 0; i < 2 && relation != ALIKE; i++) {
        Relation inner = relate_inner(opposites, predicates[i], &heads[i], &heads[!i]);
        if (inner == ALIKE || (inner && !relation))
            return inner;
    }
    if (have_opposite_objects(opposites, predicates[0], predicates[1]) ||
        have_opposite_links(opposites, predicates[0], predicates[1]))
        return relation == OPPOSITE ? ALIKE : OPPOSITE;
    return relation;
}

gboolean psk_phrases_contradict(const PskOpposites *opposites, const PskPhrase *one,
                                const PskPhrase *other)
{
    const PskPredicate *first = one->predicate, *second = other->predicate;
    const PskPredicate *const predicates[2] = {first, second};
    const Word heads[2] = {read_head(opposites, first), read_head(opposites, second)};
    gboolean negated[2] = {is_negated(opposites, first), is_negated(opposites, second)};
    Relation relation = relate_predicates(opposites, predicates, heads);
    Roles roles = compare_roles(first, second, psk_phrases_get_map(one, other));
    const guint64 *a = heads[0].polarity.poles, *b = heads[1].polarity.poles;
    if ((a[0] | a[1]) & (b[0] | b[1]) & opposites->converse) {
        if (roles == ROLES_SWAPPED)
            return (relation == ALIKE) == (negated[0] == negated[1]);
        /* "B be sold to A" is "A buy B": only the one who acts tells such poles apart. */
        roles = roles == SAME_AGENT ? roles : ROLES_DIFFER;
    }
    if (negated[0] == negated[1])
        return relation == OPPOSITE && roles >= SAME_AGENT;
    /* "not attend" may be "skip", whether or not a scale has both. */
    return relation ? relation == ALIKE : !heads[negated[0]].polarity.poles[1];
}

void psk_event_drop_contradictions(PskEvent *event, const PskOpposites *opposites)
{
    guint n_kept = 0;
    for (const PskLink *link = event->links; link < event->links + event->n_links; link++)
        if (!psk_phrases_contradict(opposites, &event->phrases[link->phrases[0]],
                                    &event->phrases[link->phrases[1]]))
            event->links[n_kept++] = *link;
    event->n_links = n_kept;
}
