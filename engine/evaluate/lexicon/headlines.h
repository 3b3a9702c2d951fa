/* How often `compare` aligns the two main words of one-event headlines in which they differ. */
#pragma once

#include "evaluate/lexicon/systems.h"
#include "evaluate/report.h"

/* Adds nothing if no pair has main words. */
void psk_report_add_main_words(PskReport *report, const PskSystemResults *all,
                               const PskWordNet *wordnet);
