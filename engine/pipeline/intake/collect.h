/* Polls feeds once, and adds what they hold to a project.
 *
 * Up to three steps run in turn: the feeds; a search for each new title, which is NewsSpike's
 * expansion; and the page of each new item. Each answer is committed as it arrives, and a feed's
 * ETag only after its items, so a run that is cut short keeps all that it has fetched. */
#pragma once

#include "pipeline/intake/collect-options.h"
#include "pipeline/project.h"

void psk_collect_report_clear(PskCollectReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PskCollectReport, psk_collect_report_clear)

/* The addresses in the list at `path`, if there is one, and `urls`, each once. With neither, the
 * list that Paraspike ships. */
GStrv psk_collect_list_feeds(const char *path, const char *const *urls, GError **error);

/* Fails if an option is wrong, or if one of `urls`, which may be NULL, is no address. */
gboolean psk_collect_check(const PskCollectOptions *options, const char *const *urls,
                           GError **error);

/* A feed that fails is in the report, and does not fail the call. Clear the report either way. */
gboolean psk_collect(PskProject *project, const char *const *feeds,
                     const PskCollectOptions *options, const PskTask *task,
                     PskCollectReport *report, GError **error);
