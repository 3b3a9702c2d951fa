#include "store/seal.h"

#include <sys/stat.h>
#include <sys/xattr.h>

static const char ATTRIBUTE[] = "user.paraspike.checked";
enum { LEAST_BYTES = 16 << 20, MOST_SEAL_BYTES = 64 };

/* NULL for a file that is not worth sealing. */
static char *describe(int descriptor)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || status.st_size < LEAST_BYTES)
        return NULL;
    return g_strdup_printf("%lld %lld.%09ld", (long long)status.st_size,
                           (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void psk_file_seal(int descriptor)
{
    g_autofree char *seal = describe(descriptor);
    if (seal)
        fsetxattr(descriptor, ATTRIBUTE, seal, strlen(seal), 0);
}

void psk_file_unseal(int descriptor)
{
    fremovexattr(descriptor, ATTRIBUTE);
}

gboolean psk_file_is_sealed(int descriptor)
{
    g_autofree char *expected = describe(descriptor);
    char seal[MOST_SEAL_BYTES + 1] = "";
    return expected && fgetxattr(descriptor, ATTRIBUTE, seal, MOST_SEAL_BYTES) > 0 &&
           g_str_equal(seal, expected);
}
