/* Mining: from a project's articles to one method's ranked pairs. It parses the days whose articles
 * or reader have changed (read.h), makes the result from the parsed days (result.h), and switches
 * to it in one commit. */
#pragma once

#include "pipeline/mine/options.h"

/* Fails if a file that the options name cannot be used: ask before a long import. */
gboolean psk_mine_check(const PskMineOptions *options, GError **error);

/* `options` and `report` may be NULL. Failing or being cancelled leaves the result before in place,
 * and keeps the days that were parsed. */
gboolean psk_mine(PskProject *project, const PskMineOptions *options, const PskTask *task,
                  PskMineReport *report, GError **error);
