#include "event/chirps.h"

#include "base/buckets.h"
#include "base/hash.h"
#include "base/map.h"
#include "event/spelling.h"

/* Rarer senses make synonyms of nearly anything. */
enum { SENSES_USED = 2, LONGEST_HEAD = 48, MOST_TRIED = 128 };
enum { MOST_STRICT_KEYS = 4, MOST_KEYS = MOST_STRICT_KEYS + SENSES_USED + 2 };

typedef enum { APART, LOOSE, STRICT } Alignment;

typedef struct {
    PskSynset synsets[SENSES_USED];
    guint n_synsets;
} Meaning;

typedef struct {
    const PskEntity *entity;
    guint64 spelling;
    Meaning meaning;
} Argument;

/* The claims with one pair of arguments. */
typedef struct {
    Argument args[2];
    PskGroup *group;
    guint n_own_members;
    guint last_visitor; /* 1 + the latest node that was compared with it */
} Node;

struct PskAligner {
    const PskEntityReader *entities;
    const PskWordNet *wordnet;
    gboolean as_published;
    PskMap *meanings; /* by head word */
    /* Of the day in hand. */
    PskSpellings *spellings;
    PskMap *settled;
    GArray *nodes;
};

PskAligner *psk_aligner_new(const PskEntityReader *entities, const PskWordNet *wordnet,
                            gboolean as_published)
{
    PskAligner *aligner = g_new0(PskAligner, 1);
    *aligner = (PskAligner){entities, wordnet, as_published, psk_map_new(sizeof(Meaning))};
    return aligner;
}

void psk_aligner_free(PskAligner *aligner)
{
    psk_map_free(aligner->meanings);
    g_free(aligner);
}

static guint find_synsets(const PskWordNet *wordnet, const char *text, PskSpan head,
                          PskSynset *synsets)
{
    char word[LONGEST_HEAD + 1];
    guint length = MIN(psk_span_length(head), LONGEST_HEAD);
    memcpy(word, text + head.start, length);
    word[length] = '\0';
    guint n = psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, word, synsets, SENSES_USED);
    if (n > 0)
        return n;
    g_auto(GStrv) bases = psk_wordnet_dup_base_forms(wordnet, PSK_WORDNET_NOUN, word);
    return bases[0]
               ? psk_wordnet_find_synsets(wordnet, PSK_WORDNET_NOUN, bases[0], synsets, SENSES_USED)
               : 0;
}

static Meaning find_meaning(PskAligner *aligner, const char *text, PskSpan head)
{
    guint64 key = psk_span_hash_folded(head, text);
    gboolean is_new = psk_map_add(aligner->meanings, key);
    Meaning *meaning = psk_map_get(aligner->meanings, key);
    if (is_new)
        meaning->n_synsets = find_synsets(aligner->wordnet, text, head, meaning->synsets);
    return *meaning;
}

static Argument describe(PskAligner *aligner, const PskClaim *claim, int slot)
{
    const PskEntity *entity = &claim->args[slot];
    guint64 *spelling = psk_map_get(aligner->settled, entity->literal);
    if (*spelling == 0) {
        gsize length;
        const char *text = psk_claim_get_argument(claim, slot, &length);
        *spelling = psk_spellings_settle(aligner->spellings, text, length, entity->literal);
    }
    Argument argument = {entity, *spelling};
    if (entity->kind == PSK_ARGUMENT_COMMON)
        argument.meaning = find_meaning(aligner, claim->sentence->passage->text,
                                        claim->proposition->args[slot].head);
    return argument;
}

static gboolean are_synonyms(const Meaning *first, const Meaning *second)
{
    for (guint i = 0; i < first->n_synsets; i++)
        for (guint j = 0; j < second->n_synsets; j++)
            if (first->synsets[i] == second->synsets[j])
                return TRUE;
    return FALSE;
}

static gboolean abbreviates(const PskEntity *first, const PskEntity *second)
{
    return first->name.n_terms == 1 && first->name.terms[0] == second->initials;
}

static Alignment align(const PskAligner *aligner, const Argument *first, const Argument *second)
{
    const PskEntity *a = first->entity;
    const PskEntity *b = second->entity;
    gboolean spelled_alike = first->spelling == second->spelling;
    if (!aligner->as_published && (!spelled_alike || a->literal == b->literal)) {
        PskMatch match = psk_entities_match(aligner->entities, a, b);
        if (match == PSK_MATCH_SAME)
            return STRICT;
        if (match == PSK_MATCH_NONE && a->kind == PSK_ARGUMENT_NAME && b->kind == PSK_ARGUMENT_NAME)
            return APART;
    }
    if (spelled_alike || abbreviates(a, b) || abbreviates(b, a))
        return STRICT;
    if (a->head == b->head || psk_name_contains(&a->name, &b->name) ||
        psk_name_contains(&b->name, &a->name) || are_synonyms(&first->meaning, &second->meaning))
        return LOOSE;
    return APART;
}

/* The strict keys come first. Returns their number, and sets `n_keys` to that of all. */
static guint find_keys(const Argument *argument, guint64 *keys, guint *n_keys)
{
    const PskEntity *entity = argument->entity;
    guint n = 0;
    keys[n++] = argument->spelling;
    if (psk_name_hash(&entity->name) != keys[0])
        keys[n++] = psk_name_hash(&entity->name);
    if (entity->initials)
        keys[n++] = psk_name_hash(&(PskName){{entity->initials}, 1});
    if (entity->kind == PSK_ARGUMENT_AMOUNT)
        keys[n++] = psk_amount_get_key(entity->amount);
    guint n_strict = n;
    keys[n++] = entity->head;
    if (entity->name.terms[0] != entity->head)
        keys[n++] = entity->name.terms[0];
    for (guint i = 0; i < argument->meaning.n_synsets; i++)
        keys[n++] = psk_hash_mix(argument->meaning.synsets[i]);
    *n_keys = n;
    return n_strict;
}

static guint64 identify(const PskAligner *aligner, const PskEntity *entity)
{
    return psk_hash_join(entity->literal,
                         aligner->as_published ? 0 : psk_name_hash(&entity->full_name));
}

static void gather_nodes(PskAligner *aligner, const PskClaims *claims)
{
    g_autoptr(PskMap) numbers = psk_map_new(sizeof(guint));
    for (const PskClaim *claim = claims->claims; claim < claims->claims + claims->n_claims;
         claim++) {
        guint *number = psk_map_get(numbers, identify(aligner, &claim->args[0]) +
                                                 identify(aligner, &claim->args[1]));
        PskMember member = {claim, FALSE, PSK_MATCH_SAME};
        if (*number == 0) {
            Node node = {{describe(aligner, claim, 0), describe(aligner, claim, 1)},
                         psk_group_new(claims->day->date, member),
                         1};
            g_array_append_val(aligner->nodes, node);
            *number = aligner->nodes->len;
            continue;
        }
        Node *node = &g_array_index(aligner->nodes, Node, *number - 1);
        member.reversed = claim->args[0].literal != node->args[0].entity->literal;
        psk_group_add(node->group, member);
        node->n_own_members++;
    }
}

static void visit(const PskAligner *aligner, Node *host, const Node *guest)
{
    for (int reversed = 0; reversed < 2; reversed++) {
        Alignment first = align(aligner, &host->args[0], &guest->args[reversed]);
        Alignment second = first ? align(aligner, &host->args[1], &guest->args[!reversed]) : APART;
        if (second == APART || MAX(first, second) != STRICT)
            continue;
        for (guint i = 0; i < guest->n_own_members; i++) {
            PskMember member = guest->group->members[i];
            member.reversed ^= reversed;
            member.match = first == second ? PSK_MATCH_SAME : PSK_MATCH_LOOSE;
            member.is_guest = TRUE;
            psk_group_add(host->group, member);
        }
        return;
    }
}

/* Files the node under each strict key of one argument joined with each key of the other, and lists
 * the earlier nodes that are there. */
static void file_node(PskBuckets *buckets, const Node *node, guint number, GArray *hosts)
{
    guint64 keys[2][MOST_KEYS];
    guint n_keys[2], n_strict[2];
    for (int slot = 0; slot < 2; slot++)
        n_strict[slot] = find_keys(&node->args[slot], keys[slot], &n_keys[slot]);
    guint64 joined[MOST_KEYS * MOST_KEYS];
    guint n_joined = 0;
    for (guint i = 0; i < n_keys[0]; i++) {
        for (guint j = 0; j < (i < n_strict[0] ? n_keys[1] : n_strict[1]); j++) {
            joined[n_joined] = psk_hash_mix(keys[0][i]) + psk_hash_mix(keys[1][j]);
            psk_buckets_prefetch(buckets, joined[n_joined++]);
        }
    }
    for (guint i = 0; i < n_joined; i++) {
        psk_buckets_collect(buckets, joined[i], MOST_TRIED, hosts);
        psk_buckets_add(buckets, joined[i], number);
    }
}

GPtrArray *psk_aligner_align(PskAligner *aligner, const PskClaims *claims)
{
    g_autoptr(PskSpellings) spellings = psk_spellings_new();
    g_autoptr(PskMap) settled = psk_map_new(sizeof(guint64));
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    aligner->spellings = spellings;
    aligner->settled = settled;
    aligner->nodes = nodes;
    gather_nodes(aligner, claims);

    g_autoptr(PskBuckets) buckets = psk_buckets_new();
    g_autoptr(GArray) hosts = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint n = 0; n < nodes->len; n++) {
        Node *guest = &g_array_index(nodes, Node, n);
        guest->last_visitor = n + 1;
        g_array_set_size(hosts, 0);
        file_node(buckets, guest, n, hosts);
        for (guint i = 0; i < hosts->len; i++) {
            Node *host = &g_array_index(nodes, Node, g_array_index(hosts, guint, i));
            if (host->last_visitor != n + 1)
                visit(aligner, host, guest);
            host->last_visitor = n + 1;
        }
    }

    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)psk_group_free);
    for (guint n = 0; n < nodes->len; n++) {
        PskGroup *group = g_array_index(nodes, Node, n).group;
        if (psk_group_has_two_phrases(group))
            g_ptr_array_add(groups, group);
        else
            psk_group_free(group);
    }
    return groups;
}
