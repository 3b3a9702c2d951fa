/* An entity with its series, its events, its bursts and its other names.
 *
 * Two entities are linked where the aliases or the user's merges make their names one, or where the
 * reports of an event use both for one argument. Such a match may be loose, so it takes an acronym,
 * or several events that are a fair share of the lesser entity's. */
#include "base/hash.h"
#include "base/order.h"
#include "event/name.h"
#include "release/site/sections.h"
#include "release/site/series.h"

enum { LEAST_SHARED_EVENTS = 2, LEAST_SHARED_PERCENT = 10 };

/* "WHO" and "World Health Organization". Words in lower case, such as "of", do not count. */
static gboolean is_acronym(const char *letters, const char *name)
{
    guint n_words = 0;
    for (const char *word = name; *word; word += 1 + strcspn(word + 1, " ")) {
        char initial = word[*word == ' '];
        if (!g_ascii_isupper(initial))
            continue;
        if (*letters++ != initial)
            return FALSE;
        letters += *letters == '.';
        n_words++;
    }
    return !*letters && n_words > 1;
}

static gboolean is_shared_enough(PskSiteEntity *const entities[2], guint n_shared)
{
    guint n_events =
        MIN(psk_list_get_length(entities[0]->events), psk_list_get_length(entities[1]->events));
    return is_acronym(entities[0]->name, entities[1]->name) ||
           is_acronym(entities[1]->name, entities[0]->name) ||
           (n_shared >= LEAST_SHARED_EVENTS && 100 * n_shared >= LEAST_SHARED_PERCENT * n_events);
}

typedef struct {
    PskSite *site;
    const PskAliases *aliases;
    GArray *scratch;
    PskMap *linked;
} Linker;

static guint64 hash_entities(PskSiteEntity *const entities[2])
{
    return psk_hash_string(entities[0]->key) + psk_hash_string(entities[1]->key);
}

static PskName read_name(const Linker *linker, const PskSiteEntity *entity)
{
    return psk_aliases_read(linker->aliases, entity->name, strlen(entity->name), linker->scratch);
}

static void link_entities(const Linker *linker, PskSiteEntity *const entities[2])
{
    if (!psk_map_add(linker->linked, hash_entities(entities)))
        return;
    const PskName names[] = {read_name(linker, entities[0]), read_name(linker, entities[1])};
    for (guint side = 0; side < 2; side++)
        if (!psk_aliases_keep_apart(linker->aliases, &names[0], &names[1]))
            psk_site_add_to_list(linker->site, &entities[side]->aliases, entities[!side]);
}

/* Each is linked with the largest of its name. */
static void link_by_aliases(const Linker *linker)
{
    const GPtrArray *entities = linker->site->entries[PSK_ENTRY_ENTITY];
    g_autoptr(PskMap) largest = psk_map_new(sizeof(PskSiteEntity *));
    for (guint i = 0; i < entities->len; i++) {
        PskName name = read_name(linker, entities->pdata[i]);
        PskSiteEntity **first = psk_map_get(largest, psk_name_hash(&name));
        if (*first && name.n_terms > 0)
            link_entities(linker, (PskSiteEntity *[]){*first, entities->pdata[i]});
        else
            *first = entities->pdata[i];
    }
}

static void link_by_events(const Linker *linker)
{
    const PskSite *site = linker->site;
    g_autoptr(PskMap) counts = psk_map_new(sizeof(guint));
    for (guint i = 0; i < site->release->evidence->n_events; i++)
        for (const PskSiteVariant *each = site->events[i].variants; each; each = each->next)
            if (is_shared_enough(each->entities,
                                 ++*(guint *)psk_map_get(counts, hash_entities(each->entities))))
                link_entities(linker, each->entities);
}

gboolean psk_site_link_aliases(PskSite *site, GError **error)
{
    g_autoptr(GArray) corrections =
        psk_query_list_corrections(site->release->query, site->arena, error);
    g_autoptr(PskVocabulary) vocabulary = corrections ? psk_vocabulary_new(error) : NULL;
    g_autoptr(PskAliases) aliases =
        vocabulary ? psk_aliases_new(vocabulary, (const PskCorrection *)corrections->data,
                                     corrections->len, error)
                   : NULL;
    if (!aliases)
        return FALSE;
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(PskTerm));
    g_autoptr(PskMap) linked = psk_map_new(0);
    Linker linker = {site, aliases, scratch, linked};
    link_by_aliases(&linker);
    link_by_events(&linker);
    return TRUE;
}

static int compare_aliases(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE((*(PskSiteEntity *const *)b)->n_articles,
                       (*(PskSiteEntity *const *)a)->n_articles);
}

static void write_alias(PskWriter *writer, GString *calls, gconstpointer item)
{
    const PskSiteEntity *alias = item;
    psk_calls_printf(calls, "{alias|{n|%s|%s}|%u}", alias->key, alias->name,
                     psk_list_get_length(alias->events));
}

void psk_write_entity(PskWriter *writer, GString *calls, gconstpointer entry)
{
    static const PskRowsClass alias_rows = {"aliases", write_alias, 6, 100};
    static const PskRowsClass events = {"events", psk_write_event_row, 12, 100};
    static const PskRowsClass bursts = {"bursts", psk_write_burst_row, 12, 100};
    const PskSiteEntity *entity = entry;
    g_autoptr(GPtrArray) aliases =
        entity->aliases ? g_ptr_array_copy(entity->aliases, NULL, NULL) : NULL;
    if (aliases)
        g_ptr_array_sort(aliases, compare_aliases);
    psk_calls_printf(calls, "{entity|%s|", entity->name);
    psk_write_rows(writer, calls, &alias_rows, aliases);
    psk_write_entity_series(writer, g_string_append_c(calls, '|'), entity);
    psk_write_counted_rows(writer, g_string_append(calls, "|{activity"), &events, entity->events);
    psk_write_counted_rows(writer, calls, &bursts, entity->bursts);
    g_string_append(calls, "}}");
}
