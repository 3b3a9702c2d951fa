#include "story/copies.h"

#include "base/hash.h"
#include "base/map.h"

enum { FEWEST_SHARED_TITLE_TERMS = 2 };

typedef enum { BY_ID, BY_TITLE, BY_URL, BY_LEAD } Clue;

typedef struct {
    const PskReading *const *readings;
    guint *parents;  /* a forest in which a source's root is its first article */
    PskMap *holders; /* clue -> 1 + the latest article that had it */
} Grouping;

static guint find_root(guint *parents, guint article)
{
    while (parents[article] != article)
        article = parents[article] = parents[parents[article]];
    return article;
}

static gboolean have_related_titles(const PskReading *first, const PskReading *second)
{
    return psk_vector_count_shared(&first->passages[0].vector, &second->passages[0].vector) >=
           FEWEST_SHARED_TITLE_TERMS;
}

static void follow_clue(Grouping *grouping, guint article, Clue clue, guint64 value)
{
    guint *holder = psk_map_get(grouping->holders, psk_hash_join(clue, value));
    if (*holder &&
        (clue == BY_ID || clue == BY_TITLE ||
         have_related_titles(grouping->readings[article], grouping->readings[*holder - 1]))) {
        guint first = find_root(grouping->parents, *holder - 1);
        guint second = find_root(grouping->parents, article);
        grouping->parents[MAX(first, second)] = MIN(first, second);
    }
    *holder = article + 1;
}

guint psk_copies_group(const PskReading *const *readings, guint n_readings,
                       gboolean heeds_boilerplate, guint *sources)
{
    g_autofree guint *parents = g_new(guint, n_readings);
    g_autoptr(PskMap) holders = psk_map_new(sizeof(guint));
    Grouping grouping = {readings, parents, holders};
    for (guint i = 0; i < n_readings; i++) {
        const PskReading *reading = readings[i];
        parents[i] = i;
        follow_clue(&grouping, i, BY_ID,
                    psk_hash_join(reading->outlet_key, psk_hash_string(reading->id)));
        if (reading->n_passages == 0)
            continue;
        follow_clue(&grouping, i, BY_TITLE, reading->passages[0].fingerprint);
        if (*reading->url)
            follow_clue(&grouping, i, BY_URL, psk_hash_string(reading->url));
        if (reading->n_passages > 1 && !(heeds_boilerplate && reading->passages[1].is_boilerplate))
            follow_clue(&grouping, i, BY_LEAD, reading->passages[1].fingerprint);
    }
    guint n_sources = 0;
    for (guint i = 0; i < n_readings; i++) {
        guint root = find_root(parents, i);
        sources[i] = root == i ? n_sources++ : sources[root];
    }
    return n_sources;
}
