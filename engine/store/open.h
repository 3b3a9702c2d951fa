/* Opening a project file. */
#pragma once

#include "store/store.h"

typedef enum {
    PSK_STORE_READ,    /* never changes the file */
    PSK_STORE_WRITE,   /* brings an older format up to date; only reads a read-only file */
    PSK_STORE_CREATE,  /* the same, and makes the file if it is missing or empty */
    PSK_STORE_SCRATCH, /* the same, without waiting for the disk: for a file that is thrown away */
} PskStoreMode;

/* Whether a regular file starts as a project does. */
gboolean psk_store_is_project(const char *path);

/* A file that is no project, a damaged one and one from a later version are refused untouched. */
PskStore *psk_store_open(const char *path, PskStoreMode mode, GError **error);
