#include "base/huge.h"

#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20 };

gpointer psk_huge_alloc0(gsize size)
{
    gsize n_pages = (size + HUGE_PAGE - 1) / HUGE_PAGE;
    gpointer block = g_aligned_alloc(n_pages, HUGE_PAGE, HUGE_PAGE);
    /* Only advice: a kernel that declines it gives small pages. */
    madvise(block, n_pages * HUGE_PAGE, MADV_HUGEPAGE);
    return memset(block, 0, size);
}
