#include "authoring/git_folder.h"

#include "authoring/git.h"
#include "base/text.h"
#include "io/glob.h"

#include <fmt/format.h>

namespace assay {

Result<std::shared_ptr<const GitFolder>> GitFolder::open(const std::string& revision,
                                                         const std::filesystem::path& directory)
{
    if (revision.empty() || revision.starts_with('-'))
        return Failure{quote(revision) + " is not a revision"};
    std::error_code error;
    const std::filesystem::path whole = weakly_canonical(absolute(directory, error), error);
    const auto folder = std::make_shared<GitFolder>();
    for (folder->m_workTree = whole;
         folder->m_workTree.has_relative_path() && !is_directory(folder->m_workTree, error);)
        folder->m_workTree = folder->m_workTree.parent_path();

    const std::string tree = revision + ":./" + whole.lexically_relative(folder->m_workTree).generic_string();
    const auto listing =
        runGit(folder->m_workTree, {{"ls-tree", "-r", "-z", "--long", "--full-tree", QString::fromStdString(tree)}});
    if (!listing)
        return Failure{fmt::format("cannot read {} at {}; {}", directory.string(), quote(revision), listing.error())};
    for (const QByteArray& entry : listing->output.split('\0')) {
        // MODE TYPE ID SIZE, a tab, and the path.
        const qsizetype tab = entry.indexOf('\t');
        const QByteArrayList fields = entry.left(tab).simplified().split(' ');
        if (fields.size() == 4 && fields[1] == "blob")
            folder->m_blobs[entry.mid(tab + 1).toStdString()] = {fields[2].toStdString(), fields[3].toULongLong(),
                                                                 fields[0] == "120000"};
    }
    folder->fetchSmallFiles();
    return std::shared_ptr<const GitFolder>(folder);
}

// Starting git for each of thousands of tiny files would take far longer than reading them.
void GitFolder::fetchSmallFiles()
{
    constexpr std::size_t largestFetched = 64 << 10;
    GitRun batch{{"cat-file", "--batch="}};
    std::vector<Blob*> wanted;
    for (auto& [path, blob] : m_blobs) {
        if (blob.size <= largestFetched && (blob.isLink || matchesGlob("**/*.json", path) || path.ends_with(".lua"))) {
            wanted.push_back(&blob);
            batch.input.append(blob.id).append('\n');
        }
    }
    const auto answer = runGit(m_workTree, batch);
    // Each stands between two line breaks. If one is missing, all are left to be asked for singly.
    std::size_t expectedSize = 0;
    for (const Blob* blob : wanted)
        expectedSize += blob->size + 2;
    if (!answer || std::cmp_not_equal(answer->output.size(), expectedSize))
        return;
    const char* next = answer->output.constData();
    for (Blob* blob : wanted) {
        blob->bytes.emplace(next + 1, blob->size);
        next += blob->size + 2;
    }
}

Result<std::string> GitFolder::resolve(std::string path) const
{
    constexpr int mostLinks = 40;
    for (std::size_t end = 0, links = 0; end < path.size();) {
        end = std::min(path.find('/', end + 1), path.size());
        const auto step = m_blobs.find(path.substr(0, end));
        if (step == m_blobs.end() || !step->second.isLink)
            continue;
        if (++links > mostLinks)
            return Failure{"the links form a loop"};
        auto target = bytesOf(step->second);
        if (!target)
            return target;
        const auto next = containedPath((std::filesystem::path(step->first).parent_path() / *target).generic_string() +
                                        path.substr(end));
        if (!next)
            return Failure{"a link leads outside the folder"};
        path = *next;
        end = 0;
    }
    return path;
}

bool GitFolder::contains(const std::string& path) const
{
    // One that cannot be followed is there, so that reading it gives the reason.
    const auto real = resolve(path);
    return !real || m_blobs.contains(*real);
}

bool GitFolder::isTooLarge(const std::string& path) const
{
    const auto real = resolve(path);
    return real && m_blobs.contains(*real) && m_blobs.at(*real).size > maxFileBytes;
}

Result<std::string> GitFolder::read(const std::string& path) const
{
    auto real = resolve(path);
    if (!real)
        return real;
    if (!m_blobs.contains(*real))
        return Failure{"the file does not exist in that revision"};
    return isTooLarge(*real) ? Failure{"the file is larger than " + fileSizeLimit()} : bytesOf(m_blobs.at(*real));
}

Result<std::string> GitFolder::bytesOf(const Blob& blob) const
{
    if (blob.bytes)
        return *blob.bytes;
    const auto answer = runGit(m_workTree, {{"cat-file", "blob", QString::fromStdString(blob.id)}});
    return answer ? Result(answer->output.toStdString()) : answer.failure();
}

std::vector<std::string> GitFolder::list(const std::string& directory, int depth) const
{
    const auto real = resolve(directory);
    if (!real)
        return {};
    const std::string prefix = real->empty() || real->ends_with('/') ? *real : *real + '/';
    std::vector<std::string> paths;
    for (auto blob = m_blobs.lower_bound(prefix); blob != m_blobs.end() && blob->first.starts_with(prefix); ++blob) {
        const std::string rest = '/' + blob->first.substr(prefix.size());
        if (std::ranges::count(rest, '/') <= depth && rest.find("/.") == std::string::npos)
            paths.push_back(directory.empty() ? rest.substr(1) : directory + rest);
    }
    return paths;
}

} // namespace assay
