#include "release/site/senses.h"

#include "base/hash.h"
#include "base/order.h"
#include "release/site/quotes.h"
#include "release/site/sections.h"

enum { USUAL_ARGUMENTS = 5, SUPPORTS_TRIED = 40 };

/* Ratings that an example gains for each of its two phrases that is the rule's own. */
enum { OWN_PHRASE = 20 };

const PskSenseMember *psk_sense_find_member(const PskSense *sense, const PskSiteWord *word)
{
    for (guint i = 0; i < sense->n_members; i++)
        if (g_str_equal(sense->members[i].predicate->head, word->text))
            return &sense->members[i];
    return NULL;
}

typedef struct {
    const char *text;
    guint n_stories;
} Filler;

static int compare_fillers(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Filler *)b)->n_stories, ((const Filler *)a)->n_stories);
}

/* Ties stay in the order of the supports, which has the surest first. */
static GArray *list_fillers(const PskRuleView *views, guint n_views, guint slot)
{
    GArray *fillers = g_array_new(FALSE, FALSE, sizeof(Filler));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) seen = psk_map_new(0);
    for (const PskRuleView *view = views; view < views + n_views; view++) {
        PskSlotMap map = psk_template_get_map(view->rule->rule->templates[view->side]);
        for (guint i = 0; i < view->rule->supports.n; i++) {
            const PskRuleSupport *support = &view->rule->supports.items[i];
            const char *text = support->args[psk_slot_map_apply(map, slot)];
            g_autofree char *folded = g_ascii_strdown(text, -1);
            guint64 key = psk_hash_string(folded);
            if (!*text || !psk_map_add(seen, psk_hash_join(key, support->story)))
                continue;
            guint *place = psk_map_get(places, key);
            if (*place == 0)
                *place = g_array_append_vals(fillers, &(Filler){text}, 1)->len;
            g_array_index(fillers, Filler, *place - 1).n_stories++;
        }
    }
    g_array_sort(fillers, compare_fillers);
    return fillers;
}

void psk_calls_append_arguments(GString *calls, const PskRuleView *views, guint n_views,
                                const PskType types[PSK_MOST_SLOTS])
{
    for (guint slot = 0; slot < PSK_MOST_SLOTS; slot++) {
        g_autoptr(GArray) fillers = list_fillers(views, n_views, slot);
        if (fillers->len == 0 && types[slot] == PSK_TYPE_ANY)
            continue;
        psk_calls_printf(g_string_append(calls, slot == 0 ? "{slot|{A}" : "{slot|{B}"), "|%s|",
                         types[slot] == PSK_TYPE_ANY ? "" : psk_type_get_name(types[slot]));
        for (guint i = 0; i < MIN(fillers->len, USUAL_ARGUMENTS); i++)
            psk_calls_printf(calls, "{filler|%s}", g_array_index(fillers, Filler, i).text);
        g_string_append_c(calls, '}');
    }
}

PskRuleExample psk_rule_choose_example(const PskSite *site, PskRuleView view)
{
    const PskSiteRule *rule = view.rule;
    const PskSitePhrase *own = rule->phrases[view.side], *other = rule->phrases[!view.side];
    PskRuleExample best = {0};
    for (guint i = 0; i < MIN(rule->supports.n, SUPPORTS_TRIED); i++) {
        const PskCitation *citation =
            psk_cited_news_find_support(site->release->evidence, &rule->supports.items[i]);
        if (!citation)
            continue;
        const PskPair *pair = citation->pair->pair;
        const char *head = rule->rule->predicates[view.side]->head;
        guint first = !g_str_equal(pair->heads[0], head) && g_str_equal(pair->heads[1], head);
        guint rating =
            psk_citation_rate(site->release, citation) +
            OWN_PHRASE * ((psk_site_find_phrase(site, pair->templates[first]) == own) +
                          (psk_site_find_phrase(site, pair->templates[!first]) == other));
        if (!best.citation || rating > best.rating)
            best = (PskRuleExample){citation, first, rating};
    }
    return best;
}

void psk_write_rule_example(const PskWriter *writer, GString *calls, PskRuleExample example)
{
    if (example.citation)
        psk_write_example(
            writer, calls, example.citation, example.first,
            psk_template_get_map(example.citation->pair->pair->templates[example.first]));
}

/* Of a member to the one that the sense is seen from, where no rule joins the two. Two that each
 * hold one way have none. */
static gboolean find_relation(const PskSenseMember *member, const PskSenseMember *own,
                              PskRuleRelation *relation)
{
    *relation = own->relation == PSK_RELATION_SAME      ? member->relation
                : own->relation == PSK_RELATION_ENTAILS ? PSK_RELATION_ENTAILED
                                                        : PSK_RELATION_ENTAILS;
    return own->relation == PSK_RELATION_SAME || member->relation == PSK_RELATION_SAME;
}

/* With the numbers of the rule that joins the two, or else with those that it has in the sense. */
static void append_member(GString *calls, const PskSite *site, const PskSenseMember *member,
                          const PskSenseMember *own, PskRuleView view)
{
    const PskRule *rule = view.rule ? view.rule->rule : NULL;
    PskRuleRelation relation = PSK_RELATION_SAME;
    if (rule && rule->relation != PSK_RELATION_SAME)
        relation = view.side == 0 ? PSK_RELATION_ENTAILED : PSK_RELATION_ENTAILS;
    if (!rule && !find_relation(member, own, &relation))
        return;
    psk_calls_append_phrase(g_string_append(calls, "{member|"),
                            psk_site_find_phrase(site, member->template), member->template,
                            psk_template_get_map(own->template));
    psk_calls_printf(calls, "|%s|%s|{sure|%u}|%s|%u}",
                     psk_calls_flag(relation == PSK_RELATION_ENTAILS),
                     psk_calls_flag(relation == PSK_RELATION_ENTAILED),
                     psk_get_percent(rule ? rule->confidence : member->confidence),
                     rule ? view.rule->key : "", rule ? rule->n_stories : member->n_stories);
}

typedef struct {
    const PskSenseMember *member;
    PskRuleView view; /* its rule is NULL where none joins the member to the sense's own */
} Member;

static int compare_members(gconstpointer a, gconstpointer b)
{
    const PskSiteRule *first = ((const Member *)a)->view.rule,
                      *second = ((const Member *)b)->view.rule;
    return PSK_COMPARE(second ? second->rule->n_stories : 0, first ? first->rule->n_stories : 0);
}

static GArray *list_others(const PskSite *site, const PskSense *sense, const PskSenseMember *own)
{
    const PskSitePhrase *phrase = psk_site_find_phrase(site, own->template);
    GArray *others = g_array_new(FALSE, FALSE, sizeof(Member));
    for (guint i = 0; i < sense->n_members; i++) {
        Member other = {&sense->members[i],
                        {psk_site_find_rule(site, own->template, sense->members[i].template)}};
        other.view.side = other.view.rule && other.view.rule->phrases[0] != phrase;
        if (other.member != own)
            g_array_append_val(others, other);
    }
    g_array_sort(others, compare_members);
    return others;
}

void psk_write_sense(PskWriter *writer, GString *calls, const PskSiteCluster *cluster,
                     const PskSenseMember *own, guint most)
{
    const PskSite *site = writer->site;
    PskSlotMap map = psk_template_get_map(own->template);
    psk_calls_printf(calls, "{sense|%s|", cluster->key);
    psk_calls_append_phrase(calls, psk_site_find_phrase(site, own->template), own->template, map);
    g_string_append_c(calls, '|');

    g_autoptr(GArray) others = list_others(site, cluster->sense, own);
    g_autoptr(GArray) views = g_array_new(FALSE, FALSE, sizeof(PskRuleView));
    PskRuleExample best = {0};
    for (guint i = 0; i < MIN(others->len, most); i++) {
        const Member *other = &g_array_index(others, Member, i);
        append_member(calls, site, other->member, own, other->view);
        if (!other->view.rule)
            continue;
        g_array_append_val(views, other->view);
        PskRuleExample example = psk_rule_choose_example(site, other->view);
        /* Two sentences with one verb would show little. */
        example.rating += other->view.rule->rule->diverse ? OWN_PHRASE / 2 : 0;
        best = example.citation && example.rating > best.rating ? example : best;
    }
    g_string_append_c(calls, '|');
    if (others->len > most)
        psk_calls_printf(calls, "%u", others->len - most);
    const PskType types[] = {cluster->sense->types[psk_slot_map_apply(map, 0)],
                             cluster->sense->types[psk_slot_map_apply(map, 1)]};
    psk_calls_append_arguments(g_string_append_c(calls, '|'), (const PskRuleView *)views->data,
                               views->len, types);
    psk_write_rule_example(writer, g_string_append_c(calls, '|'), best);
    g_string_append_c(calls, '}');
}
