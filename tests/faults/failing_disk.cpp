// Preloaded into a program, this counts the calls that change a disk, and spoils the one that ASSAY_FAULT_STEP names.
// ASSAY_FAULT is "kill", "fail" for that call alone, or "break" for it and all after it. The call's name goes to
// standard error as "fault at NAME".

#undef _FORTIFY_SOURCE

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

bool isSpoilt(const char* call)
{
    static const char* const step = std::getenv("ASSAY_FAULT_STEP");
    static const char* const fault = std::getenv("ASSAY_FAULT");
    static std::atomic<long> count = 0;
    if (!step || !fault)
        return false;
    const long past = count++ - std::strtol(step, nullptr, 10);
    if (past == 0)
        dprintf(STDERR_FILENO, "fault at %s\n", call);
    if (past == 0 && std::string_view(fault) == "kill")
        raise(SIGKILL);
    return past == 0 || (past > 0 && std::string_view(fault) == "break");
}

int failure()
{
    errno = EIO;
    return -1;
}

template <typename... Arguments>
int passOn(const char* call, Arguments... arguments)
{
    return isSpoilt(call) ? failure() : reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, call))(arguments...);
}

int openFile(const char* path, int flags, std::va_list rest)
{
    const bool makesFile = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    if (makesFile && isSpoilt("open"))
        return failure();
    return static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, makesFile ? va_arg(rest, int) : 0));
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int open(const char* path, int flags, ...)
{
    std::va_list rest;
    va_start(rest, flags);
    const int handle = openFile(path, flags, rest);
    va_end(rest);
    return handle;
}

[[gnu::alias("open")]] int open64(const char* path, int flags, ...);

/// A file takes a large write in two halves, so that the fault can fall between them.
ssize_t write(int handle, const void* bytes, size_t count)
{
    struct stat file {};
    if (handle <= STDERR_FILENO || fstat(handle, &file) != 0 || !S_ISREG(file.st_mode))
        return syscall(SYS_write, handle, bytes, count);
    return isSpoilt("write") ? failure()
                             : syscall(SYS_write, handle, bytes, file.st_size == 0 ? (count + 1) / 2 : count);
}

// Only a power cut would tell whether these were made, and leaving them out keeps the tests quick.
int fsync(int /*handle*/)
{
    return isSpoilt("fsync") ? failure() : 0;
}

int fdatasync(int /*handle*/)
{
    return isSpoilt("fdatasync") ? failure() : 0;
}

int fchmod(int handle, mode_t mode) noexcept
{
    return passOn("fchmod", handle, mode);
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return passOn("mkdir", path, mode);
}

int link(const char* from, const char* to) noexcept
{
    return passOn("link", from, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return passOn("linkat", fromFolder, from, toFolder, to, flags);
}

int rename(const char* from, const char* to) noexcept
{
    return passOn("rename", from, to);
}

int unlink(const char* path) noexcept
{
    return passOn("unlink", path);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
