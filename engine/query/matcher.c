/* The index finds the articles with the names' words. Only a predicate or a story needs the day's
 * readings, and only on days that have such an article. */
#include "query/matcher.h"

#include "core/template.h"
#include "query/arguments.h"
#include "query/state.h"
#include "store/articles.h"
#include "store/days.h"

/* How a predicate meets what was typed. */
typedef enum { FIT_UNKNOWN, FIT_NONE, FIT_IN_LINE, FIT_ANY_ROLE } Fit;

struct PskMatcher {
    PskQuery *query;
    GPtrArray *term_sets; /* an article must hold all the terms of one */
    PskShardSet shards;
    GPtrArray *names[2]; /* of PskSoughtName: the alternatives */
    GPtrArray *typed;    /* of PskTyped: the same for the predicate */
    PskMap *paraphrases; /* their hashes, with {a0} first */
    PskMap *fits;        /* a predicate's id -> its Fit */
    PskMap *members;     /* the keys of the story's articles; NULL without a story */
    PskMap *member_days;
    GArray *outlets; /* their keys, or one 0 for all */
};

static gboolean add_terms(PskMatcher *matcher, const char *first, const char *second,
                          GError **error)
{
    GPtrArray *sets = psk_query_dup_term_sets(matcher->query, first, second);
    gboolean has_words = ((const GArray *)sets->pdata[0])->len > 0;
    for (guint s = 0; s < sets->len; s++) {
        const GArray *terms = sets->pdata[s];
        for (guint i = 0; i < terms->len; i++)
            matcher->shards |= (PskShardSet)1
                               << psk_term_get_shard(g_array_index(terms, PskTerm, i));
    }
    g_ptr_array_extend_and_steal(matcher->term_sets, sets);
    return has_words || psk_fail(error, PSK_ERROR_INPUT, "\"%s\" has no word to look for", first);
}

static gboolean read_names(PskMatcher *matcher, const PskSubject *subject, GError **error)
{
    const char *hidden = psk_query_find_hidden(matcher->query, subject);
    if (hidden)
        return psk_fail(
            error, PSK_ERROR_NOT_FOUND,
            "%s: \"%s\" is a hidden entity; remove that correction in the viewer to see it",
            psk_store_get_path(matcher->query->store), hidden);
    g_auto(GStrv) firsts = psk_split_alternatives(subject->names[0]);
    g_auto(GStrv) seconds = psk_split_alternatives(subject->names[1]);
    if (!*firsts && (*seconds || (!subject->story && matcher->typed->len == 0)))
        return psk_fail(error, PSK_ERROR_INPUT, "\"\" has no word to look for");
    for (char **first = firsts; *first; first++)
        for (guint i = 0; i < MAX(g_strv_length(seconds), 1); i++)
            if (!add_terms(matcher, *first, seconds[i], error))
                return FALSE;
    for (guint side = 0; side < G_N_ELEMENTS(matcher->names) && matcher->typed->len > 0; side++)
        for (char **name = side ? seconds : firsts; *name; name++)
            g_ptr_array_add(matcher->names[side], psk_sought_name_new(matcher->query, *name));
    return TRUE;
}

static gboolean read_predicate(PskMatcher *matcher, const PskSubject *subject, GError **error)
{
    PskQuery *query = matcher->query;
    g_auto(GStrv) texts = psk_split_alternatives(subject->predicate);
    for (char **text = texts; *text; text++) {
        if (!query->inflector)
            query->inflector = psk_inflector_new(error);
        if (!query->inflector)
            return FALSE;
        g_ptr_array_add(matcher->typed, psk_typed_new(query->inflector, *text));
    }
    for (const char *const *template = subject->paraphrases; template && *template; template ++) {
        g_autofree char *forward = psk_template_dup_forward(*template);
        psk_map_add(matcher->paraphrases, psk_hash_string(forward));
    }
    return TRUE;
}

static void note_member(const PskStoryMember *member, gpointer data)
{
    PskMatcher *matcher = data;
    if (!member->is_copy) {
        psk_map_add(matcher->members, psk_member_get_key(member));
        psk_map_add(matcher->member_days, (guint64)psk_date_from_time(member->published));
    }
}

static gboolean read_story(PskMatcher *matcher, guint64 story, GError **error)
{
    if (!story)
        return TRUE;
    g_autoptr(PskHold) hold = psk_hold_new_with_result(matcher->query, error);
    matcher->members = psk_map_new(0);
    return hold &&
           psk_result_for_each_member(matcher->query->result, story, note_member, matcher, error);
}

static gboolean read_outlets(PskMatcher *matcher, const char *text, GError **error)
{
    g_auto(GStrv) names = psk_split_alternatives(text);
    g_autoptr(PskMap) seen = psk_map_new(0);
    guint64 key = 0;
    for (char **name = names; *name; name++) {
        if (!psk_store_find_outlet(matcher->query->store, *name, &key, error))
            return FALSE;
        if (psk_map_add(seen, key))
            g_array_append_val(matcher->outlets, key);
    }
    if (!*names)
        g_array_append_val(matcher->outlets, key);
    return TRUE;
}

PskMatcher *psk_matcher_new(PskQuery *query, const PskSubject *subject, const char *outlet,
                            GError **error)
{
    g_autoptr(PskMatcher) matcher = g_new0(PskMatcher, 1);
    matcher->query = query;
    matcher->term_sets = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint side = 0; side < G_N_ELEMENTS(matcher->names); side++)
        matcher->names[side] = g_ptr_array_new_with_free_func((GDestroyNotify)psk_sought_name_free);
    matcher->typed = g_ptr_array_new_with_free_func((GDestroyNotify)psk_typed_free);
    matcher->paraphrases = psk_map_new(0);
    matcher->fits = psk_map_new(sizeof(Fit));
    matcher->member_days = psk_map_new(0);
    matcher->outlets = g_array_new(FALSE, FALSE, sizeof(guint64));
    if (subject &&
        (!read_predicate(matcher, subject, error) || !read_names(matcher, subject, error) ||
         !read_story(matcher, subject->story, error)))
        return NULL;
    gboolean has_own = subject && subject->outlets && *subject->outlets;
    return read_outlets(matcher, has_own ? subject->outlets : outlet, error)
               ? g_steal_pointer(&matcher)
               : NULL;
}

void psk_matcher_free(PskMatcher *matcher)
{
    g_ptr_array_unref(matcher->term_sets);
    for (guint side = 0; side < G_N_ELEMENTS(matcher->names); side++)
        g_ptr_array_unref(matcher->names[side]);
    g_ptr_array_unref(matcher->typed);
    psk_map_free(matcher->paraphrases);
    psk_map_free(matcher->fits);
    g_clear_pointer(&matcher->members, psk_map_free);
    psk_map_free(matcher->member_days);
    g_array_unref(matcher->outlets);
    g_free(matcher);
}

gboolean psk_matcher_has_outlets(const PskMatcher *matcher)
{
    return g_array_index(matcher->outlets, guint64, 0) != 0;
}

/* "died" does not find "not die", and "murder" does not find "be charged with murder". */
static gboolean has_words(const PskTyped *typed, const PskPredicate *predicate)
{
    PskTypedWords required = psk_typed_get_required(typed);
    PskTypedWords in_head = psk_typed_find_forms(typed, predicate->head) & required;
    PskTypedWords in_template = psk_typed_find_forms(typed, predicate->template) & required;
    gboolean names_negation =
        psk_typed_find_forms(typed, "not") || psk_typed_find_forms(typed, predicate->control);
    return in_head && (in_head | in_template) == required &&
           (!psk_predicate_is(predicate, PSK_PREDICATE_NEGATED) || names_negation);
}

static Fit fit_predicate(const PskMatcher *matcher, const PskPredicate *predicate)
{
    Fit fit = FIT_NONE;
    for (guint i = 0; i < matcher->typed->len; i++) {
        const PskTyped *typed = matcher->typed->pdata[i];
        if (!psk_typed_has_slot(typed) && has_words(typed, predicate))
            return FIT_ANY_ROLE;
        if (psk_typed_has_slot(typed) &&
            psk_typed_measure(typed, predicate->template) < PSK_TYPED_NO_MATCH)
            fit = FIT_IN_LINE;
    }
    return fit == FIT_NONE &&
                   psk_map_find(matcher->paraphrases, psk_hash_string(predicate->template))
               ? FIT_ANY_ROLE
               : fit;
}

static gboolean is_filled(const GPtrArray *names, const PskProposition *proposition, guint slot)
{
    for (guint i = 0; i < names->len && slot < proposition->predicate->n_slots; i++)
        if (psk_sought_name_fills(names->pdata[i], proposition, slot))
            return TRUE;
    return names->len == 0;
}

static gboolean says_it(PskMatcher *matcher, const PskProposition *proposition)
{
    Fit *fit = psk_map_get(matcher->fits, proposition->predicate->id);
    if (*fit == FIT_UNKNOWN)
        *fit = fit_predicate(matcher, proposition->predicate);
    if (*fit == FIT_NONE || proposition->flags & PSK_PROPOSITION_OVERRULED)
        return FALSE;
    for (guint slot = 0; slot < (*fit == FIT_ANY_ROLE ? PSK_MOST_SLOTS : 1); slot++)
        if (is_filled(matcher->names[0], proposition, slot) &&
            is_filled(matcher->names[1], proposition, !slot))
            return TRUE;
    return FALSE;
}

/* `seen` holds the story's articles so far: versions may have one key. */
static gboolean is_wanted(PskMatcher *matcher, const PskReading *reading, PskMap *seen)
{
    if (matcher->members) {
        guint64 key = psk_reading_get_key(reading);
        if (!psk_map_find(matcher->members, key) || !psk_map_add(seen, key))
            return FALSE;
    }
    for (guint p = 0; matcher->typed->len > 0 && p < reading->n_passages; p++)
        for (guint i = 0; i < reading->passages[p].n_propositions; i++)
            if (says_it(matcher, &reading->passages[p].propositions[i]))
                return TRUE;
    return matcher->typed->len == 0;
}

static GArray *list_english(const PskDay *day)
{
    GArray *articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint32 i = 0; i < day->n_readings; i++)
        if (day->readings[i].n_passages > 0)
            g_array_append_val(articles, i);
    return articles;
}

/* A story has settled which of its articles are copies. */
static GArray *count_once(const PskMatcher *matcher, const PskDayIndex *index, const GArray *found,
                          gboolean has_copies)
{
    GArray *articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint o = 0; o < matcher->outlets->len && found->len > 0; o++) {
        guint64 outlet = g_array_index(matcher->outlets, guint64, o);
        g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(guint32));
        for (guint i = 0; i < found->len; i++)
            if (!outlet ||
                psk_day_index_get_outlet(index, g_array_index(found, guint32, i)) == outlet)
                g_array_append_val(own, g_array_index(found, guint32, i));
        if (has_copies)
            psk_day_index_drop_copies(index, own);
        g_array_append_vals(articles, own->data, own->len);
    }
    if (matcher->outlets->len > 1)
        psk_terms_make_set(articles); /* terms and indexes are both guint32 */
    return articles;
}

GArray *psk_matcher_list_all(const PskMatcher *matcher, const PskMatches *matches)
{
    g_autoptr(GArray) all = list_english(matches->day);
    return count_once(matcher, matches->index, all, TRUE);
}

gboolean psk_matcher_load_day(PskMatcher *matcher, PskMatches *matches, GError **error)
{
    if (!matches->day)
        matches->day = psk_store_load_day(matcher->query->store, matches->index->date, error);
    return matches->day != NULL;
}

static GArray *find_by_terms(const PskMatcher *matcher, const PskDayIndex *index)
{
    GArray *articles = g_array_new(FALSE, FALSE, sizeof(guint32));
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint s = 0; s < matcher->term_sets->len; s++) {
        const GArray *terms = matcher->term_sets->pdata[s];
        psk_day_index_find(index, (const PskTerm *)terms->data, terms->len, found);
        g_array_append_vals(articles, found->data, found->len);
    }
    if (matcher->term_sets->len > 1)
        psk_terms_make_set(articles);
    return articles;
}

static gboolean keep_wanted(PskMatcher *matcher, PskMatches *matches, GArray **found,
                            GError **error)
{
    if (!psk_matcher_load_day(matcher, matches, error))
        return FALSE;
    const PskDay *day = matches->day;
    g_autoptr(GArray) candidates = *found;
    g_autoptr(GArray) all = matcher->term_sets->len ? NULL : list_english(day);
    const GArray *articles = all ? all : candidates;
    g_autoptr(PskMap) seen = psk_map_new(0);
    *found = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < articles->len; i++) {
        guint32 article = g_array_index(articles, guint32, i);
        if (article < day->n_readings && is_wanted(matcher, &day->readings[article], seen))
            g_array_append_val(*found, article);
    }
    return TRUE;
}

gboolean psk_matcher_find(PskMatcher *matcher, PskDate date, PskMatches *matches, GError **error)
{
    matches->index = psk_store_load_day_index(matcher->query->store, date, matcher->shards, error);
    if (!matches->index)
        return FALSE;
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < matcher->outlets->len; i++)
        matches->total +=
            psk_day_index_count(matches->index, none, g_array_index(matcher->outlets, guint64, i))
                .total;
    gboolean is_off_story = matcher->members && !psk_map_find(matcher->member_days, (guint64)date);
    g_autoptr(GArray) found =
        is_off_story ? g_array_ref(none) : find_by_terms(matcher, matches->index);
    gboolean may_match = !is_off_story && (found->len > 0 || matcher->term_sets->len == 0);
    if (may_match && (matcher->members || matcher->typed->len > 0) &&
        !keep_wanted(matcher, matches, &found, error))
        return FALSE;
    matches->articles = count_once(matcher, matches->index, found, !matcher->members);
    return TRUE;
}

void psk_matches_clear(PskMatches *matches)
{
    g_clear_pointer(&matches->index, psk_day_index_free);
    g_clear_pointer(&matches->day, psk_day_free);
    g_clear_pointer(&matches->articles, g_array_unref);
}
