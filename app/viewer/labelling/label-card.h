/* An event's phrases as a list to tick, each with a sentence. The digits tick the first nine. */
#pragma once

#include "core/event.h"

#include <adwaita.h>

#define PSK_TYPE_LABEL_CARD (psk_label_card_get_type())
G_DECLARE_FINAL_TYPE(PskLabelCard, psk_label_card, PSK, LABEL_CARD, AdwBin)

enum { PSK_PHRASES_WITH_A_KEY = 9 };

/* Keeps nothing of the event. */
void psk_label_card_set_event(PskLabelCard *self, const PskEvent *event);

PskPhraseSet psk_label_card_get_ticked(PskLabelCard *self);
void psk_label_card_set_ticked(PskLabelCard *self, PskPhraseSet phrases);
void psk_label_card_focus(PskLabelCard *self);
