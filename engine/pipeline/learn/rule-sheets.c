#include "pipeline/learn/rule-sheets.h"

#include "base/data.h"
#include "base/hash.h"
#include "base/map.h"
#include "base/order.h"
#include "core/template.h"
#include "pipeline/learn/label-files.h"
#include "store/results.h"
#include "store/rules.h"

/* One pair of roots in this many is drawn for held-out samples, and only for those. */
enum { HELD_OUT_EVERY = 3 };

typedef struct {
    PskCandidate *candidate;
    guint band;
    guint64 lot; /* the least are drawn */
} Ticket;

static PskMap *list_known_roots(const PskRuleDrawOptions *rules, GError **error)
{
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) labels = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    if (rules->unlabelled && !psk_rule_labels_read(NULL, labels, arena, error))
        return NULL;
    guint n_shipped = labels->len;
    for (char **path = rules->excluded; path && *path; path++)
        if (!psk_rule_labels_read(*path, labels, arena, error))
            return NULL;
    PskMap *known = psk_map_new(0);
    for (guint i = 0; i < labels->len; i++)
        if (i >= n_shipped || !g_array_index(labels, PskRuleLabel, i).is_held_out)
            psk_map_add(known, g_array_index(labels, PskRuleLabel, i).roots);
    return known;
}

static GArray *load_candidates(PskProject *project, PskMethod method, PskLexicon *lexicon,
                               GError **error)
{
    PskStore *store = psk_project_get_store(project);
    if (!psk_store_begin_read(store, error))
        return NULL;
    g_autoptr(PskResult) result = psk_store_open_result(store, method, error);
    GArray *candidates = result ? psk_result_load_candidates(result, TRUE, lexicon, error) : NULL;
    psk_store_end_read(store);
    return candidates;
}

/* G_MAXUINT for none. `rank` is 0 for a candidate that is no rule. */
static guint find_band(const PskDrawOptions *options, guint rank, double confidence)
{
    for (guint i = 0; i < options->n_bands; i++) {
        const PskBand *band = &options->bands[i];
        double value = band->measure == PSK_BAND_CONFIDENCE ? confidence
                       : rank > 0                           ? (double)rank
                                                            : NAN;
        if (value >= band->low && value <= band->high)
            return i;
    }
    return options->n_bands == 0 && rank > 0 ? 0 : G_MAXUINT;
}

static int compare_tickets(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Ticket *)a)->lot, ((const Ticket *)b)->lot);
}

static GArray *list_tickets(GArray *candidates, const PskDrawOptions *options, gboolean one_way,
                            const PskMap *known)
{
    GArray *tickets = g_array_new(FALSE, FALSE, sizeof(Ticket));
    guint n_rules = 0;
    for (guint i = 0; i < candidates->len; i++) {
        PskCandidate *candidate = &g_array_index(candidates, PskCandidate, i);
        const PskRule *rule = &candidate->rule;
        if ((rule->relation == PSK_RELATION_ENTAILS) != (one_way != FALSE) ||
            (options->diverse && !rule->diverse))
            continue;
        Ticket ticket = {candidate,
                         find_band(options, rule->rank ? ++n_rules : 0, rule->confidence),
                         psk_hash_join(options->seed, rule->id)};
        guint64 roots = psk_roots_hash(rule->predicates[0]->root, rule->predicates[1]->root);
        if (ticket.band != G_MAXUINT && !psk_map_find(known, roots) &&
            (roots % HELD_OUT_EVERY == 0) == (options->held_out != FALSE))
            g_array_append_val(tickets, ticket);
    }
    g_array_sort(tickets, compare_tickets);
    return tickets;
}

static void add_item(const Ticket *ticket, const PskDrawOptions *options, PskArena *arena,
                     GString *sheet, GArray *key)
{
    PskCandidate *candidate = ticket->candidate;
    const PskRule *rule = &candidate->rule;
    PskRuleVerdict claim = rule->relation == PSK_RELATION_SAME ? PSK_VERDICT_SAME
                           : candidate->is_turned              ? PSK_VERDICT_SECOND_IMPLIES
                                                               : PSK_VERDICT_FIRST_IMPLIES;
    if (candidate->is_turned)
        psk_candidate_turn(candidate, arena);
    PskRuleLabel label = {options->sample,
                          "",
                          options->held_out,
                          claim,
                          PSK_VERDICT_NONE,
                          {rule->templates[0], rule->templates[1]},
                          {rule->predicates[0]->root, rule->predicates[1]->root},
                          .features = candidate->features};
    g_array_append_val(key, label);
    const char *const *args =
        candidate->supports[psk_hash_mix(ticket->lot) % candidate->n_supports].args;
    g_autofree char *first = g_strdelimit(g_strdup_printf("[%s]", args[0]), "\r\n", ' ');
    g_autofree char *second = g_strdelimit(g_strdup_printf("[%s]", args[1]), "\r\n", ' ');
    g_string_append_printf(sheet, "\n%u.\n", key->len);
    for (int side = 0; side < 2; side++) {
        g_autofree char *filled = psk_template_fill(rule->templates[side], first, second);
        g_string_append_printf(sheet, "  %c: %s\n", "ab"[side], filled);
    }
}

gboolean psk_project_draw_rules(PskProject *project, const PskDrawOptions *options,
                                const PskRuleDrawOptions *rules, const char *path, guint *n_drawn,
                                GError **error)
{
    g_autoptr(PskLexicon) lexicon = psk_lexicon_new();
    g_autoptr(PskMap) known = list_known_roots(rules, error);
    g_autoptr(GArray) candidates =
        known ? load_candidates(project, options->method, lexicon, error) : NULL;
    g_autofree char *instructions_path = psk_data_dup_path("judging/rules.txt");
    g_autofree char *instructions = NULL;
    if (!candidates || !g_file_get_contents(instructions_path, &instructions, NULL, error))
        return FALSE;
    g_autoptr(GArray) tickets = list_tickets(candidates, options, rules->one_way, known);
    if (tickets->len == 0)
        return psk_fail(error, PSK_ERROR_INPUT, "%s has no such rules to draw",
                        psk_project_get_path(project));
    /* A second lot mixes the bands, of which the small ones would otherwise come last. */
    g_autofree guint *counts = g_new0(guint, options->n_bands + 1);
    g_autoptr(GArray) drawn = g_array_new(FALSE, FALSE, sizeof(Ticket));
    for (guint i = 0; i < tickets->len; i++) {
        Ticket ticket = g_array_index(tickets, Ticket, i);
        ticket.lot = psk_hash_mix(ticket.lot);
        if (counts[ticket.band]++ < options->count)
            g_array_append_val(drawn, ticket);
    }
    g_array_sort(drawn, compare_tickets);
    g_autoptr(GString) sheet = g_string_new(instructions);
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    for (guint i = 0; i < drawn->len; i++)
        add_item(&g_array_index(drawn, Ticket, i), options, lexicon->arena, sheet, key);
    *n_drawn = key->len;
    g_autofree char *key_text = psk_rule_labels_format(key);
    return psk_sheet_save_texts(sheet->str, key_text, path, error);
}

gboolean psk_sheet_holds_rules(const char *path)
{
    g_autofree char *key_path = psk_sheet_dup_key_path(path), *key = NULL;
    return g_file_get_contents(key_path, &key, NULL, NULL) && g_str_has_prefix(key, "sample\t");
}

gboolean psk_rule_sheet_add_answers(const char *path, char **answer_paths, const char *judge,
                                    PskRuleTally *tally, GError **error)
{
    g_autofree char *key_path = psk_sheet_dup_key_path(path);
    g_autoptr(PskArena) arena = psk_arena_new();
    g_autoptr(GArray) key = g_array_new(FALSE, FALSE, sizeof(PskRuleLabel));
    gboolean ok = psk_rule_labels_read(key_path, key, arena, error);
    for (char **answers = answer_paths; ok && *answers; answers++)
        ok = psk_rule_labels_answer(key, *answers, judge, error);
    *tally = (PskRuleTally){key->len};
    for (guint i = 0; i < key->len; i++) {
        const PskRuleLabel *label = &g_array_index(key, PskRuleLabel, i);
        tally->n_answered += label->verdict != PSK_VERDICT_NONE;
        tally->n_right += label->verdict == PSK_VERDICT_SAME || label->verdict == label->claim;
    }
    g_autofree char *text = psk_rule_labels_format(key);
    return ok && g_file_set_contents(key_path, text, -1, error);
}
