/* For this folder: whether the argument of a proposition is an entity that is given by its name.
 *
 * One must hold all the words of the other, and both heads. So "Halden" is "Ada Halden", and
 * neither is "Halden's successor" or "death of Halden". */
#pragma once

#include "core/reading.h"
#include "core/story.h"
#include "query/hold.h"

typedef struct PskSoughtName PskSoughtName;

/* The names that the user has merged with it count too. */
PskSoughtName *psk_sought_name_new(const PskQuery *query, const char *text);
void psk_sought_name_free(PskSoughtName *name);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskSoughtName, psk_sought_name_free)

gboolean psk_sought_names_match(const PskSoughtName *first, const PskSoughtName *second);
gboolean psk_sought_name_fills(const PskSoughtName *name, const PskProposition *proposition,
                               guint slot);

/* One key for a story's member and for its reading. */
guint64 psk_member_get_key(const PskStoryMember *member);
guint64 psk_reading_get_key(const PskReading *reading);
