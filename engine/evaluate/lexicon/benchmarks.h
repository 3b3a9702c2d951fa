/* Scores `compare` on labelled pairs, beside its own ablations, word overlap and WordNet alone. */
#pragma once

#include "evaluate/lexicon/systems.h"
#include "evaluate/report.h"

void psk_report_add_benchmark(PskReport *report, PskPairFormat format, const PskSystemResults *all);
