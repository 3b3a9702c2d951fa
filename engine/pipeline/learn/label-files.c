#include "pipeline/learn/label-files.h"

#include "base/sandbox.h"
#include "model/label/answers.h"
#include "model/label/file.h"

PskLabels *psk_labels_gather_known(PskProject *project, char **paths, GError **error)
{
    PskLabelSources sources = {.without_shipped = !project, .project = project};
    g_autoptr(PskLabels) known = psk_labels_gather(&sources, NULL, error);
    for (char **path = paths; known && path && *path; path++)
        if (!psk_labels_read(known, *path, NULL, error))
            return NULL;
    return g_steal_pointer(&known);
}

char *psk_sheet_dup_key_path(const char *sheet)
{
    return g_strconcat(sheet, g_str_has_suffix(sheet, ".key") ? "" : ".key", NULL);
}

gboolean psk_sheet_save_texts(const char *sheet, const char *key, const char *path, GError **error)
{
    g_autofree char *key_path = psk_sheet_dup_key_path(path);
    g_autofree char *old_key = NULL;
    if (g_file_get_contents(key_path, &old_key, NULL, NULL) ? !g_str_equal(old_key, key)
                                                            : g_file_test(path, G_FILE_TEST_EXISTS))
        return psk_fail(error, PSK_ERROR_INPUT,
                        "%s is taken: choose another name, or remove it and its key", path);
    return psk_path_check_kept(path, TRUE, error) &&
           g_file_set_contents(key_path, key, -1, error) &&
           g_file_set_contents(path, sheet, -1, error);
}

gboolean psk_sheet_save(const PskSheet *sheet, const char *path, GError **error)
{
    g_autofree char *key = psk_labels_format(sheet->key);
    return psk_sheet_save_texts(sheet->text->str, key, path, error);
}

PskLabels *psk_project_add_answers(PskProject *project, const char *sheet_path, char **answer_paths,
                                   const char *judge, GError **error)
{
    g_autoptr(PskLabels) key = psk_labels_new();
    g_autofree char *key_path = psk_sheet_dup_key_path(sheet_path);
    gboolean ok = psk_labels_read(key, key_path, NULL, error);
    for (char **path = answer_paths; ok && *path; path++)
        ok = psk_answers_read(key, *path, judge, error);
    return ok && psk_project_add_labels(project, key, error) ? g_steal_pointer(&key) : NULL;
}

char *psk_labels_export(PskLabels *labels, const PskLabelSelection *selection)
{
    gboolean any_kind = FALSE;
    for (PskLabelKind kind = 0; kind < PSK_N_LABEL_KINDS; kind++)
        any_kind |= selection->kinds[kind];
    guint n_kept = 0;
    for (guint i = 0; i < labels->items->len; i++) {
        PskLabel *label = psk_labels_get(labels, i);
        label->held_out |=
            label->kind != PSK_LABEL_CLUSTER && label->day >= selection->hold_out_from;
        gboolean in_sample = !selection->samples;
        for (char **pattern = selection->samples; pattern && *pattern; pattern++)
            in_sample |= g_pattern_match_simple(*pattern, label->sample);
        if (in_sample && (!any_kind || selection->kinds[label->kind]))
            labels->items->pdata[n_kept++] = label;
    }
    g_ptr_array_set_size(labels->items, (int)n_kept);
    return psk_labels_format(labels);
}
