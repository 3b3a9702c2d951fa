#include "model/features/contradiction.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

/* The degree in WordNet from which two words count as related: see model/features/lexicon.h. */
static const float LEAST_DEGREE = 0.6F;

/* For each pole, + and -, a bit for each scale that has the word there. */
typedef struct {
    guint64 poles[2];
} Polarity;

struct PskOpposites {
    const PskFrameReader *frames;
    PskLexicon *lexicon;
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

PskOpposites *psk_opposites_new(const PskFrameReader *frames, PskLexicon *lexicon, GError **error)
{
    g_autoptr(GHashTable) lines = psk_word_list_load("opposites.txt", error);
    if (!lines)
        return NULL;
    PskOpposites *opposites = g_new0(PskOpposites, 1);
    *opposites = (PskOpposites){frames, lexicon, psk_map_new(sizeof(Polarity))};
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
static Word read_head(const PskOpposites *opposites, const PskFrame *frame)
{
    Word word = {frame->head.text,
                 find_polarity(opposites, frame->head.text, frame->particle.text)};
    Polarity more = find_polarity(opposites, frame->head.text, frame->preposition.text);
    for (int pole = 0; pole < 2 && !*frame->particle.text; pole++)
        word.polarity.poles[pole] |= more.poles[pole];
    if (!*frame->particle.text && !frame->is_light)
        word.senses = psk_lexicon_look_up(opposites->lexicon, word.text, !frame->is_copular);
    return word;
}

static Word read_object(const PskOpposites *opposites, const char *text)
{
    /* One deal is both a purchase and a sale, and the "hold" of "put on hold" starts nothing. */
    Polarity polarity = find_polarity(opposites, text, "");
    polarity.poles[0] &= ~opposites->negating;
    polarity.poles[1] &= ~opposites->converse;
    return (Word){text, polarity, psk_lexicon_look_up(opposites->lexicon, text, FALSE)};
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
    PskKinship kinship = {0};
    psk_kinship_raise(&kinship, first->senses, second->senses, 1);
    float likeness = MAX(kinship.derived, MAX(kinship.synonyms, kinship.hypernym));
    if (likeness == 0 &&
        (kinship.antonyms >= LEAST_DEGREE || has_negative_prefix(first->text, second->text) ||
         has_negative_prefix(second->text, first->text)))
        return OPPOSITE;
    return likeness >= LEAST_DEGREE ? ALIKE : UNRELATED;
}

/* The word against the frame's objects. One that is alike outweighs one that is opposite. */
static Relation relate_to_objects(const PskOpposites *opposites, const Word *word,
                                  const PskFrame *frame)
{
    Relation found = UNRELATED;
    for (guint i = 0; i < frame->n_objects && found != ALIKE; i++) {
        Word object = read_object(opposites, frame->objects[i].text);
        Relation relation = relate(opposites, word, &object);
        found = relation ? relation : found;
    }
    return found;
}

static gboolean have_opposite_objects(const PskOpposites *opposites, const PskFrame *first,
                                      const PskFrame *second)
{
    for (guint i = 0; i < first->n_objects; i++) {
        Word object = read_object(opposites, first->objects[i].text);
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

static gboolean is_negated(const PskOpposites *opposites, const PskFrame *frame)
{
    gboolean negated = frame->has_not != g_str_equal(frame->preposition.text, "without");
    for (guint i = 0; i < frame->n_governors; i++)
        negated ^= (find_polarity(opposites, frame->governors[i].text, "").poles[1] &
                    opposites->governing) != 0;
    return negated;
}

typedef enum { AGENT, THEME, OBLIQUE } Role;

static Role get_role(const PskFrame *frame, int slot)
{
    if (slot == 0)
        return frame->is_passive || frame->is_gapped ? THEME : AGENT;
    if (frame->is_passive && g_str_equal(frame->preposition.text, "by"))
        return AGENT;
    return *frame->preposition.text ? OBLIQUE : THEME;
}

typedef enum { ROLES_DIFFER, ROLES_SWAPPED, SAME_AGENT, SAME_OTHER_ROLE } Roles;

static Roles compare_roles(const PskFrame *first, const PskFrame *second, gboolean reversed)
{
    Role a[2] = {get_role(first, 0), get_role(first, 1)};
    Role b[2] = {get_role(second, reversed), get_role(second, !reversed)};
    for (int slot = 0; slot < 2; slot++)
        if (a[slot] == AGENT && (b[slot] == AGENT || b[!slot] == AGENT))
            return b[slot] == AGENT ? SAME_AGENT : ROLES_SWAPPED;
    return a[0] == b[0] || a[1] == b[1] ? SAME_OTHER_ROLE : ROLES_DIFFER;
}

/* One's head against the other's objects: "launch" against "cancel launch of". */
static Relation relate_inner(const PskOpposites *opposites, const PskFrame *outer,
                             const Word *outer_head, const Word *other_head)
{
    Relation relation = relate_to_objects(opposites, other_head, outer);
    if (relation && negates(opposites, outer_head->polarity))
        return relation == ALIKE ? OPPOSITE : ALIKE;
    return relation;
}

/* "vote for" and "vote against", but not "die from" and "die due to". */
static gboolean have_opposite_links(const PskOpposites *opposites, const PskFrame *first,
                                    const PskFrame *second)
{
    gboolean has_source = g_str_equal(first->preposition.text, "from") ||
                          g_str_equal(second->preposition.text, "from");
    return g_str_equal(first->head.text, second->head.text) &&
           !*first->particle.text == !*second->particle.text &&
           !(has_source && (first->n_objects > 0 || first->is_copular)) &&
           psk_frames_have_opposite_links(opposites->frames, first, second);
}

/* Leaves negation aside. */
static Relation relate_frames(const PskOpposites *opposites, const PskFrame *const frames[2],
                              const Word heads[2])
{
    Relation relation = relate(opposites, &heads[0], &heads[1]);
    for (int i = 0; i < 2 && relation != ALIKE; i++) {
        Relation inner = relate_inner(opposites, frames[i], &heads[i], &heads[!i]);
        if (inner == ALIKE || (inner && !relation))
            return inner;
    }
    if (have_opposite_objects(opposites, frames[0], frames[1]) ||
        have_opposite_links(opposites, frames[0], frames[1]))
        return relation == OPPOSITE ? ALIKE : OPPOSITE;
    return relation;
}

gboolean psk_frames_contradict(const PskOpposites *opposites, const PskFrame *first,
                               const PskFrame *second, gboolean reversed)
{
    const PskFrame *const frames[2] = {first, second};
    const Word heads[2] = {read_head(opposites, first), read_head(opposites, second)};
    gboolean negated[2] = {is_negated(opposites, first), is_negated(opposites, second)};
    Relation relation = relate_frames(opposites, frames, heads);
    Roles roles = compare_roles(first, second, reversed);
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
