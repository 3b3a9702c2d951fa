#include "text/kernels/kernel.h"

const PskKernel *const psk_kernels[] = {
#if defined(__x86_64__)
    &psk_amx_kernel,    &psk_vnni_kernel,
    &psk_avx512_kernel, &psk_avx2_kernel,
#elif defined(__aarch64__) && !defined(__clang__)
    &psk_dotprod_kernel,
    &psk_neon_kernel,
#elif defined(__aarch64__)
    &psk_neon_kernel,
#endif
    &psk_plain_kernel,  NULL,
};

const PskKernel *psk_kernel_find(const char *name)
{
    for (const PskKernel *const *kernel = psk_kernels; *kernel; kernel++)
        if ((!name || strcmp(name, (*kernel)->name) == 0) &&
            (!(*kernel)->is_usable || (*kernel)->is_usable()))
            return *kernel;
    return NULL;
}
