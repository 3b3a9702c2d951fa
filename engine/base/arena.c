#include "base/arena.h"

enum { FIRST_BLOCK = 2048, LARGEST_BLOCK = 256 * 1024, ALIGNMENT = 8 };

struct PskArena {
    GSList *blocks;
    char *next;
    gsize left;
    gsize block_size;
};

PskArena *psk_arena_new(void)
{
    return g_new0(PskArena, 1);
}

void psk_arena_free(PskArena *arena)
{
    g_slist_free_full(arena->blocks, g_free);
    g_free(arena);
}

gpointer psk_arena_alloc(PskArena *arena, gsize size)
{
    size = (MAX(size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size > arena->left) {
        arena->block_size = CLAMP(2 * arena->block_size, FIRST_BLOCK, LARGEST_BLOCK);
        arena->left = MAX(size, arena->block_size);
        arena->next = g_malloc0(arena->left);
        arena->blocks = g_slist_prepend(arena->blocks, arena->next);
    }
    gpointer memory = arena->next;
    arena->next += size;
    arena->left -= size;
    return memory;
}

gpointer psk_arena_copy(PskArena *arena, gconstpointer bytes, gsize size)
{
    gpointer copy = psk_arena_alloc(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *psk_arena_string(PskArena *arena, const char *text, gssize length)
{
    gsize size = length < 0 ? strlen(text) : (gsize)length;
    return memcpy(psk_arena_alloc(arena, size + 1), text, size);
}
