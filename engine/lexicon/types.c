#include "lexicon/types.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"

#include <math.h>

struct PskTyper {
    const PskWordNet *wordnet;
    GHashTable *cues;
    GHashTable *units;
    GStringChunk *nouns;
    PskMap *known; /* an argument's hash -> PskFiller */
};

PskTyper *psk_typer_new(const PskWordNet *wordnet, GError **error)
{
    g_autoptr(GHashTable) cues = psk_word_list_load("name-types.txt", error);
    GHashTable *units = cues ? psk_word_list_load("extract/units.txt", error) : NULL;
    if (!units)
        return NULL;
    PskTyper *typer = g_new(PskTyper, 1);
    *typer = (PskTyper){wordnet, g_steal_pointer(&cues), units, g_string_chunk_new(1 << 12),
                        psk_map_new(sizeof(PskFiller))};
    return typer;
}

void psk_typer_free(PskTyper *typer)
{
    g_hash_table_unref(typer->cues);
    g_hash_table_unref(typer->units);
    g_string_chunk_free(typer->nouns);
    psk_map_free(typer->known);
    g_free(typer);
}

/* See lexnames(5WN). */
enum {
    ACT = 4,
    COMMUNICATION = 10,
    EVENT,
    GROUP = 14,
    LOCATION,
    PERSON = 18,
    QUANTITY = 23,
    TIME = 28
};

static PskType get_type_of_file(guint file)
{
    static const PskType types[] = {
        [ACT] = PSK_TYPE_EVENT,      [EVENT] = PSK_TYPE_EVENT,   [GROUP] = PSK_TYPE_ORGANIZATION,
        [LOCATION] = PSK_TYPE_PLACE, [PERSON] = PSK_TYPE_PERSON, [QUANTITY] = PSK_TYPE_AMOUNT,
        [TIME] = PSK_TYPE_TIME,
    };
    return file < G_N_ELEMENTS(types) && types[file] ? types[file] : PSK_TYPE_THING;
}

static PskType find_cue(const PskTyper *typer, const char *word)
{
    const char *name = g_hash_table_lookup(typer->cues, word);
    for (PskType type = 0; name && type < PSK_N_TYPES; type++)
        if (g_str_equal(name, psk_type_get_name(type)))
            return type;
    return PSK_TYPE_ANY;
}

/* PSK_TYPE_ANY for a word that WordNet lacks. */
static PskType look_up(const PskTyper *typer, const char *word)
{
    g_auto(GStrv) bases = psk_wordnet_dup_base_forms(typer->wordnet, PSK_WORDNET_NOUN, word);
    PskSynset synsets[2];
    guint n = psk_wordnet_find_synsets(typer->wordnet, PSK_WORDNET_NOUN, *bases ? *bases : word,
                                       synsets, 2);
    if (n == 0)
        return PSK_TYPE_ANY;
    guint file = psk_wordnet_get_lexicographer_file(typer->wordnet, synsets[0]);
    /* WordNet lists a "protest" or a "debate" as what is said before it lists the act. */
    if (file == COMMUNICATION &&
        psk_wordnet_get_lexicographer_file(typer->wordnet, synsets[n - 1]) == ACT)
        file = ACT;
    return get_type_of_file(file);
}

/* `words` are as written, up to the head, and `head` is in lower case. */
static PskType read_name(const PskTyper *typer, const char *name, char **words, guint n_words,
                         const char *head)
{
    PskType whole = look_up(typer, name), last = look_up(typer, head);
    if (whole == PSK_TYPE_PLACE || whole == PSK_TYPE_TIME || (n_words > 1 && whole))
        return whole;
    if (strpbrk(name, "0123456789"))
        return PSK_TYPE_THING;
    const char *written = words[n_words - 1];
    if (written[1] && g_ascii_isupper(written[1]))
        return PSK_TYPE_ORGANIZATION;
    if (n_words == 1)
        return last == PSK_TYPE_PERSON && !g_str_has_suffix(head, "s") ? last
                                                                       : PSK_TYPE_ORGANIZATION;
    if (last == PSK_TYPE_ORGANIZATION || last == PSK_TYPE_PLACE || last == PSK_TYPE_EVENT)
        return last;
    PskType first = look_up(typer, words[0]);
    if (first == PSK_TYPE_PLACE && last != PSK_TYPE_PERSON)
        return PSK_TYPE_ORGANIZATION;
    gboolean has_plain_word =
        last == PSK_TYPE_THING && first != PSK_TYPE_ANY && first != PSK_TYPE_PERSON;
    return n_words > 3 || has_plain_word ? PSK_TYPE_THING : PSK_TYPE_PERSON;
}

static PskFiller read_argument(PskTyper *typer, const char *argument)
{
    g_auto(GStrv) words = g_strsplit(argument, " ", -1);
    guint n = 0;
    while (words[n] && *words[n] && !(n > 0 && g_str_equal(words[n], "of")))
        n++;
    if (n == 0)
        return (PskFiller){PSK_TYPE_ANY};
    const char *written = words[n - 1];
    g_autofree char *head = g_ascii_strdown(written, -1);
    PskType cue = find_cue(typer, head);
    if (g_hash_table_contains(typer->units, head) || strcspn(head, "0123456789$") == 0 ||
        (n == 1 && !g_ascii_isalpha(*head) && strpbrk(head, "0123456789"))) {
        enum { YEAR_LENGTH = 4 };
        gboolean is_year = strlen(head) == YEAR_LENGTH &&
                           strspn(head, "0123456789") == YEAR_LENGTH &&
                           (g_str_has_prefix(head, "19") || g_str_has_prefix(head, "20"));
        if (n > 1 && g_ascii_isdigit(*head) && g_ascii_isupper(*words[n - 2]))
            return (PskFiller){look_up(typer, words[n - 2]) == PSK_TYPE_TIME ? PSK_TYPE_TIME
                                                                             : PSK_TYPE_THING};
        return (PskFiller){is_year ? PSK_TYPE_TIME : PSK_TYPE_AMOUNT};
    }
    if (!g_str_equal(written, head))
        return (PskFiller){cue ? cue : read_name(typer, argument, words, n, head)};
    PskType type = look_up(typer, head);
    if (type == PSK_TYPE_ANY)
        return (PskFiller){cue ? cue : PSK_TYPE_THING};
    return (PskFiller){cue ? cue : type, g_string_chunk_insert_const(typer->nouns, head)};
}

PskFiller psk_typer_read(PskTyper *typer, const char *argument)
{
    guint64 key = psk_hash_string(argument);
    if (psk_map_add(typer->known, key))
        *(PskFiller *)psk_map_get(typer->known, key) = read_argument(typer, argument);
    return *(PskFiller *)psk_map_get(typer->known, key);
}

void psk_typer_read_event(PskTyper *typer, PskEvidence *event)
{
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        PskFiller filler = psk_typer_read(typer, event->args[slot]);
        event->types[slot] = filler.type;
        event->nouns[slot] = filler.noun;
    }
}

void psk_type_counts_add(PskTypeCounts *sum, const PskTypeCounts *more, PskSlotMap map)
{
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++)
        for (PskType type = 0; type < PSK_N_TYPES; type++)
            sum->counts[psk_slot_map_apply(map, slot)][type] += more->counts[slot][type];
}

float psk_type_counts_get_share(const PskTypeCounts *counts, guint slot, PskType type)
{
    float total = 0;
    for (PskType each = 0; each < PSK_N_TYPES; each++)
        total += counts->counts[slot][each];
    return total > 0 ? counts->counts[slot][type] / total : 0;
}

PskType psk_type_counts_get_usual(const PskTypeCounts *counts, guint slot)
{
    for (PskType type = PSK_TYPE_PERSON; type < PSK_N_TYPES; type++)
        if (2 * psk_type_counts_get_share(counts, slot, type) >= 1)
            return type;
    return PSK_TYPE_ANY;
}

float psk_type_counts_compare(const PskTypeCounts *first, const PskTypeCounts *second,
                              PskSlotMap map)
{
    float least = 1;
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        const float *a = first->counts[slot], *b = second->counts[psk_slot_map_apply(map, slot)];
        float product = 0, squares[2] = {0};
        for (PskType type = 0; type < PSK_N_TYPES; type++) {
            product += a[type] * b[type];
            squares[0] += a[type] * a[type];
            squares[1] += b[type] * b[type];
        }
        if (squares[0] > 0 && squares[1] > 0)
            least = MIN(least, product / sqrtf(squares[0] * squares[1]));
    }
    return least;
}
