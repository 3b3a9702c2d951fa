/* The parts of `paraspike stories STORY` that say how the story was covered. */
#pragma once

#include "base/json-writer.h"
#include "project/lookup.h"
#include "query/coverage.h"

/* Earliest first, with the time of each one's first article. */
void cli_coverage_describe_order(PskJson object, const PskCoverage *coverage, guint limit);
void cli_coverage_print_order(const PskCoverage *coverage, guint limit);

/* Hours without an article are left out. `limit` may be 0, for all. */
void cli_coverage_describe_hours(PskJson object, const PskCoverage *coverage, guint limit);
void cli_coverage_print_hours(const PskCoverage *coverage, guint limit);

/* The tables of wording by outlet as TSV, for up to `limit` sets of arguments. */
gboolean cli_coverage_print_wording(const CliLookup *lookup, guint64 story, guint limit,
                                    GError **error);
