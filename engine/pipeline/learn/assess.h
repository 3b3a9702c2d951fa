/* Evaluations of a project's result as a whole. Those of labels alone are in evaluate/. */
#pragma once

#include "base/task.h"
#include "evaluate/listing.h"
#include "evaluate/report.h"
#include "pipeline/project.h"

/* The method's ranking as it was mined, without the user's corrections. */
PskListing *psk_project_list_pairs(PskProject *project, PskMethod method, GError **error);

/* psk_evaluate_antonyms(), with the templates of all of the project's propositions. */
gboolean psk_project_evaluate_antonyms(PskProject *project, PskReport *report,
                                       const PskListing *listing, const char *path, guint best,
                                       const PskTask *task, GError **error);
