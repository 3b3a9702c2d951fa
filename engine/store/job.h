/* A job: the right to import, collect or mine. It ends when freed, or with the process. */
#pragma once

#include "store/lock.h"
#include "store/store.h"

typedef struct PskJob PskJob;

/* Fails at once, with PSK_ERROR_BUSY, while another store has a job that excludes this one; one
 * store's jobs may nest. During a mine the store shows the articles as they were at its start,
 * whatever is imported or collected meanwhile. */
PskJob *psk_job_start(PskStore *store, PskJobKind kind, GError **error);
void psk_job_free(PskJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PskJob, psk_job_free)

/* Reads every page, once for each store, so that nothing is added to a damaged file. Starting a job
 * does this. A sealed file is not read: see store/seal.h. */
gboolean psk_store_check_pages(PskStore *store, GError **error);
