#include "paraphrases/entry-text.h"

#include "core/template.h"

#include <glib/gi18n.h>

char *psk_entry_dup_title(const PskLexiconEntry *entry)
{
    const PskRule *rule = entry->rule;
    if (!rule)
        return g_strjoin(" · ", entry->cluster->name, entry->cluster->members[1].template, NULL);
    return g_strconcat(rule->templates[0], rule->relation == PSK_RELATION_SAME ? "  =  " : "  ⇒  ",
                       rule->templates[1], NULL);
}

char *psk_dup_rule_figures(double confidence, guint n_stories)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("confidence %.2f"), confidence);
    g_string_append(text, " · ");
    g_string_append_printf(text, ngettext("%'u story", "%'u stories", n_stories), n_stories);
    return g_string_free(text, FALSE);
}

char *psk_entry_dup_summary(const PskLexiconEntry *entry)
{
    if (entry->rule)
        return psk_dup_rule_figures(entry->rule->confidence, entry->rule->n_stories);
    if (entry->cluster->n_members == 2)
        return psk_entry_dup_types(entry);
    GString *text = g_string_new(NULL);
    for (guint i = 2; i < entry->cluster->n_members; i++)
        g_string_append_printf(text, "%s%s", i > 2 ? " · " : "",
                               entry->cluster->members[i].template);
    return g_string_free(text, FALSE);
}

char *psk_entry_dup_types(const PskLexiconEntry *entry)
{
    static const char *const names[PSK_N_TYPES] = {
        [PSK_TYPE_ANY] = N_("of no one kind"),
        [PSK_TYPE_PERSON] = N_("usually a person"),
        [PSK_TYPE_ORGANIZATION] = N_("usually an organization"),
        [PSK_TYPE_PLACE] = N_("usually a place"),
        [PSK_TYPE_AMOUNT] = N_("usually an amount"),
        [PSK_TYPE_TIME] = N_("usually a time"),
        [PSK_TYPE_EVENT] = N_("usually an event"),
        [PSK_TYPE_THING] = N_("usually a thing"),
    };
    const PskType *types = entry->rule ? entry->rule->types : entry->cluster->types;
    const PskPredicate *predicate =
        entry->rule ? entry->rule->predicates[0] : entry->cluster->members[0].predicate;
    GString *text = g_string_new(NULL);
    for (guint slot = 0; slot < predicate->n_slots; slot++)
        g_string_append_printf(text, "%s{a%u} %s", slot > 0 ? " · " : "", slot,
                               _(names[types[slot]]));
    return g_string_free(text, FALSE);
}

char *psk_dup_typed_template(const char *template)
{
    g_autofree char *forward = psk_template_dup_forward(template);
    return psk_template_fill(forward, "A", "B");
}
