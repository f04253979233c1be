// Linked into each program of the `races` preset, whose Qt is not built with ThreadSanitizer.

#include <sched.h>

#include <cstdarg>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-*)
extern "C" {

/// The sanitizer cannot see Qt's and Mesa's locks, so it would report their calls to the C library.
/// Assay's own reads and writes are still checked.
const char* __tsan_default_options()
{
    return "ignore_noninstrumented_modules=1";
}

int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

/// QProcess starts a child in the parent's memory, where the sanitizer would take the two for one.
int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    std::va_list rest;
    va_start(rest, argument);
    int* const handle = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, handle, nullptr, nullptr);
}

} // extern "C"
// NOLINTEND(bugprone-reserved-identifier,readability-*)
