#include "lexicon/rule-model.h"

#include "base/data.h"
#include "lexicon/rule-labels.h"

void psk_rule_model_clear(PskRuleModel *model)
{
    for (guint relation = 0; relation < PSK_N_RELATIONS; relation++)
        g_clear_pointer(&model->forests[relation], psk_forest_free);
}

char *psk_rule_model_dup_file_name(PskRuleRelation relation)
{
    return g_strdup_printf("rules-%s.weights", psk_relation_get_name(relation));
}

gboolean psk_rule_model_load(PskRuleModel *model, GError **error)
{
    g_autofree char *folder = psk_data_dup_path("weights");
    for (guint relation = 0; relation < PSK_N_RELATIONS; relation++) {
        g_autofree char *name = psk_rule_model_dup_file_name(relation);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        model->forests[relation] =
            psk_forest_load_over(psk_rule_features_get_constraints(relation).features, path, error);
        if (!model->forests[relation])
            return FALSE;
    }
    return TRUE;
}

gboolean psk_rule_model_train(PskRuleModel *model, const GArray *labels, const PskTask *task,
                              GError **error)
{
    for (guint relation = 0; relation < PSK_N_RELATIONS; relation++) {
        g_autoptr(GArray) examples = g_array_new(FALSE, FALSE, sizeof(PskPairExample));
        for (guint i = 0; i < labels->len; i++) {
            const PskRuleLabel *label = &g_array_index(labels, PskRuleLabel, i);
            PskPairExample example = {label->features, psk_rule_label_grants(label, relation),
                                      label->roots};
            if (!label->is_held_out && label->verdict != PSK_VERDICT_NONE)
                g_array_append_val(examples, example);
        }
        PskConstraints constraints = psk_rule_features_get_constraints(relation);
        g_autofree char *comment = g_strdup_printf(
            "Written by \"paraspike train\" from %u labelled rules.", examples->len);
        model->forests[relation] =
            psk_forest_train((const PskPairExample *)(gpointer)examples->data, examples->len,
                             &constraints, comment, NULL, task, error);
        if (!model->forests[relation])
            return FALSE;
    }
    return TRUE;
}
