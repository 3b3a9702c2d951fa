/* Finds labelled events again after mining has changed. An event's id changes with the names of
 * its arguments, and its phrases with the extractors; the articles' ids stay. */
#pragma once

#include "model/label/label.h"

/* How well the event fits the label; the higher the better. It is 0 unless the two share two
 * templates, and either the id or an article that uses one of them. */
guint psk_label_rate_event(const PskLabel *label, const PskEvent *event);

/* Gives the label the graph of an event that fits it, over the labelled phrases alone, and moves
 * the phrases that the event lacks to the end. */
void psk_label_match_event(PskLabel *label, const PskEvent *event, PskArena *arena);

/* The label's gold phrases, by the numbers of an event that fits it. */
PskPhraseSet psk_label_get_gold_in_event(const PskLabel *label, const PskEvent *event);
