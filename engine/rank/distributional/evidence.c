#include "rank/distributional/evidence.h"

#include "base/hash.h"
#include "base/map.h"
#include "ingest/outlet.h"

#include <math.h>

enum { MENTIONS_PER_PHRASE = 2 };

typedef struct {
    const PskExtension *extension;
    guint64 cluster; /* a hash of its first template */
    guint n_events;
} Member;

typedef struct Use {
    struct Use *next;
    Member *member;
    PskMention mentions[MENTIONS_PER_PHRASE];
    guint n_mentions;
} Use;

/* The uses of one argument pair within one cluster. */
typedef struct {
    guint64 key;
    Use *uses;
    guint n_uses;
} Meeting;

struct PskClusterEvidence {
    const GPtrArray *clusters;
    const PskSimilarity *similarity;
    PskArena *arena;
    GHashTable *members; /* by template */
    PskMap *sharers;     /* by a meeting's key, how many members have its arguments */
    PskMap *by_key;
    GPtrArray *meetings; /* earliest first */
    guint next;
};

static const PskSynonym *get_synonym(const GArray *cluster, guint index)
{
    return &g_array_index(cluster, PskSynonym, index);
}

PskClusterEvidence *psk_cluster_evidence_new(const GPtrArray *clusters,
                                             const PskSimilarity *similarity)
{
    PskClusterEvidence *evidence = g_new(PskClusterEvidence, 1);
    *evidence = (PskClusterEvidence){
        .clusters = clusters,
        .similarity = similarity,
        .arena = psk_arena_new(),
        .members = g_hash_table_new(g_str_hash, g_str_equal),
        .sharers = psk_map_new(sizeof(guint)),
        .by_key = psk_map_new(sizeof(Meeting *)),
        .meetings = g_ptr_array_new(),
    };
    for (guint i = 0; i < clusters->len; i++) {
        const GArray *cluster = clusters->pdata[i];
        for (guint j = 0; j < cluster->len; j++) {
            Member *member = psk_arena_array(evidence->arena, Member, 1);
            *member =
                (Member){get_synonym(cluster, j)->extension,
                         psk_hash_string(get_synonym(cluster, 0)->extension->predicate->template)};
            g_hash_table_insert(evidence->members, (gpointer)member->extension->predicate->template,
                                member);
            const GArray *arguments = member->extension->arguments;
            for (guint k = 0; k < arguments->len; k++)
                ++*(guint *)psk_map_get(
                    evidence->sharers,
                    psk_hash_join(member->cluster, g_array_index(arguments, guint64, k)));
        }
    }
    return evidence;
}

void psk_cluster_evidence_free(PskClusterEvidence *evidence)
{
    g_ptr_array_unref(evidence->meetings);
    psk_map_free(evidence->by_key);
    psk_map_free(evidence->sharers);
    g_hash_table_unref(evidence->members);
    psk_arena_free(evidence->arena);
    g_free(evidence);
}

/* NULL where the meeting has all the phrases that an event can hold. */
static Use *find_use(PskClusterEvidence *evidence, guint64 key, Member *member)
{
    Meeting **meeting = psk_map_get(evidence->by_key, key);
    if (!*meeting) {
        *meeting = psk_arena_array(evidence->arena, Meeting, 1);
        (*meeting)->key = key;
        g_ptr_array_add(evidence->meetings, *meeting);
    }
    Use **use = &(*meeting)->uses;
    while (*use && (*use)->member != member)
        use = &(*use)->next;
    if (!*use && (*meeting)->n_uses < PSK_MOST_PHRASES) {
        *use = psk_arena_array(evidence->arena, Use, 1);
        (*use)->member = member;
        (*meeting)->n_uses++;
    }
    return *use;
}

void psk_cluster_evidence_offer(PskClusterEvidence *evidence, const PskProposition *proposition)
{
    Member *member = g_hash_table_lookup(evidence->members, proposition->predicate->template);
    if (!member)
        return;
    guint64 key = psk_hash_join(member->cluster, psk_proposition_hash_arguments(proposition));
    const guint *n_sharers = psk_map_find(evidence->sharers, key);
    Use *use = n_sharers && *n_sharers >= 2 ? find_use(evidence, key, member) : NULL;
    if (!use || use->n_mentions == MENTIONS_PER_PHRASE ||
        (use->n_mentions > 0 && g_str_equal(use->mentions[0].text, proposition->sentence->text)))
        return;
    PskMention *mention = &use->mentions[use->n_mentions++];
    mention->proposition = proposition;
    psk_mention_quote(mention, evidence->arena);
    mention->proposition = NULL;
    const char **texts[] = {&mention->article, &mention->outlet, &mention->url, &mention->text,
                            &mention->surface};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        *texts[i] = psk_arena_string(evidence->arena, *texts[i], -1);
}

static void add_mention(PskEvent *event, PskMention mention)
{
    gboolean is_new_outlet = TRUE;
    mention.phrase = event->n_phrases;
    mention.source = event->n_articles;
    for (const PskMention *other = event->mentions; other < event->mentions + event->n_mentions;
         other++) {
        if (g_str_equal(other->article, mention.article) || g_str_equal(other->text, mention.text))
            mention.source = other->source;
        is_new_outlet &= psk_outlet_key(other->outlet) != psk_outlet_key(mention.outlet);
    }
    event->n_articles += mention.source == event->n_articles;
    event->n_outlets += is_new_outlet;
    event->mentions[event->n_mentions++] = mention;
}

/* Its texts belong to the evidence. */
static PskEvent *make_event(const Meeting *meeting)
{
    PskEvent *event = psk_event_new();
    const PskMention *first = meeting->uses->mentions;
    event->day = psk_date_from_time(first->published);
    event->id = psk_hash_join((guint64)event->day, meeting->key);
    event->n_args = meeting->uses->member->extension->predicate->n_slots;
    for (guint i = 0; i < event->n_args; i++)
        event->args[i] = psk_arena_string(event->arena, first->text + first->args[i].start,
                                          psk_span_length(first->args[i]));
    event->phrases = psk_arena_array(event->arena, PskPhrase, meeting->n_uses);
    event->mentions =
        psk_arena_array(event->arena, PskMention, meeting->n_uses * MENTIONS_PER_PHRASE);
    for (const Use *use = meeting->uses; use; use = use->next) {
        const PskExtension *extension = use->member->extension;
        event->phrases[event->n_phrases] = (PskPhrase){extension->predicate->template,
                                                       extension->predicate,
                                                       PSK_SLOTS_IN_LINE,
                                                       event->n_mentions,
                                                       use->n_mentions,
                                                       use->n_mentions};
        for (guint i = 0; i < use->n_mentions; i++)
            add_mention(event, use->mentions[i]);
        event->assignment.y |= 1U << event->n_phrases++;
    }
    event->assignment.z = TRUE;
    event->assignment.objective = NAN;
    return event;
}

static PskLink make_link(const PskEvent *event, guint first, guint second)
{
    PskLink link = {{first, second}};
    const PskPhrase *one = &event->phrases[first], *other = &event->phrases[second];
    for (guint i = one->first_mention; i < one->first_mention + one->n_mentions; i++)
        for (guint j = other->first_mention; j < other->first_mention + other->n_mentions; j++)
            if (!g_str_equal(event->mentions[i].text, event->mentions[j].text) &&
                link.n_text_pairs++ < PSK_MOST_EXAMPLES) {
                link.examples[link.n_examples][0] = i;
                link.examples[link.n_examples++][1] = j;
            }
    return link;
}

static gboolean add_pairs(const PskClusterEvidence *evidence, const Meeting *meeting,
                          const PskEvent *event, PskPairTable *pairs, gboolean needs_two_outlets)
{
    PskEvidence own = psk_evidence_make(event, needs_two_outlets);
    psk_pair_table_start_event(pairs, &own);
    gboolean any = FALSE;
    guint first = 0;
    for (const Use *one = meeting->uses; one; one = one->next, first++) {
        guint second = first + 1;
        for (const Use *other = one->next; other; other = other->next, second++) {
            PskLink link = make_link(event, first, second);
            PskEvidenceLink counted;
            int index = psk_evidence_link_init(&counted, event, &link, needs_two_outlets)
                            ? psk_pair_table_add(pairs, &counted, 0)
                            : -1;
            any |= index >= 0;
            PskPair *pair = index >= 0 ? psk_pair_table_get(pairs, index) : NULL;
            if (pair && pair->n_events == 1)
                pair->score = psk_extensions_score(evidence->similarity, one->member->extension,
                                                   other->member->extension);
        }
    }
    return any;
}

PskEvent *psk_cluster_evidence_next_event(PskClusterEvidence *evidence, PskPairTable *pairs,
                                          gboolean needs_two_outlets)
{
    while (evidence->next < evidence->meetings->len) {
        const Meeting *meeting = evidence->meetings->pdata[evidence->next++];
        g_autoptr(PskEvent) event = make_event(meeting);
        if (!add_pairs(evidence, meeting, event, pairs, needs_two_outlets))
            continue;
        for (const Use *use = meeting->uses; use; use = use->next)
            use->member->n_events++;
        return g_steal_pointer(&event);
    }
    return NULL;
}

void psk_cluster_evidence_add_clusters(const PskClusterEvidence *evidence, PskClusterTable *table)
{
    for (guint i = 0; i < evidence->clusters->len; i++) {
        const GArray *cluster = evidence->clusters->pdata[i];
        g_autofree PskPhrase *local = g_new(PskPhrase, cluster->len);
        guint n_local = 0;
        double sum = 0;
        for (guint j = 0; j < cluster->len; j++) {
            const PskSynonym *synonym = get_synonym(cluster, j);
            const char *template = synonym->extension->predicate->template;
            const Member *member = g_hash_table_lookup(evidence->members, template);
            if (!synonym->extension->is_local)
                continue;
            local[n_local++] = (PskPhrase){.predicate = synonym->extension->predicate,
                                           .score = synonym->score,
                                           .n_events = member->n_events};
            sum += synonym->score;
        }
        if (n_local >= 2)
            psk_cluster_table_add(table, local, n_local, sum / n_local);
    }
}
