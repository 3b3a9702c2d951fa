/* Label files: JSON Lines, as docs/training.md describes them. The first line names the features
 * once, so a file outlives a change to their list: a feature that has gone is passed over, and a
 * new one reads as 0. Files may be joined end to end. */
#pragma once

#include "base/task.h"
#include "model/label/label.h"

#define PSK_LABEL_FORMAT "paraspike-labels"
enum { PSK_LABEL_VERSION = 1 };

/* A whole file. */
char *psk_labels_format(const PskLabels *labels);

/* One line without feature values, as a project keeps it. */
char *psk_label_format(const PskLabel *label);

/* Appends the labels of a file, which may be compressed, or "-". A bad line fails the call. The
 * task is told of features that the file lacks. */
gboolean psk_labels_read(PskLabels *labels, const char *path, const PskTask *task, GError **error);

/* The same for labels that must have answers: a sheet's key is refused. */
gboolean psk_labels_read_answered(PskLabels *labels, const char *path, const PskTask *task,
                                  GError **error);

/* Appends what psk_label_format() wrote. */
gboolean psk_labels_parse(PskLabels *labels, const char *line, GError **error);

/* The letter of the ids of that kind: see base/id.h. */
static inline char psk_label_kind_get_letter(PskLabelKind kind)
{
    return *psk_label_kind_get_name(kind);
}
