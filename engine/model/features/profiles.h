/* Things described by the contexts that they occur in, for cosine similarity. A context weighs by
 * its positive pointwise mutual information with the thing, damped where it was seen seldom. */
#pragma once

#include <glib.h>

typedef struct PskProfiles PskProfiles;

PskProfiles *psk_profiles_new(void);
void psk_profiles_free(PskProfiles *profiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskProfiles, psk_profiles_free)

void psk_profiles_add(PskProfiles *profiles, guint32 thing, guint32 context, float count);

/* Ends the adding. Keeps each thing's heaviest contexts among those counted `least_count` times. */
void psk_profiles_finish(PskProfiles *profiles, float least_count);

/* 0 where either is unknown. */
float psk_profiles_compare(const PskProfiles *profiles, guint32 first, guint32 second);
