#include "extract/predicate.h"

#include "base/data.h"
#include "base/map.h"

enum { MOST_WORDS = 16 };

/* From LINK on, the parts in template-words.txt. */
typedef enum { CONTENT, SLOT, LINK, PARTICLE, NEGATION, DENIAL, LIGHT, N_PARTS } Part;
static const char *const part_names[N_PARTS] = {"",         "",       "link", "particle",
                                                "negation", "denial", "light"};

struct PskPredicateBuilder {
    PskMap *parts; /* a word's hash -> Part */
    guint64 stamp;
};

typedef struct {
    const char *const *texts;
    Part parts[MOST_WORDS];
    guint length;
    guint n_slots;
} Words;

PskPredicateBuilder *psk_predicate_builder_new(GError **error)
{
    g_autoptr(GHashTable) parts = psk_word_list_load("template-words.txt", error);
    if (!parts)
        return NULL;
    PskPredicateBuilder *builder = g_new(PskPredicateBuilder, 1);
    *builder = (PskPredicateBuilder){psk_map_new(sizeof(Part)), psk_word_list_get_stamp(parts)};
    GHashTableIter entries;
    g_hash_table_iter_init(&entries, parts);
    for (gpointer word, name; g_hash_table_iter_next(&entries, &word, &name);)
        for (Part part = LINK; part < N_PARTS; part++)
            if (g_str_equal(name, part_names[part]))
                *(Part *)psk_map_get(builder->parts, psk_hash_string(word)) = part;
    return builder;
}

void psk_predicate_builder_free(PskPredicateBuilder *builder)
{
    psk_map_free(builder->parts);
    g_free(builder);
}

guint64 psk_predicate_builder_get_stamp(const PskPredicateBuilder *builder)
{
    return builder->stamp;
}

static Part find_part(const PskPredicateBuilder *builder, const char *word)
{
    if (*word == '{')
        return SLOT;
    const Part *part = psk_map_find(builder->parts, psk_hash_string(word));
    return part ? *part : CONTENT;
}

static gboolean is_word(const Words *words, guint at, const char *text)
{
    return at < words->length && g_str_equal(words->texts[at], text);
}

static gboolean has_content(Part part)
{
    return part == CONTENT || part == DENIAL || part == LIGHT;
}

static gboolean add_word(PskWordList *list, const char *word)
{
    gboolean fits = list->n < PSK_MOST_PREDICATE_WORDS;
    if (fits)
        list->items[list->n++] = word;
    return fits;
}

/* In a passive the head stands as a participle, after "be". */
static guint find_head(const Words *words, const PskPredicate *predicate)
{
    guint after_be = 0, first_content = 0;
    for (guint i = words->length; i-- > 0;) {
        if (is_word(words, i, predicate->head) &&
            !psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE))
            return i;
        if (has_content(words->parts[i])) {
            first_content = i;
            if (!after_be && i > 0 && is_word(words, i - 1, "be"))
                after_be = i;
        }
    }
    return after_be ? after_be : first_content;
}

static void read_before_head(const Words *words, guint head, PskPredicate *predicate)
{
    for (guint i = 0; i < head; i++) {
        Part part = words->parts[i];
        predicate->flags ^= part == NEGATION ? PSK_PREDICATE_NOT | PSK_PREDICATE_NEGATED : 0;
        predicate->flags ^= part == DENIAL ? PSK_PREDICATE_NEGATED : 0;
        if (!has_content(part) || is_word(words, i, "be"))
            continue;
        add_word(&predicate->governors, words->texts[i]);
        /* The "former" of "be former chairman" is no verb. */
        gboolean modifies = predicate->kind == PSK_PREDICATE_COPULA && !is_word(words, i + 1, "to");
        if (!modifies || !add_word(&predicate->objects, words->texts[i]))
            predicate->control = words->texts[i];
    }
}

/* Returns the preposition before the last slot. */
static const char *read_after_head(const Words *words, guint head, PskPredicate *predicate)
{
    const char *preposition = "";
    for (guint i = head + 1; i < words->length; i++) {
        Part part = words->parts[i];
        gboolean comes_last = i + 2 == words->length && words->n_slots > 1;
        if (part == NEGATION)
            predicate->flags ^= PSK_PREDICATE_NOT | PSK_PREDICATE_NEGATED;
        else if (has_content(part))
            add_word(&predicate->objects, words->texts[i]);
        else if (i == head + 1 &&
                 (part == PARTICLE || (part == LINK && !comes_last && !is_word(words, i, "to"))))
            predicate->particle = words->texts[i];
        else if (comes_last && (part == LINK || part == PARTICLE))
            preposition = words->texts[i];
    }
    return preposition;
}

static void add_slots(PskPredicate *predicate, guint n_slots, const char *preposition)
{
    gboolean is_passive = psk_predicate_is(predicate, PSK_PREDICATE_PASSIVE);
    gboolean has_agent = !is_passive && !psk_predicate_is(predicate, PSK_PREDICATE_GAPPED);
    PskSlotRole last = is_passive && g_str_equal(preposition, "by") ? PSK_SLOT_AGENT
                       : *preposition                               ? PSK_SLOT_OBLIQUE
                                                                    : PSK_SLOT_THEME;
    predicate->slots[predicate->n_slots++] =
        (PskSlot){has_agent ? PSK_SLOT_AGENT : PSK_SLOT_THEME, ""};
    if (n_slots > 1)
        predicate->slots[predicate->n_slots++] = (PskSlot){last, preposition};
}

static const char *write_template(const Words *words, PskArena *arena)
{
    gsize size = 1;
    for (guint i = 0; i < words->length; i++)
        size += strlen(words->texts[i]) + 1;
    char *template = psk_arena_alloc(arena, size), *end = template;
    for (guint i = 0; i < words->length; i++)
        end = g_stpcpy(g_stpcpy(end, i > 0 ? " " : ""), words->texts[i]);
    return template;
}

const PskPredicate *psk_predicate_build(const PskPredicateBuilder *builder, PskPredicateKind kind,
                                        gboolean is_passive, const char *const *texts,
                                        guint n_words, const char *head, PskArena *arena)
{
    Words words = {texts, .length = MIN(n_words, MOST_WORDS)};
    for (guint i = 0; i < words.length; i++) {
        words.parts[i] = find_part(builder, texts[i]);
        words.n_slots += words.parts[i] == SLOT;
    }
    PskPredicate *predicate = psk_arena_array(arena, PskPredicate, 1);
    *predicate = (PskPredicate){write_template(&words, arena),
                                kind,
                                .head = head,
                                .root = head,
                                .particle = "",
                                .control = ""};
    predicate->flags |= is_passive ? PSK_PREDICATE_PASSIVE : 0;
    predicate->flags |= words.parts[0] != SLOT ? PSK_PREDICATE_GAPPED : 0;
    if (words.n_slots > 1 &&
        (words.parts[words.length - 1] != SLOT || words.parts[words.length - 2] == SLOT))
        predicate->flags |= PSK_PREDICATE_TRAILING;

    guint at = find_head(&words, predicate);
    read_before_head(&words, at, predicate);
    add_slots(predicate, words.n_slots, read_after_head(&words, at, predicate));
    if (*predicate->control && kind != PSK_PREDICATE_COPULA && !is_word(&words, at - 1, "to") &&
        !is_word(&words, at - 1, "be"))
        predicate->flags |= PSK_PREDICATE_GERUND;
    Part part = find_part(builder, head);
    if (psk_predicate_is(predicate, PSK_PREDICATE_NEGATED) != (part == DENIAL))
        predicate->flags |= PSK_PREDICATE_NEGATIVE;
    predicate->flags |= part == LIGHT && !*predicate->particle ? PSK_PREDICATE_LIGHT : 0;
    psk_predicate_set_keys(predicate);
    return predicate;
}

const PskPredicate *psk_predicate_build_noun(const PskPredicateBuilder *builder,
                                             const char *const *words, guint n_words,
                                             const char *verb, const PskSlotRole *roles,
                                             PskArena *arena)
{
    gboolean has_possessor = *words[0] == '{';
    gboolean is_negated = g_str_equal(words[0], "no");
    guint head = has_possessor || is_negated;
    char *particle = psk_arena_string(arena, verb, -1);
    const char *root = strsep(&particle, "_ ");
    PskPredicate *predicate = psk_arena_array(arena, PskPredicate, 1);
    *predicate = (PskPredicate){write_template(&(Words){words, .length = n_words}, arena),
                                PSK_PREDICATE_NOUN,
                                .head = words[head],
                                .root = root,
                                .particle = particle ? particle : "",
                                .control = ""};
    if (has_possessor)
        predicate->slots[predicate->n_slots++] = (PskSlot){roles[0], ""};
    if (head + 1 < n_words)
        predicate->slots[predicate->n_slots++] = (PskSlot){roles[has_possessor], words[head + 1]};
    predicate->flags |= is_negated ? PSK_PREDICATE_NOT | PSK_PREDICATE_NEGATED : 0;
    predicate->flags |=
        is_negated != (find_part(builder, root) == DENIAL) ? PSK_PREDICATE_NEGATIVE : 0;
    psk_predicate_set_keys(predicate);
    return predicate;
}
