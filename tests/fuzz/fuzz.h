/* libFuzzer's entry point, which each fuzz-*.c defines, and what they share. A harness loads its
 * word lists and models at its first call and keeps them. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* For loaders that take a path: a file in memory, which the next call overwrites. */
static inline char *fuzz_write_file(const void *data, size_t size)
{
    static int descriptor = -1;
    if (descriptor < 0)
        descriptor = memfd_create("fuzz", 0);
    g_assert_no_errno(ftruncate(descriptor, 0));
    g_assert_cmpint(pwrite(descriptor, data, size, 0), ==, size);
    return g_strdup_printf("/proc/self/fd/%d", descriptor);
}
