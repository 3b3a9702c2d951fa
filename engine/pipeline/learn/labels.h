/* A project's labels, and the labels that training and evaluation draw on. */
#pragma once

#include "base/task.h"
#include "model/label/label.h"
#include "pipeline/project.h"

/* Saves those that have an answer, all or none. A judge's second answer replaces the first. */
gboolean psk_project_add_labels(PskProject *project, const PskLabels *labels, GError **error);

/* Appends the project's labels, with the feature values of its latest results. The task is told how
 * many no longer match; those are appended too. */
gboolean psk_project_load_labels(PskProject *project, PskLabels *labels, const PskTask *task,
                                 GError **error);

typedef struct {
    gboolean without_shipped; /* leave out the files in data/labels/ */
    const char *const *paths; /* label files, or NULL */
    PskProject *project;      /* or NULL */
} PskLabelSources;

/* The shipped labels, the files' and then the project's, so that the user's own overrule. */
PskLabels *psk_labels_gather(const PskLabelSources *sources, const PskTask *task, GError **error);

/* Saves at once which phrases of an event of `method`'s result belong together; `gold` may be
 * empty. It replaces what the same judge has said of that event in this way before. A NULL
 * judge is the user. */
gboolean psk_project_label_event(PskProject *project, PskMethod method, const PskEvent *event,
                                 PskPhraseSet gold, const char *judge, GError **error);

/* Undoes psk_project_label_event(). Labels that came from a sheet or a file stay. */
gboolean psk_project_unlabel_event(PskProject *project, PskMethod method, const PskEvent *event,
                                   const char *judge, GError **error);

/* Whether the project has a label that fits the event, and if so the latest one's gold. */
gboolean psk_project_get_event_label(PskProject *project, PskMethod method, const PskEvent *event,
                                     gboolean *is_labelled, PskPhraseSet *gold, GError **error);
