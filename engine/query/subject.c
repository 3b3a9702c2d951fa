#include "query/subject.h"

#include "query/ranking.h"
#include "query/state.h"

GStrv psk_split_alternatives(const char *text)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text ? text : ""));
    GStrv parts = g_strsplit(stripped, " OR ", -1);
    guint n_kept = 0;
    for (char **part = parts; *part; part++) {
        if (*g_strstrip(*part))
            parts[n_kept++] = *part;
        else
            g_free(*part);
    }
    parts[n_kept] = NULL;
    return parts;
}

const char *psk_query_find_hidden(const PskQuery *query, const PskSubject *subject)
{
    for (guint i = 0; i < G_N_ELEMENTS(subject->names); i++) {
        g_auto(GStrv) names = psk_split_alternatives(subject->names[i]);
        for (char **name = names; *name; name++)
            if (psk_corrections_hide(query->corrections, (const char *[]){*name, ""}))
                return subject->names[i];
    }
    return NULL;
}

void psk_query_choose_names(const PskQuery *query, PskSubject *subject, PskArena *arena)
{
    for (guint i = 0; i < G_N_ELEMENTS(subject->names); i++)
        if (subject->names[i] && *subject->names[i])
            subject->names[i] = psk_arena_string(
                arena, psk_corrections_choose_name(query->corrections, subject->names[i]), -1);
}

static const PskCluster *find_cluster(const GArray *clusters, const PskTyped *typed,
                                      gboolean is_pair)
{
    const PskCluster *best = NULL;
    guint most_events = 0;
    for (guint i = 0; i < clusters->len; i++) {
        const PskCluster *cluster = &g_array_index(clusters, PskCluster, i);
        for (const PskPhrase *member = cluster->members;
             member < cluster->members + cluster->n_members; member++) {
            if ((!best || member->n_events > most_events) &&
                (!is_pair || strstr(member->template, "{a1}")) &&
                psk_typed_measure(typed, member->template) < PSK_TYPED_NO_MATCH) {
                best = cluster;
                most_events = member->n_events;
            }
        }
    }
    return best;
}

gboolean psk_query_add_cluster(PskQuery *query, PskSubject *subject, double min_confidence,
                               PskArena *arena, GError **error)
{
    if (!query->inflector)
        query->inflector = psk_inflector_new(error);
    g_autoptr(GArray) clusters =
        query->inflector ? psk_query_list_clusters(query, min_confidence, arena, error) : NULL;
    if (!clusters)
        return FALSE;
    g_auto(GStrv) texts = psk_split_alternatives(subject->predicate);
    g_autoptr(GPtrArray) templates = g_ptr_array_new();
    for (char **text = texts; *text; text++) {
        g_autoptr(PskTyped) typed = psk_typed_new(query->inflector, *text);
        const PskCluster *cluster =
            find_cluster(clusters, typed, subject->names[1] && *subject->names[1]);
        for (guint i = 0; cluster && i < cluster->n_members; i++)
            if (!g_ptr_array_find_with_equal_func(templates, cluster->members[i].template,
                                                  g_str_equal, NULL))
                g_ptr_array_add(templates, (gpointer)cluster->members[i].template);
    }
    if (templates->len == 0)
        return psk_fail(error, PSK_ERROR_NOT_FOUND, "no cluster of this project holds \"%s\"",
                        subject->predicate ? subject->predicate : "");
    g_ptr_array_add(templates, NULL);
    subject->paraphrases = psk_arena_copy(arena, templates->pdata, templates->len * sizeof(char *));
    return TRUE;
}
