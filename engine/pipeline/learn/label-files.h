/* The files of a labelling round: a sheet with its key, a judge's answers, and exported labels. */
#pragma once

#include "model/label/sheet.h"
#include "pipeline/learn/labels.h"

/* The labels whose items a new sample leaves out: those of `paths` (label files or keys; may be
 * NULL), and with a project also its own and the shipped ones. */
PskLabels *psk_labels_gather_known(PskProject *project, char **paths, GError **error);

/* Writes the sheet, and its key as PATH.key. Answers refer to items by number, so the call fails
 * rather than replace a different key. */
gboolean psk_sheet_save(const PskSheet *sheet, const char *path, GError **error);
gboolean psk_sheet_save_texts(const char *sheet, const char *key, const char *path, GError **error);
char *psk_sheet_dup_key_path(const char *sheet);

/* Saves the answers to a sheet, all or none. Returns the sheet's items, in which those that were
 * answered have the judge. */
PskLabels *psk_project_add_answers(PskProject *project, const char *sheet_path, char **answer_paths,
                                   const char *judge, GError **error);

typedef struct {
    gboolean kinds[PSK_N_LABEL_KINDS]; /* none stands for all */
    GStrv samples;                     /* patterns of names, or NULL for all */
    PskDate hold_out_from;             /* labels of this day and later are marked as held out */
} PskLabelSelection;

/* Reduces `labels` to the selected ones, and returns them as the text of a label file. */
char *psk_labels_export(PskLabels *labels, const PskLabelSelection *selection);
