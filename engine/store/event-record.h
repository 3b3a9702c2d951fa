/* The stored form of an event: all but what it has only while mining. */
#pragma once

#include "core/event.h"

void psk_pack_event(GString *bytes, const PskEvent *event);

/* Copies the bytes. */
PskEvent *psk_event_unpack(const void *bytes, gsize size, GError **error);

/* The same by itself, for keeping an event that the next mine may drop. */
GBytes *psk_event_pack(const PskEvent *event);
