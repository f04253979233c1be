// Linked into each program of the `races` preset, whose Qt is not built with ThreadSanitizer.

#include <QThreadPool>

#include <sched.h>

#include <cstdarg>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-*)
extern "C" {

void __tsan_acquire(void* address);
void __tsan_release(void* address);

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

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
/// In place of Qt's, to tell the sanitizer that the pool's lock orders a task after all that came before its start.
void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    void* const token = this;
    QRunnable* task = QRunnable::create([token, work = std::move(functionToRun)] {
        __tsan_acquire(token);
        work();
    });
    __tsan_release(token);
    start(task, priority);
}
#endif
