/* Keeps LeakSanitizer from counting what libraries allocate before main().
 *
 * GLib allocates its table of quarks then, and leaks it on purpose when it outgrows 2,048 entries,
 * which a test that opens every view and dialog reaches. Its stack is too short to suppress by
 * name.
 */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* These run before the libraries' constructors, and the program's own run after them. */
__attribute__((section(".preinit_array"),
               used)) static void (*const pause_counting)(void) = __lsan_disable;

__attribute__((constructor)) static void resume_counting(void)
{
    __lsan_enable();
}
#endif
