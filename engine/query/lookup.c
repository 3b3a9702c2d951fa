#include "query/lookup.h"

#include "base/error.h"
#include "base/order.h"
#include "extract/reader.h"
#include "query/inflection.h"

struct PskLexiconSearch {
    const PskLexicon *lexicon;
    PskInflector *inflector;
    PskReader *reader;
};

/* How close a predicate is to the text. A table of matches maps predicates to these. */
typedef enum { UNRELATED, HOLDS_IT, IS_IT } Closeness;

PskLexiconSearch *psk_lexicon_search_new(const PskLexicon *lexicon, GError **error)
{
    PskLexiconSearch search = {lexicon, psk_inflector_new(error)};
    return search.inflector ? g_memdup2(&search, sizeof search) : NULL;
}

void psk_lexicon_search_free(PskLexiconSearch *search)
{
    psk_inflector_free(search->inflector);
    g_clear_pointer(&search->reader, psk_reader_free);
    g_free(search);
}

void psk_lookup_free(PskLookup *lookup)
{
    g_array_unref(lookup->senses);
    g_array_unref(lookup->rules);
    g_ptr_array_unref(lookup->templates);
    g_free(lookup);
}

static void add_match(GHashTable *matches, const PskPredicate *predicate, Closeness closeness)
{
    g_hash_table_insert(matches, (gpointer)predicate, GUINT_TO_POINTER(closeness));
}

static Closeness get_closeness(GHashTable *matches, const PskPredicate *predicate)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(matches, predicate));
}

typedef guint (*MeasureFunc)(gconstpointer wanted, const PskPredicate *known);

/* Adds the predicates at the least distance, if that is below PSK_TYPED_NO_MATCH. */
static void match_nearest(const PskPredicateTable *table, MeasureFunc measure, gconstpointer wanted,
                          GHashTable *matches)
{
    g_autoptr(GPtrArray) nearest = g_ptr_array_new();
    guint least = PSK_TYPED_NO_MATCH - 1;
    for (guint i = 0; i < psk_predicate_table_get_size(table); i++) {
        const PskPredicate *known = psk_predicate_table_get(table, i);
        guint distance = measure(wanted, known);
        if (distance < least)
            g_ptr_array_set_size(nearest, 0);
        if (distance <= least)
            g_ptr_array_add(nearest, (gpointer)known);
        least = MIN(least, distance);
    }
    for (guint i = 0; i < nearest->len; i++)
        add_match(matches, nearest->pdata[i], IS_IT);
}

static guint measure_typed(gconstpointer typed, const PskPredicate *known)
{
    return psk_typed_measure(typed, known->template);
}

static void match_words(const PskPredicateTable *table, const PskTyped *typed, GHashTable *matches)
{
    PskTypedWords required = psk_typed_get_required(typed);
    for (guint i = 0; required && i < psk_predicate_table_get_size(table); i++) {
        const PskPredicate *known = psk_predicate_table_get(table, i);
        /* Its head and root let "arrest" find "be arrested", and "resign" "resignation". */
        PskTypedWords found = psk_typed_find_forms(typed, known->template) |
                              psk_typed_find_forms(typed, known->head) |
                              psk_typed_find_forms(typed, known->root);
        if ((found & required) == required)
            add_match(matches, known,
                      measure_typed(typed, known) < PSK_TYPED_NO_MATCH ? IS_IT : HOLDS_IT);
    }
}

static void match_phrase(const PskLexiconSearch *search, const char *text, GHashTable *matches)
{
    g_autoptr(PskTyped) typed = psk_typed_new(search->inflector, text);
    if (psk_typed_has_slot(typed))
        match_nearest(search->lexicon->predicates, measure_typed, typed, matches);
    if (g_hash_table_size(matches) == 0)
        match_words(search->lexicon->predicates, typed, matches);
}

static gboolean is_subset(const PskWordList *part, const PskWordList *whole)
{
    guint n_found = 0;
    for (guint i = 0; i < whole->n && n_found < part->n; i++)
        n_found += g_str_equal(whole->items[i], part->items[n_found]);
    return n_found == part->n;
}

/* A more general form has the same verb, and no word that the predicate lacks. What it leaves out
 * costs less than another preposition, and that less than another voice, kind or valency. */
static guint measure_generality(gconstpointer data, const PskPredicate *known)
{
    const PskPredicate *read = data;
    PskPredicateFlags differing = read->flags ^ known->flags;
    if (!g_str_equal(read->root, known->root) || !g_str_equal(read->particle, known->particle) ||
        !is_subset(&known->governors, &read->governors) ||
        !is_subset(&known->objects, &read->objects) ||
        (differing & known->flags & PSK_PREDICATE_NEGATED) ||
        (psk_predicate_is(read, PSK_PREDICATE_LIGHT) && read->objects.n && !known->objects.n))
        return PSK_TYPED_NO_MATCH;
    guint n_left_out = read->governors.n - known->governors.n +
                       2 * (read->objects.n - known->objects.n) +
                       ((differing & PSK_PREDICATE_NEGATED) != 0);
    gboolean is_same_link =
        g_str_equal(psk_predicate_get_preposition(read), psk_predicate_get_preposition(known));
    guint n_other_forms = (read->kind != known->kind) + (read->n_slots != known->n_slots) +
                          ((differing & (PSK_PREDICATE_PASSIVE | PSK_PREDICATE_GAPPED)) != 0);
    return (read->id != known->id) + n_left_out + (is_same_link ? 0 : 10) + 20 * n_other_forms;
}

static gboolean match_headline(PskLexiconSearch *search, const char *text, GHashTable *matches,
                               GPtrArray *templates, GError **error)
{
    if (!search->reader)
        search->reader = psk_reader_new(error);
    if (!search->reader)
        return FALSE;
    g_autoptr(PskReaderScratch) scratch = psk_reader_scratch_new(search->reader);
    g_autoptr(PskArena) arena = psk_arena_new();
    PskPassage passage = {0};
    psk_reader_read_lines(search->reader, scratch, &text, 1, arena, &passage);
    for (guint i = 0; i < passage.n_propositions; i++) {
        const PskPredicate *read = passage.propositions[i].predicate;
        if ((passage.propositions[i].flags & PSK_PROPOSITION_OVERRULED) ||
            g_ptr_array_find_with_equal_func(templates, read->template, g_str_equal, NULL))
            continue;
        g_ptr_array_add(templates, g_strdup(read->template));
        match_nearest(search->lexicon->predicates, measure_generality, read, matches);
    }
    return TRUE;
}

/* Takes the text for a phrase, for one with stray punctuation, for a headline, and last for a
 * headline without its subject: "win an election". */
static gboolean match_text(PskLexiconSearch *search, const char *text, GHashTable *matches,
                           GPtrArray *templates, GError **error)
{
    match_phrase(search, text, matches);
    g_autofree char *bare = g_strdelimit(g_strdup(text), ".,:;!?\"-_", ' ');
    if (g_hash_table_size(matches) == 0 && !g_str_equal(bare, text))
        match_phrase(search, bare, matches);
    if (g_hash_table_size(matches) > 0 || !strchr(text, ' '))
        return TRUE;
    g_autofree char *with_subject = g_strconcat("Officials ", text, NULL);
    return match_headline(search, text, matches, templates, error) &&
           (templates->len > 0 || !g_ascii_islower(*text) ||
            match_headline(search, with_subject, matches, templates, error));
}

static int compare_members(const PskSenseMember *first, const PskSenseMember *second,
                           GHashTable *matches)
{
    Closeness of_first = get_closeness(matches, first->predicate);
    Closeness of_second = get_closeness(matches, second->predicate);
    return of_first != of_second ? PSK_COMPARE(of_second, of_first)
                                 : PSK_COMPARE(second->n_stories, first->n_stories);
}

static int compare_senses(gconstpointer a, gconstpointer b, gpointer matches)
{
    return compare_members(((const PskFoundSense *)a)->member, ((const PskFoundSense *)b)->member,
                           matches);
}

/* GLib's sort is stable, so ties stay in the order of their ranks. */
static void list_senses(const PskLexicon *lexicon, GHashTable *matches, GArray *senses)
{
    for (guint i = 0; i < lexicon->senses->len; i++) {
        PskFoundSense found = {&g_array_index(lexicon->senses, PskSense, i)};
        for (guint j = 0; j < found.sense->n_members; j++) {
            const PskSenseMember *member = &found.sense->members[j];
            if (get_closeness(matches, member->predicate) != UNRELATED &&
                (!found.member || compare_members(member, found.member, matches) < 0))
                found.member = member;
        }
        if (found.member)
            g_array_append_val(senses, found);
    }
    g_array_sort_with_data(senses, compare_senses, matches);
}

gboolean psk_sense_holds_rule(const PskSense *sense, const PskRule *rule)
{
    guint maps[2] = {0}; /* of each side, a bit for each map under which it is a member */
    for (guint i = 0; i < sense->n_members; i++)
        for (guint side = 0; side < 2; side++)
            if (sense->members[i].predicate == rule->predicates[side])
                maps[side] |=
                    1U << (side == 0 ? sense->members[i].map
                                     : psk_slot_map_compose(sense->members[i].map, rule->map));
    return (maps[0] & maps[1]) != 0;
}

static void list_rules(const PskLexicon *lexicon, GHashTable *matches, Closeness closeness,
                       PskLookup *lookup)
{
    for (guint i = 0; i < lexicon->rules->len; i++) {
        PskFoundRule found = {&g_array_index(lexicon->rules, PskRule, i)};
        Closeness of_first = get_closeness(matches, found.rule->predicates[0]);
        Closeness of_second = get_closeness(matches, found.rule->predicates[1]);
        if (MAX(of_first, of_second) != closeness)
            continue;
        for (guint j = 0; j < lookup->senses->len && !found.sense; j++) {
            const PskSense *sense = g_array_index(lookup->senses, PskFoundSense, j).sense;
            found.sense = psk_sense_holds_rule(sense, found.rule) ? sense : NULL;
        }
        g_array_append_val(lookup->rules, found);
    }
}

PskLookup *psk_lexicon_search_look_up(PskLexiconSearch *search, const char *text, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL)) {
        psk_fail(error, PSK_ERROR_INPUT, "the phrase is not UTF-8");
        return NULL;
    }
    g_autoptr(PskLookup) lookup = g_new(PskLookup, 1);
    *lookup = (PskLookup){g_array_new(FALSE, FALSE, sizeof(PskFoundSense)),
                          g_array_new(FALSE, FALSE, sizeof(PskFoundRule)),
                          g_ptr_array_new_with_free_func(g_free)};
    const PskLexicon *lexicon = search->lexicon;
    g_autoptr(GHashTable) matches = g_hash_table_new(NULL, NULL);
    if (!match_text(search, text, matches, lookup->templates, error))
        return NULL;
    list_senses(lexicon, matches, lookup->senses);
    list_rules(lexicon, matches, IS_IT, lookup);
    list_rules(lexicon, matches, HOLDS_IT, lookup);
    return g_steal_pointer(&lookup);
}
