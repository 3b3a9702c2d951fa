/* A story's events say which arguments matter. The tables are then counted from the parsed days,
 * because an event holds two days at most and a story goes on. */
#include "query/coverage.h"

#include "base/order.h"
#include "base/url.h"
#include "ingest/outlet.h"
#include "query/arguments.h"
#include "query/state.h"
#include "store/days.h"

typedef struct {
    PskSoughtName *names[PSK_MOST_SLOTS];
    guint n;
} Arguments;

static Arguments read_arguments(const PskQuery *query, const char *const args[PSK_MOST_SLOTS])
{
    Arguments arguments = {0};
    for (; arguments.n < PSK_MOST_SLOTS && *args[arguments.n]; arguments.n++)
        arguments.names[arguments.n] = psk_sought_name_new(query, args[arguments.n]);
    return arguments;
}

/* Also clears the records below, which begin with their arguments. */
static void clear_arguments(gpointer data)
{
    Arguments *arguments = data;
    for (guint slot = 0; slot < arguments->n; slot++)
        psk_sought_name_free(arguments->names[slot]);
}

static gboolean are_same(const Arguments *first, const Arguments *second)
{
    for (PskSlotMap map = 0; first->n == second->n && map < psk_slot_map_count(first->n); map++) {
        guint slot = 0;
        while (slot < first->n &&
               psk_sought_names_match(first->names[slot],
                                      second->names[psk_slot_map_apply(map, slot)]))
            slot++;
        if (slot == first->n)
            return TRUE;
    }
    return FALSE;
}

typedef struct {
    Arguments arguments;
    const PskEventHead *event; /* the first */
    guint n_articles;
} Group;

static int compare_groups(gconstpointer a, gconstpointer b)
{
    return PSK_COMPARE(((const Group *)b)->n_articles, ((const Group *)a)->n_articles);
}

GArray *psk_query_group_events(const PskQuery *query, const PskEventHead *events, guint n_events)
{
    g_autoptr(GArray) groups = g_array_new(FALSE, FALSE, sizeof(Group));
    g_array_set_clear_func(groups, clear_arguments);
    for (guint e = 0; e < n_events; e++) {
        Group group = {read_arguments(query, events[e].args), &events[e]};
        guint i = 0;
        while (i < groups->len &&
               !are_same(&g_array_index(groups, Group, i).arguments, &group.arguments))
            i++;
        if (i == groups->len)
            g_array_append_val(groups, group);
        else
            clear_arguments(&group);
        g_array_index(groups, Group, i).n_articles += events[e].n_articles;
    }
    g_array_sort(groups, compare_groups);
    GArray *tables = g_array_new(FALSE, FALSE, sizeof(PskWording));
    for (guint i = 0; i < groups->len; i++) {
        const PskEventHead *event = g_array_index(groups, Group, i).event;
        g_array_append_vals(tables, &(PskWording){event->story, {event->args[0], event->args[1]}},
                            1);
    }
    return tables;
}

typedef struct {
    const char *template;
    PskWordingUse use;
} Found;

typedef struct {
    Arguments arguments;
    GArray *found;
    guint next; /* 1 + the index of another table of its story, or 0 */
} Table;

static void clear_table(gpointer table)
{
    clear_arguments(table);
    g_array_unref(((Table *)table)->found);
}

typedef struct {
    PskArena *arena;
    GArray *tables;
    PskMap *stories;  /* story -> 1 + the index of one of its tables */
    PskMap *articles; /* a member's key -> the same */
    PskMap *days;
    PskMap *seen; /* of a table, an article and a template */
} Filling;

static void note_member(const PskStoryMember *member, gpointer data)
{
    Filling *filling = data;
    if (member->is_copy)
        return;
    *(guint *)psk_map_get(filling->articles, psk_member_get_key(member)) =
        *(guint *)psk_map_find(filling->stories, member->story);
    psk_map_add(filling->days, (guint64)psk_date_from_time(member->published));
}

/* Sets the map from the arguments to the proposition's. */
static gboolean has_arguments(const PskProposition *proposition, const Arguments *arguments,
                              PskSlotMap *map)
{
    if (proposition->predicate->n_slots != arguments->n ||
        proposition->flags & PSK_PROPOSITION_OVERRULED)
        return FALSE;
    for (*map = 0; *map < psk_slot_map_count(arguments->n); (*map)++) {
        guint slot = 0;
        while (slot < arguments->n && psk_sought_name_fills(arguments->names[slot], proposition,
                                                            psk_slot_map_apply(*map, slot)))
            slot++;
        if (slot == arguments->n)
            return TRUE;
    }
    return FALSE;
}

static const char *copy_link(PskArena *arena, const char *link)
{
    g_autofree char *clean = psk_url_dup_without_secrets(link, NULL);
    return psk_arena_string(arena, clean, -1);
}

static void add_use(Filling *filling, guint table, const PskProposition *proposition,
                    PskSlotMap map)
{
    PskArena *arena = filling->arena;
    const char *template = psk_predicate_write(proposition->predicate, map, arena);
    guint64 article = psk_reading_get_key(proposition->sentence->article);
    if (!psk_map_add(filling->seen,
                     psk_hash_join(psk_hash_join(table, article), psk_hash_string(template))))
        return;
    PskMention mention = {proposition, map};
    psk_mention_quote(&mention, arena);
    mention.proposition = NULL;
    mention.article = copy_link(arena, mention.article);
    mention.url = copy_link(arena, mention.url);
    mention.outlet = psk_arena_string(arena, mention.outlet, -1);
    mention.text = psk_arena_string(arena, mention.text, -1);
    mention.surface = psk_arena_string(arena, mention.surface, -1);
    Found found = {psk_arena_string(arena, template, -1), {.mention = mention}};
    g_array_append_val(g_array_index(filling->tables, Table, table).found, found);
}

static void read_article(Filling *filling, const PskReading *reading)
{
    const guint *first = psk_map_find(filling->articles, psk_reading_get_key(reading));
    for (guint place = first ? *first : 0; place > 0;) {
        const Table *table = &g_array_index(filling->tables, Table, place - 1);
        for (guint p = 0; p < reading->n_passages; p++) {
            const PskPassage *passage = &reading->passages[p];
            for (guint i = 0; i < passage->n_propositions; i++) {
                PskSlotMap map;
                if (has_arguments(&passage->propositions[i], &table->arguments, &map))
                    add_use(filling, place - 1, &passage->propositions[i], map);
            }
        }
        place = table->next;
    }
}

static gboolean read_days(PskQuery *query, Filling *filling, const PskTask *task, GError **error)
{
    g_autoptr(GArray) days = psk_store_list_days(query->store, error);
    for (guint d = 0; days && d < days->len; d++) {
        PskDate date = g_array_index(days, PskDayStamp, d).date;
        if (!psk_map_find(filling->days, (guint64)date))
            continue;
        g_autoptr(PskDay) day =
            psk_task_check(task, error) ? psk_store_load_day(query->store, date, error) : NULL;
        if (!day)
            return FALSE;
        for (guint i = 0; i < day->n_readings; i++)
            read_article(filling, &day->readings[i]);
    }
    return days != NULL;
}

/* A phrase or an outlet. */
typedef struct {
    const char *name;
    guint64 key;
    guint n_uses;
} Heading;

static int compare_headings(gconstpointer a, gconstpointer b)
{
    const Heading *first = a, *second = b;
    int order = PSK_COMPARE(second->n_uses, first->n_uses);
    return order ? order : strcmp(first->name, second->name);
}

static Heading get_heading(const Found *found, gboolean of_outlet)
{
    const char *name = of_outlet ? found->use.mention.outlet : found->template;
    return (Heading){name, of_outlet ? psk_outlet_key(name) : psk_hash_string(name)};
}

/* Lists the phrases or the outlets, and gives each use the number of its own. */
static const char **rank_headings(GArray *found, gboolean of_outlet, PskArena *arena, guint *n)
{
    g_autoptr(GArray) headings = g_array_new(FALSE, FALSE, sizeof(Heading));
    g_autoptr(PskMap) places = psk_map_new(sizeof(guint));
    for (guint i = 0; i < found->len; i++) {
        Heading heading = get_heading(&g_array_index(found, Found, i), of_outlet);
        guint *place = psk_map_get(places, heading.key);
        if (*place == 0)
            *place = g_array_append_val(headings, heading)->len;
        g_array_index(headings, Heading, *place - 1).n_uses++;
    }
    g_array_sort(headings, compare_headings);
    const char **names = psk_arena_array(arena, const char *, headings->len);
    for (guint i = 0; i < headings->len; i++) {
        names[i] = g_array_index(headings, Heading, i).name;
        *(guint *)psk_map_find(places, g_array_index(headings, Heading, i).key) = i;
    }
    for (guint i = 0; i < found->len; i++) {
        Found *one = &g_array_index(found, Found, i);
        *(of_outlet ? &one->use.outlet : &one->use.mention.phrase) =
            *(guint *)psk_map_find(places, get_heading(one, of_outlet).key);
    }
    *n = headings->len;
    return names;
}

static void count_uses(PskWording *wording, GArray *found, PskArena *arena)
{
    wording->phrases = rank_headings(found, FALSE, arena, &wording->n_phrases);
    wording->outlets = rank_headings(found, TRUE, arena, &wording->n_outlets);
    wording->counts = psk_arena_array(arena, guint, (gsize)wording->n_outlets * wording->n_phrases);
    wording->uses = psk_arena_array(arena, PskWordingUse, found->len);
    wording->n_uses = found->len;
    for (guint i = 0; i < found->len; i++) {
        PskWordingUse use = g_array_index(found, Found, i).use;
        wording->uses[i] = use;
        wording->counts[(gsize)use.outlet * wording->n_phrases + use.mention.phrase]++;
    }
}

gboolean psk_query_fill_wordings(PskQuery *query, PskWording *tables, guint n_tables,
                                 const PskTask *task, PskArena *arena, GError **error)
{
    g_autoptr(PskHold) hold = psk_hold_new_with_result(query, error);
    if (!hold)
        return FALSE;
    g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(Table));
    g_array_set_clear_func(own, clear_table);
    g_autoptr(PskMap) stories = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) articles = psk_map_new(sizeof(guint));
    g_autoptr(PskMap) days = psk_map_new(0);
    g_autoptr(PskMap) seen = psk_map_new(0);
    Filling filling = {arena, own, stories, articles, days, seen};
    for (guint i = 0; i < n_tables; i++) {
        guint *latest = psk_map_get(stories, tables[i].story);
        Table table = {read_arguments(query, tables[i].args),
                       g_array_new(FALSE, FALSE, sizeof(Found)), *latest};
        *latest = g_array_append_val(own, table)->len;
    }
    for (guint i = 0; i < n_tables; i++)
        if (tables[i].story && g_array_index(own, Table, i).next == 0 &&
            !psk_result_for_each_member(query->result, tables[i].story, note_member, &filling,
                                        error))
            return FALSE;
    if (!read_days(query, &filling, task, error))
        return FALSE;
    for (guint i = 0; i < n_tables; i++)
        count_uses(&tables[i], g_array_index(own, Table, i).found, arena);
    return TRUE;
}
