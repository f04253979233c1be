// Linked into each program of the `races` preset, whose Qt is not built with ThreadSanitizer.

#include <QEvent>
#include <QThreadPool>

#include <dlfcn.h>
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
// The two ways in which work passes between threads under a lock of Qt's. These stand in for Qt's functions, and tell
// the sanitizer of the order that the lock makes.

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

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* ret)
{
    static const auto original = [] {
        QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** receiverAndEvent) {
            if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
                __tsan_acquire(receiverAndEvent[0]);
            return false;
        });
        return reinterpret_cast<decltype(&invokeMethodImpl)>(
            dlsym(RTLD_NEXT,
                  "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"));
    }();
    __tsan_release(object);
    return original(object, slot, type, ret);
}
#endif
