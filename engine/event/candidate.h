/* A group as an event record, with the claims behind its mentions still at hand. */
#pragma once

#include "core/event.h"
#include "event/group.h"

typedef struct {
    PskEvent *event;    /* without spike, graph or assignment */
    PskMember *members; /* one for each mention, in the event's order of arguments */
} PskCandidate;

/* Keeps the best-supported `most_phrases`. The event's first argument is the one that most members
 * put first, and each argument goes by its commonest wording. */
PskCandidate *psk_candidate_new(const PskGroup *group, guint most_phrases);
void psk_candidate_free(PskCandidate *candidate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskCandidate, psk_candidate_free)
