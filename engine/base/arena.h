/* Memory for many small records that are all freed at once. One thread uses an arena at a time. */
#pragma once

#include <glib.h>

typedef struct PskArena PskArena;

PskArena *psk_arena_new(void);
void psk_arena_free(PskArena *arena);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskArena, psk_arena_free)

/* Zeroed, and aligned for any record. */
gpointer psk_arena_alloc(PskArena *arena, gsize size) G_GNUC_MALLOC;
#define psk_arena_array(arena, Type, n) ((Type *)psk_arena_alloc((arena), sizeof(Type) * (n)))

gpointer psk_arena_copy(PskArena *arena, gconstpointer bytes, gsize size);

/* `length` may be -1. */
char *psk_arena_string(PskArena *arena, const char *text, gssize length);
