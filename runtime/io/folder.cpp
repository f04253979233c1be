#include "io/folder.h"

#include "base/memory.h"

#include <QDirIterator>
#include <QFile>

#include <algorithm>

namespace assay {
namespace {

namespace fs = std::filesystem;

const Failure noSuchFile{"the file does not exist"};

} // namespace

DiskFolder::DiskFolder(const fs::path& root)
{
    std::error_code error;
    m_root = fs::canonical(root, error);
    if (error)
        m_root = root;
}

Result<fs::path> DiskFolder::resolve(const std::string& path) const
{
    std::error_code error;
    // Links are followed only as far as the path exists, so "missing/../link" would otherwise end at a link.
    fs::path real = fs::weakly_canonical((m_root / path).lexically_normal(), error);
    if (error == std::errc::too_many_symbolic_link_levels)
        return Failure{"its symbolic links go round in a loop"};
    if (error)
        return Failure{error.message()};
    if (!containedPath(real.lexically_relative(m_root).generic_string()))
        return Failure{"the path leads outside the project folder, to " + real.string()};
    return real;
}

bool DiskFolder::contains(const std::string& path) const
{
    std::error_code error;
    return fs::exists(fs::symlink_status(m_root / path, error));
}

bool DiskFolder::isTooLarge(const std::string& path) const
{
    std::error_code error;
    return fs::file_size(m_root / path, error) > maxFileBytes && !error;
}

Result<std::string> DiskFolder::read(const std::string& path) const
{
    const auto real = resolve(path);
    return real ? readFile(*real) : real.failure();
}

std::string fileSizeLimit()
{
    return "the limit of " + std::to_string(maxFileBytes >> 20U) + " MiB";
}

Result<std::string> readFile(const fs::path& path)
{
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::exists(status))
        return noSuchFile;
    // Opening a named pipe would wait for ever.
    if (!fs::is_regular_file(status))
        return Failure{fs::is_directory(status) ? "this is a folder, not a file" : "this is not a regular file"};

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Failure{"the file cannot be read: " + file.errorString().toStdString()};
    const qint64 size = file.size();
    if (static_cast<std::size_t>(size) > maxFileBytes)
        return Failure{"the file is larger than " + fileSizeLimit()};

    std::string bytes;
    reserveLarge(bytes, size);
    mapPagesNow(bytes.data(), size);
    bytes.resize(size);
    if (file.read(bytes.data(), size) != size)
        return Failure{"the file cannot be read to its end: " + file.errorString().toStdString()};
    return bytes;
}

std::vector<std::string> DiskFolder::list(const std::string& directory, int depth) const
{
    std::vector<std::string> paths;
    if (!resolve(directory))
        return paths;
    const std::size_t rootLength = (m_root / "").native().size();
    std::error_code error;
    fs::recursive_directory_iterator entry(m_root / directory, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const bool hidden = entry->path().filename().native().starts_with('.');
        if (hidden || entry.depth() + 1 >= depth)
            entry.disable_recursion_pending();
        std::error_code brokenLink;
        if (!hidden && !entry->is_directory(brokenLink))
            paths.push_back(entry->path().generic_string().substr(rootLength));
    }
    std::ranges::sort(paths);
    return paths;
}

bool MemoryFolder::contains(const std::string& path) const
{
    return m_files.contains(path);
}

Result<std::string> MemoryFolder::read(const std::string& path) const
{
    const auto file = m_files.find(path);
    if (file == m_files.end())
        return noSuchFile;
    return file->second;
}

std::vector<std::string> MemoryFolder::list(const std::string& directory, int depth) const
{
    const std::string prefix = directory.empty() ? "" : directory + '/';
    std::vector<std::string> paths;
    for (const auto& [path, bytes] : m_files) {
        if (path.starts_with(prefix) && std::ranges::count(path.substr(prefix.size()), '/') < depth)
            paths.push_back(path);
    }
    return paths;
}

std::optional<std::string> containedPath(std::string_view path)
{
    const fs::path normal = fs::path(path).lexically_normal();
    if (normal.empty() || normal.has_root_path() || *normal.begin() == "..")
        return std::nullopt;
    return normal.generic_string();
}

FileTexts embeddedFiles(const std::string& resourceFolder)
{
    FileTexts files;
    QDirIterator entries(QString::fromStdString(resourceFolder), QDir::Files, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        QFile file(entries.next());
        if (file.open(QIODevice::ReadOnly))
            files[file.fileName().toStdString().substr(resourceFolder.size() + 1)] = file.readAll().toStdString();
    }
    return files;
}

} // namespace assay
