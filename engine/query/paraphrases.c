#include "query/paraphrases.h"

#include "base/order.h"
#include "query/state.h"

/* How many words a cluster's member has, if the template has them all in that order; else 0. So
 * "{a0} buy {a1}" fits "{a0} agree to buy {a1}". Any slot is as good as another. */
static guint measure_fit(const char *member, const char *template)
{
    guint n_words = 0;
    while (*member && *template) {
        gsize wanted = strcspn(member, " "), length = strcspn(template, " ");
        if (*member == '{' ? *template == '{'
                           : wanted == length && strncmp(member, template, length) == 0) {
            member += wanted + (member[wanted] == ' ');
            n_words++;
        }
        template += length + (template[length] == ' ');
    }
    return *member ? 0 : n_words;
}

/* A cluster fits a pair where each template has a member of its own. */
static guint measure_cluster(const PskCluster *cluster, const PskPair *pair)
{
    guint fits[2] = {0}, members[2] = {0};
    for (guint i = 0; i < cluster->n_members; i++) {
        for (guint side = 0; side < 2; side++) {
            guint fit = measure_fit(cluster->members[i].template, pair->templates[side]);
            members[side] = fit > fits[side] ? i : members[side];
            fits[side] = MAX(fits[side], fit);
        }
    }
    return fits[0] && fits[1] && members[0] != members[1] ? fits[0] + fits[1] : 0;
}

static gboolean add_senses(PskQuery *query, GArray *found, PskArena *arena, GError **error)
{
    g_autoptr(GArray) clusters = psk_query_list_clusters(query, 0, arena, error);
    for (guint i = 0; clusters && i < found->len;) {
        /* The clusters that fit a phrase are few, so they are sought once for all its pairs. */
        const char *phrase = g_array_index(found, PskParaphrase, i).phrase;
        g_autoptr(GPtrArray) near = g_ptr_array_new();
        for (guint c = 0; c < clusters->len; c++) {
            PskCluster *cluster = &g_array_index(clusters, PskCluster, c);
            guint m = 0;
            while (m < cluster->n_members && !measure_fit(cluster->members[m].template, phrase))
                m++;
            if (m < cluster->n_members)
                g_ptr_array_add(near, cluster);
        }
        for (; i < found->len && g_array_index(found, PskParaphrase, i).phrase == phrase; i++) {
            PskParaphrase *paraphrase = &g_array_index(found, PskParaphrase, i);
            for (guint c = 0, best = 0; c < near->len; c++) {
                const PskCluster *cluster = near->pdata[c];
                guint fit = measure_cluster(cluster, paraphrase->pair);
                if (fit > best) {
                    best = fit;
                    paraphrase->sense = cluster->members[0].template;
                    paraphrase->sense_rank = cluster->rank;
                }
            }
        }
    }
    return clusters != NULL;
}

typedef struct {
    PskParaphrase paraphrase;
    guint phrase; /* the pair index has phrases in the order of their best pairs */
} Entry;

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *first = a, *second = b;
    int order = PSK_COMPARE(second->paraphrase.is_typed, first->paraphrase.is_typed);
    return order ? order : PSK_COMPARE(first->phrase, second->phrase);
}

GArray *psk_query_find_paraphrases(PskQuery *query, const char *text, const PskRanking *ranking,
                                   PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_pairs(query, error);
    g_autoptr(GPtrArray) closest = hold ? psk_query_find_phrases(query, text, arena, error) : NULL;
    if (!closest)
        return NULL;
    const GPtrArray *phrases = query->pair_index->phrases;
    g_autofree gboolean *is_typed = g_new0(gboolean, phrases->len + 1);
    for (guint i = 0; i < closest->len; i++)
        is_typed[psk_pair_index_find_phrase(query->pair_index, closest->pdata[i])] = TRUE;
    g_autoptr(PskTyped) typed = psk_typed_new(query->inflector, text);
    PskTypedWords required =
        closest->len > 0 && psk_typed_has_slot(typed) ? 0 : psk_typed_get_required(typed);

    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    for (guint i = 0; i < psk_ranking_get_length(ranking); i++) {
        const PskPair *pair = psk_ranking_get_row(ranking, i);
        const guint *numbers = ((const PskIndexedPair *)pair)->phrases;
        gboolean is_taken = is_typed[numbers[0]] || is_typed[numbers[1]];
        for (guint side = 0; side < (numbers[0] == numbers[1] ? 1 : 2); side++) {
            Entry entry = {{phrases->pdata[numbers[side]], pair, is_typed[numbers[side]]},
                           numbers[side]};
            PskTypedWords held = psk_typed_find_forms(typed, entry.paraphrase.phrase) |
                                 psk_typed_find_forms(typed, pair->heads[side]);
            if (!entry.paraphrase.is_typed && (is_taken || !required || (required & ~held)))
                continue;
            is_taken = TRUE;
            g_array_append_val(entries, entry);
        }
    }
    g_array_sort(entries, compare_entries);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(PskParaphrase));
    for (guint i = 0; i < entries->len; i++)
        g_array_append_val(found, g_array_index(entries, Entry, i).paraphrase);
    return add_senses(query, found, arena, error) ? g_steal_pointer(&found) : NULL;
}
